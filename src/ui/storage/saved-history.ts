import { randomId } from '../../common/random-id';
import type { Changeset, FileId } from '../../worker/contract';
import { isDownloaded, useDownloads } from '../work/downloads';
import { useWorkspace, withoutEditsTo, type History } from '../work/workspace-store';
import { fileIdsOf, type SavedHistory, type StepId } from './saved-work';
import { useStorage } from './storage-store';

export interface HistoryToSave {
  readonly history: SavedHistory;
  readonly steps: ReadonlyMap<StepId, Changeset>;
}

const stepIds = new WeakMap<Changeset, StepId>();

function idOfStep(step: Changeset): StepId {
  const id = stepIds.get(step) ?? randomId();
  stepIds.set(step, id);
  return id;
}

export function historyToSave({ edits, undone }: History, editedFiles: readonly FileId[]): HistoryToSave {
  const { downloaded } = useDownloads.getState();
  const steps = new Map([...edits, ...undone].map((step) => [idOfStep(step), step]));
  const downloads = [...steps].flatMap(([step, { tables }]) =>
    tables.filter((change) => downloaded.has(change)).map(({ file }) => ({ file, step })),
  );
  return {
    history: { done: edits.map(idOfStep), undone: undone.map(idOfStep), downloads, editedFiles },
    steps,
  };
}

export function isHistorySaved({ edits, undone }: History, saved: SavedHistory | undefined): boolean {
  const isSame = (steps: readonly Changeset[], ids: readonly StepId[] = []): boolean =>
    steps.length === ids.length && steps.every((step, at) => stepIds.get(step) === ids[at]);
  return isSame(edits, saved?.done) && isSame(undone, saved?.undone);
}

/** The edited files whose edits neither the browser's storage nor a download has. */
export function unsavedEdits(): FileId[] {
  const work = useWorkspace.getState();
  const { saved, saveError } = useStorage.getState();
  const isSaved = saved && saveError?.kind !== 'changed-elsewhere' && isHistorySaved(work, saved.history);
  const kept = new Set(isSaved ? fileIdsOf(saved) : []);
  return work.summary?.editedFiles.filter((file) => !kept.has(file) && !isDownloaded(file)) ?? [];
}

/** The files with stored edits, if some of those are not in this tab's history. */
export function editedElsewhere({ edits, undone }: History, saved: SavedHistory): readonly FileId[] {
  const own = new Set([...edits, ...undone].map(idOfStep));
  return saved.done.every((id) => own.has(id)) ? [] : saved.editedFiles;
}

/**
 * A step builds on those before it, so the history ends where one is missing. `lostTables` had edits, and their
 * files have no copy.
 */
export function restoreHistory(
  { done, undone, downloads }: SavedHistory,
  steps: ReadonlyMap<StepId, Changeset>,
  hasCopy: (file: FileId) => boolean,
): History & { lostTables: string[] } {
  for (const [id, step] of steps) stepIds.set(step, id);
  const downloaded = downloads.flatMap(
    ({ file, step }) => steps.get(step)?.tables.find((change) => change.file === file) ?? [],
  );
  useDownloads.setState({ downloaded: new Set(downloaded) });

  const inOrder = [...done, ...undone.toReversed()];
  const gap = inOrder.findIndex((id) => !steps.has(id));
  const whole = inOrder.slice(0, gap < 0 ? undefined : gap).flatMap((id) => steps.get(id) ?? []);
  const history = { edits: whole.slice(0, done.length), undone: whole.slice(done.length).toReversed() };
  const lost = history.edits.flatMap(({ tables }) => tables).filter(({ file }) => !hasCopy(file));
  return {
    ...withoutEditsTo(history, (file) => !hasCopy(file)),
    lostTables: [...new Set(lost.map(({ table }) => table))],
  };
}

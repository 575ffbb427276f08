import { create } from 'zustand';
import type { Changeset, FileId } from '../../worker/contract';
import { untilChanged, worker } from '../client/worker-client';
import { download } from '../controls/download-and-copy';
import { useWorkspace } from './workspace-store';

type TableChange = Changeset['tables'][number];

/** The changes that were the latest to their files when those were downloaded. */
export const useDownloads = create<{ readonly downloaded: ReadonlySet<TableChange> }>(() => ({
  downloaded: new Set(),
}));

function latestChange(file: FileId): TableChange | undefined {
  const isOwn = (change: TableChange): boolean => change.file === file;
  const { edits } = useWorkspace.getState();
  return edits.findLast(({ tables }) => tables.some(isOwn))?.tables.find(isOwn);
}

/** Whether the file was downloaded with its edits as they stand. */
export function isDownloaded(file: FileId): boolean {
  const change = latestChange(file);
  return change !== undefined && useDownloads.getState().downloaded.has(change);
}

export function shownEditedFiles(): FileId[] {
  const tables = useWorkspace.getState().summary?.main.tables ?? [];
  return tables.flatMap(({ active, edits }) => (edits ? active.id : []));
}

/** Runs `save`, which puts all the edits to `files` on disk and gives whether it did. */
export async function savingEdits(files: readonly FileId[], save: () => Promise<boolean>): Promise<boolean> {
  await untilChanged();
  const changes = files.flatMap((file) => latestChange(file) ?? []);
  const isDone = await save();
  if (isDone && changes.length > 0)
    useDownloads.setState(({ downloaded }) => ({ downloaded: new Set([...downloaded, ...changes]) }));
  return isDone;
}

/** As `download`, for a file that holds all the edits to `files`. */
export function downloadEdits(
  label: string,
  files: readonly FileId[],
  build: Parameters<typeof download>[1],
): Promise<boolean> {
  return savingEdits(files, () => download(label, build));
}

/** Downloads the shown copy, with its edits. */
export function downloadTable(table: string): Promise<boolean> {
  const shown = useWorkspace.getState().summary?.main.tables.find(({ name }) => name === table);
  return downloadEdits(`Saving ${table}`, shown ? [shown.active.id] : [], (options) =>
    worker.call('export.file', { table }, options),
  );
}

/** Downloads each edited table that is shown, or those of them that are among `files`. */
export async function downloadEditedTables(files?: readonly FileId[]): Promise<void> {
  for (const { name, active, edits } of useWorkspace.getState().summary?.main.tables ?? []) {
    if (edits && (files?.includes(active.id) ?? true)) await downloadTable(name);
  }
}

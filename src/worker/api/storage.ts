import { sha256 } from '../../common/byte-source';
import { stemOf } from '../../schema/identify-table';
import { clearDownloadCache } from '../definitions/download-cache';
import { copyFiles, filesInUse, type DropContents, type FileCopy } from '../../workspace/files-in-use';
import type { Drop, FileId } from '../../workspace/input';
import { CancelledError } from '../../common/task';
import type { CollectedChanges } from '../../workspace/merge/collect-changes';
import type { MergePlan } from '../../workspace/merge/plan-merge';
import type { Request } from '../protocol';

/** Refuses unless exactly these drops are open, as an answer about others would be saved in their name. */
export function contents({ session }: Request, params: { dropIds: readonly string[] }): DropContents[] {
  if (session.scanned.map(({ drop }) => drop.id).join() !== params.dropIds.join()) {
    throw new CancelledError('The open files changed while they were being saved.');
  }
  return filesInUse(session);
}

export function copy({ session, task }: Request, params: { ids: readonly FileId[] }): Promise<FileCopy[]> {
  return copyFiles(session.scanned, params.ids, task);
}

/** The edited tables that a drop would take off show: by replacing them, or the archive that they lie in. */
export async function editedTablesUnder(
  { session, workspace, task }: Request,
  { drop }: { drop: Drop },
): Promise<string[]> {
  const { entries } = await session.preview(drop, task);
  return [...workspace.parts[drop.side].entries].flatMap(([key, { name, active }]) => {
    const after = entries.get(key);
    const stays = after?.active.id === active.id && after.winner.drop.id !== drop.id;
    return workspace.parts.edits.get(active.id)?.isChanged && !stays ? name : [];
  });
}

/** The tables' edits by ID and column, which suit another copy too. */
export async function collectEdits(
  { workspace, task }: Request,
  { tables }: { tables: readonly string[] },
): Promise<CollectedChanges> {
  const { collectChanges } = await import('../../workspace/merge/collect-changes');
  return collectChanges(workspace, { before: 'original', tables, keepsRows: true }, task);
}

export interface CarryOverPlan extends Pick<MergePlan, 'changeset' | 'leftOut' | 'unsettled'> {
  readonly notes: readonly string[];
}

export async function planCarryOver(
  { workspace, task }: Request,
  incoming: Pick<CollectedChanges, 'tables'>,
): Promise<CarryOverPlan> {
  const { planMerge } = await import('../../workspace/merge/plan-merge');
  const { changeset, leftOut, unsettled, tables } = await planMerge(
    workspace,
    incoming,
    { label: 'Carry the edits over' },
    task,
  );
  return { changeset, leftOut, unsettled, notes: tables.flatMap(({ notes }) => notes) };
}

export async function forgetDownloads({ session }: Request, _params: object): Promise<void> {
  await clearDownloadCache();
  session.forgetDefinitions();
}

/** The SHA-256 of each open copy of these files' tables, as it was dropped. */
export async function hashes(
  { workspace }: Request,
  params: { fileNames: readonly string[] },
): Promise<string[]> {
  const found: string[] = [];
  for (const fileName of params.fileNames) {
    for (const side of ['main', 'baseline'] as const) {
      const source = workspace.entry(stemOf(fileName), side)?.active.source;
      // No source reads into shared memory.
      if (source) found.push(await sha256((await source.read(0, source.size)) as Uint8Array<ArrayBuffer>));
    }
  }
  return found;
}

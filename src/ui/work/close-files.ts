import { isInDrop } from '../../common/paths';
import type { Drop, FileId, TableSummary } from '../../worker/contract';
import { untilChanged } from '../client/worker-client';
import { changeWork, useWorkspace, withoutEditsTo, type OpenWork } from './workspace-store';

/** Makes a change that closes files, and their edits with them. Where there are any, it asks first. */
export async function closeFiles(
  isClosed: (file: FileId) => boolean,
  change: (work: OpenWork) => Partial<OpenWork>,
): Promise<boolean> {
  await untilChanged();
  const edited = useWorkspace.getState().summary?.editedFiles.filter(isClosed) ?? [];
  if (edited.length > 0 && !(await (await import('./confirm-loss')).confirmLoss('Close', edited)))
    return false;
  const summary = await changeWork('Closing files', (work) => ({
    ...change(work),
    ...withoutEditsTo(work, isClosed),
  }));
  return summary !== undefined;
}

export function closeTable({ fileIds }: Pick<TableSummary, 'fileIds'>): Promise<boolean> {
  return closeFiles(
    (file) => fileIds.includes(file),
    ({ choices }) => ({ choices: { ...choices, closed: [...choices.closed, ...fileIds] } }),
  );
}

export function isInDrops(drops: readonly Drop[]): (file: FileId) => boolean {
  return (file) => drops.some(({ id }) => isInDrop(file, id));
}

export function closeDrops(isClosed: (drop: Drop) => boolean): Promise<boolean> {
  return closeFiles(isInDrops(useWorkspace.getState().drops.filter(isClosed)), ({ drops }) => ({
    drops: drops.filter((drop) => !isClosed(drop)),
  }));
}

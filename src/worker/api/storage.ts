import { CancelledError } from '../cancellable-task';
import { clearDownloadCache } from '../definitions/download-cache';
import type { Request } from '../protocol';
import { copyFiles, type FileCopy } from '../storage/copy-files';
import { filesInUse, type UsedFile } from '../storage/files-in-use';
import type { FileId } from '../workspace/input';

/** Refuses unless exactly these drops are open, as an answer about others would get their copies deleted. */
export function usedFiles({ session }: Request, params: { dropIds: readonly string[] }): UsedFile[] {
  if (session.scanned.map(({ drop }) => drop.id).join() !== params.dropIds.join()) {
    throw new CancelledError('The open files changed while they were being saved.');
  }
  return filesInUse(session);
}

export function copy({ session, task }: Request, params: { ids: readonly FileId[] }): Promise<FileCopy[]> {
  return copyFiles(session.scanned, params.ids, task);
}

export async function forgetDownloads({ session }: Request, _params: object): Promise<void> {
  await clearDownloadCache();
  session.forgetDefinitions();
}

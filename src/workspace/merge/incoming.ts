import { openArchive } from '../../archives/open-archive';
import { blobOf, blobSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import { fileNameOf } from '../../common/paths';
import type { CancellableTask } from '../../common/task';
import {
  CHANGE_FILE_NAME,
  checkChangeFileSize,
  isChangeFile,
  readChangeFile,
} from '../../edit/changes/change-file';
import type { DroppedFile } from '../input';
import { Session } from '../session';
import type { Workspace } from '../workspace';
import type { CollectedChanges } from './collect-changes';

/** What is brought in. Its id stands for its content. */
export type Incoming = { readonly id: string; readonly title: string } & (
  | { readonly changeFile: DroppedFile }
  | { readonly mod: readonly DroppedFile[] }
  | { readonly changes: CollectedChanges }
);

export type OpenIncoming =
  | { readonly changes: CollectedChanges }
  /** `faults` are about the files that could not be opened. */
  | { readonly mod: Workspace; readonly faults: readonly string[] };

function hasUsualName(path: string): boolean {
  return fileNameOf(path).toLowerCase() === CHANGE_FILE_NAME;
}

async function changeFilesIn({ path, blob }: DroppedFile): Promise<DroppedFile[]> {
  const source = blobSource(blob);
  if (!/\.zip$/i.test(path))
    return hasUsualName(path) || (await isChangeFile(source)) ? [{ path, blob }] : [];
  const { members } = await openArchive(source, { knownTables: [], wants: hasUsualName });
  const files: DroppedFile[] = [];
  for (const member of members) {
    if (!(await isChangeFile(member.source))) continue;
    checkChangeFileSize(member.source.size);
    const bytes = await member.source.read(0, member.source.size);
    files.push({ path: `${path}/${member.path}`, blob: blobOf([bytes]) });
  }
  return files;
}

/** Among JSON files and in zips. One that cannot be read is passed over: opening the drop says why. */
export async function findChangeFiles(files: readonly DroppedFile[]): Promise<DroppedFile[]> {
  const found: DroppedFile[] = [];
  for (const file of files) {
    try {
      found.push(...(await changeFilesIn(file)));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
  }
  return found;
}

/** A mod is opened apart, so that its tables shadow none. Rejects with a `FileError` that names the file. */
export async function openIncoming(incoming: Incoming, task: CancellableTask): Promise<OpenIncoming> {
  if ('changes' in incoming) return incoming;
  if ('changeFile' in incoming) {
    const { path, blob } = incoming.changeFile;
    try {
      return { changes: { tables: await readChangeFile(blobSource(blob)), leftOut: [] } };
    } catch (error) {
      throw error instanceof FileError ? new FileError(error.kind, `${path}: ${error.message}`) : error;
    }
  }
  const session = new Session();
  const drops = [{ id: incoming.id, side: 'main' as const, files: incoming.mod }];
  const summary = await session.sync({ drops, choices: { files: {}, shown: {}, closed: [] } }, task);
  const faults = summary.drops.flatMap(({ refused, archives }) => [
    ...refused.map(({ path, message }) => `${path}: ${message}`),
    ...archives.flatMap(({ path, notices }) => notices.map(({ message }) => `${path}: ${message}`)),
  ]);
  if (session.workspace.tableNames().length > 0) return { mod: session.workspace, faults };
  throw new FileError('not-a-table', faults[0] ?? `${incoming.title} holds no tables.`);
}

import { sha256 } from '../../common/byte-source';

interface FileToWrite {
  /** Below the folder, with slashes. */
  readonly path: string;
  readonly blob: Blob;
}

/** A file with what lies in its place. */
export interface Placement extends FileToWrite {
  readonly hash: string;
  readonly old?: { readonly blob: Blob; readonly hash: string; readonly lastModified: number };
}

const BACKUP_FOLDER = 'dbc-viewer-backup';

/** In any letter case, as a client that was copied to Linux has its own. */
async function childNamed(
  folder: FileSystemDirectoryHandle,
  name: string,
): Promise<FileSystemHandle | undefined> {
  let found: FileSystemHandle | undefined;
  for await (const child of folder.values()) {
    if (child.name === name) return child;
    if (child.name.toLowerCase() === name.toLowerCase()) found = child;
  }
  return found;
}

export async function subfolder(
  folder: FileSystemDirectoryHandle,
  name: string,
): Promise<FileSystemDirectoryHandle | undefined> {
  const child = await childNamed(folder, name);
  return child instanceof FileSystemDirectoryHandle ? child : undefined;
}

async function fileAt(root: FileSystemDirectoryHandle, path: string): Promise<File | undefined> {
  let at: FileSystemHandle | undefined = root;
  for (const name of path.split('/')) {
    at = at instanceof FileSystemDirectoryHandle ? await childNamed(at, name) : undefined;
  }
  return at instanceof FileSystemFileHandle ? at.getFile() : undefined;
}

/** The folder that holds the path, made if need be, and the file's name there. */
async function placeOf(
  root: FileSystemDirectoryHandle,
  path: string,
): Promise<[FileSystemDirectoryHandle, string]> {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  let at = root;
  for (const folder of folders) {
    at = (await subfolder(at, folder)) ?? (await at.getDirectoryHandle(folder, { create: true }));
  }
  return [at, (await childNamed(at, name))?.name ?? name];
}

/** The browser writes beside the file, and swaps the two only when all is written. */
async function writeFile(root: FileSystemDirectoryHandle, path: string, blob: Blob): Promise<void> {
  const [folder, name] = await placeOf(root, path);
  const file = await folder.getFileHandle(name, { create: true });
  await blob.stream().pipeTo(await file.createWritable());
}

/** Reads what the files would replace, and leaves out those that are there already. */
export async function placeFiles(
  root: FileSystemDirectoryHandle,
  files: readonly FileToWrite[],
): Promise<Placement[]> {
  const placements: Placement[] = [];
  for (const { path, blob } of files) {
    const existing = await fileAt(root, path);
    // A `File` dies when its file is replaced, and these bytes must outlast that.
    const bytes = await existing?.arrayBuffer();
    const old = existing &&
      bytes && { blob: new Blob([bytes]), hash: await sha256(bytes), lastModified: existing.lastModified };
    const hash = await sha256(await blob.arrayBuffer());
    if (hash !== old?.hash) placements.push({ path, blob, hash, old });
  }
  return placements;
}

async function putBack(root: FileSystemDirectoryHandle, { path, old }: Placement): Promise<void> {
  if (old) return writeFile(root, path, old.blob);
  const [folder, name] = await placeOf(root, path);
  return folder.removeEntry(name);
}

/** Writes all or none, after a backup of what they replace. Gives the backup's folder, if there is one. */
export async function writePlaced(
  root: FileSystemDirectoryHandle,
  placements: readonly Placement[],
): Promise<string | undefined> {
  for (const { path, old } of placements) {
    if ((await fileAt(root, path))?.lastModified !== old?.lastModified) {
      throw new Error(`${path} has just changed on disk. Nothing was written.`);
    }
  }
  const backup = `${BACKUP_FOLDER}/${new Date().toISOString().replaceAll(':', '-')}`;
  for (const { path, old } of placements) if (old) await writeFile(root, `${backup}/${path}.bak`, old.blob);

  for (const [done, { path, blob }] of placements.entries()) {
    try {
      await writeFile(root, path, blob);
    } catch (cause) {
      // The file that failed keeps its old bytes, but a new one has been made empty.
      const touched = placements.filter(({ old }, at) => at < done || (at === done && !old));
      const outcomes = await Promise.allSettled(touched.map((placement) => putBack(root, placement)));
      const isRestored = outcomes.slice(0, done).every(({ status }) => status === 'fulfilled');
      const state = isRestored ? 'Nothing was changed.' : `The replaced files are in ${backup}.`;
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`${path} cannot be written; close any program that has it open. ${reason} ${state}`, {
        cause,
      });
    }
  }
  return placements.some(({ old }) => old) ? backup : undefined;
}

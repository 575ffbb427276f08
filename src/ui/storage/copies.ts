import type { UsedFile } from '../../worker/storage/files-in-use';
import type { FileId } from '../../worker/workspace/input';
import { untilQuiet } from '../client/quiet';
import { worker } from '../client/worker';
import type { OpenWork } from '../workspace/workspace-store';
import { writeCopies, type Copy } from './database';
import { idOf } from './saved-work';

// Copying less than this cannot hold up a view noticeably, and so does not wait for one.
const TRIFLING_BYTES = 2 * 2 ** 20;
// Background checks or a long search must not put off saving.
const LONGEST_WAIT_MS = 1000;
// A batch is in memory until it is written, and one transaction per small file would be slow.
const BATCH_BYTES = 16 * 2 ** 20;
const BATCH_FILES = 128;

/** The files whose bytes this page has read and stored, or failed to read. */
const copiedByBytes = new Set<FileId>();

function inBatches(files: readonly UsedFile[]): UsedFile[][] {
  const batches: UsedFile[][] = [];
  let bytes = 0;
  for (const file of files) {
    const last = batches.at(-1);
    const fits = last !== undefined && last.length < BATCH_FILES && bytes + file.size <= BATCH_BYTES;
    if (fits) last.push(file);
    else batches.push([file]);
    bytes = (fits ? bytes : 0) + file.size;
  }
  return batches;
}

function totalSize(files: readonly UsedFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

function droppedBlobs({ drops }: OpenWork): Map<FileId, Blob> {
  return new Map(drops.flatMap((drop) => drop.files.map((file) => [idOf(drop, file), file.blob] as const)));
}

/**
 * Loose files as they were dropped, unread, and members of archives unpacked without waiting for the view.
 * Undefined if the members are more than a batch, or one cannot be read.
 */
export async function copiesAtOnce(work: OpenWork, files: readonly UsedFile[]): Promise<Copy[] | undefined> {
  const blobs = droppedBlobs(work);
  const members = files.filter(({ id }) => !blobs.has(id));
  if (totalSize(members) > BATCH_BYTES) return undefined;
  const ids = members.map(({ id }) => id);
  const unpacked = ids.length > 0 ? await worker.call('storage.copy', { ids }) : [];
  for (const result of unpacked) if ('blob' in result) blobs.set(result.id, result.blob);
  const copies = files.flatMap(({ id }) => {
    const blob = blobs.get(id);
    return blob ? { id, blob } : [];
  });
  return copies.length === files.length ? copies : undefined;
}

/** Has the worker read or unpack the files, and stores them. Gives the problem with each that it could not. */
export async function writeInBatches(
  files: readonly UsedFile[],
  signal: AbortSignal,
): Promise<Map<FileId, string>> {
  if (totalSize(files) > TRIFLING_BYTES) await untilQuiet(LONGEST_WAIT_MS, signal);
  const problems = new Map(files.map(({ id }) => [id, 'It is no longer open.']));
  for (const batch of inBatches(files)) {
    signal.throwIfAborted();
    const copies = await worker.call('storage.copy', { ids: batch.map(({ id }) => id) });
    await writeCopies(copies.filter((result) => 'blob' in result));
    for (const result of copies) {
      copiedByBytes.add(result.id);
      if ('problem' in result) problems.set(result.id, result.problem);
      else problems.delete(result.id);
    }
  }
  signal.throwIfAborted();
  return problems;
}

/**
 * In a private window a stored `File` still refers to the disk, and dies when the file changes. No page can
 * tell whether it is in one, so each is replaced with its bytes.
 */
export async function detachFromDisk(
  work: OpenWork,
  used: readonly UsedFile[],
  signal: AbortSignal,
): Promise<void> {
  const blobs = droppedBlobs(work);
  const tied = used.filter(
    ({ id, size }) => size > 0 && blobs.get(id) instanceof File && !copiedByBytes.has(id),
  );
  await writeInBatches(tied, signal);
}

import type { FileId, UsedFile } from '../../worker/contract';
import { untilQuiet, worker } from '../client/worker-client';
import type { OpenWork } from '../work/workspace-store';
import { readCopyIds, writeCopies, writeList, type Copy } from './database';
import { fileIdsOf, idOf, toSavedWork, type SavedWork } from './saved-work';

// Copying less than this cannot hold up a view noticeably, and so does not wait for one.
const SMALL_BYTES = 2 * 2 ** 20;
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
async function copiesAtOnce(work: OpenWork, files: readonly UsedFile[]): Promise<Copy[] | undefined> {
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
async function writeInBatches(files: readonly UsedFile[], signal: AbortSignal): Promise<Map<FileId, string>> {
  if (totalSize(files) > SMALL_BYTES) await untilQuiet(LONGEST_WAIT_MS, signal);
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

export interface SaveRequest {
  readonly work: OpenWork;
  readonly used: readonly UsedFile[];
  /** What this tab last read or wrote. */
  readonly known: SavedWork;
  /** Why these very files did not fit before. A mere choice must not fill the disk all over again. */
  readonly knownFailure: Error | undefined;
  readonly onWritten: (saved: SavedWork) => void;
  /** Stops between batches. The next save goes on from the copies already made. */
  readonly signal: AbortSignal;
}

export interface UnreadFile {
  readonly path: string;
  readonly problem: string;
}

/** Replaced files stay in it: they must outlast a replacement that turns out not to fit. */
function withoutClosed(known: SavedWork, { drops, choices }: OpenWork): SavedWork {
  const closed = new Set(choices.closed);
  const open = known.drops
    .filter((saved) => drops.some(({ id }) => id === saved.id))
    .map((drop) => ({ ...drop, files: drop.files.filter((file) => !closed.has(idOf(drop, file))) }));
  return toSavedWork(open, choices);
}

function listFiles(files: readonly UsedFile[], { work, known }: SaveRequest): SavedWork {
  const drops = work.drops.map(({ id, side, isSample, savedAt }) => ({
    id,
    side,
    isSample,
    savedAt: savedAt ?? known.drops.find((drop) => drop.id === id)?.savedAt ?? Date.now(),
    files: files
      .filter(({ dropId }) => dropId === id)
      .map(({ path, size, marker }) => ({ path, size, marker })),
  }));
  return toSavedWork(drops, work.choices);
}

/**
 * Stores the new files along with the list, in one step, so that a reload straight away finds them. False if
 * they cannot all be had at once, or the store would not take them.
 */
async function saveAtOnce(request: SaveRequest): Promise<boolean> {
  const { work, used, known } = request;
  const listed = new Set(fileIdsOf(known));
  const fresh = used.filter(({ id, size }) => size > 0 && !listed.has(id));
  const added = await copiesAtOnce(work, fresh);
  if (!added) return false;
  const next = listFiles(used, request);
  try {
    await writeList(known, next, { added });
  } catch {
    // The slower way meets the same fault, and can tell a full disk from one unreadable file.
    return false;
  }
  request.onWritten(next);
  return true;
}

/** New files are listed only once all are copied, so that a client never comes back without its patches. */
export async function saveWork(request: SaveRequest): Promise<UnreadFile[]> {
  const { work, used, signal, knownFailure } = request;
  if (!knownFailure && (await saveAtOnce(request))) return [];

  let { known } = request;
  async function write(next: SavedWork, spared?: readonly FileId[]): Promise<void> {
    await writeList(known, next, { spared });
    known = next;
    request.onWritten(next);
  }

  const copied = new Set(await readCopyIds());
  const missing = used.filter(({ id, size }) => size > 0 && !copied.has(id));
  let problems = new Map<FileId, string>();
  if (missing.length > 0) {
    const usedIds = used.map(({ id }) => id);
    await write(withoutClosed(known, work), usedIds);
    try {
      if (knownFailure) throw knownFailure;
      problems = await writeInBatches(missing, signal);
    } catch (error) {
      // Gives back the room that the unlisted copies took.
      if (!signal.aborted) await write(known);
      throw error;
    }
  }

  const unread = used.filter(({ id }) => problems.has(id));
  const leftOut = new Set(unread.flatMap(({ id, hides }) => [id, ...hides]));
  const kept = used.filter(({ id }) => !leftOut.has(id));
  await write(listFiles(kept, request));
  return unread.map(({ id, path }) => ({ path, problem: problems.get(id) ?? '' }));
}

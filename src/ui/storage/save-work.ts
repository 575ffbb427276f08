import { fileIdOf, isInDrop, splitFileId } from '../../common/paths';
import type { DropContents, FileCopy, FileId, Refusal, StoredDrop, UsedFile } from '../../worker/contract';
import { distinctByPath } from '../../common/collections';
import { untilQuiet, worker } from '../client/worker-client';
import { changeWork, useWorkspace, type OpenWork } from '../work/workspace-store';
import { readCopies, readCopyIds, writeCopies, writeList, type Copy, type ListExtras } from './database';
import type { HistoryToSave } from './saved-history';
import { fileIdsOf, toSavedWork, type SavedDrop, type SavedWork } from './saved-work';

// Copying less than this cannot hold up a view noticeably, and so does not wait for one.
const SMALL_BYTES = 2 * 2 ** 20;
// Background checks or a long search must not put off saving.
const LONGEST_WAIT_MS = 1000;
// A batch is in memory until it is written, and one transaction per small file would be slow.
const BATCH_BYTES = 16 * 2 ** 20;
const BATCH_FILES = 128;

export interface SaveRequest extends HistoryToSave {
  readonly work: OpenWork;
  /** What this tab last read or wrote. */
  readonly known: SavedWork;
  readonly onWritten: (saved: SavedWork) => void;
  /** Stops between batches. The next save goes on from the copies already made. */
  readonly signal: AbortSignal;
}

export type UnreadFile = UsedFile & Exclude<FileCopy, Copy>;

/** The files whose bytes this page has read and stored. */
const copiedByBytes = new Set<FileId>();

function batchesOf(files: readonly UsedFile[]): UsedFile[][] {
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
  return new Map(
    drops.flatMap((drop) => drop.files.map((file) => [fileIdOf(drop, file), file.blob] as const)),
  );
}

/** The copies that the worker reads from. */
function copiesInUse({ drops }: OpenWork): Set<FileId> {
  return new Set(drops.flatMap((drop) => drop.stored?.files.map((file) => fileIdOf(drop, file)) ?? []));
}

/** Has the worker read or unpack the files, and stores them. Gives those that it could not. */
async function writeInBatches(files: readonly UsedFile[], signal: AbortSignal): Promise<UnreadFile[]> {
  if (totalSize(files) > SMALL_BYTES) await untilQuiet(LONGEST_WAIT_MS, signal);
  const unread: UnreadFile[] = [];
  for (const batch of batchesOf(files)) {
    signal.throwIfAborted();
    const results = await worker.call('storage.copy', { ids: batch.map(({ id }) => id) });
    await writeCopies(results.filter((result) => 'blob' in result));
    for (const [index, file] of batch.entries()) {
      const result = results[index];
      if (result && 'problem' in result) unread.push({ ...file, ...result });
      else copiedByBytes.add(file.id);
    }
  }
  return unread;
}

function refusalOf({ path, problem, isDamaged }: UnreadFile): Refusal {
  return { path, message: isDamaged ? problem : `It could not be saved. ${problem}` };
}

/**
 * One save. The list only grows by what the worker finds: a file leaves it when the user closes it, and never
 * because a worker could not read it.
 */
export class Save {
  readonly #request: SaveRequest;
  #saved: SavedWork;

  constructor(request: SaveRequest) {
    this.#request = request;
    this.#saved = request.known;
  }

  /** Saves all that needs no file read: edits, choices and closings. */
  async saveChanges(): Promise<void> {
    const { drops, choices } = this.#request.work;
    const closed = new Set(choices.closed);
    const spares = (id: FileId): boolean => !closed.has(id) && drops.some((drop) => isInDrop(id, drop.id));
    await this.#write(this.#listWith([]), { spares });
  }

  /**
   * New files are listed only once all are copied, so that a client never comes back without its patches.
   * Gives the files that could not be read.
   */
  async saveFiles(contents: readonly DropContents[]): Promise<UnreadFile[]> {
    const { work, signal } = this.#request;
    const files = contents.flatMap((drop) => drop.files).filter(({ size }) => size > 0);
    const listed = new Set(fileIdsOf(this.#saved));
    const fresh = files.filter(({ id }) => !listed.has(id));
    let unread: UnreadFile[] = [];
    if (!(await this.#saveAtOnce(contents, fresh))) {
      try {
        const copied = new Set(await readCopyIds());
        unread = await writeInBatches(
          fresh.filter(({ id }) => !copied.has(id)),
          signal,
        );
        await this.#write(this.#listWith(contents, unread));
      } catch (error) {
        // Gives back the room that the unlisted copies took.
        if (!signal.aborted) await this.#write(this.#saved);
        throw error;
      }
    }

    // In a private window a stored `File` still refers to the disk, and dies when the file changes. No page can
    // tell whether it is in one, so each is replaced with its bytes.
    const [blobs, inUse] = [droppedBlobs(work), copiesInUse(work)];
    const done = new Set([...copiedByBytes, ...inUse, ...unread.map(({ id }) => id)]);
    const tied = files.filter(({ id }) => blobs.get(id) instanceof File && !done.has(id));
    const changed = await writeInBatches(tied, signal).catch(() => {
      // They are saved already, so a failure here is no error.
      signal.throwIfAborted();
      return [];
    });
    const dead = await this.#withDeadCopies(changed);
    if (dead.length > 0) await this.#write(this.#listWith(contents, [...unread, ...dead]));

    await this.#readFromCopies([...unread, ...dead], changed.length > 0);
    return [...unread, ...dead];
  }

  async #write(next: SavedWork, extras?: Omit<ListExtras, 'steps'>): Promise<void> {
    await writeList(this.#saved, next, { ...extras, steps: this.#request.steps });
    this.#saved = next;
    this.#request.onWritten(next);
  }

  #listWith(contents: readonly DropContents[], unread: readonly UnreadFile[] = []): SavedWork {
    const { work, history } = this.#request;
    const drops = work.drops.flatMap(({ id, side, isSample, savedAt }): SavedDrop[] => {
      const known = this.#saved.drops.find((drop) => drop.id === id);
      const found = contents.find((drop) => drop.id === id);
      if (!found) return known ? [{ ...known, side }] : [];
      const failed = unread.filter(({ dropId }) => dropId === id).map(refusalOf);
      const files = distinctByPath(
        known?.files,
        found.files.map(({ path, size, marker, kind }) => ({ path, size, marker, kind })),
      ).filter((file) => !failed.some(({ path }) => path === file.path));
      const archives = distinctByPath(found.report.archives, known?.report.archives);
      const opened = new Set([...files, ...archives].map(({ path }) => path));
      const refused = distinctByPath(known?.report.refused, found.report.refused, failed).filter(
        ({ path }) => !opened.has(path),
      );
      const report = { refused, archives, passedOver: found.report.passedOver };
      return [{ id, side, isSample, savedAt: savedAt ?? known?.savedAt ?? Date.now(), files, report }];
    });
    return toSavedWork(drops, work.choices, history);
  }

  /**
   * Stores the new files along with the list, in one step, so that a reload straight away finds them: loose files
   * as they were dropped, unread, and members of archives unpacked without waiting for the view. False if the
   * members are more than a batch, one cannot be read, or the store would not take them.
   */
  async #saveAtOnce(contents: readonly DropContents[], fresh: readonly UsedFile[]): Promise<boolean> {
    const { work } = this.#request;
    const blobs = droppedBlobs(work);
    // The file on disk may have changed since its copy was made.
    for (const id of copiesInUse(work)) blobs.delete(id);
    const members = fresh.filter(({ id }) => !blobs.has(id));
    if (totalSize(members) > BATCH_BYTES) return false;
    const ids = members.map(({ id }) => id);
    const unpacked = ids.length > 0 ? await worker.call('storage.copy', { ids }) : [];
    for (const result of unpacked) if ('blob' in result) blobs.set(result.id, result.blob);
    const added = fresh.flatMap(({ id }) => {
      const blob = blobs.get(id);
      return blob ? { id, blob } : [];
    });
    if (added.length < fresh.length) return false;
    // The slower way meets the same fault, and can tell a full disk from one unreadable file.
    return this.#write(this.#listWith(contents), { added }).then(
      () => true,
      () => false,
    );
  }

  /** Of the files that have changed on disk, those whose stored `File` has died with them. */
  async #withDeadCopies(changed: readonly UnreadFile[]): Promise<UnreadFile[]> {
    if (changed.length === 0) return [];
    const { files } = await readCopies(this.#saved.drops);
    const reads = await Promise.allSettled(
      changed.map(async ({ dropId, path }) => {
        const copy = files.get(dropId)?.find((file) => file.path === path);
        await copy?.blob.slice(0, 1).arrayBuffer();
      }),
    );
    return changed.filter((_, index) => reads[index]?.status === 'rejected');
  }

  async #readFromCopies(unread: readonly UnreadFile[], mayHaveFailed: boolean): Promise<void> {
    const { work } = this.#request;
    const inUse = copiesInUse(work);
    const due = this.#saved.drops.filter(
      (drop) =>
        drop.files.some((file) => !inUse.has(fileIdOf(drop, file))) ||
        !work.drops.find(({ id }) => id === drop.id)?.stored ||
        unread.some(({ dropId, isDamaged }) => dropId === drop.id && isDamaged),
    );
    if (due.length === 0) return;
    const { files } = await readCopies(due);
    const stored = due.map(({ id, report }): [string, StoredDrop] => {
      // A file that changed on disk may still be in the worker's memory, and have edits.
      const inMemory = unread.filter(({ dropId, isDamaged }) => dropId === id && !isDamaged);
      const refused = report.refused.filter((refusal) => !inMemory.some(({ path }) => path === refusal.path));
      return [id, { files: files.get(id) ?? [], report: { ...report, refused } }];
    });
    await switchToCopies(new Map(stored), mayHaveFailed);
  }
}

async function switchToCopies(copies: ReadonlyMap<string, StoredDrop>, asksAgain: boolean): Promise<void> {
  await changeWork(
    'Saving',
    ({ drops }) => ({
      drops: drops.map((drop) => {
        const stored = copies.get(drop.id);
        if (!stored) return drop;
        return { ...drop, stored: { ...stored, files: distinctByPath(stored.files, drop.stored?.files) } };
      }),
      isQuiet: !asksAgain,
    }),
    { isHidden: true },
  );
}

/** Edits need their file as it was dropped, and the user may save over it. Where it is not stored, memory holds it. */
export async function holdEditedFiles(): Promise<void> {
  const work = useWorkspace.getState();
  const inUse = copiesInUse(work);
  const ids = work.summary?.editedFiles.filter((id) => !inUse.has(id)) ?? [];
  if (ids.length === 0) return;
  const copies = (await worker.call('storage.copy', { ids })).filter((result) => 'blob' in result);
  const held = (work.summary?.drops ?? []).flatMap(({ id: dropId, refused, archives, passedOver }) => {
    const files = copies
      .filter(({ id }) => isInDrop(id, dropId))
      .map(({ id, blob }) => ({ path: splitFileId(id).path, blob }));
    return files.length > 0 ? [[dropId, { files, report: { refused, archives, passedOver } }] as const] : [];
  });
  if (held.length > 0) await switchToCopies(new Map(held), false);
}

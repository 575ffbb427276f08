import type { UsedFile } from '../../worker/storage/files-in-use';
import type { FileId } from '../../worker/workspace/input';
import type { OpenWork } from '../workspace/workspace-store';
import { copiesAtOnce, writeInBatches } from './copies';
import { readCopyIds, writeList } from './database';
import { fileIdsOf, idOf, toSavedWork, type SavedWork } from './saved-work';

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

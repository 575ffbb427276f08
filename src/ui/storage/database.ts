import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Drop, DroppedFile, FileId } from '../../worker/contract';
import { fileIdsOf, idOf, NOTHING_SAVED, WORK_FORMAT, type SavedFile, type SavedWork } from './saved-work';
import { fromStored, toStored, UnusableData } from './stored-format';

interface Stores extends DBSchema {
  work: { key: typeof LIST_KEY; value: unknown };
  copies: { key: FileId; value: unknown };
}

export interface Copy {
  readonly id: FileId;
  readonly blob: Blob;
}

export interface ListExtras {
  /** To be written along with the list. */
  readonly added?: readonly Copy[];
  /** To be kept although the list does not name them yet. */
  readonly spared?: readonly FileId[];
}

const DATABASE = 'dbc-viewer';
/** Of the stores alone. What they hold has the version of `WORK_FORMAT`. */
const STORES_VERSION = 1;
const STORES = ['work', 'copies'] as const;
const LIST_KEY = 'current';

export class ChangedElsewhere extends Error {
  override readonly name = 'ChangedElsewhere';
}

/** No connection is kept, so none can hold up a later version's upgrade in another tab. */
async function withDatabase<Result>(
  run: (database: IDBPDatabase<Stores>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Stores>(DATABASE, STORES_VERSION, {
    upgrade(created): void {
      for (const store of STORES) created.createObjectStore(store);
    },
  }).catch((error: unknown) => {
    const isNewer = error instanceof DOMException && error.name === 'VersionError';
    throw isNewer ? new UnusableData('newer', 'Its database is of a later version.') : error;
  });
  try {
    const missing = STORES.find((store) => !database.objectStoreNames.contains(store));
    if (missing) throw new UnusableData('damaged', `Its database lacks the store “${missing}”.`);
    return await run(database);
  } finally {
    database.close();
  }
}

function parseList(stored: unknown): SavedWork {
  return stored === undefined ? NOTHING_SAVED : (fromStored(WORK_FORMAT, stored) as SavedWork);
}

function withCopy({ path, size, marker }: SavedFile, copy: unknown): DroppedFile {
  if (size === 0) return { path, marker, blob: new Blob() };
  if (!(copy instanceof Blob)) throw new UnusableData('damaged', `The copy of ${path} is missing.`);
  if (copy.size === size) return { path, blob: copy };
  throw new UnusableData('damaged', `The copy of ${path} has ${copy.size} bytes instead of ${size}.`);
}

export function readList(): Promise<SavedWork> {
  return withDatabase(async (database) => parseList(await database.get('work', LIST_KEY)));
}

/** Reads no bytes yet. The blobs stay readable even after another tab has removed them from the store. */
export function readWork(): Promise<{ saved: SavedWork; drops: Drop[] }> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES);
    const [list, ids, blobs] = await Promise.all([
      transaction.objectStore('work').get(LIST_KEY),
      transaction.objectStore('copies').getAllKeys(),
      transaction.objectStore('copies').getAll(),
      transaction.done,
    ]);
    const saved = parseList(list);
    const copies = new Map(ids.map((id, index) => [id, blobs[index]]));
    const drops = saved.drops.map((drop) => ({
      ...drop,
      files: drop.files.map((file) => withCopy(file, copies.get(idOf(drop, file)))),
    }));
    return { saved, drops };
  });
}

export function readCopyIds(): Promise<FileId[]> {
  return withDatabase((database) => database.getAllKeys('copies'));
}

/** They count for nothing until a list names them. */
export function writeCopies(copies: readonly Copy[]): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('copies', 'readwrite');
    await Promise.all([done, ...copies.map(async ({ id, blob }) => store.put(blob, id))]);
  });
}

/**
 * In one step, replaces the list and removes every copy that it does not name. Throws
 * `ChangedElsewhere` unless the stored files are still those of `known`.
 */
export function writeList(known: SavedWork, next: SavedWork, extras: ListExtras = {}): Promise<void> {
  const { added = [], spared = [] } = extras;
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const [work, copies] = [transaction.objectStore('work'), transaction.objectStore('copies')];
    async function replace(): Promise<void> {
      const [stored, copyIds] = await Promise.all([work.get(LIST_KEY), copies.getAllKeys()]);
      const current = parseList(stored);
      if (fileIdsOf(current).join() !== fileIdsOf(known).join()) throw new ChangedElsewhere();
      const kept = new Set([...fileIdsOf(next), ...spared]);
      const writes: Promise<unknown>[] = [
        ...added.map(({ id, blob }) => copies.put(blob, id)),
        ...copyIds.filter((id) => !kept.has(id)).map((id) => copies.delete(id)),
      ];
      if (next.drops.length === 0) writes.push(work.delete(LIST_KEY));
      else if (JSON.stringify(next) !== JSON.stringify(current))
        writes.push(work.put(toStored(WORK_FORMAT, next), LIST_KEY));
      // Without waiting to hear of each write, as the page may be about to go.
      transaction.commit();
      await Promise.all(writes);
    }
    await Promise.all([replace(), transaction.done]);
  });
}

export async function eraseDatabase(): Promise<void> {
  try {
    // Emptied, not deleted, as other tabs may still be reading its blobs.
    await withDatabase(async (database) => {
      const transaction = database.transaction(STORES, 'readwrite');
      await Promise.all([...STORES.map((store) => transaction.objectStore(store).clear()), transaction.done]);
    });
  } catch {
    await deleteDB(DATABASE);
  }
}

import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { fileIdOf } from '../../common/paths';
import type { Changeset, DroppedFile, FileId } from '../../worker/contract';
import { CHANGESET } from './stored-changeset';
import {
  fileIdsOf,
  NOTHING_SAVED,
  stepIdsOf,
  WORK_FORMAT,
  type SavedDrop,
  type SavedWork,
  type StepId,
} from './saved-work';
import { fromStored, toStored, UnusableData } from './stored-format';

interface Stores extends DBSchema {
  work: { key: string; value: unknown };
  copies: { key: FileId; value: unknown };
}

export interface Copy {
  readonly id: FileId;
  readonly blob: Blob;
}

export interface ListExtras {
  /** To be written along with the list. */
  readonly added?: readonly Copy[];
  /** Those of the list's steps that are not stored yet are written with it. */
  readonly steps: ReadonlyMap<StepId, Changeset>;
  /** Whether to keep a copy although the list does not name it yet. */
  readonly spares?: (id: FileId) => boolean;
}

/** The blobs stay readable even after another tab has removed them from the store. */
interface Copies {
  /** By the drop's id. */
  readonly files: ReadonlyMap<string, DroppedFile[]>;
  /** A sentence for each thing that is left out because it is not as listed. */
  readonly faults: string[];
}

const DATABASE = 'dbc-viewer';
/** Of the stores alone. What they hold has the version of `WORK_FORMAT`. */
const STORES_VERSION = 1;
const STORES = ['work', 'copies'] as const;
const LIST_KEY = 'current';
const STEP_PREFIX = 'step/';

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

function matchCopies(drops: readonly SavedDrop[], copies: ReadonlyMap<FileId, unknown>): Copies {
  const faults: string[] = [];
  const filesOf = (drop: SavedDrop): DroppedFile[] =>
    drop.files.flatMap(({ size, ...file }) => {
      const blob = size === 0 ? new Blob() : copies.get(fileIdOf(drop, file));
      if (blob instanceof Blob && blob.size === size) return { ...file, blob };
      const fault = blob instanceof Blob ? `has ${blob.size} bytes instead of ${size}` : 'is missing';
      faults.push(`The copy of ${file.path} ${fault}.`);
      return [];
    });
  return { files: new Map(drops.map((drop) => [drop.id, filesOf(drop)])), faults };
}

async function entriesOf(store: {
  getAllKeys(): Promise<string[]>;
  getAll(): Promise<unknown[]>;
}): Promise<Map<string, unknown>> {
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [key, values[index]]));
}

export function readList(): Promise<SavedWork> {
  return withDatabase(async (database) => parseList(await database.get('work', LIST_KEY)));
}

/** Reads no bytes yet. */
export function readCopies(drops: readonly SavedDrop[]): Promise<Copies> {
  return withDatabase(async (database) =>
    matchCopies(drops, await entriesOf(database.transaction('copies').store)),
  );
}

export function readWork(): Promise<Copies & { saved: SavedWork; steps: Map<StepId, Changeset> }> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES);
    const [work, copies] = await Promise.all([
      entriesOf(transaction.objectStore('work')),
      entriesOf(transaction.objectStore('copies')),
      transaction.done,
    ]);
    const saved = parseList(work.get(LIST_KEY));
    const { files, faults } = matchCopies(saved.drops, copies);
    const steps = new Map<StepId, Changeset>();
    for (const id of stepIdsOf(saved)) {
      const step = work.get(STEP_PREFIX + id);
      if (v.is(CHANGESET, step)) steps.set(id, step as Changeset);
      else faults.push('A step of the undo history cannot be read, so the edits after it are left out.');
    }
    return { saved, files, steps, faults };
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

/** What one tab must not write over in another's list. Choices are not worth a conflict. */
function contentsOf(saved: SavedWork): string {
  return JSON.stringify([fileIdsOf(saved), saved.history.done, saved.history.undone]);
}

/**
 * All or nothing, replaces the list and removes every copy and step that it does not name. Throws
 * `ChangedElsewhere` unless the stored files and edits are still those of `known`.
 */
export function writeList(known: SavedWork, next: SavedWork, extras: ListExtras): Promise<void> {
  const { added = [], steps, spares } = extras;
  return withDatabase(async (database) => {
    // Edits exist nowhere else, so they count as saved only once they are on the disk.
    const durability = steps.size > 0 ? 'strict' : 'default';
    const transaction = database.transaction(STORES, 'readwrite', { durability });
    const [work, copies] = [transaction.objectStore('work'), transaction.objectStore('copies')];
    async function replace(): Promise<void> {
      const [stored, copyIds] = await Promise.all([work.get(LIST_KEY), copies.getAllKeys()]);
      const current = parseList(stored);
      if (contentsOf(current) !== contentsOf(known)) throw new ChangedElsewhere();
      const listed = new Set(fileIdsOf(next));
      const [had, has] = [new Set(stepIdsOf(current)), new Set(stepIdsOf(next))];
      const writes: Promise<unknown>[] = [
        ...added.map(({ id, blob }) => copies.put(blob, id)),
        ...copyIds.filter((id) => !listed.has(id) && !spares?.(id)).map((id) => copies.delete(id)),
        ...[...has].filter((id) => !had.has(id)).map((id) => work.put(steps.get(id), STEP_PREFIX + id)),
        ...[...had].filter((id) => !has.has(id)).map((id) => work.delete(STEP_PREFIX + id)),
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

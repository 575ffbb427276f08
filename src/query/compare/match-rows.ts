import { inBatches, partOf, ROWS_PER_BATCH, type Task } from '../../common/task';
import type { RecordIndex } from '../../formats/table-file';
import { valueIndex } from '../keys';
import { countUp, orderByWords } from '../sort/radix-order';
import { storedText, type Column, type Table } from '../table';
import type { CellContent, Sides } from './compare-cells';

export type MatchBy = 'id' | 'position' | 'content';

export const NO_ROW = -1;

export interface RowMatch {
  readonly by: MatchBy | 'columns';
  /** For each row of the open table, its row in the baseline or `NO_ROW`. */
  readonly partners: Int32Array;
  /** For each row of the baseline, 1 if it has a partner. */
  readonly isTaken: Uint8Array;
  /** How many IDs occur more than once on a side, when matching by ID. */
  readonly repeatedIds: number;
}

/** A row's key, as one or two 32-bit words. */
type KeyReader = (row: RecordIndex) => readonly number[];

/** A server's key that is more than an ID, such as a vendor and an item. */
function sharesJointKey({ before, after }: Sides<Table>): boolean {
  const [oldKey, newKey = []] = [before.schema.key, after.schema.key];
  const isJoint = newKey.length > (after.idColumn ? 1 : 0);
  return isJoint && oldKey?.join().toLowerCase() === newKey.join().toLowerCase();
}

export function hasIds({ before, after }: Sides<Table>): boolean {
  return sharesJointKey({ before, after }) || (before.idColumn !== undefined && after.idColumn !== undefined);
}

/** Without IDs, tables of one length are usually looked up by position, as the gt… tables are. */
function usualMatch(tables: Sides<Table>): MatchBy {
  if (hasIds(tables)) return 'id';
  return tables.before.rowCount === tables.after.rowCount ? 'position' : 'content';
}

/** Two multiplicative hashes. Rows that collide in both would merely show as one changed row. */
function contentKey(contents: readonly CellContent[]): KeyReader {
  return (row) => {
    let [first, second] = [0x811c9dc5, 0x9e3779b9];
    for (const content of contents) {
      const text = `${content(row)}\0`;
      for (let at = 0; at < text.length; at++) {
        first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
        second = Math.imul(second ^ (second >>> 15) ^ text.charCodeAt(at), 0x85ebca6b);
      }
    }
    return [first, second];
  };
}

function contentKeys(contents: readonly Sides<CellContent>[]): Sides<KeyReader> {
  return {
    before: contentKey(contents.map(({ before }) => before)),
    after: contentKey(contents.map(({ after }) => after)),
  };
}

/** Pairs rows with equal keys. Where a key repeats, its first row gets the other side's first, and so on. */
async function pairByKey(
  match: RowMatch,
  rows: Sides<Uint32Array>,
  keys: Sides<KeyReader>,
  task: Task,
): Promise<void> {
  const oldCount = rows.before.length;
  const count = oldCount + rows.after.length;
  const rowAt = (place: number): RecordIndex =>
    (place < oldCount ? rows.before[place] : rows.after[place - oldCount]) ?? 0;
  const [first, second] = [new Uint32Array(count), new Uint32Array(count)];
  await inBatches(count, ROWS_PER_BATCH, partOf(task, 0, 0.7), (from, to) => {
    for (let place = from; place < to; place++) {
      [first[place] = 0, second[place] = 0] = (place < oldCount ? keys.before : keys.after)(rowAt(place));
    }
  });

  // The sort is stable, so each run of one key lists the baseline's rows first.
  const order = await orderByWords(countUp(count), [first, second], partOf(task, 0.7, 1));
  let waiting = 0;
  for (const [at, place] of order.entries()) {
    const previous = order[at - 1] ?? place;
    if (first[place] !== first[previous] || second[place] !== second[previous]) waiting = at;
    const candidate = order[waiting] ?? count;
    if (place < oldCount || candidate >= oldCount) continue;
    match.partners[rowAt(place)] = rowAt(candidate);
    match.isTaken[rowAt(candidate)] = 1;
    waiting++;
  }
}

function freeRows({ partners, isTaken }: RowMatch): Sides<Uint32Array> {
  return {
    before: countUp(isTaken.length).filter((row) => isTaken[row] === 0),
    after: countUp(partners.length).filter((row) => partners[row] === NO_ROW),
  };
}

function jointKeyOf(table: Table): KeyReader {
  const columns = table.schema.key?.flatMap((name) => table.find(name)) ?? [];
  return contentKey(columns.map((column) => (row) => storedText(table, column, row)));
}

function keyOf(id: Column | undefined): KeyReader {
  return id ? (row) => [id.cell.read(row)] : (row) => [row];
}

/** For rows whose partners are known, as an edited table's are. */
export function knownMatch(tables: Sides<Table>, partners: Int32Array): RowMatch {
  const isTaken = new Uint8Array(tables.before.rowCount);
  for (const partner of partners) if (partner !== NO_ROW) isTaken[partner] = 1;
  return { by: hasIds(tables) ? 'id' : 'position', partners, isTaken, repeatedIds: 0 };
}

/** Pairs the rows that agree in the first list of cells, then those of the rest that agree in the next. */
export async function matchByKey(
  tables: Sides<Table>,
  keys: readonly (readonly Sides<CellContent>[])[],
  task: Task,
): Promise<RowMatch> {
  const match = {
    ...knownMatch(tables, new Int32Array(tables.after.rowCount).fill(NO_ROW)),
    by: 'columns' as const,
  };
  for (const [at, key] of keys.entries()) {
    await pairByKey(
      match,
      freeRows(match),
      contentKeys(key),
      partOf(task, at / keys.length, (at + 1) / keys.length),
    );
  }
  return match;
}

export async function matchRows(
  tables: Sides<Table>,
  contents: readonly Sides<CellContent>[],
  wanted: MatchBy | undefined,
  task: Task,
): Promise<RowMatch> {
  const { before, after } = tables;
  const by = wanted === 'position' || wanted === 'content' ? wanted : usualMatch(tables);
  const isJoint = by === 'id' && sharesJointKey(tables);
  const [oldId, newId] = by === 'id' && !isJoint ? [before.idColumn, after.idColumn] : [];
  const repeated = new Set(
    oldId && newId ? [...valueIndex(before, oldId).repeated(), ...valueIndex(after, newId).repeated()] : [],
  );
  const partners = new Int32Array(after.rowCount).fill(NO_ROW);
  const match = { by, partners, isTaken: new Uint8Array(before.rowCount), repeatedIds: repeated.size };

  // Among the rows of a repeated ID the equal ones pair first, so that a new twin shows as added.
  if (by === 'content' || repeated.size > 0) {
    const candidates = (table: Table, id: Column | undefined): Uint32Array =>
      countUp(table.rowCount).filter((row) => !id || repeated.has(id.cell.read(row) >>> 0));
    const rows = { before: candidates(before, oldId), after: candidates(after, newId) };
    await pairByKey(match, rows, contentKeys(contents), partOf(task, 0, 0.7));
  }
  if (by !== 'content') {
    await pairByKey(
      match,
      freeRows(match),
      isJoint
        ? { before: jointKeyOf(before), after: jointKeyOf(after) }
        : { before: keyOf(oldId), after: keyOf(newId) },
      partOf(task, 0.7, 1),
    );
  }
  return match;
}

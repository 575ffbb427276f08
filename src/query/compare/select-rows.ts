import { inBatches, partOf, ROWS_PER_BATCH, type Task } from '../../common/task';
import { floatAt } from '../table';
import type { RowId } from '../../formats/table-file';
import { shownName } from '../cell-value';
import { compileFilter } from '../filter/filter-rows';
import { compileSuitable } from '../filter/mistakes';
import { addressOf, rowOfId, valueIndex, type RowAddress } from '../keys';
import { countUp, flipBits, orderByWords, pick } from '../sort/radix-order';
import { rankTexts } from '../sort/rank-texts';
import type { Sides } from './compare-cells';
import { diffRowLabel, ownRow, ownSide, shownValue, type LinkedDiff } from './diff-cells';
import type { GridSource } from './diff-grid';
import {
  changeOf,
  isChangedIn,
  rowOn,
  shownSide,
  type Change,
  type DiffColumn,
  type DiffIndex,
  type TableDiff,
} from './diff-tables';

export interface RowChoice {
  readonly filter: string;
  /** The side that the filter looks at. Unless given, a row passes if either side does. */
  readonly filterSide?: keyof Sides<unknown>;
  readonly change?: Change;
  readonly changedIn?: DiffColumn;
}

export interface DiffSortKey {
  readonly source: GridSource;
  readonly descending: boolean;
  readonly byName: boolean;
}

/** Rejects with a `FilterError` if the filter suits neither side. */
export async function filterDiff(diff: LinkedDiff, choice: RowChoice, task: Task): Promise<Uint32Array> {
  const { filter, filterSide, change, changedIn } = choice;
  const sides = filterSide && filter.trim() ? [filterSide] : (['after', 'before'] as const);
  const tests = compileSuitable(sides, (side) => {
    const test = compileFilter(diff.tables[side], filter, diff.links[side]);
    return (index: DiffIndex): boolean => {
      const row = rowOn(diff, side, index);
      return row !== undefined && test(row);
    };
  });
  const passing = new Uint32Array(diff.rows.after.length);
  let count = 0;
  await inBatches(passing.length, ROWS_PER_BATCH, task, (from, to) => {
    for (let index = from; index < to; index++) {
      if (change && changeOf(diff, index) !== change) continue;
      if (changedIn && !isChangedIn(diff, changedIn, index)) continue;
      if (tests.some((test) => test(index))) passing[count++] = index;
    }
  });
  return passing.slice(0, count);
}

function shownNumber(diff: LinkedDiff, pair: DiffColumn, index: DiffIndex): number {
  const side = shownSide(diff, pair, index);
  const [column, row] = [pair[side], rowOn(diff, side, index)];
  if (!column || row === undefined) return -Infinity;
  const value = column.type === 'float' ? floatAt(column, row) : column.cell.read(row);
  return Number.isNaN(value) ? Infinity : value;
}

/** The two sides may store a column in different widths or types, so numbers are ranked by value. */
function rankNumbers(rows: Uint32Array, numberAt: (index: DiffIndex) => number): Uint32Array {
  const values = Float64Array.from(rows, numberAt);
  const sorted = values.toSorted();
  return Uint32Array.from(values, (value) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((sorted[middle] ?? 0) < value) low = middle + 1;
      else high = middle;
    }
    return low;
  });
}

function ranksOf(
  diff: LinkedDiff,
  rows: Uint32Array,
  { source, byName }: DiffSortKey,
  task: Task,
): Uint32Array | Promise<Uint32Array> {
  const byText = (textAt: (index: DiffIndex) => string): Promise<Uint32Array> =>
    rankTexts(rows.length, (place) => textAt(rows[place] ?? 0), task);
  switch (source.kind) {
    case 'change':
      return byText((index) => changeOf(diff, index));
    case 'label':
      return byText((index) => diffRowLabel(diff, index));
    case 'position':
      return rows.map((index) => ownRow(diff, index));
    case 'stored':
      if (source.pair.column.type !== 'string' && !byName) {
        return rankNumbers(rows, (index) => shownNumber(diff, source.pair, index));
      }
      return byText((index) => {
        const value = shownValue(diff, source.pair, index);
        return value ? shownName(value) : '';
      });
  }
}

/** By the new values, and a removed row by its old ones. */
export async function sortDiff(
  diff: LinkedDiff,
  rows: Uint32Array,
  keys: readonly DiffSortKey[],
  task: Task,
): Promise<Uint32Array> {
  let order = countUp(rows.length);
  for (const [done, key] of keys.toReversed().entries()) {
    const pass = partOf(task, done / keys.length, (done + 1) / keys.length);
    const ranks = await ranksOf(diff, rows, key, partOf(pass, 0, 0.8));
    if (key.descending) flipBits(ranks);
    order = await orderByWords(order, [ranks], partOf(pass, 0.8, 1));
  }
  return pick(rows, order);
}

/** In an edited table, another row can take the ID of a removed one. */
function isReplaced(diff: TableDiff, index: DiffIndex, id: RowId): boolean {
  const { after } = diff.tables;
  return (
    diff.matchedBy === 'id' &&
    ownSide(diff, index) === 'before' &&
    rowOfId(after, id) !== undefined &&
    diff.repeatedIds === 0
  );
}

/** By ID where that names one row on each side, and otherwise by the row's place in the diff. */
export function diffAddress(diff: TableDiff, index: DiffIndex): RowAddress {
  const place: number = index;
  const byPlace = { row: place };
  const address = addressOf(diff.tables[ownSide(diff, index)], ownRow(diff, index));
  if (diff.matchedBy !== 'id' || !('id' in address)) return byPlace;
  const repeats = [diff.tables.before, diff.tables.after].some(
    (table) => table.idColumn && valueIndex(table, table.idColumn).all(address.id).length > 1,
  );
  return repeats || isReplaced(diff, index, address.id) ? byPlace : address;
}

export function diffIndexAt(diff: TableDiff, address: RowAddress): DiffIndex | undefined {
  const { length } = diff.rows.after;
  if ('row' in address) {
    const place: number = address.row;
    return place >= 0 && place < length ? place : undefined;
  }
  for (let index = 0; index < length; index++) {
    const id = diff.tables[ownSide(diff, index)].idColumn?.cell.read(ownRow(diff, index));
    if (id === address.id >>> 0 && !isReplaced(diff, index, id)) return index;
  }
  return undefined;
}

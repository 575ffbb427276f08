import { partOf, type Task } from '../../common/task';
import { cellValue, shownName } from '../cell-value';
import { readingsOf, type Column, type Links, type Table } from '../table';
import { ascendingReader } from '../text-block';
import { countUp, flipBits, orderByWords, pick } from './radix-order';
import { rankTexts } from './rank-texts';
import { groupByValue, valueWords } from './value-groups';

export interface SortKey {
  readonly column: Column;
  readonly descending: boolean;
  /** By the target's label, or the enum's or flags' names. Cells with no name come first, by value. */
  readonly byName: boolean;
}

// For every row, so that any filter's rows can use them.
const keptRanks = new WeakMap<Column, Uint32Array>();

async function textWords(
  table: Table,
  column: Column,
  rows: Uint32Array,
  task: Task,
): Promise<Uint32Array[]> {
  const kept = keptRanks.get(column);
  if (kept) return [pick(kept, rows)];
  const { groupOf, firstRows } = await groupByValue(column, rows, partOf(task, 0, 0.2));
  const read = ascendingReader(table.text);
  const textAt = (group: number): string => read(column.cell.read(firstRows[group] ?? 0));
  return [pick(await rankTexts(firstRows.length, textAt, partOf(task, 0.2, 1)), groupOf)];
}

/** Ranks a text column ahead of time, after which it sorts as quickly as a number. */
export async function keepRanks(table: Table, column: Column, task: Task): Promise<void> {
  const [ranks] = await textWords(table, column, countUp(table.rowCount), task);
  if (ranks) keptRanks.set(column, ranks);
}

async function nameWords(
  table: Table,
  column: Column,
  rows: Uint32Array,
  links: Links,
  task: Task,
): Promise<Uint32Array[]> {
  const { groupOf, firstRows } = await groupByValue(column, rows, partOf(task, 0, 0.2));
  function nameAt(group: number): string {
    const value = cellValue(table, column, firstRows[group] ?? 0, links);
    return value.kind === 'unit' ? '' : shownName(value);
  }
  const ranks = await rankTexts(firstRows.length, nameAt, partOf(task, 0.2, 1));
  // Groups are numbered by value, so the unnamed keep that order ahead of every name.
  const places = ranks.map((rank, group) => (rank === 0 ? group : ranks.length + rank));
  return [pick(places, groupOf)];
}

function keyWords(
  table: Table,
  key: SortKey,
  rows: Uint32Array,
  links: Links,
  task: Task,
): Promise<Uint32Array[]> {
  const { column, byName } = key;
  if (column.type === 'string') return textWords(table, column, rows, task);
  if (byName && readingsOf(column).length > 0) return nameWords(table, column, rows, links, task);
  return valueWords(column, rows, task);
}

/** The rows in the order of the keys, as a new array. Rows that tie keep their order, also descending. */
export async function sortRows(
  table: Table,
  rows: Uint32Array,
  keys: readonly SortKey[],
  links: Links,
  task: Task,
): Promise<Uint32Array> {
  let order = countUp(rows.length);
  // Each pass is stable, so the key sorted last decides first.
  for (const [done, key] of keys.toReversed().entries()) {
    const pass = partOf(task, done / keys.length, (done + 1) / keys.length);
    const words = await keyWords(table, key, rows, links, partOf(pass, 0, 0.8));
    if (key.descending) for (const word of words) flipBits(word);
    order = await orderByWords(order, words, partOf(pass, 0.8, 1));
  }
  return pick(rows, order);
}

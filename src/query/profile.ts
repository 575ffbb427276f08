/** What one column holds in some rows: its distinct values with their counts, and figures about them. */
import { inBatches, partOf, ROWS_PER_BATCH, type Task } from '../common/task';
import type { RecordIndex } from '../formats/table-file';
import { groupByValue } from './sort/value-groups';
import { floatAt, storedText, type Column, type Table } from './table';
import { isBlank } from './uniform-columns';

export interface ColumnProfile {
  readonly distinctCount: number;
  /** The cells that are zero, or empty text. */
  readonly emptyCount: number;
  /** Stored values, exactly. Undefined for text, and when no row holds a number. */
  readonly minimum?: string;
  readonly maximum?: string;
  readonly commonest?: string;
}

/** A column's distinct values, each as a row that holds it and the number that do. Numbers ascend. */
export interface Tally {
  readonly firstRows: Uint32Array;
  readonly counts: Uint32Array;
}

/** Adds up the values whose rows have the same key. */
export async function regroup(
  values: Tally,
  keyOf: (row: RecordIndex) => string | number,
  task: Task,
): Promise<Tally> {
  const groups = new Map<string | number, number>();
  const firstRows = new Uint32Array(values.counts.length);
  const counts = new Uint32Array(values.counts.length);
  await inBatches(counts.length, ROWS_PER_BATCH, task, (from, to) => {
    for (let at = from; at < to; at++) {
      const row = values.firstRows[at] ?? 0;
      const key = keyOf(row);
      const group = groups.get(key) ?? groups.size;
      groups.set(key, group);
      if (counts[group] === 0) firstRows[group] = row;
      counts[group] = (counts[group] ?? 0) + (values.counts[at] ?? 0);
    }
  });
  return { firstRows: firstRows.subarray(0, groups.size), counts: counts.subarray(0, groups.size) };
}

/** Some editors write the same text at several offsets, and a number with two meanings is still one number. */
async function distinctValues(table: Table, column: Column, rows: Uint32Array, task: Task): Promise<Tally> {
  if (column.type !== 'string' && !column.meaning.cases?.length) return groupByValue(column, rows, task);
  const { read } = column.cell;
  const keyOf = (row: RecordIndex): string | number =>
    column.type === 'string' && table.text.isBad(read(row)) ? read(row) : storedText(table, column, row);
  return regroup(await groupByValue(column, rows, partOf(task, 0, 0.3)), keyOf, partOf(task, 0.3, 1));
}

function extremes(table: Table, column: Column, { firstRows, counts }: Tally): Partial<ColumnProfile> {
  const isNumber = (row: RecordIndex): boolean =>
    !column.cell.isNull?.(row) && (column.type === 'int' || !Number.isNaN(floatAt(column, row)));
  if (column.type === 'string') return {};
  const stored = (row: RecordIndex | undefined): string | undefined =>
    row === undefined ? undefined : storedText(table, column, row);
  return {
    minimum: stored(firstRows.find(isNumber)),
    maximum: stored(firstRows.findLast(isNumber)),
    commonest: stored(firstRows[counts.indexOf(counts.reduce((most, count) => Math.max(most, count), 0))]),
  };
}

export async function profileColumn(
  table: Table,
  column: Column,
  rows: Uint32Array,
  task: Task,
): Promise<ColumnProfile> {
  const values = await distinctValues(table, column, rows, task);
  const { firstRows, counts } = values;
  return {
    distinctCount: counts.length,
    emptyCount: counts.reduce(
      (sum, count, group) => sum + (isBlank(table, column, firstRows[group] ?? 0) ? count : 0),
      0,
    ),
    ...extremes(table, column, values),
  };
}

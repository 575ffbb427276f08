import { inBatches, partOf, ROWS_PER_BATCH, UNWATCHED, type Task } from '../common/task';
import type { CellTest } from '../formats/scan-cells';
import type { RecordIndex } from '../formats/table-file';
import { badgeOf, cellValue, shownName, type Badge, type CellValue } from './cell-value';
import { equalityTest } from './filter/match-numbers';
import { containing } from './filter/match-text';
import { parseNumber } from './filter/numbers';
import { anyCellTest, type RowTest } from './filter/row-test';
import { bitNames, bitWidth, rawBits } from './flag-bits';
import { countUp, flipBits, orderByWords } from './sort/radix-order';
import { groupByValue } from './sort/value-groups';
import { floatAt, storedText, type Column, type ColumnIndex, type Links, type Table } from './table';

export interface UniformColumns {
  /** Zero or empty text in every row. */
  readonly empty: ColumnIndex[];
  /** One other value in every row, of two rows or more. */
  readonly constant: ColumnIndex[];
}

/** Zero, or empty text. A bad string offset is something to see, so it is not blank. */
function isBlank(table: Table, column: Column, row: RecordIndex): boolean {
  const value = column.cell.read(row);
  if (column.type === 'string') return table.text.isEmpty(value) && !table.text.isBad(value);
  return (column.type === 'float' ? floatAt(column, row) : value) === 0;
}

function sameAsFirstRow(table: Table, column: Column): RowTest {
  const { text } = table;
  const { read, readBig, readDouble, isNull } = column.cell;
  if (readBig || readDouble || isNull) {
    const exact = storedText(table, column, 0);
    return (row) => storedText(table, column, row) === exact;
  }
  const first = read(0);
  if (column.type !== 'string' || text.isBad(first)) return (row) => read(row) === first;
  const firstText = text.at(first);
  return (row) => {
    const offset = read(row);
    return offset === first || (!text.isBad(offset) && text.at(offset) === firstText);
  };
}

/** The columns that tell no row from another. */
export async function uniformColumns(table: Table, task: Task): Promise<UniformColumns> {
  if (table.rowCount === 0) return { empty: [], constant: [] };
  let uniform = table.columns.map((column): CellTest & { column: Column } => {
    const isSame = sameAsFirstRow(table, column);
    return { column, cell: column.cell, failsOn: column.cell.read(0), test: (row) => !isSame(row) };
  });
  let anyDiffers = anyCellTest(uniform);
  await inBatches(table.rowCount, ROWS_PER_BATCH, task, (from, to) => {
    for (let row = from; row < to; row++) {
      if (!anyDiffers(row)) continue;
      uniform = uniform.filter(({ test }) => !test(row));
      anyDiffers = anyCellTest(uniform);
    }
  });

  const columns = uniform.map(({ column }) => column);
  const empty = columns.filter((column) => isBlank(table, column, 0));
  const constant = table.rowCount > 1 ? columns.filter((column) => !isBlank(table, column, 0)) : [];
  return { empty: empty.map(({ index }) => index), constant: constant.map(({ index }) => index) };
}

export interface ValueCount {
  readonly value: CellValue;
  readonly count: number;
}

export interface BitCount {
  readonly bit: number;
  readonly badge: Badge;
  readonly count: number;
}

export interface ColumnProfile {
  readonly rowCount: number;
  readonly distinctCount: number;
  /** The cells that are zero, or empty text. */
  readonly emptyCount: number;
  /** Stored values, exactly. Undefined for text, and when no row holds a number. */
  readonly minimum?: string;
  readonly maximum?: string;
  /** The commonest first. */
  readonly frequent: readonly ValueCount[];
  /** For flags and masks: each bit that is named or in use, ascending. */
  readonly bits: readonly BitCount[];
  /** For an enum: the values in use, ascending. */
  readonly enumValues: readonly ValueCount[];
}

/** A column's distinct values, each as a row that holds it and the number that do. Numbers ascend. */
interface Tally {
  readonly firstRows: Uint32Array;
  readonly counts: Uint32Array;
}

const FREQUENT_COUNT = 10;
// More than any real enum has. A column that exceeds it is misread, and keeps its commonest values.
const MAX_ENUM_VALUES = 1000;

async function tally(table: Table, column: Column, rows: Uint32Array, task: Task): Promise<Tally> {
  if (column.type !== 'string') return groupByValue(column, rows, task);
  const byOffset = await groupByValue(column, rows, partOf(task, 0, 0.3));

  // Some editors write the same text at several offsets.
  const groups = new Map<string | number, number>();
  const firstRows = new Uint32Array(byOffset.counts.length);
  const counts = new Uint32Array(byOffset.counts.length);
  await inBatches(counts.length, ROWS_PER_BATCH, partOf(task, 0.3, 1), (from, to) => {
    for (let at = from; at < to; at++) {
      const row = byOffset.firstRows[at] ?? 0;
      const offset = column.cell.read(row);
      const key = table.text.isBad(offset) ? offset : table.text.at(offset);
      const group = groups.get(key) ?? groups.size;
      groups.set(key, group);
      firstRows[group] = row;
      counts[group] = (counts[group] ?? 0) + (byOffset.counts[at] ?? 0);
    }
  });
  return { firstRows: firstRows.subarray(0, groups.size), counts: counts.subarray(0, groups.size) };
}

function commonestFirst({ counts }: Tally, task: Task): Promise<Uint32Array> {
  const descending = counts.slice();
  flipBits(descending);
  return orderByWords(countUp(counts.length), [descending], task);
}

async function countBits(column: Column, values: Tally, links: Links, task: Task): Promise<BitCount[]> {
  const { reading } = column.meaning;
  if (column.type !== 'int' || (reading?.kind !== 'flags' && reading?.kind !== 'mask')) return [];
  const totals = new Uint32Array(bitWidth(column));

  function addWord(word: number, firstBit: number, count: number): void {
    for (let rest = word, bit = firstBit; rest !== 0; rest >>>= 1, bit++) {
      if (rest & 1) totals[bit] = (totals[bit] ?? 0) + count;
    }
  }
  await inBatches(values.counts.length, ROWS_PER_BATCH, task, (from, to) => {
    for (let group = from; group < to; group++) {
      const bits = rawBits(column, values.firstRows[group] ?? 0);
      addWord(Number(BigInt.asUintN(32, bits)), 0, values.counts[group] ?? 0);
      addWord(Number(bits >> 32n), 32, values.counts[group] ?? 0);
    }
  });

  const names = bitNames(reading, links);
  return [...totals].flatMap((count, bit) =>
    count > 0 || names.has(bit) ? [{ bit, badge: badgeOf(reading, bit, links), count }] : [],
  );
}

/** A value that has two meanings is tallied twice, side by side, and is still one value. */
function countDistinct(table: Table, column: Column, { firstRows }: Tally): number {
  if (!column.meaning.cases?.length) return firstRows.length;
  const stored = (group: number): string => storedText(table, column, firstRows[group] ?? 0);
  return firstRows.filter((_, group) => group === 0 || stored(group) !== stored(group - 1)).length;
}

function extremes(
  table: Table,
  column: Column,
  { firstRows }: Tally,
): Pick<ColumnProfile, 'minimum' | 'maximum'> {
  const isNumber = (row: RecordIndex): boolean =>
    !column.cell.isNull?.(row) && (column.type === 'int' || !Number.isNaN(floatAt(column, row)));
  if (column.type === 'string') return {};
  const [lowest, highest] = [firstRows.find(isNumber), firstRows.findLast(isNumber)];
  if (lowest === undefined || highest === undefined) return {};
  return { minimum: storedText(table, column, lowest), maximum: storedText(table, column, highest) };
}

/** Makes one entry of a value that is tallied under several meanings and reads the same in each, as 0 does. */
function mergeAlike(entries: readonly ValueCount[]): ValueCount[] {
  const merged = new Map<string, ValueCount>();
  for (const { value, count } of entries) {
    const key = `${value.stored} ${shownName(value)}`;
    merged.set(key, { value, count: count + (merged.get(key)?.count ?? 0) });
  }
  return [...merged.values()];
}

/** What one column holds in these rows. */
export async function profileColumn(
  table: Table,
  column: Column,
  rows: Uint32Array,
  links: Links,
  task: Task,
): Promise<ColumnProfile> {
  const values = await tally(table, column, rows, partOf(task, 0, 0.7));
  const { firstRows, counts } = values;
  const commonest = await commonestFirst(values, partOf(task, 0.7, 0.8));
  const counted = (group: number): ValueCount => ({
    value: cellValue(table, column, firstRows[group] ?? 0, links),
    count: counts[group] ?? 0,
  });
  const isEnum = column.meaning.reading?.kind === 'enum';
  return {
    rowCount: rows.length,
    distinctCount: countDistinct(table, column, values),
    emptyCount: counts.reduce(
      (sum, count, group) => sum + (isBlank(table, column, firstRows[group] ?? 0) ? count : 0),
      0,
    ),
    ...extremes(table, column, values),
    frequent: mergeAlike(Array.from(commonest.subarray(0, FREQUENT_COUNT), counted)),
    bits: await countBits(column, values, links, partOf(task, 0.8, 1)),
    enumValues: isEnum ? Array.from(commonest.subarray(0, MAX_ENUM_VALUES).toSorted(), counted) : [],
  };
}

/** The values in these rows whose name or number contains `text`: that very number, then the commonest. */
export async function matchingValues(
  table: Table,
  column: Column,
  rows: Uint32Array,
  text: string,
  links: Links,
  limit: number,
  task: Task = UNWATCHED,
): Promise<ValueCount[]> {
  const values = await tally(table, column, rows, partOf(task, 0, 0.5));
  const commonest = await commonestFirst(values, partOf(task, 0.5, 0.6));
  const { test } = containing(text.trim());
  const number = column.type === 'string' ? undefined : parseNumber(text.trim());
  const isTyped = equalityTest(column, number === undefined ? [] : [number]);

  const exact: ValueCount[] = [];
  const partial: ValueCount[] = [];
  await inBatches(commonest.length, ROWS_PER_BATCH, partOf(task, 0.6, 1), (from, to) => {
    for (const group of commonest.subarray(from, to)) {
      const row = values.firstRows[group] ?? 0;
      if (partial.length >= limit && !isTyped(row)) continue;
      const entry = { value: cellValue(table, column, row, links), count: values.counts[group] ?? 0 };
      if (isTyped(row)) exact.push(entry);
      else if (test(entry.value.stored) || test(shownName(entry.value))) partial.push(entry);
    }
  });
  return mergeAlike([...exact, ...partial]).slice(0, limit);
}

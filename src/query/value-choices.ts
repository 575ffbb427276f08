/** What a column's menu lists. Each entry's count is the number of rows that ticking it gives. */
import { nameContains } from '../common/names';
import { inBatches, partOf, ROWS_PER_BATCH, type Task } from '../common/task';
import type { RecordIndex } from '../formats/table-file';
import { badgeOf, cellValue, shownName, type Badge, type CellValue } from './cell-value';
import { tickedTerm, type ColumnFilter } from './filter/column-terms';
import { compileFilter } from './filter/filter-rows';
import { equalityTest } from './filter/match-numbers';
import { foldText } from './filter/match-text';
import { parseNumber } from './filter/numbers';
import { NEVER } from './filter/row-test';
import { meaningTerm } from './filter/spell-out-terms';
import { bitNames, bitWidth, maskOf, rawBits, setBits } from './flag-bits';
import { regroup, type Tally } from './profile';
import { countUp, flipBits, orderByWords } from './sort/radix-order';
import { groupByValue } from './sort/value-groups';
import { storedText, type Column, type Links, type Table } from './table';

export interface ValueCount {
  readonly value: CellValue;
  readonly count: number;
  /** Where other rows mean something else by the same number: the term that picks out these. */
  readonly meaning?: string;
}

export interface BitCount {
  readonly bit: number;
  readonly badge: Badge;
  readonly count: number;
}

/** A column, in the rows that all terms but the listed ones leave. */
export interface ColumnRows {
  readonly table: Table;
  readonly column: Column;
  readonly rows: Uint32Array;
  readonly links: Links;
}

const FREQUENT_VALUES = 10;
const KEY_VALUES = 50;
// More than any real enum has. A column that exceeds it is misread, and keeps its commonest values.
const ENUM_VALUES = 1000;

/** Each bit that is named or in use, ascending, counted among the rows that the other ticked bits leave. */
export async function bitChoices(
  { column, rows, links }: ColumnRows,
  terms: ColumnFilter,
  task: Task,
): Promise<BitCount[]> {
  const { reading } = column.meaning;
  if (column.type !== 'int' || (reading?.kind !== 'flags' && reading?.kind !== 'mask')) return [];
  const { firstRows, counts } = await groupByValue(column, rows, partOf(task, 0, 0.7));
  const [wanted, excluded] = [maskOf(terms.bitsSet), maskOf(terms.bitsClear)];
  const totals = new Uint32Array(bitWidth(column));
  let inUse = wanted | excluded;
  await inBatches(counts.length, ROWS_PER_BATCH, partOf(task, 0.7, 1), (from, to) => {
    for (let group = from; group < to; group++) {
      const bits = rawBits(column, firstRows[group] ?? 0);
      inUse |= bits;
      // Ticking an excluded bit lifts its exclusion, and no other.
      const barred = bits & excluded;
      if ((bits & wanted) !== wanted || (barred & (barred - 1n)) !== 0n) continue;
      for (const bit of setBits(barred || bits)) totals[bit] = (totals[bit] ?? 0) + (counts[group] ?? 0);
    }
  });
  const names = bitNames(reading, links);
  return [...totals].flatMap((count, bit) =>
    names.has(bit) || (inUse >> BigInt(bit)) & 1n
      ? [{ bit, badge: badgeOf(reading, bit, links), count }]
      : [],
  );
}

/** Texts count as one where `=` takes them for one, and numbers where they show the same name. */
async function tallyChoices({ table, column, rows, links }: ColumnRows, task: Task): Promise<Tally> {
  if (column.type !== 'string' && !column.meaning.cases?.length) return groupByValue(column, rows, task);
  const keyOf = (row: RecordIndex): string | number => {
    const stored = storedText(table, column, row);
    if (column.type !== 'string') return `${stored} ${shownName(cellValue(table, column, row, links))}`;
    return table.text.isBad(column.cell.read(row)) || column.cell.isNull?.(row)
      ? column.cell.read(row)
      : foldText(stored);
  };
  return regroup(await groupByValue(column, rows, partOf(task, 0, 0.3)), keyOf, partOf(task, 0.3, 1));
}

/**
 * An enum's values ascending, and another column's commonest, after those that are ticked and would not be among them.
 * With a `search`, the values whose name or number has it, that very number first.
 */
export async function valueChoices(
  subject: ColumnRows,
  terms: ColumnFilter,
  search: string,
  task: Task,
): Promise<ValueCount[]> {
  const { table, column, links } = subject;
  const { firstRows, counts } = await tallyChoices(subject, partOf(task, 0, 0.5));
  const descending = counts.slice();
  flipBits(descending);
  const commonest = await orderByWords(countUp(counts.length), [descending], partOf(task, 0.5, 0.6));

  const kind = column.meaning.cases?.length ? 'key' : column.meaning.reading?.kind;
  const limit = kind === 'enum' ? ENUM_VALUES : kind === 'key' ? KEY_VALUES : FREQUENT_VALUES;
  const typed = search.trim();
  const number = parseNumber(typed);
  const isTyped = equalityTest(column, number === undefined ? [] : [number]);
  const ticked = typed === '' ? tickedTerm(column, terms) : undefined;
  const isTicked = ticked === undefined ? NEVER : compileFilter(table, ticked, links);
  const isFound = (name: string): boolean => nameContains(name, typed);

  const [first, listed]: [number[], number[]] = [[], []];
  await inBatches(commonest.length, ROWS_PER_BATCH, partOf(task, 0.6, 1), (from, to) => {
    for (const group of commonest.subarray(from, to)) {
      const row = firstRows[group] ?? 0;
      if (isTyped(row) || (listed.length === limit && isTicked(row))) first.push(group);
      else if (listed.length < limit) {
        const value = cellValue(table, column, row, links);
        // No term picks out a bad string offset.
        if (value.kind !== 'bad-text' && (isFound(value.stored) || isFound(shownName(value))))
          listed.push(group);
      }
    }
  });
  return [...first, ...(kind === 'enum' ? listed.toSorted((a, b) => a - b) : listed)].map((group) => {
    const row = firstRows[group] ?? 0;
    return {
      value: cellValue(table, column, row, links),
      count: counts[group] ?? 0,
      meaning: meaningTerm(table, column, row, links),
    };
  });
}

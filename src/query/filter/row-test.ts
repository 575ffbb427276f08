import type { RecordIndex } from '../../formats/table-file';
import type { Reading } from '../../schema/meaning';
import { recordWords, usedBits, wordPosition } from '../record-words';
import { readingsOf, type Column, type Links, type Table } from '../table';

export type RowTest = (row: RecordIndex) => boolean;

/** What every part of a compiled filter needs. `filter` is the whole text, for offering fixes. */
export interface FilterContext {
  readonly filter: string;
  readonly links: Links;
}

/** A test that is known to fail without reading a cell. `anyOf` leaves it out. */
export const NEVER: RowTest = () => false;
export const ALWAYS: RowTest = () => true;

// Most IDs and enum values are below this, and are remembered in a flat array.
const DENSE_VALUES = 1 << 17;
// Bounds the memory for the others.
const MAX_SPARSE_VALUES = 1 << 20;
const [UNKNOWN, FAILS, HOLDS] = [0, 1, 2];
const NO_ANSWERS: Uint8Array = new Uint8Array(0);

export function anyOf(candidates: readonly RowTest[]): RowTest {
  const tests = candidates.filter((test) => test !== NEVER);
  if (tests.length <= 1) return tests[0] ?? NEVER;
  return (row) => {
    for (const test of tests) if (test(row)) return true;
    return false;
  };
}

export function allOf(tests: readonly RowTest[]): RowTest {
  if (tests.includes(NEVER)) return NEVER;
  return (row) => {
    for (const test of tests) if (!test(row)) return false;
    return true;
  };
}

/**
 * Asks `test` once for each integer. Those below `denseCount` cost a byte each, up to the highest asked for:
 * a long filter has thousands of these, and most see few values or none.
 */
export function remembered(
  test: (value: number) => boolean,
  denseCount = DENSE_VALUES,
): (value: number) => boolean {
  let dense = NO_ANSWERS;
  const sparse = new Map<number, boolean>();
  return (value) => {
    if (value >= 0 && value < denseCount) {
      if (value >= dense.length) {
        const grown = new Uint8Array(Math.min(2 * value + 1, denseCount));
        grown.set(dense);
        dense = grown;
      }
      if (dense[value] === UNKNOWN) dense[value] = test(value) ? HOLDS : FAILS;
      return dense[value] === HOLDS;
    }
    const known = sparse.get(value);
    if (known !== undefined) return known;
    if (sparse.size >= MAX_SPARSE_VALUES) sparse.clear();
    const holds = test(value);
    sparse.set(value, holds);
    return holds;
  };
}

/** Gives each row the test for the reading that the column has there. Rows with none fail. */
export function byReading(column: Column, testFor: (reading: Reading) => RowTest): RowTest {
  const tests = new Map(readingsOf(column).map((reading) => [reading, testFor(reading)]));
  if (!column.meaning.cases?.length) return anyOf([...tests.values()]);
  if ([...tests.values()].every((test) => test === NEVER)) return NEVER;
  const { readingAt } = column;
  return (row) => {
    const reading = readingAt(row);
    return reading !== undefined && tests.get(reading)?.(row) === true;
  };
}

// Tests over many columns at once. Calling a cell's reader costs several times as much as looking at
// its bytes, so where the format allows it these look first, and call only for cells that could match.

/** A test that is known to fail wherever the column holds `word`. */
export interface SiftedTest {
  readonly column: Column;
  readonly word: number;
  readonly test: RowTest;
}

// For these, finding the columns that are all zero would cost more than it saves.
const FEW_COLUMNS = 8;

function anyUnusualPasses(
  words: Int32Array,
  start: number,
  positions: Int32Array,
  usual: Int32Array,
  tests: readonly RowTest[],
  row: number,
): boolean {
  for (let at = 0; at < positions.length; at++) {
    if (words[start + (positions[at] ?? 0)] !== usual[at] && tests[at]?.(row)) return true;
  }
  return false;
}

/** Whether any of the tests holds. */
export function anySifted(table: Table, candidates: readonly SiftedTest[]): RowTest {
  const records = recordWords(table);
  const entries = candidates
    .filter(({ test }) => test !== NEVER)
    .map(({ column, word, test }) => ({ word, test, position: records && wordPosition(table, column) }));
  const used = records && entries.length > FEW_COLUMNS ? usedBits(table, records) : undefined;
  const placed = entries.filter(
    ({ position, word }) => position !== undefined && (word !== 0 || used?.[position] !== 0),
  );
  const others = entries.filter(({ position }) => position === undefined).map(({ test }) => test);
  if (!records || placed.length === 0) return anyOf(others);

  const { words, stride } = records;
  const positions = Int32Array.from(placed, ({ position }) => position ?? 0);
  const usual = Int32Array.from(placed, ({ word }) => word);
  const tests = placed.map(({ test }) => test);
  return anyOf([(row) => anyUnusualPasses(words, row * stride, positions, usual, tests, row), ...others]);
}

/** Whether the string offset in any of these columns passes. */
export function anyOffsetTest(
  table: Table,
  columns: readonly Column[],
  passes: (offset: number) => boolean,
): RowTest {
  const tests = columns.map((column): SiftedTest => {
    const { read } = column.cell;
    return { column, word: 0, test: (row) => passes(read(row)) };
  });
  // Most locale slots hold offset 0 in every row.
  return passes(0) ? anyOf(tests.map(({ test }) => test)) : anySifted(table, tests);
}

function holdsWord(words: Int32Array, start: number, isWanted: Uint8Array, word: number): boolean {
  for (let at = start, end = start + isWanted.length; at < end; at++) {
    if (words[at] === word && isWanted[at - start] === 1) return true;
  }
  return false;
}

/** Whether any of these 32-bit integer columns holds `word`, which is signed. */
export function anyWordTest(table: Table, columns: readonly Column[], word: number): RowTest {
  const records = recordWords(table);
  const positions = records ? columns.flatMap((column) => wordPosition(table, column) ?? []) : [];
  if (!records || positions.length < columns.length) {
    const reads = columns.map((column) => column.cell.read);
    return (row) => reads.some((read) => (read(row) | 0) === word);
  }
  const { words, stride } = records;
  const isWanted = new Uint8Array(stride);
  for (const position of positions) isWanted[position] = 1;
  return (row) => holdsWord(words, row * stride, isWanted, word);
}

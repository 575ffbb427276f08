import { mergeCellTests, type CellTest, type RowTest } from '../../formats/scan-cells';
import type { RecordIndex } from '../../formats/table-file';
import type { Reading } from '../../schema/meaning';
import { readingsOf, type Column, type Links } from '../table';

export type { RowTest };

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
// Bounds the memory for the others. Asked for each cell, where lru-cache takes twice as long as a Map.
const MAX_SPARSE_VALUES = 1 << 20;
const UNKNOWN = 0;
export const FAILS = 1;
export const HOLDS = 2;
const NO_ANSWERS: Uint8Array = new Uint8Array(0);

/** Sets `passed[row]` for the rows of a range that pass. Those that are set already are not asked. */
export function markPassing(test: RowTest, passed: Uint8Array, from: number, to: number): void {
  if (test.mark) test.mark(passed, from, to);
  else for (let row = from; row < to; row++) if (passed[row] === 0 && test(row)) passed[row] = 1;
}

export function anyOf(candidates: readonly RowTest[]): RowTest {
  const tests = candidates.filter((test) => test !== NEVER);
  if (tests.length <= 1) return tests[0] ?? NEVER;
  function anyPasses(row: RecordIndex): boolean {
    for (const test of tests) if (test(row)) return true;
    return false;
  }
  const mark: RowTest['mark'] = (passed, from, to) => {
    for (const test of tests) markPassing(test, passed, from, to);
  };
  return Object.assign(anyPasses, { mark });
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

/** Whether any of the tests holds. Several times quicker than `anyOf` over a wide table. */
export function anyCellTest(tests: readonly CellTest[]): RowTest {
  return anyOf(mergeCellTests(tests.filter(({ test }) => test !== NEVER)));
}

/** Whether the string offset in any of these columns passes. */
export function anyOffsetTest(columns: readonly Column[], passes: (offset: number) => boolean): RowTest {
  const tests = columns.map(({ cell }): CellTest => {
    const { read } = cell;
    return { cell, failsOn: 0, test: (row, word) => passes(word ? word >>> 0 : read(row)) };
  });
  // Most locale slots hold offset 0 in every row.
  return passes(0) ? anyOf(tests.map(({ test }) => test)) : anyCellTest(tests);
}

// Tests over many columns at once. Calling a cell's reader costs several times as much as looking at
// its bytes, so where the format allows it these look first, and call only for cells that could match.

import { recordWords, usedBits, wordPosition } from '../record-words';
import type { Column, Table } from '../table';
import { anyOf, NEVER, type RowTest } from './row-test';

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

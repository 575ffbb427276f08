import { memoize } from '../../common/collections';
import { inBatches, ROWS_PER_BATCH, type Task } from '../../common/task';
import type { Reading } from '../../schema/meaning';
import { readingWith } from '../keys';
import { readingsOf, storedColumns, type Column, type Links, type Table } from '../table';
import { isGrouped } from './grouped-columns';
import { comparisonTest } from './match-comparison';
import { nameTest, termsOf } from './match-names';
import { anyEqualTest } from './match-numbers';
import { patternOf, textTest } from './match-text';
import { parseNumber } from './numbers';
import { parseFilter } from './parse-filter';
import { allOf, anyCellTest, anyOf, markPassing, NEVER, type FilterContext, type RowTest } from './row-test';
import type { FilterNode, Value } from './syntax';

/** Prepares a term that names no column, and gives its test over any of the table's columns. */
export function searchTester(
  table: Table,
  value: Value,
  links: Links,
): (columns: readonly Column[]) => RowTest {
  const pattern = patternOf(value);
  const number = value.kind === 'word' ? parseNumber(value.text) : undefined;
  const numberType = typeof number === 'bigint' ? 'int' : 'float';

  // Constants are left out: a row should show why it matched, and FLAG is in nearly all of them.
  const shownNumbers = memoize((reading: Reading): number[] =>
    termsOf(reading, links).flatMap((entry) => (pattern.test(entry.term.name) ? entry.number : [])),
  );

  function zeroMayMatch(given: Reading): boolean {
    const reading = readingWith(given, links);
    if (reading.kind === 'key') return reading.zeroIsRow === true;
    return reading.kind === 'enum' && shownNumbers(reading).includes(0);
  }

  function anyNameTest(columns: readonly Column[]): RowTest {
    const testOf = (column: Column): RowTest => nameTest(column, pattern, links, shownNumbers);
    const readApart = columns.filter((column) => isGrouped(column) || readingsOf(column).some(zeroMayMatch));
    const others = columns
      .filter((column) => !readApart.includes(column))
      .map((column) => ({ cell: column.cell, failsOn: 0, test: testOf(column) }));
    return anyOf([...readApart.map(testOf), anyCellTest(others)]);
  }

  return (columns) => {
    const ofType = (type: Column['type']): Column[] => columns.filter((column) => column.type === type);
    return anyOf([
      number === undefined ? NEVER : anyEqualTest(ofType(numberType), number),
      textTest(table, ofType('string'), pattern),
      anyNameTest(ofType('int')),
    ]);
  };
}

function searchedColumns(table: Table): Column[] {
  return [...storedColumns(table), ...table.columns.filter(({ role }) => role === 'position')];
}

function compileNode(table: Table, node: FilterNode, context: FilterContext): RowTest {
  if (node.kind === 'comparison') return comparisonTest(table, node, context);
  if (node.kind === 'search') return searchTester(table, node.value, context.links)(searchedColumns(table));
  if (node.kind === 'not') {
    const test = compileNode(table, node.item, context);
    return (row) => !test(row);
  }
  // Each search reads all the text, and few rows get far into a long list of them, such as a pasted column of IDs.
  const tests = node.items.map((item, place): RowTest => {
    const canWait = node.kind === 'and' && place > 0 && item.kind === 'search' && item.value.kind !== 'regex';
    let test = canWait ? undefined : compileNode(table, item, context);
    return test ?? ((row) => (test ??= compileNode(table, item, context))(row));
  });
  return node.kind === 'and' ? allOf(tests) : anyOf(tests);
}

function pathsIn(node: FilterNode): string[][] {
  if (node.kind === 'comparison') return [node.path.map(({ text }) => text)];
  if (node.kind === 'search') return [];
  return node.kind === 'not' ? pathsIn(node.item) : node.items.flatMap(pathsIn);
}

/** The chains of columns that a filter names, whose tables its links must hold. Throws a `FilterError`. */
export function filterPaths(filter: string): string[][] {
  return pathsIn(parseFilter(filter));
}

/** A test of one row at a time. Throws a `FilterError`. */
export function compileFilter(table: Table, filter: string, links: Links): RowTest {
  return compileNode(table, parseFilter(filter), { filter, links });
}

function markedRows(passed: Uint8Array): Uint32Array {
  const rows = new Uint32Array(passed.length);
  let count = 0;
  for (let row = 0; row < passed.length; row++) if (passed[row] === 1) rows[count++] = row;
  return count === rows.length ? rows : rows.slice(0, count);
}

/** The record indexes that pass a test, ascending. */
export async function rowsPassing(table: Table, test: RowTest, task: Task): Promise<Uint32Array> {
  const passed = new Uint8Array(table.rowCount);
  await inBatches(table.rowCount, ROWS_PER_BATCH, task, (from, to) => markPassing(test, passed, from, to));
  return markedRows(passed);
}

/** The record indexes that match a filter, ascending. Rejects with a `FilterError`. */
export async function filterRows(
  table: Table,
  filter: string,
  links: Links,
  task: Task,
): Promise<Uint32Array> {
  return rowsPassing(table, compileFilter(table, filter, links), task);
}

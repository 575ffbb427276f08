import { inStretches, ROWS_PER_STRETCH } from '../stretches';
import { storedColumns, type Links, type Table } from '../table';
import type { Task } from '../task';
import { comparisonTest } from './match-comparison';
import { parseFilter } from './parse-filter';
import { allOf, anyOf, type FilterContext, type RowTest } from './row-test';
import { searchTester } from './match-anywhere';
import type { FilterNode } from './syntax';

function compileNode(table: Table, node: FilterNode, context: FilterContext): RowTest {
  if (node.kind === 'comparison') return comparisonTest(table, node, context);
  if (node.kind === 'search') return searchTester(table, node.value, context.links)(storedColumns(table));
  if (node.kind === 'not') {
    const test = compileNode(table, node.item, context);
    return (row) => !test(row);
  }
  const tests = node.items.map((item) => compileNode(table, item, context));
  return node.kind === 'and' ? allOf(tests) : anyOf(tests);
}

/** A test of one row at a time. Throws a `FilterError`. */
export function compileFilter(table: Table, filter: string, links: Links): RowTest {
  return compileNode(table, parseFilter(filter), { filter, links });
}

/** The record indexes that pass a test, ascending. */
export async function rowsPassing(table: Table, test: RowTest, task: Task): Promise<Uint32Array> {
  const rows = new Uint32Array(table.rowCount);
  let count = 0;
  await inStretches(table.rowCount, ROWS_PER_STRETCH, task, (from, to) => {
    for (let row = from; row < to; row++) if (test(row)) rows[count++] = row;
  });
  return count === rows.length ? rows : rows.slice(0, count);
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

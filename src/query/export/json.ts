import { groupBy } from '../../common/collections';
import type { Table } from '../table';
import { cellWriter, createNamer, joinCells, shownColumns, type CellWriter, type Notation } from './cells';

export const JSON_NOTATION: Notation = {
  text: (text) => JSON.stringify(text),
  badText: () => 'null',
  missing: 'null',
  // JSON has no NaN or Infinity, and most readers round a large integer, so those go as strings.
  float: (digits, value) => (Number.isFinite(value) ? digits : `"${digits}"`),
  int64: (digits) => `"${digits}"`,
};

/** A `"name": value` writer for each field. `space` follows each colon and comma. */
export function memberWriters(table: Table, space: string): CellWriter[] {
  const byField = groupBy(shownColumns(table), ({ field }) => field);
  const unique = createNamer();
  return [...byField].map(([field, columns]): CellWriter => {
    const cells = columns.map((column) => cellWriter(table, column, JSON_NOTATION));
    const key = `${JSON.stringify(unique(field.name))}:${space}`;
    const [only] = cells;
    if (only && !field.isArray) return (row) => key + only(row);
    return (row) => `${key}[${joinCells(cells, row, `,${space}`)}]`;
  });
}

/** One row a line, so that the file can be searched and compared by line. */
export function* jsonArray(table: Table, rows: Uint32Array): Generator<string> {
  const members = memberWriters(table, '');
  let separator = '';
  yield '[';
  for (const row of rows) {
    yield `${separator}\n{${joinCells(members, row, ',')}}`;
    separator = ',';
  }
  yield '\n]\n';
}

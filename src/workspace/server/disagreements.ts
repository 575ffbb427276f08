import type { RecordIndex } from '../../formats/table-file';
import { listed, rowsHave, type Finding } from '../../query/checks';
import type { Table } from '../../query/table';
import { itemDifferences } from './item-rows';
import { compareServerRows } from './server-rows';

/** The rows of item_template that Item lacks, and those that it contradicts. */
function itemFindings(items: Table, server: Table): Finding[] {
  const byRow = new Map(itemDifferences(items, server).map((item) => [item.serverRow, item]));
  const ids = (rows: readonly RecordIndex[]): string => listed(rows.map((row) => byRow.get(row)?.id ?? ''));
  const names = (row: RecordIndex): string[] => byRow.get(row)?.cells.map(({ column }) => column.name) ?? [];
  const rowsWhere = (isMissing: boolean): RecordIndex[] =>
    [...byRow.values()]
      .filter(({ row }) => (row === undefined) === isMissing)
      .map(({ serverRow }) => serverRow);
  const findings: Finding[] = [
    {
      kind: 'missing-item',
      level: 'doubt',
      rows: rowsWhere(true),
      describe: (rows) =>
        `${rowsHave(rows)} an item that Item lacks, which the client shows as a red question mark: ${ids(rows)}`,
      factsAt: () => [''],
    },
    {
      kind: 'other-item',
      level: 'doubt',
      rows: rowsWhere(false),
      describe: (rows) =>
        `${rowsHave(rows)} other values than Item has in ${[...new Set(rows.flatMap(names))].join(', ')}: ${ids(rows)}`,
      factsAt: names,
    },
  ];
  return findings.filter(({ rows }) => rows.length > 0);
}

/** The rows of item_template against Item, or those of a client table against the server's `_dbc` table. */
export function findDisagreements(table: Table, counterpart: Table): Finding[] {
  if (table.schema.source === 'server') return itemFindings(counterpart, table);
  const { differences } = compareServerRows(table, counterpart);
  const byRow = new Map(
    differences.flatMap((difference) =>
      difference.row === undefined ? [] : [[difference.row, difference] as const],
    ),
  );
  if (byRow.size === 0) return [];
  const ids = (rows: readonly RecordIndex[]): string => listed(rows.map((row) => byRow.get(row)?.id ?? ''));
  return [
    {
      kind: 'server-differs',
      level: 'doubt',
      rows: [...byRow.keys()].toSorted((a, b) => a - b),
      describe: (rows) =>
        `${rowsHave(rows)} other values in ${counterpart.name}, and the server goes by those: ${ids(rows)}`,
      factsAt: (row) => byRow.get(row)?.cells.map(({ column }) => column.name) ?? [],
    },
  ];
}

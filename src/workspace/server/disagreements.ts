import type { RecordIndex } from '../../formats/table-file';
import { listed, rowsHave } from '../../query/checks';
import type { Table } from '../../query/table';
import type { RuleFinding } from '../problems/rule';
import { itemFindings } from './item-rows';
import { compareServerRows } from './server-rows';

/** The rows of item_template against Item, or those of a client table against the server's `_dbc` table. */
export function findDisagreements(table: Table, counterpart: Table): RuleFinding[] {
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

/** What the checks of the game's own rules have in common. */

import type { Task } from '../../common/task';
import { joinPresent } from '../../common/wording';
import type { RecordIndex } from '../../formats/table-file';
import type { Finding } from '../../query/checks';
import { rowLabel } from '../../query/row-label';
import { NO_LINKS, type Column, type Table } from '../../query/table';

/** Gives undefined for a table that is not open. */
export type Lookup = (name: string) => Promise<Table | undefined>;

export type Rule = (table: Table, task: Task, open: Lookup) => Finding[] | Promise<Finding[]>;

/** All of these columns, or undefined if the table is not open or its layout lacks one. */
export function columnsOf<const Names extends readonly string[]>(
  table: Table | undefined,
  names: Names,
): { [At in keyof Names]: Column } | undefined {
  const columns = names.map((name) => table?.find(name)[0]);
  return columns.includes(undefined) ? undefined : (columns as { [At in keyof Names]: Column });
}

/** `Stormwind 72`, or `ID 72` where the table alone does not name the row. */
export function rowName(table: Table, row: RecordIndex): string {
  const label = rowLabel(table, row, NO_LINKS);
  if (!table.idColumn) return joinPresent(' ', label, `#${row}`);
  return `${label || 'ID'} ${table.idColumn.cell.read(row)}`;
}

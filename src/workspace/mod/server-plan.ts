import type { Task } from '../../common/task';
import { countOf, nameSome } from '../../common/wording';
import { changesBetween, type TableChanges } from '../../edit/changes/table-changes';
import { serverTable, tooLongNote } from '../../query/export/azerothcore';
import { FILLED_IN_DATABASE } from '../../query/export/azerothcore-tables';
import { rowOfId } from '../../query/keys';
import { storedColumns, type Table } from '../../query/table';
import { overlayName } from '../../schema/server-names';
import type { TableSide } from '../input';
import type { Workspace } from '../workspace';
import { rowsWithIds } from './mod-sql';

export interface SqlRows {
  readonly table: Table;
  /** Of the rows that are added, changed or removed. Where the file has no ID, the record index is one. */
  readonly ids: ReadonlySet<number>;
  /** The server would refuse the script, and a note says why. */
  readonly isRefused: boolean;
}

/** The server's rows win over its file's. An open dump tells which it has; otherwise the base database does. */
async function overrideNote(
  workspace: Workspace,
  table: Table,
  ids: SqlRows['ids'],
): Promise<string | undefined> {
  const sqlName = `${table.name.toLowerCase()}_dbc`;
  const advice = `${table.name}.dbc alone does nothing to those on the server: run the SQL too.`;
  const dumped = await workspace.tableIfReadable(overlayName(table.name));
  if (!dumped) {
    const isFilled = FILLED_IN_DATABASE.test(table.name);
    return isFilled ? `On AzerothCore, ${sqlName} overrides every stock row. ${advice}` : undefined;
  }
  const count = [...ids].filter((id) => rowOfId(dumped, id) !== undefined).length;
  return count > 0
    ? `The dump's ${sqlName} overrides ${countOf(count, 'changed row')}. ${advice}`
    : undefined;
}

/** A file keeps such bytes as they are, but a script is text. */
function garbledNote(table: Table, rows: Uint32Array): string | undefined {
  const { text } = table;
  const texts = storedColumns(table).filter(({ type }) => type === 'string');
  const ids = [...rows]
    .filter((row) => texts.some(({ cell }) => !text.isValid(text.bytesAt(cell.read(row)))))
    .map((row) => table.idColumn?.cell.read(row) ?? row);
  if (ids.length === 0) return undefined;
  return `${table.name} ${nameSome(ids)} has text that is not ${text.encoding.toUpperCase()}, and the SQL would garble it. Choose the file's encoding, above its rows, first.`;
}

/** The rows to write for the 3.3.5a tables that AzerothCore reads, and where a file or a script alone will not do. */
export async function planSql(
  workspace: Workspace,
  before: TableSide,
  tables: readonly TableChanges[],
  task: Task,
): Promise<{ sql: SqlRows[]; notes: string[] }> {
  const sql: SqlRows[] = [];
  const notes: string[] = [];
  for (const changes of tables) {
    const table = await workspace.fileTable(changes.table);
    const old = await workspace.fileTable(changes.table, before);
    // A mod's few tables may fit several builds, where its baseline fits one.
    if (!serverTable(table) || !serverTable(old)) continue;
    const id = table.idColumn?.name;
    const { rows } = id === undefined ? await changesBetween(old, table, { keyColumns: [] }, task) : changes;
    const ids = new Set(rows.map(({ row, index }) => (id === undefined ? index : Number(row[id]) | 0)));
    const written = rowsWithIds(table, ids);
    const tooLong = tooLongNote(table, written);
    sql.push({ table, ids, isRefused: tooLong !== undefined });
    if (tooLong) notes.push(tooLong);
    const garbled = garbledNote(table, written);
    if (garbled) notes.push(garbled);
    const overridden = await overrideNote(workspace, table, ids);
    if (overridden) notes.push(overridden);
    if (rows.some(({ kind }) => kind === 'remove'))
      notes.push(`SQL cannot remove a row that the server's ${table.name}.dbc has. Copy the file too.`);
  }
  return { sql, notes };
}

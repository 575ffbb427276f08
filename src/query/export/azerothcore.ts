import { groupBy } from '../../common/collections';
import { countOf, formatCount } from '../../common/wording';
import { encodeUtf8 } from '../../formats/bytes';
import { covers, parseBuildRanges } from '../../schema/build';
import { bitWidth } from '../flag-bits';
import { storedColumns, storedText, type Column, type Links, type Table } from '../table';
import { AZEROTHCORE_TABLES, textWidth, type ServerTable } from './azerothcore-tables';
import { cellWriter, withSign, type Notation } from './cells';
import { MYSQL_END, MYSQL_START, mysqlString } from './mysql';
import { keyColumn, valueStatements } from './sql';

const SERVER_BUILDS = parseBuildRanges('3.3.5.12340');

/** AzerothCore's counterpart of a table. Its columns go by position, so only the stock 3.3.5a layout has one. */
export function serverTable({ name, schema }: Table): ServerTable | undefined {
  if (!schema.isStockLayout || !covers(SERVER_BUILDS, schema.build ?? 0)) return undefined;
  return [...AZEROTHCORE_TABLES].find(([known]) => known.toLowerCase() === name.toLowerCase())?.[1];
}

function isListed(names: readonly string[], column: Column): boolean {
  return names.includes(column.name) || names.includes(column.field.name);
}

/** An integer with the sign of AzerothCore's column, as strict mode refuses a value out of range. */
function withServerSign(column: Column, server: ServerTable): Column {
  if (column.role === 'locale-mask' || isListed(server.unsigned, column)) return withSign(column, false);
  // The server's columns for bytes are listed as unsigned, or wide enough for either sign.
  return bitWidth(column) < 32 ? column : withSign(column, true);
}

/** A column as AzerothCore's table takes it, which for a few is the stored word in place of text. */
function serverColumn(column: Column, server: ServerTable): Column {
  const isInteger = isListed(server.asInteger ?? [], column);
  return withServerSign(isInteger ? { ...column, type: 'int' } : column, server);
}

/** The largest float. Its shortest decimal, 3.4028235e38, lies above it, and strict mode refuses that. */
const LARGEST_FLOAT = 3.4028234e38;

/** The server's columns are FLOAT NOT NULL, so they get the nearest value, and the script says so. */
function serverFloat(digits: string, value: number): string {
  if (Math.abs(value) <= LARGEST_FLOAT) return digits;
  const nearest = Number.isNaN(value) ? 0 : Math.sign(value) * LARGEST_FLOAT;
  return Number.isFinite(value) ? String(nearest) : `${nearest} /* ${digits} */`;
}

const SERVER_NOTATION: Notation = {
  text: mysqlString,
  badText: (offset) => `'' /* bad string offset ${offset} */`,
  float: serverFloat,
};

const COMMENT_LINE = /\S.{0,110}(?= |$)/g;

/** The columns in the order of the values, as the statement names none. A run of elements or slots is abridged. */
function columnsComment(table: Table): string {
  const runs = groupBy(storedColumns(table), ({ field, role }) => `${field.name} ${role}`);
  const names = [...runs.values()].map((run) =>
    run.length > 1 ? `${run[0]?.name}..${run.at(-1)?.name}` : run[0]?.name,
  );
  const text = `Columns: ${[...(table.idColumn ? [] : ['ID (the record index)']), ...names].join(', ')}`;
  return (text.match(COMMENT_LINE) ?? []).map((line) => `-- ${line}\n`).join('');
}

/** Whole rows by position, under a comment that names the columns. */
export function* azerothCoreStatements(table: Table, rows: Uint32Array): Generator<string> {
  const server = serverTable(table) ?? { unsigned: [] };
  const writers = storedColumns(table).map((column) =>
    cellWriter(table, serverColumn(column, server), SERVER_NOTATION),
  );
  // Where the file has no ID, the server's table starts with one: the record index.
  if (!table.idColumn) writers.unshift(String);
  yield columnsComment(table);
  yield* valueStatements(`REPLACE INTO ${table.name.toLowerCase()}_dbc`, writers, rows);
}

const NAMED_CELLS = 3;

/** A warning that names the cells of these rows for which the server's columns are too narrow, if there are any. */
export function tooLongNote(table: Table, rows: Uint32Array): string | undefined {
  const server = serverTable(table) ?? { unsigned: [] };
  const named: string[] = [];
  let count = 0;
  for (const column of storedColumns(table).filter((each) => serverColumn(each, server).type === 'string')) {
    const { width, isInBytes } = textWidth(table.name, column.field.name, column.element);
    for (const row of rows) {
      const text = storedText(table, column, row);
      // No UTF-16 unit takes more than three bytes.
      if (text.length * (isInBytes ? 3 : 1) <= width) continue;
      const length = isInBytes ? encodeUtf8(text).length : Array.from(text).length;
      if (length <= width || count++ >= NAMED_CELLS) continue;
      const size = `${countOf(length, isInBytes ? 'byte' : 'character')}, with room for ${formatCount(width)}`;
      named.push(`${column.name} of row ${table.idColumn?.cell.read(row) ?? row} (${size})`);
    }
  }
  if (count === 0) return undefined;
  const rest = count > NAMED_CELLS ? ` and ${formatCount(count - NAMED_CELLS)} more` : '';
  return `The SQL for ${table.name} fails with "Data too long" in AzerothCore's ${table.name.toLowerCase()}_dbc: ${named.join(', ')}${rest}. Shorten the text, or widen the column first.`;
}

export function* azerothCoreScript(
  table: Table,
  rows: Uint32Array,
  _: Links,
  note: (text: string) => void,
): Generator<string> {
  const tooLong = tooLongNote(table, rows);
  if (tooLong) note(tooLong);
  if (table.idColumn && !keyColumn(table))
    yield '-- Some IDs occur more than once in this file. The last row with an ID wins.\n';
  yield MYSQL_START;
  yield* azerothCoreStatements(table, rows);
  yield MYSQL_END;
}

import { covers, parseBuildRanges } from '../../schema/build';
import { bitWidth } from '../flag-bits';
import { storedColumns, type Column, type Table } from '../table';
import { AZEROTHCORE_TABLES, type ServerTable } from './azerothcore-tables';
import { cellWriter, withSign, type Notation } from './cells';
import { keyColumn, MYSQL_END, MYSQL_START, mysqlString, valueStatements } from './sql';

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
export function withServerSign(column: Column, server: ServerTable): Column {
  if (column.role === 'locale-mask' || isListed(server.unsigned, column)) return withSign(column, false);
  // The server's signed columns are 32 bits wide, so a byte fits them whichever way it reads.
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

export function* azerothCoreScript(table: Table, rows: Uint32Array): Generator<string> {
  const server = serverTable(table) ?? { unsigned: [] };
  const writers = storedColumns(table).map((column) =>
    cellWriter(table, serverColumn(column, server), SERVER_NOTATION),
  );
  // Where the file has no ID, the server's table starts with one: the record index.
  if (!table.idColumn) writers.unshift(String);
  else if (!keyColumn(table))
    yield '-- Some IDs occur more than once in this file. The last row with an ID wins.\n';
  yield MYSQL_START;
  yield* valueStatements(`REPLACE INTO ${table.name.toLowerCase()}_dbc`, writers, rows);
  yield MYSQL_END;
}

import { storedColumns, type Table } from '../table';
import { cellWriter, type Notation } from './cells';
import { MYSQL_END, MYSQL_START, mysqlString } from './mysql';
import { serverColumn } from './server-columns';
import { keyColumn, valueStatements } from './sql';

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
  const { azerothCore = { unsigned: [] } } = table.schema;
  const writers = storedColumns(table).map((column) =>
    cellWriter(table, serverColumn(column, azerothCore), SERVER_NOTATION),
  );
  // Where the file has no ID, the server's table starts with one: the record index.
  if (!table.idColumn) writers.unshift(String);
  else if (!keyColumn(table))
    yield '-- Some IDs occur more than once in this file. The last row with an ID wins.\n';
  yield MYSQL_START;
  yield* valueStatements(`REPLACE INTO ${table.name.toLowerCase()}_dbc`, writers, rows);
  yield MYSQL_END;
}

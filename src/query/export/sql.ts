import type { RecordIndex } from '../../formats/table-file';
import { SERVER_PREFIX } from '../../schema/server-names';
import { bitWidth } from '../flag-bits';
import { valueIndex } from '../keys';
import type { Column, Table } from '../table';
import {
  cellWriter,
  createNamer,
  isUnsigned,
  joinCells,
  quoted,
  type CellWriter,
  type Notation,
} from './cells';

// At three bytes a character, still under the 1 MB that the oldest servers allow a statement.
const STATEMENT_CHARACTERS = 250_000;

/** NULL with its reason, for a value that the database cannot hold. */
function nullFor(reason: string): string {
  return `NULL /* ${reason} */`;
}

/** The ID column, if it can be a primary key. Edited files repeat IDs, and every row must still load. */
export function keyColumn(table: Table): Column | undefined {
  const { idColumn } = table;
  return idColumn && valueIndex(table, idColumn).repeated().length === 0 ? idColumn : undefined;
}

/** A NUL ends a script for either database, and their programs drop or obey other control characters. */
function withoutControls(name: string): string {
  return name.replace(/\p{Cc}/gu, '_');
}

/** A server table's primary key of several integers. */
function jointKey(table: Table): Column[] {
  const columns = table.schema.key?.flatMap((name) => table.find(name)) ?? [];
  return columns.length > 1 && columns.every(({ type, cell }) => type === 'int' && !cell.isNull)
    ? columns
    : [];
}

/** A server's table goes by the name that it has there. */
function sqlName({ name, schema }: Table): string {
  return schema.source === 'server' ? name.slice(SERVER_PREFIX.length) : name;
}

function notNull({ cell }: Column): string {
  return cell.isNull ? '' : ' NOT NULL';
}

function createTableStatement(name: string, definitions: readonly string[], options = ''): string {
  return `CREATE TABLE ${name} (\n  ${definitions.join(',\n  ')}\n)${options};\n`;
}

/** One piece for each row. Many rows share a statement, which begins with `opening`. */
export function* valueStatements(
  opening: string,
  writers: readonly CellWriter[],
  rows: Uint32Array,
): Generator<string> {
  let length = 0;
  for (const row of rows) {
    const values = `(${joinCells(writers, row, ',')})`;
    if (length > 0 && length + values.length <= STATEMENT_CHARACTERS) {
      yield `,\n${values}`;
      length += values.length + 2;
    } else {
      yield `${length > 0 ? ';\n' : ''}${opening} VALUES\n${values}`;
      length = values.length;
    }
  }
  if (length > 0) yield ';\n';
}

/** Sets up the session for UTF-8 and backslash escapes, whatever the server's defaults. */
export const MYSQL_START: string = [
  'SET NAMES utf8mb4;',
  'SET @old_sql_mode = @@sql_mode;',
  "SET sql_mode = REPLACE(@@sql_mode, 'NO_BACKSLASH_ESCAPES', '');\n",
].join('\n');
export const MYSQL_END = 'SET sql_mode = @old_sql_mode;\n';

const MAX_NAME_LENGTH = 64;
// A table's definition has 64 KB, less its header. A column takes its name and 18 bytes of that.
const DEFINITION_BYTES = 65_000;
const DEFINITION_BYTES_PER_COLUMN = 18;

// InnoDB takes 1,017 columns and 8,126 bytes a row, of which a short text keeps up to 41 in the row.
const INNODB_COLUMNS = 1017;
const INNODB_ROW_BYTES = 7900;
const INNODB_TEXT_BYTES = 41;

const INTEGER_TYPES: Readonly<Record<number, string>> = {
  8: 'TINYINT',
  16: 'SMALLINT',
  32: 'INT',
  64: 'BIGINT',
};

// The client drops a bare CR before a line feed, and on Windows stops reading at Ctrl+Z.
const ESCAPES: Readonly<Record<string, string>> = {
  "'": "''",
  '\\': '\\\\',
  '\n': '\\n',
  '\r': '\\r',
  '\u001a': '\\Z',
};
const ESCAPED = new RegExp(`[\\\\${Object.keys(ESCAPES).join('')}]`, 'g');

export function mysqlString(text: string): string {
  return `'${text.replace(ESCAPED, (character) => ESCAPES[character] ?? character)}'`;
}

const MYSQL_NOTATION: Notation = {
  text: mysqlString,
  missing: 'NULL',
  badText: (offset) => nullFor(`bad string offset ${offset}`),
  float: (digits, value) => (Number.isFinite(value) ? digits : nullFor(digits)),
};

/** Quotes names. MySQL's cannot be empty, end in a space or hold a NUL or characters past U+FFFF. */
function createQuoter(): (name: string) => string {
  const unique = createNamer(MAX_NAME_LENGTH);
  return (name) => {
    const allowed = withoutControls(name)
      .slice(0, MAX_NAME_LENGTH)
      .replace(/[\ud800-\udfff]|\s$|^$/g, '_');
    return `\`${unique(allowed).replaceAll('`', '``')}\``;
  };
}

function columnType(column: Column): string {
  // Unlike VARCHAR, it counts for little against the row size limit. TEXT would stop at 64 KB.
  if (column.type === 'string') return 'MEDIUMTEXT';
  // FLOAT prints six digits, and `= 0.1` never matches it.
  if (column.type === 'float') return 'DOUBLE';
  return `${INTEGER_TYPES[bitWidth(column)]}${isUnsigned(column) ? ' UNSIGNED' : ''}${notNull(column)}`;
}

function fitsInnoDb(columns: readonly Column[]): boolean {
  const bytesOf = (column: Column): number =>
    ({ string: INNODB_TEXT_BYTES, float: 8, int: bitWidth(column) / 8 })[column.type];
  const rowBytes = columns.reduce((sum, column) => sum + bytesOf(column), 0);
  return columns.length <= INNODB_COLUMNS && rowBytes <= INNODB_ROW_BYTES;
}

/** How many of a table's columns, from the first, a server's table definition has room for. */
export function mysqlColumnLimit({ columns }: Table): number {
  const encoder = new TextEncoder();
  let bytes = 0;
  const firstTooMany = columns.findIndex(({ name }) => {
    bytes += encoder.encode(name.slice(0, MAX_NAME_LENGTH)).length + DEFINITION_BYTES_PER_COLUMN;
    return bytes > DEFINITION_BYTES;
  });
  return firstTooMany < 0 ? Infinity : firstTooMany;
}

function writersOf(table: Table): CellWriter[] {
  return table.columns.map((column) => cellWriter(table, column, MYSQL_NOTATION));
}

function namesOf(table: Table): { tableName: string; columnNames: string[] } {
  const quote = createQuoter();
  // The name becomes a file's, of 255 bytes, in which a character other than these takes up to five.
  const own = sqlName(table);
  const short = /^\w*$/.test(own) ? own : own.slice(0, 50).replace(/^#mysql50#/, '_');
  return { tableName: createQuoter()(short), columnNames: table.columns.map(({ name }) => quote(name)) };
}

export function* mysqlScript(table: Table, rows: Uint32Array): Generator<string> {
  const { columns, idColumn } = table;
  const { tableName, columnNames } = namesOf(table);
  const definitions = columns.map((column) => `${columnNames[column.index]} ${columnType(column)}`);
  const joint = jointKey(table).map(({ index }) => columnNames[index]);
  if (joint.length > 0) definitions.push(`PRIMARY KEY (${joint.join(', ')})`);
  else if (idColumn)
    definitions.push(`${keyColumn(table) ? 'PRIMARY KEY' : 'KEY'} (${columnNames[idColumn.index]})`);
  const engine = fitsInnoDb(columns) ? 'InnoDB ROW_FORMAT=DYNAMIC' : 'MyISAM';
  yield (
    MYSQL_START + createTableStatement(tableName, definitions, ` ENGINE=${engine} DEFAULT CHARSET=utf8mb4`)
  );
  yield* valueStatements(`INSERT INTO ${tableName}`, writersOf(table), rows);
  yield MYSQL_END;
}

export function mysqlInsert(table: Table, row: RecordIndex): string {
  const { tableName, columnNames } = namesOf(table);
  return `INSERT INTO ${tableName} (${columnNames.join(', ')}) VALUES (${joinCells(writersOf(table), row, ', ')});`;
}

/** SQLite's limit, unless it was compiled with another. */
export const MAX_SQLITE_COLUMNS = 2000;
const LARGEST_INTEGER: bigint = 2n ** 63n - 1n;

function sqliteString(text: string): string {
  const literal = `'${text.replaceAll("'", "''")}'`;
  if (!text.includes('\r')) return literal;
  // The sqlite3 program drops a CR before a line feed, and SQL has no escape for it.
  let marker = '<CR>';
  for (let copy = 2; text.includes(marker); copy++) marker = `<CR${copy}>`;
  return `replace(${literal.replaceAll('\r', marker)},'${marker}',char(13))`;
}

function sqliteFloat(digits: string, value: number): string {
  if (Number.isNaN(value)) return nullFor(digits);
  // A literal too large for a double is SQLite's way to write infinity.
  return digits.replace('Infinity', '9e999');
}

const SQLITE_NOTATION: Notation = {
  text: sqliteString,
  missing: 'NULL',
  badText: (offset) => nullFor(`bad string offset ${offset}`),
  float: sqliteFloat,
};
const DIGITS_AS_TEXT: Notation = { ...SQLITE_NOTATION, int64: sqliteString };
const TYPES = { int: 'INTEGER', float: 'REAL', string: 'TEXT' } as const;

/** SQLite's integers are signed, and it would round a larger one to a float. */
function overflows({ cell: { readBig } }: Column, rows: Uint32Array): boolean {
  return readBig !== undefined && rows.some((row) => readBig(row) > LARGEST_INTEGER);
}

export function* sqliteScript(table: Table, rows: Uint32Array): Generator<string> {
  const unique = createNamer();
  const joint = jointKey(table).map(({ name }) => quoted(name));
  const key = joint.length > 0 ? undefined : keyColumn(table);
  const columns = table.columns.map((column) => {
    const asText = overflows(column, rows);
    const type = (asText ? 'TEXT' : TYPES[column.type]) + (column.type === 'int' ? notNull(column) : '');
    return {
      definition: `${quoted(unique(withoutControls(column.name)))} ${type}${column === key ? ' PRIMARY KEY' : ''}`,
      write: cellWriter(table, column, asText ? DIGITS_AS_TEXT : SQLITE_NOTATION),
    };
  });
  // SQLite keeps such names for itself.
  const name = quoted(withoutControls(sqlName(table)).replace(/^(?=sqlite_)/i, '_'));
  const definitions = columns.map((column) => column.definition);
  if (joint.length > 0) definitions.push(`PRIMARY KEY (${joint.join(', ')})`);
  const writers = columns.map((column) => column.write);
  yield `BEGIN;\n${createTableStatement(name, definitions)}`;
  yield* valueStatements(`INSERT INTO ${name}`, writers, rows);
  yield 'COMMIT;\n';
}

import type { RecordIndex } from '../../formats/table-file';
import { bitWidth, isUnsigned } from '../flag-bits';
import type { Column, Table } from '../table';
import { cellWriter, createNamer, joinCells, type CellWriter, type Notation } from './cells';
import {
  createTableStatement,
  jointKey,
  keyColumn,
  notNull,
  nullFor,
  sqlName,
  valueStatements,
  withoutControls,
} from './sql';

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

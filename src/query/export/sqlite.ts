import type { Column, Table } from '../table';
import { cellWriter, createNamer, quoted, type Notation } from './cells';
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

import { SERVER_PREFIX } from '../../common/names';
import { valueIndex } from '../keys';
import type { Column, Table } from '../table';
import { joinCells, type CellWriter } from './cells';

// At three bytes a character, still under the 1 MB that the oldest servers allow a statement.
const STATEMENT_CHARACTERS = 250_000;

/** NULL with its reason, for a value that the database cannot hold. */
export function nullFor(reason: string): string {
  return `NULL /* ${reason} */`;
}

/** The ID column, if it can be a primary key. Edited files repeat IDs, and every row must still load. */
export function keyColumn(table: Table): Column | undefined {
  const { idColumn } = table;
  return idColumn && valueIndex(table, idColumn).repeated().length === 0 ? idColumn : undefined;
}

/** A NUL ends a script for either database, and their programs drop or obey other control characters. */
export function withoutControls(name: string): string {
  return name.replace(/\p{Cc}/gu, '_');
}

/** A server table's primary key of several integers. */
export function jointKey(table: Table): Column[] {
  const columns = table.schema.key?.flatMap((name) => table.find(name)) ?? [];
  return columns.length > 1 && columns.every(({ type, cell }) => type === 'int' && !cell.isNull)
    ? columns
    : [];
}

/** A server's table goes by the name that it has there. */
export function sqlName({ name, schema }: Table): string {
  return schema.source === 'server' ? name.slice(SERVER_PREFIX.length) : name;
}

export function notNull({ cell }: Column): string {
  return cell.isNull ? '' : ' NOT NULL';
}

export function createTableStatement(name: string, definitions: readonly string[], options = ''): string {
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

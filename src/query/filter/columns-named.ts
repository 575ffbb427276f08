import { memoize } from '../../common/collections';
import { inferLayout } from '../../schema/infer/infer-layout';
import { createTable } from '../create-table';
import { positionColumn } from '../position-columns';
import { readingsOf, targetTables, type Column, type Table } from '../table';
import { RECORD_INDEX } from './syntax';

const RECORD_INDEX_COLUMN = positionColumn(
  RECORD_INDEX,
  { about: "The record's position in the file, from 0." },
  (row) => row,
);

const GUESSED_NAME = /^field_\d+$/i;
const guessedTable = memoize(({ file, schema }: Table) =>
  createTable(file, { ...schema, ...inferLayout(file, file.describe()), otherNames: undefined }),
);

/**
 * `Field_3` picks the same rows with a built-in layout as without one. So it is the bare number that inference
 * sees, with its sign and no names. Where the cells are not all words, users' links count bytes.
 */
function asGuessed(table: Table, name: string, [own]: readonly Column[]): Column | undefined {
  if (table.schema.source !== 'builtin' || !GUESSED_NAME.test(name)) return undefined;
  if (own && (own.field.isRetyped || GUESSED_NAME.test(own.name))) return undefined;
  const [column] = guessedTable(table).find(name);
  return column && column.type !== 'string' ? { ...column, index: own?.index ?? -1 } : undefined;
}

/** As `Table.find`, and `#` for the record index, and `ID` for an ID column of any name. */
export function columnsNamed(table: Table, name: string): readonly Column[] {
  const columns = table.find(name);
  const guessed = asGuessed(table, name, columns);
  if (guessed) return [guessed];
  if (columns.length > 0) return columns;
  if (name === RECORD_INDEX) return [RECORD_INDEX_COLUMN];
  return name.toLowerCase() === 'id' && table.idColumn ? [table.idColumn] : [];
}

/** Whether what the column stands for depends on another column. */
export function isConditional(column: Column): boolean {
  return readingsOf(column).some((reading) => reading !== column.meaning.reading);
}

/** A conditional key may be followed by one of its tables, as in `EffectMiscValue.SkillLine.Name`. */
export function chosenTarget(columns: readonly Column[], step: string): string | undefined {
  if (!columns.some(isConditional)) return undefined;
  return targetTables(columns).find((name) => name.toLowerCase() === step.toLowerCase());
}

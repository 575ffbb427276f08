import { memoize } from '../common/collections';
import { floatFromBits, formatFloat } from '../formats/float-bits';
import type { CellReader, RecordIndex, TableFile } from '../formats/table-file';
import { readingsIn, type ColumnMeaning, type Reading } from '../schema/meaning';
import type { ColumnNames, Schema, SchemaField } from '../schema/schema';
import type { TextBlock } from './text-block';

/** A column's position in `Table.columns`. */
export type ColumnIndex = number & { readonly indexes?: 'column' };

/** One cell of every row. An array has a column for each element, named `Enemies_0`, `Enemies_1` … */
export interface Column {
  readonly index: ColumnIndex;
  readonly name: string;
  readonly field: SchemaField;
  /** The array element, or the locale slot. */
  readonly element: number;
  /**
   * A localized string with slots gives a `value` column (`Name_lang`, the text in the chosen locale),
   * then a `slot` column for each locale (`Name_lang_frFR`), then its `locale-mask` (`Name_lang_mask`).
   * A `position` column, such as a game table's Level, is worked out from where the row is.
   */
  readonly role: 'value' | 'slot' | 'locale-mask' | 'position';
  readonly type: 'int' | 'float' | 'string';
  /** IDs, flags, masks and colours read as unsigned, whatever the layout declares. */
  readonly cell: CellReader;
  readonly meaning: ColumnMeaning;
  readonly otherNames?: ColumnNames;
  /** What this row's integer stands for, which can depend on another column. */
  readonly readingAt: (row: RecordIndex) => Reading | undefined;
}

/** A file read through a schema. */
export interface Table {
  readonly name: string;
  readonly file: TableFile;
  readonly schema: Schema;
  readonly rowCount: number;
  readonly columns: readonly Column[];
  readonly idColumn: Column | undefined;
  readonly text: TextBlock;
  /** The locale slot that `value` columns show; undefined when strings have no slots. */
  readonly localeSlot: number | undefined;
  /** The slot that holds text most often, which is shown unless another is chosen. */
  readonly filledSlot: number | undefined;
  /**
   * The columns that a name stands for, in any letter case: one for `Enemies_1`, every element for
   * `Enemies`, `Name_lang` for `Name`, a column by any of its other names. Empty when there is none.
   */
  find(name: string): readonly Column[];
}

/** The other open tables, for following keys. Names match in any letter case. */
export interface Links {
  table(name: string): Table | undefined;
  /** Only the baseline has it, so its rows give names, but a link to them would lead nowhere. */
  isBorrowed?(name: string): boolean;
}

export const NO_LINKS: Links = { table: () => undefined };

/** Without a definition, the ID is only the first column that looks like one, if any does. */
export function isIdGuessed({ schema, idColumn }: Table): boolean {
  return schema.source === 'inferred' && (idColumn?.field.isGuess ?? true);
}

/** Every reading that a column has in some row. */
export function readingsOf(column: Pick<Column, 'meaning'>): Reading[] {
  return readingsIn(column.meaning);
}

/** What server code calls a column, without the forms that only add an element's number or a locale. */
export function serverNamesOf({ name, field, otherNames }: Column): readonly string[] {
  const suffix = name.slice(field.name.length);
  return otherNames?.server.filter((other) => suffix === '' || !other.endsWith(suffix)) ?? [];
}

/** The names of the tables that these columns point into. */
export function targetTables(columns: readonly Column[]): string[] {
  const readings = columns.flatMap((column) => column.meaning.listOf ?? readingsOf(column));
  const names = readings.flatMap((reading) => ('table' in reading ? [reading.table] : []));
  return [...new Set(names)];
}

/** As `targetTables`, for all of a table's columns. Each request for rows asks. */
export const targetsOf: (table: Table) => readonly string[] = memoize(({ columns }) => targetTables(columns));

/** The shown text of a localized string is not a stored cell: it comes from one of the slots after it. */
export function isStored(table: Table, column: Column): boolean {
  if (column.role === 'position') return false;
  return column.role !== 'value' || table.columns[column.index + 1]?.role !== 'slot';
}

/** The columns that the file stores. */
export function storedColumns(table: Table): Column[] {
  return table.columns.filter((column) => isStored(table, column));
}

/** The number in a cell of a float column. */
export function floatAt({ cell }: Column, row: RecordIndex): number {
  return cell.readDouble ? cell.readDouble(row) : floatFromBits(cell.read(row));
}

/** A cell's stored value, exactly: an integer in decimal, a float at its shortest, a string's text. */
export function storedText(table: Table, column: Column, row: RecordIndex): string {
  const { read, readBig, readDouble, isNull } = column.cell;
  if (isNull?.(row)) return 'NULL';
  if (readDouble) return String(readDouble(row));
  if (column.type === 'string') return table.text.at(read(row));
  if (column.type === 'float') return formatFloat(read(row));
  return String(readBig ? readBig(row) : read(row));
}

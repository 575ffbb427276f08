import { sampleRows } from '../common/sample-rows';
import type { Reading } from '../schema/meaning';
import { cellValue, shownName, type CellValue } from './cell-value';
import { bitWidth } from './flag-bits';
import { serverNamesOf, targetTables, type Column, type ColumnIndex, type Links, type Table } from './table';

/** A column as the UI knows it. */
export interface ColumnFacts {
  readonly index: ColumnIndex;
  readonly name: string;
  readonly role: Column['role'];
  readonly element: number;
  readonly type: Column['type'];
  readonly bits: number;
  /** `int32`, `float`, `localized text` */
  readonly typeLabel: string;
  /** `varies` when another column decides. */
  readonly reading?: Reading['kind'] | 'varies';
  /** The table that a key or mask points into. */
  readonly target?: string;
  readonly about?: string;
  readonly wikiName?: string;
  /** What server code calls it. Filters accept these too. */
  readonly serverNames?: readonly string[];
  readonly isId: boolean;
  readonly isGuess: boolean;
}

export interface ColumnInfo extends ColumnFacts {
  /** The longest of a sample of its cells, to size the column by. */
  readonly widest?: CellValue;
  /** Names that links and stored settings may know it by, such as `Field_3`. */
  readonly formerNames: readonly string[];
}

// Sampling costs rows times columns, and delays the first rows.
const SAMPLED_CELLS = 4000;
const MIN_SAMPLED_ROWS = 8;

function typeLabel(column: Column): string {
  if (column.type === 'int') {
    return `${column.field.signed && column.role === 'value' ? '' : 'u'}int${bitWidth(column)}`;
  }
  if (column.type === 'float') return column.cell.readDouble ? 'double' : 'float';
  return column.field.type === 'locstring' ? 'localized text' : 'text';
}

export function columnFacts(column: Column): ColumnFacts {
  const { index, name, role, element, type, field, meaning } = column;
  const reading = meaning.cases?.length ? 'varies' : meaning.reading?.kind;
  return {
    index,
    name,
    role,
    element,
    type,
    bits: bitWidth(column),
    typeLabel: typeLabel(column),
    reading: type === 'int' ? reading : undefined,
    target: reading === 'varies' ? undefined : targetTables([column])[0],
    about: meaning.about,
    wikiName: meaning.wikiName,
    serverNames: serverNamesOf(column),
    isId: field.isId,
    isGuess: field.isGuess,
  };
}

function widestCell(
  table: Table,
  column: Column,
  rows: readonly number[],
  links: Links,
): CellValue | undefined {
  const rowByValue = new Map(rows.map((row) => [column.cell.read(row), row]));
  let widest: CellValue | undefined;
  let widestLength = -1;
  for (const row of rowByValue.values()) {
    const value = cellValue(table, column, row, links);
    const length = value.kind === 'flags' && value.isAll ? 0 : shownName(value).length + value.stored.length;
    if (length > widestLength) [widest, widestLength] = [value, length];
  }
  return widest;
}

export function describeColumns(table: Table, links: Links): ColumnInfo[] {
  const size = Math.max(MIN_SAMPLED_ROWS, Math.floor(SAMPLED_CELLS / table.columns.length));
  // Half from the top, which is seen first.
  const rows = sampleRows(table.rowCount, size, size >> 1);
  return table.columns.map((column) => ({
    ...columnFacts(column),
    formerNames: column.otherNames?.former ?? [],
    widest: widestCell(table, column, rows, links),
  }));
}

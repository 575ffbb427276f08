import type { BitSpan, RecordIndex } from '../formats/table-file';
import { badgeOf, cellValue, type Badge, type CellValue } from './cell-value';
import { columnFacts, type ColumnFacts } from './column-info';
import { bitWidth } from './flag-bits';
import { storedColumns, type Column, type Links, type Table } from './table';

export interface RecordField {
  readonly column: ColumnFacts;
  readonly value: CellValue;
  readonly isEmpty: boolean;
  /** For flags: every bit, set or not. */
  readonly allBits?: readonly Badge[];
}

export interface FieldSpan extends BitSpan {
  readonly name: string;
}

function isEmptyValue(value: CellValue): boolean {
  // A zero that names something, as PowerType 0 is mana, is a value.
  if (value.kind === 'key' || (value.kind === 'enum' && value.term && value.term.name !== 'None'))
    return false;
  return value.stored === (value.kind === 'text' ? '' : '0');
}

function recordField(table: Table, column: Column, row: RecordIndex, links: Links): RecordField {
  const value = cellValue(table, column, row, links);
  const reading = column.readingAt(row);
  const hasBits = reading?.kind === 'flags' || reading?.kind === 'mask';
  return {
    column: columnFacts(column),
    value,
    isEmpty: !column.field.isId && isEmptyValue(value),
    allBits: hasBits
      ? Array.from({ length: bitWidth(column) }, (_, bit) => badgeOf(reading, bit, links))
      : undefined,
  };
}

/** Every field of a row. Locale slots appear when they hold something that the shown text does not. */
export function recordFields(table: Table, row: RecordIndex, links: Links): RecordField[] {
  const addsText = (slot: Column): boolean => {
    const offset = slot.cell.read(row);
    const shown = table.columns[slot.index - slot.element - 1];
    return table.text.isBad(offset) || (!table.text.isEmpty(offset) && offset !== shown?.cell.read(row));
  };
  return table.columns
    .filter((column) => column.role !== 'slot' || addsText(column))
    .map((column) => recordField(table, column, row, links));
}

/** Where each stored cell lies in the record's bytes. */
export function fieldSpans(table: Table, row: RecordIndex): FieldSpan[] {
  return storedColumns(table).flatMap((column) => {
    const span = column.cell.span(row);
    return span ? [{ ...span, name: column.name }] : [];
  });
}

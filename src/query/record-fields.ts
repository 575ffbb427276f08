import type { BitSpan, RecordIndex } from '../formats/table-file';
import { SLOT_LISTS } from '../schema/builtin/slot-lists';
import type { Reading } from '../schema/meaning';
import { badgeOf, cellValue, type Badge, type CellValue } from './cell-value';
import { columnFacts, type ColumnFacts } from './column-info';
import { bitWidth } from './flag-bits';
import { namingColumns } from './row-label';
import { storedColumns, type Column, type Links, type Table } from './table';

/** Where an element of one of several parallel arrays belongs. */
interface SlotPlace {
  /** The title of the list. */
  readonly list: string;
  readonly number: number;
  /** Its order within the slot. */
  readonly place: number;
}

export interface RecordField {
  readonly column: ColumnFacts;
  readonly value: CellValue;
  readonly isEmpty: boolean;
  /** The row's label is made from it. */
  readonly isName: boolean;
  readonly slot?: SlotPlace;
  /** For flags: every bit, set or not. */
  readonly allBits?: readonly Badge[];
}

export interface FieldSpan extends BitSpan {
  readonly name: string;
}

function isEmptyValue(value: CellValue, reading: Reading | undefined): boolean {
  if (value.isNull) return true;
  // A zero that names something, as PowerType 0 is mana, is a value.
  if (value.kind === 'enum' && value.term) return value.term.name === 'None';
  if (reading?.kind === 'key' && value.stored === '-1') return true;
  if (value.kind === 'key') return false;
  return value.stored === (value.kind === 'text' ? '' : '0');
}

function slotPlaces(table: Table): Map<Column, SlotPlace> {
  const places = new Map<Column, SlotPlace>();
  const lists = Object.hasOwn(SLOT_LISTS, table.name) ? SLOT_LISTS[table.name] : undefined;
  const elementsOf = (name: string): Column[] => table.find(name).filter(({ field }) => field.isArray);
  for (const { title: list, arrays, wholeArrays } of lists ?? []) {
    for (const column of arrays.split(/\s+/).flatMap(elementsOf)) {
      places.set(column, { list, number: column.element, place: places.size });
    }
    for (const [number, name] of wholeArrays?.split(' ').entries() ?? []) {
      for (const column of elementsOf(name)) places.set(column, { list, number, place: places.size });
    }
  }
  return places;
}

function recordField(
  table: Table,
  column: Column,
  row: RecordIndex,
  links: Links,
): Omit<RecordField, 'isName'> {
  const value = cellValue(table, column, row, links);
  const reading = column.readingAt(row);
  const hasBits = reading?.kind === 'flags' || reading?.kind === 'mask';
  return {
    column: columnFacts(column),
    value,
    isEmpty: !column.field.isId && isEmptyValue(value, reading),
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
  const naming = namingColumns(table, row, links).filter(({ field }) => !field.isArray);
  const slots = slotPlaces(table);
  return table.columns
    .filter((column) => column.role !== 'slot' || addsText(column))
    .map((column) => ({
      ...recordField(table, column, row, links),
      isName: naming.includes(column),
      slot: slots.get(column),
    }));
}

/** Where each stored cell lies in the record's bytes. */
export function fieldSpans(table: Table, row: RecordIndex): FieldSpan[] {
  return storedColumns(table).flatMap((column) => {
    const span = column.cell.span(row);
    return span ? [{ ...span, name: column.name }] : [];
  });
}

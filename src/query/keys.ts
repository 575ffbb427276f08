import type { RecordIndex, RowId } from '../formats/table-file';
import type { EnumReading, KeyReading, Reading } from '../schema/meaning';
import { tablesSharingIds } from '../schema/server-names';
import { isIdGuessed, type Column, type Links, type Table } from './table';

/** Finds rows by the 32 bits of an integer column, so −1 finds 0xFFFFFFFF. */
export interface ValueIndex {
  /** The first row, in file order, that holds the value. */
  first(value: number): RecordIndex | undefined;
  all(value: number): RecordIndex[];
  /** The values that occur more than once, ascending. */
  repeated(): number[];
}

const indexes = new WeakMap<Column, ValueIndex>();

/** Sorts in place, and gives the row that each value came from. Equal values keep their order. */
function sortWithRows(values: Uint32Array): Uint32Array {
  // As 64-bit numbers, the row in the low half, they sort without a call for each comparison.
  const pairs = new BigUint64Array(values.length);
  const halves = new Uint32Array(pairs.buffer);
  for (let row = 0; row < values.length; row++) {
    halves[2 * row] = row;
    halves[2 * row + 1] = values[row] ?? 0;
  }
  pairs.sort();
  const rows = new Uint32Array(values.length);
  for (let at = 0; at < values.length; at++) {
    rows[at] = halves[2 * at] ?? 0;
    values[at] = halves[2 * at + 1] ?? 0;
  }
  return rows;
}

function createIndex(column: Column, rowCount: number): ValueIndex {
  const { read } = column.cell;
  const values = new Uint32Array(rowCount);
  let isAscending = true;
  for (let row = 0; row < rowCount; row++) {
    values[row] = read(row);
    if (row > 0 && (values[row] ?? 0) < (values[row - 1] ?? 0)) isAscending = false;
  }

  // Most files are already in ID order, and then need no list of rows.
  const rows = isAscending ? undefined : sortWithRows(values);
  const rowOf = (position: number): RecordIndex => rows?.[position] ?? position;

  function lowerBound(value: number): number {
    let low = 0;
    let high = rowCount;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((values[middle] ?? 0) < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  return {
    first(value) {
      const position = lowerBound(value >>> 0);
      return values[position] === value >>> 0 ? rowOf(position) : undefined;
    },
    all(value) {
      const found: RecordIndex[] = [];
      for (let at = lowerBound(value >>> 0); values[at] === value >>> 0; at++) found.push(rowOf(at));
      return found;
    },
    repeated: () =>
      Array.from(values.filter((value, at) => value === values[at + 1] && value !== values[at - 1])),
  };
}

export function valueIndex(table: Table, column: Column): ValueIndex {
  const index = indexes.get(column) ?? createIndex(column, table.rowCount);
  indexes.set(column, index);
  return index;
}

/** Spares an edited table the indexing of its IDs, where they are known to be those of the original. */
export function shareIdIndex(original: Table, { idColumn }: Table): void {
  if (idColumn && original.idColumn) indexes.set(idColumn, valueIndex(original, original.idColumn));
}

/** The first row with this ID. In a table with no ID column, the record index stands in. */
export function rowOfId(table: Table, id: RowId): RecordIndex | undefined {
  if (table.idColumn) return valueIndex(table, table.idColumn).first(id);
  const position: number = id;
  return Number.isInteger(position) && position >= 0 && position < table.rowCount ? position : undefined;
}

/** How a URL names a row: by ID where that is unique, otherwise by record index. */
export type RowAddress = { readonly id: RowId } | { readonly row: RecordIndex };

export function addressOf(table: Table, row: RecordIndex): RowAddress {
  if (!table.idColumn) return { row };
  const id = table.idColumn.cell.read(row);
  return valueIndex(table, table.idColumn).all(id).length === 1 ? { id } : { row };
}

export function rowAt(table: Table, address: RowAddress): RecordIndex | undefined {
  if ('id' in address)
    return address.id >= -(2 ** 31) && address.id < 2 ** 32 ? rowOfId(table, address.id) : undefined;
  return address.row >= 0 && address.row < table.rowCount ? address.row : undefined;
}

/** A key whose table is not open reads as the names that it has for that, if any. */
export function readingWith<Given extends Reading | undefined>(
  reading: Given,
  links: Links,
): Given | EnumReading {
  return reading?.kind === 'key' && reading.whileClosed && !links.table(reading.table)
    ? reading.whileClosed
    : reading;
}

export type KeyTarget =
  /** `unknown`: its table is open, but which column of it holds the IDs is not known. */
  | { readonly state: 'none' | 'table-closed' | 'no-row' | 'unknown' }
  | { readonly state: 'found'; readonly table: Table; readonly row: RecordIndex };

/** The column of its table that a key's values come from; undefined where the record index stands in. */
export function targetColumn(reading: KeyReading, target: Table): Column | undefined {
  return (reading.column === undefined ? undefined : target.find(reading.column)[0]) ?? target.idColumn;
}

function findRow(table: Table, reading: KeyReading, id: number): RecordIndex | undefined {
  const [column] = reading.column === undefined ? [] : table.find(reading.column);
  if (column) return valueIndex(table, column).first(id);
  const { idColumn, schema } = table;
  if (!idColumn && schema.source === 'inferred') return undefined;
  if (!schema.key) return rowOfId(table, id);
  if (!idColumn) return undefined;
  // Beside its ID, a server's key can only have the patch that a row is for. The latest counts.
  const [patch] = schema.key.flatMap((name) => table.find(name)).filter((other) => other !== idColumn);
  const index = valueIndex(table, idColumn);
  return patch
    ? index.all(id).toSorted((a, b) => patch.cell.read(b) - patch.cell.read(a))[0]
    : index.first(id);
}

/** The open tables in which a key may find its row: its own target, and the server's with the same IDs. */
export function openTargets(reading: KeyReading, links: Links): Table[] {
  return tablesSharingIds(reading.table).flatMap((name) => links.table(name) ?? []);
}

/** Where a foreign key's value leads. `bits` is the width of its cell, in which all ones means none. */
export function followKey(reading: KeyReading, value: number, bits: number, links: Links): KeyTarget {
  const id = reading.isNegated ? -value : value;
  if (id === -1 || (id === 0 && !reading.zeroIsRow)) return { state: 'none' };
  for (const name of tablesSharingIds(reading.table)) {
    const table = links.table(name);
    const row = table && findRow(table, reading, id);
    if (table && row !== undefined) return { state: 'found', table, row };
  }
  if (id === 0 || id === 2 ** bits - 1) return { state: 'none' };
  const table = links.table(reading.table);
  if (table && isIdGuessed(table)) return { state: 'unknown' };
  return { state: table && !table.schema.isPartial ? 'no-row' : 'table-closed' };
}

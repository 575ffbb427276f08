import type { RecordIndex } from '../formats/table-file';
import type { KeyReading } from '../schema/meaning';
import type { Links, Table } from './table';
import { rowOfId, valueIndex } from './value-index';

export type KeyTarget =
  | { readonly state: 'none' | 'table-closed' | 'no-row' }
  | { readonly state: 'found'; readonly table: Table; readonly row: RecordIndex };

function findRow(table: Table, reading: KeyReading, value: number): RecordIndex | undefined {
  const [column] = reading.column === undefined ? [] : table.find(reading.column);
  return column ? valueIndex(table, column).first(value) : rowOfId(table, value);
}

/** Where a foreign key's value leads. `bits` is the width of its cell, in which all ones means none. */
export function followKey(reading: KeyReading, value: number, bits: number, links: Links): KeyTarget {
  if (value === -1 || (value === 0 && !reading.zeroIsRow)) return { state: 'none' };
  const table = links.table(reading.table);
  const row = table && findRow(table, reading, value);
  if (table && row !== undefined) return { state: 'found', table, row };
  if (value === 0 || value === 2 ** bits - 1) return { state: 'none' };
  return { state: table ? 'no-row' : 'table-closed' };
}

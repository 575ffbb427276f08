import { formatFloat } from '../formats/float-bits';
import type { RecordIndex } from '../formats/table-file';
import type { Column, Table } from './table';

/** A cell's stored value, exactly: an integer in decimal, a float at its shortest, a string's text. */
export function storedText(table: Table, column: Column, row: RecordIndex): string {
  const { read, readBig } = column.cell;
  if (column.type === 'string') return table.text.at(read(row));
  if (column.type === 'float') return formatFloat(read(row));
  return String(readBig ? readBig(row) : read(row));
}

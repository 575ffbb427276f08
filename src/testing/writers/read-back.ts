import { bytesSource } from '../../common/byte-source';
import { floatFromBits } from '../../formats/float-bits';
import { openTable } from '../../formats/open-table';
import { type CellReader, NO_STRING, type StoredField, type TableFile } from '../../formats/table-file';
import type { CellValue, RowValues } from '../../formats/write-wdbc';

export function openBytes(bytes: Uint8Array): Promise<TableFile> {
  return openTable(bytesSource(bytes));
}

function textAt(strings: Uint8Array, offset: number): string {
  if (offset === NO_STRING || (offset === 0 && strings.length === 0)) return '';
  if (offset >= strings.length) return '<bad offset>';
  const end = strings.indexOf(0, offset);
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(
    strings.subarray(offset, end < 0 ? undefined : end),
  );
}

function valueOf(file: TableFile, field: StoredField, cell: CellReader, row: number): CellValue {
  if (field.type === 'string') return textAt(file.strings, cell.read(row));
  if (field.type === 'float') return floatFromBits(cell.read(row));
  return cell.readBig?.(row) ?? cell.read(row);
}

/** Every row of a file, in the form that the writers take. */
export function readBack(file: TableFile, fields: readonly StoredField[]): RowValues[] {
  const readers = file.bind(fields);
  return Array.from({ length: file.rowCount }, (_, row) =>
    fields.flatMap((field, index) => {
      const values = (readers[index] ?? []).map((cell) => valueOf(file, field, cell, row));
      return values.length > 1 ? [values] : values;
    }),
  );
}

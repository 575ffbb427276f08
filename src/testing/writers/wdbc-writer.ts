import { viewOf } from '../../formats/bytes';
import { cellBytes } from '../../formats/stored-fields';
import type { StoredField } from '../../formats/table-file';
import { type CellValue, elementOf, type RowValues } from './fields';
import { createStringBlock, type StringBlock } from './string-block';

/** Rows made one at a time, for tables too large to hold as values. Each is asked for once, in order. */
export interface GeneratedRows {
  readonly count: number;
  readonly row: (index: number) => RowValues;
}

const HEADER_SIZE = 20;

function writeCell(
  view: DataView,
  at: number,
  field: StoredField,
  value: CellValue,
  strings: StringBlock,
): void {
  if (typeof value === 'string') view.setUint32(at, strings.add(value), true);
  else if (field.type === 'float') view.setFloat32(at, Number(value), true);
  else if (field.bits === 32) view.setUint32(at, Number(value), true);
  else if (field.bits === 16) view.setUint16(at, Number(value), true);
  else if (field.bits === 8) view.setUint8(at, Number(value));
  else view.setBigUint64(at, BigInt(value), true);
}

/**
 * A WDBC file. A localized string is a string field of 8 or 16 cells, then an integer for its mask.
 * A number in a string field is written as a raw offset.
 */
export function writeWdbc(
  fields: readonly StoredField[],
  rows: readonly RowValues[] | GeneratedRows,
): Uint8Array<ArrayBuffer> {
  const { count, row }: GeneratedRows =
    'row' in rows ? rows : { count: rows.length, row: (index) => rows[index] ?? [] };
  let recordSize = 0;
  const placed = fields.flatMap((field) => {
    const offset = recordSize;
    recordSize += cellBytes(field) * field.count;
    return field.type === 'padding' ? [] : [{ field, offset, width: cellBytes(field) }];
  });

  const body = new Uint8Array(HEADER_SIZE + count * recordSize);
  const view = viewOf(body);
  const strings = createStringBlock();
  for (let index = 0; index < count; index++) {
    const values = row(index);
    const start = HEADER_SIZE + index * recordSize;
    placed.forEach(({ field, offset, width }, position) => {
      for (let element = 0; element < field.count; element++) {
        const value = elementOf(values[position], element);
        if (value !== undefined) writeCell(view, start + offset + element * width, field, value, strings);
      }
    });
  }

  const block = strings.bytes();
  const cellCount = placed.reduce((sum, { field }) => sum + field.count, 0);
  body.set(new TextEncoder().encode('WDBC'));
  [count, cellCount, recordSize, block.length].forEach((word, at) => view.setUint32(4 + at * 4, word, true));
  const file = new Uint8Array(body.length + block.length);
  file.set(body);
  file.set(block, body.length);
  return file;
}

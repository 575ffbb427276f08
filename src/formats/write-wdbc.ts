import { encodeUtf8, joinBytes, viewOf, wordBytes } from './bytes';
import { cellBytes } from './stored-fields';
import type { StoredField } from './table-file';

/** A float is given as its value, and a 64-bit integer as a number or a bigint. */
export type CellValue = number | bigint | string;
/** An array field takes a list. Cells that are left out are zero or empty. */
export type FieldValue = CellValue | readonly CellValue[];
/** One value for each field, padding left out. */
export type RowValues = readonly FieldValue[];

export function elementOf(value: FieldValue | undefined, element: number): CellValue | undefined {
  if (typeof value === 'object') return value[element];
  return element === 0 ? value : undefined;
}

export interface StringBlock {
  /** The text's offset in the block. Equal texts share one, and the empty text is at 0. */
  add(text: string): number;
  bytes(): Uint8Array;
}

export function createStringBlock(): StringBlock {
  const encoder = new TextEncoder();
  const offsets = new Map<string, number>([['', 0]]);
  let buffer = new Uint8Array(256);
  let size = 1;

  function add(text: string): number {
    const known = offsets.get(text);
    if (known !== undefined) return known;
    // A UTF-16 unit takes at most three bytes.
    const needed = size + text.length * 3 + 1;
    if (needed > buffer.length) {
      const larger = new Uint8Array(needed * 2);
      larger.set(buffer);
      buffer = larger;
    }
    const offset = size;
    size += encoder.encodeInto(text, buffer.subarray(offset)).written + 1;
    offsets.set(text, offset);
    return offset;
  }

  return { add, bytes: () => buffer.subarray(0, size) };
}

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
  body.set(encodeUtf8('WDBC'));
  body.set(wordBytes([count, cellCount, recordSize, block.length]), 4);
  return joinBytes([body, block]);
}

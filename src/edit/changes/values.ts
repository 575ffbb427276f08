import { fromHex, toHex } from '@exodus/bytes/hex.js';
import { EditError } from '../../common/errors';
import { hexWord, shorten } from '../../common/wording';
import { decodeUtf8 } from '../../formats/bytes';
import { floatFromBits, formatFloat } from '../../formats/float-bits';
import type { RecordIndex } from '../../formats/table-file';
import { bitWidth } from '../../query/flag-bits';
import type { Column, Table } from '../../query/table';
import { asRead, storedAt, type Stored } from '../table-editor';
import { encodeText, fitted, floatBits } from '../values';

/**
 * A cell apart from its file, as JSON holds it exactly. A 64-bit integer is a string of digits. The objects are for
 * a float that no JSON number stands for, text that is not UTF-8, and an offset outside the string block.
 */
export type Value =
  | number
  | string
  | { readonly bits: string }
  | { readonly bytes: string }
  | { readonly offset: number };

/** Values by column name. */
export type Values = Readonly<Record<string, Value>>;

const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

function textValue(bytes: Uint8Array): Value {
  try {
    return STRICT_UTF8.decode(bytes);
  } catch {
    return { bytes: toHex(bytes) };
  }
}

export function textBytes(value: string | { readonly bytes: string }): Uint8Array {
  if (typeof value === 'string') return encodeText(value, 'utf-8');
  return fromHex(value.bytes);
}

export function numberValue(column: Column, stored: Stored): Value {
  if (typeof stored === 'bigint') return String(stored);
  if (column.type === 'int') return stored;
  const float = floatFromBits(stored);
  return Number.isFinite(float) && !Object.is(float, -0)
    ? Number(formatFloat(stored))
    : { bits: `0x${hexWord(stored)}` };
}

export function valueAt({ text }: Table, column: Column, row: RecordIndex): Value {
  if (column.type !== 'string') return numberValue(column, storedAt(column, row));
  const offset = column.cell.read(row);
  if (text.isBad(offset)) return { offset };
  return text.isEmpty(offset) ? '' : textValue(text.bytesAt(offset));
}

/** What a new row holds. */
export function emptyValue(column: Column): Value {
  if (column.type === 'string') return '';
  return bitWidth(column) === 64 ? '0' : 0;
}

/** For values as `valueAt` and `valueFor` give them. */
export function isSameValue(a: Value | undefined, b: Value | undefined): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

function unsuited(column: Column, value: Value, holds: string): EditError {
  return new EditError(
    `${column.name} holds ${holds}, and ${shorten(JSON.stringify(value), 60)} is not that.`,
  );
}

/** `type` is what the value was written as. Guesses differ in that between copies, and then the bits count. */
export function storedOf(column: Column, value: Value, type: Column['type'] = column.type): Stored {
  let stored: Stored;
  if (type === 'float') {
    if (typeof value === 'number') stored = floatBits(value, String(value));
    else if (typeof value === 'object' && 'bits' in value) stored = Number(value.bits);
    else throw unsuited(column, value, 'numbers');
  } else if (Number.isSafeInteger(value) || (typeof value === 'string' && /^-?\d{1,20}$/.test(value))) {
    stored = fitted(column, BigInt(typeof value === 'string' ? value : Number(value)));
  } else {
    throw unsuited(column, value, 'whole numbers');
  }
  return column.type === 'float' ? Number(stored) >>> 0 : asRead(column, stored);
}

/** A value as this column would give it once it is stored. Throws an `EditError` if it cannot be. */
export function valueFor(column: Column, value: Value, type?: Column['type']): Value {
  if (column.type !== 'string') return numberValue(column, storedOf(column, value, type));
  if (typeof value === 'string' || (typeof value === 'object' && 'bytes' in value)) {
    return textValue(textBytes(value));
  }
  if (typeof value === 'object' && 'offset' in value) return value;
  throw unsuited(column, value, 'text');
}

/** For people. */
export function printValue(value: Value): string {
  if (typeof value !== 'object') return shorten(JSON.stringify(value), 200);
  if ('bits' in value) return formatFloat(Number(value.bits));
  if ('offset' in value) return `bad offset ${value.offset}`;
  return `${printValue(decodeUtf8(textBytes(value)))} (not UTF-8)`;
}

import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { haveSameBytes } from '../common/byte-source';
import { EditError } from '../common/errors';
import { formatCount } from '../common/wording';
import { encodeUtf8 } from '../formats/bytes';
import { bitsOfFloat, floatFromBits, formatFloat } from '../formats/float-bits';
import type { RecordIndex } from '../formats/table-file';
import { cellReadings, parseFloatValue, parseNumber } from '../query/filter/numbers';
import { bitWidth } from '../query/flag-bits';
import type { Column, Links } from '../query/table';
import type { TextEncoding } from '../query/text-block';
import { namedValue } from './names';
import type { Stored, TableEditor } from './table-editor';

export interface TypingOptions {
  readonly links: Links;
  /** A float with more digits than it can hold becomes the nearest one, with a note. Otherwise it is refused. */
  readonly roundsFloats?: boolean;
}

const MULTI_BYTE: readonly TextEncoding[] = ['gbk', 'big5', 'euc-kr'];
const encoders = new Map<TextEncoding, (text: string) => Uint8Array>([['utf-8', encodeUtf8]]);

/** Throws an `EditError` that names a character which the encoding lacks. */
export function encodeText(text: string, encoding: TextEncoding): Uint8Array {
  if (text.includes('\0'))
    throw new EditError('Text cannot hold the character U+0000, which ends it in the file.');
  if (/\p{Surrogate}/u.test(text)) throw new EditError('The text holds half of a character. Type it again.');
  const create = MULTI_BYTE.includes(encoding) ? createMultibyteEncoder : createSinglebyteEncoder;
  const encode = encoders.get(encoding) ?? create(encoding);
  encoders.set(encoding, encode);
  function attempt(part: string): Uint8Array | undefined {
    try {
      return encode(part);
    } catch {
      return undefined;
    }
  }
  const bytes = attempt(text);
  if (bytes) return bytes;
  const lacking = Array.from(text).find((character) => !attempt(character));
  throw new EditError(`This file's text is ${encoding}, which has no "${lacking}".`);
}

/** The cell's text with the changes so far. Empty for a bad offset. */
export function textOf(editor: TableEditor, row: RecordIndex, column: Column): string {
  return editor.table.text.decode(editor.getText(row, column) ?? new Uint8Array());
}

export function withLf(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** A browser's text box turns CR LF into LF, so that alone is no change, and text that had CR LF keeps it. */
function setTypedText(editor: TableEditor, row: RecordIndex, column: Column, typed: string): void {
  const { text: block } = editor.table;

  const oldBytes = editor.getText(row, column);
  const old = textOf(editor, row, column);
  if (oldBytes && withLf(old) === withLf(typed)) return;

  const { original } = editor.edited;
  const handle: number = editor.handleOf(row);
  const firstColumn = original.columns[editor.storedColumn(row, column).index];
  const firstOffset = handle < original.rowCount ? firstColumn?.cell.read(handle) : undefined;
  const first = firstOffset === undefined ? '' : original.text.at(firstOffset);
  if (firstOffset !== undefined && withLf(first) === withLf(typed)) {
    return editor.setText(row, column, original.text.bytesAt(firstOffset));
  }
  if (typed.includes('\ufffd') && oldBytes && !haveSameBytes(encodeUtf8(old), oldBytes)) {
    throw new EditError(
      `This text is not valid ${block.encoding}, and what shows as \ufffd would be lost. Choose the file's ` +
        'encoding first, or replace those characters.',
    );
  }
  const hadCrLf = (old.includes('\n') ? old : first).includes('\r\n');
  editor.setText(row, column, encodeText(hadCrLf ? typed.replace(/\r?\n/g, '\r\n') : typed, block.encoding));
}

function ambiguous(text: string, one: string, other: string): EditError {
  return new EditError(`${text} can mean ${one} or ${other}. Write one of those.`);
}

/** Spreadsheets in many languages write 1,5 for 1.5, and in others 1,500 for 1500. */
function withDecimalPoint(text: string): string {
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    throw ambiguous(text, text.replace(',', '.'), text.replace(',', ''));
  }
  return /^[+-]?\d+,\d+(e[+-]?\d+)?$/i.test(text) ? text.replace(',', '.') : text;
}

/** The bits of the nearest float. Refuses a number that is too large for one. */
export function floatBits(value: number, written: string): number {
  if (Number.isFinite(Math.fround(value))) return bitsOfFloat(value);
  throw new EditError(`${written} is too large for a float, which ends near 3.4e38.`);
}

function significantDigits(text: string): number {
  const digits = text.replace(/e.*/i, '').replace(/\D/g, '').replace(/^0+/, '');
  return Math.min(100, Math.max(1, digits.length));
}

function typedFloat(editor: TableEditor, column: Column, typed: string, roundsFloats = false): number {
  const text = withDecimalPoint(typed);
  if (/x/i.test(text) || parseFloatValue(text) === undefined) {
    throw new EditError(`${column.name} holds numbers such as 1.5, and "${typed}" is not one.`);
  }
  if (!/\d/.test(text)) return bitsOfFloat(Number(parseFloatValue(text)));
  const value = Number(text);
  const bits = floatBits(value, typed);
  const nearest = formatFloat(bits);
  // 0.1 is the float that prints so, and 0.100000001 is the same one to nine digits.
  const printed = [nearest, floatFromBits(bits).toPrecision(significantDigits(text))];
  if (printed.some((digits) => Number(digits) === value)) return bits;
  if (!roundsFloats)
    throw new EditError(`A float cannot hold ${typed}. The nearest that it can is ${nearest}.`, nearest);
  editor.notes.add(
    `Some numbers in ${column.field.name} have more digits than a float holds, and are rounded.`,
  );
  return bits;
}

/** Refuses an integer that the cell cannot hold, with a sign or without. */
export function fitted(column: Column, value: bigint): bigint {
  const bits = bitWidth(column);
  if (cellReadings(value, bits).length > 0) return value;
  const [lowest, highest] = [-(2n ** BigInt(bits - 1)), 2n ** BigInt(bits) - 1n].map(formatCount);
  throw new EditError(
    `${value} does not fit in ${column.name}, whose ${bits} bits hold ${lowest} to ${highest}.`,
  );
}

/** A number, or what the column's reading calls one in this row. */
export function typedInteger(
  editor: TableEditor,
  row: RecordIndex,
  column: Column,
  text: string,
  links: Links,
): bigint {
  // Spreadsheets in many languages write 1.000 for a thousand.
  if (/^[+-]?[1-9]\d{0,2}\.000$/.test(text)) throw ambiguous(text, text.slice(0, -4), text.replace('.', ''));
  const number = parseNumber(text);
  if (number === undefined) return fitted(column, namedValue(editor, row, column, text, links));
  if (typeof number === 'bigint' || Number.isSafeInteger(number)) return fitted(column, BigInt(number));
  throw new EditError(
    Number.isInteger(number) || !Number.isFinite(number)
      ? `${text} is too large to be exact. Write all its digits.`
      : `${column.name} holds whole numbers, and ${text} is not one.`,
  );
}

function isDenormal(bits: Stored): boolean {
  return bits > 0 && bits < 0x80_0000;
}

/** Gives a cell the value that a user typed or pasted. Throws an `EditError` that says why it cannot. */
export function setTyped(
  editor: TableEditor,
  row: RecordIndex,
  column: Column,
  typed: string,
  options: TypingOptions,
): void {
  if (column.type === 'string') return setTypedText(editor, row, column, typed);
  const text = typed.trim();
  if (text === '')
    throw new EditError(`${column.name} needs a number, and cannot be empty. Write 0 for none.`);
  if (column.type === 'int')
    return editor.set(row, column, typedInteger(editor, row, column, text, options.links));

  const old = editor.get(row, column);
  // There are many NaNs, and all print alike.
  if (formatFloat(Number(old)) === text) return;
  const bits = typedFloat(editor, column, text, options.roundsFloats);
  if (isDenormal(old) && !isDenormal(bits) && bits !== 0) {
    editor.notes.add(
      `${column.name} held a number so small that it is probably an integer. If so, undo this and set the column's type to int.`,
    );
  }
  editor.set(row, column, bits);
}

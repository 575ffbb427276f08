import { toHex } from '@exodus/bytes/hex.js';
import { haveSameBytes } from '../../common/byte-source';
import { decodeUtf8, encodeUtf8 } from '../bytes';
import { bitsOfFloat } from '../float-bits';
import { checkTableBytes } from '../limits';
import type { CellReader, RecordIndex } from '../table-file';
import type { ColumnType } from './column-types';
import { parseSqlNumber, type Literal } from './literals';

/** Writes a value into a row, and tells whether it went in unchanged. */
export type CellWriter = (row: RecordIndex, value: Exclude<Literal, null | 'default'>) => boolean;

/** The visible sign for a zero byte, which would end a string of the block. */
const ZERO_SIGN = '␀';
/** A `Map` holds twice as many. */
const MAX_SHARED_STRINGS = 2 ** 23;

/** Zero-ended strings, each kept once, so that equal texts have equal offsets. */
class StringBlock {
  #bytes = new Uint8Array(1024);
  #length = 1;
  readonly #offsets = new Map<number, number>();

  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  add(text: Uint8Array): number {
    if (text.length === 0) return 0;
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ (text[at] ?? 0), 0x01000193);
    for (hash >>= 2; this.#offsets.has(hash); hash++) {
      const offset = this.#offsets.get(hash) ?? 0;
      const end = offset + text.length;
      if (this.#bytes[end] === 0 && haveSameBytes(text, this.#bytes.subarray(offset, end))) return offset;
    }
    const offset = this.#length;
    this.#length += text.length + 1;
    if (this.#length > this.#bytes.length) {
      checkTableBytes(this.#length);
      const grown = new Uint8Array(Math.ceil(this.#length * 1.5));
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#bytes.set(text, offset);
    if (this.#offsets.size < MAX_SHARED_STRINGS) this.#offsets.set(hash, offset);
    return offset;
  }
}

export function numberOf(value: Literal): number | bigint | undefined {
  if (value instanceof Uint8Array) return parseSqlNumber(decodeUtf8(value));
  return value === null || value === 'default' ? undefined : value;
}

/** Half away from zero, as MySQL rounds. The shift is decimal, so that 1.005 is no 1.00499…. */
function roundTo(value: number, places: number): number {
  const shifted = Number((Math.abs(value) * 10 ** places).toPrecision(15));
  return Number.isSafeInteger(Math.round(shifted))
    ? (Math.sign(value) * Math.round(shifted)) / 10 ** places + 0
    : value;
}

function wordsOf({ kind, bits }: ColumnType): number {
  return kind === 'double' || (kind === 'int' && bits > 32) ? 2 : 1;
}

/** Rows of one size: each column in one or two 32-bit words, then a bit for each column that is NULL. */
export class Records {
  readonly types: readonly ColumnType[];
  readonly words: Int32Array;
  /** Words a row. */
  readonly stride: number;
  readonly strings: StringBlock = new StringBlock();
  readonly #view: DataView;
  /** The first word of each column, and last that of the NULL bits. */
  readonly #starts: number[] = [0];
  readonly #withNull = new Set<number>();

  constructor(types: readonly ColumnType[], capacity: number) {
    for (const type of types) this.#starts.push((this.#starts.at(-1) ?? 0) + wordsOf(type));
    this.types = types;
    this.stride = (this.#starts.at(-1) ?? 0) + Math.ceil(types.length / 32);
    checkTableBytes(capacity * this.stride * 4);
    this.words = new Int32Array(capacity * this.stride);
    this.#view = new DataView(this.words.buffer);
  }

  /** Where a column's words lie in a row. */
  wordsAt(column: number): number[] {
    const [start = 0, end = 0] = this.#starts.slice(column, column + 2);
    return end - start === 2 ? [start, start + 1] : [start];
  }

  #nullWord(row: RecordIndex, column: number): number {
    return row * this.stride + (this.#starts[this.types.length] ?? 0) + (column >> 5);
  }

  setNull(row: RecordIndex, column: number): void {
    const at = this.#nullWord(row, column);
    this.words[at] = (this.words[at] ?? 0) | (1 << column);
    this.#withNull.add(column);
  }

  isNull(row: RecordIndex, column: number): boolean {
    return ((this.words[this.#nullWord(row, column)] ?? 0) & (1 << column)) !== 0;
  }

  writer(column: number, type: ColumnType): CellWriter {
    const start = this.#starts[column] ?? 0;
    if (type.kind === 'int') return this.#integerWriter(start, type);
    if (type.kind === 'text' || type.kind === 'binary') return this.#textWriter(start, type);
    const { stride } = this;
    const { places, kind } = type;
    return (row, value) => {
      const given = typeof value === 'number' ? value : Number(numberOf(value));
      const isFinite = Number.isFinite(kind === 'float' ? Math.fround(given) : given);
      const number = !isFinite ? 0 : places === undefined ? given : roundTo(given, places);
      if (kind === 'float') this.#view.setFloat32((row * stride + start) * 4, number, true);
      else this.#view.setFloat64((row * stride + start) * 4, number, true);
      return isFinite;
    };
  }

  #integerWriter(start: number, { bits, isSigned }: ColumnType): CellWriter {
    const { words, stride } = this;
    const min = isSigned ? -(2n ** BigInt(bits - 1)) : 0n;
    const max = min + 2n ** BigInt(bits) - 1n;
    const [low, high] = [Number(min), bits > 32 ? -Infinity : Number(max)];
    return (row, value) => {
      if (typeof value === 'number' && value >= low && value <= high && Number.isInteger(value)) {
        words[row * stride + start] = value;
        return true;
      }
      const given = numberOf(value);
      const isNumber = typeof given === 'bigint' || Number.isFinite(given);
      const whole =
        typeof given === 'bigint'
          ? given
          : isNumber
            ? BigInt(Math.trunc(Number.isInteger(given) ? (given ?? 0) : roundTo(given ?? 0, 0)))
            : 0n;
      const held = whole < min ? min : whole > max ? max : whole;
      if (bits > 32) this.#view.setBigInt64((row * stride + start) * 4, held, true);
      else words[row * stride + start] = Number(held);
      return isNumber && held === whole;
    };
  }

  #textWriter(start: number, { kind, isPadded }: ColumnType): CellWriter {
    const { words, stride, strings } = this;
    return (row, value) => {
      let text = value instanceof Uint8Array ? value : encodeUtf8(String(value));
      if (kind === 'binary' && text.length > 0) text = encodeUtf8(`0x${toHex(text).toUpperCase()}`);
      if (isPadded) text = text.subarray(0, text.findLastIndex((byte) => byte !== 0x20) + 1);
      const hasZero = text.includes(0);
      if (hasZero) text = encodeUtf8(decodeUtf8(text).replaceAll('\0', ZERO_SIGN));
      words[row * stride + start] = strings.add(text);
      return !hasZero;
    };
  }

  /** Made once the rows are written, as only a column that holds a NULL gets a test for it. */
  reader(column: number, type: ColumnType): CellReader {
    const view = this.#view;
    const { words, stride } = this;
    const start = this.#starts[column] ?? 0;
    const bits = { bitOffset: start * 32, bitCount: wordsOf(type) * 32 };
    const isNull = this.#withNull.has(column)
      ? (row: RecordIndex): boolean => this.isNull(row, column)
      : undefined;
    const common = { span: () => bits, isNull };
    if (type.kind === 'double') {
      const readDouble = (row: RecordIndex): number => view.getFloat64((row * stride + start) * 4, true);
      return { ...common, readDouble, read: (row) => bitsOfFloat(readDouble(row)) };
    }
    if (wordsOf(type) === 2) {
      const readBig = (row: RecordIndex): bigint =>
        type.isSigned
          ? view.getBigInt64((row * stride + start) * 4, true)
          : view.getBigUint64((row * stride + start) * 4, true);
      return { ...common, readBig, read: (row) => Number(readBig(row)) };
    }
    if (type.kind === 'int' && type.isSigned)
      return { ...common, read: (row) => words[row * stride + start] ?? 0 };
    return { ...common, read: (row) => (words[row * stride + start] ?? 0) >>> 0 };
  }
}

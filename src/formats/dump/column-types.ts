import { decodeUtf8 } from '../bytes';
import { parseSqlNumber, type Literal } from './literals';
import type { DeclaredColumn } from './statements';

/** How a column's values are kept. */
export interface ColumnType {
  /** `binary` is kept as text, in hex. */
  readonly kind: 'int' | 'float' | 'double' | 'text' | 'binary';
  /** The width that limits an integer. Each takes 32 or 64 bits of the record. */
  readonly bits: number;
  readonly isSigned: boolean;
  /** The decimal places to which a number is rounded. */
  readonly places?: number;
  /** CHAR drops the spaces at its end. */
  readonly isPadded?: boolean;
}

const INTEGER_BITS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    bool: 8,
    boolean: 8,
    tinyint: 8,
    smallint: 16,
    mediumint: 24,
    int: 32,
    integer: 32,
    bigint: 64,
  }),
);
const TEXT: ColumnType = { kind: 'text', bits: 32, isSigned: false };
const DOUBLE: ColumnType = { kind: 'double', bits: 64, isSigned: true };
/** A DECIMAL with more digits stays text, as no double holds it. */
const DOUBLE_DIGITS = 15;
/** `float(25)` and above is a double. */
const FLOAT_PRECISION = 24;

export function declaredType({ type, figures: [size, places], isUnsigned }: DeclaredColumn): ColumnType {
  const bits = INTEGER_BITS.get(type);
  if (bits) return { kind: 'int', bits, isSigned: !isUnsigned };
  if (type === 'bit')
    return { kind: 'int', bits: Math.min(64, Math.max(1, Math.floor(size ?? 1))), isSigned: false };
  if (type === 'float' && (places !== undefined || (size ?? 0) <= FLOAT_PRECISION)) {
    return { kind: 'float', bits: 32, isSigned: true, places };
  }
  if (/^(float|double|real)$/.test(type)) return { ...DOUBLE, places };
  if (/^(decimal|dec|numeric)$/.test(type) && (size ?? 0) <= DOUBLE_DIGITS)
    return { ...DOUBLE, places: places ?? 0 };
  return /blob$|binary$/.test(type) ? { ...TEXT, kind: 'binary' } : { ...TEXT, isPadded: type === 'char' };
}

/** Finds the narrowest type that keeps every value of a column that nothing declares. */
export class TypeFinder {
  #isText = false;
  #hasFraction = false;
  #min: number | bigint = Infinity;
  #max: number | bigint = -Infinity;

  add(value: Literal): void {
    if (this.#isText || value === null || value === 'default') return;
    let number: number | bigint | undefined;
    if (value instanceof Uint8Array) {
      // Some programs quote every value. `007` and `1.50` are text, as a number would not give them back.
      const text = decodeUtf8(value);
      number = parseSqlNumber(text);
      this.#isText = String(number) !== text;
    } else number = value;
    if (number === undefined) {
      this.#isText = true;
      return;
    }
    if (typeof number === 'number' && !Number.isSafeInteger(number)) this.#hasFraction = true;
    if (number < this.#min) this.#min = number;
    if (number > this.#max) this.#max = number;
  }

  type(): ColumnType {
    if (this.#isText || this.#min > this.#max) return TEXT;
    if (this.#hasFraction) return DOUBLE;
    for (const bits of [32, 64]) {
      if (this.#min >= -(2 ** (bits - 1)) && this.#max < 2 ** (bits - 1))
        return { kind: 'int', bits, isSigned: true };
      if (this.#min >= 0 && this.#max < 2 ** bits) return { kind: 'int', bits, isSigned: false };
    }
    return TEXT;
  }
}

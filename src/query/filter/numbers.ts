/** Integers are `bigint`, so that 64 bits stay exact. JavaScript compares the two kinds by value. */
export type Numeric = bigint | number;

export interface NumberRange {
  readonly from: Numeric;
  readonly to: Numeric;
}

const INTEGER = /^([+-]?)(0x[\da-f]+|\d+)$/i;
const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const NOT_FINITE: ReadonlyMap<string, number> = new Map([
  ['nan', Number.NaN],
  ['inf', Infinity],
  ['infinity', Infinity],
  ['-inf', -Infinity],
  ['-infinity', -Infinity],
]);

export function parseInteger(text: string): bigint | undefined {
  const [, sign, digits] = INTEGER.exec(text) ?? [];
  if (digits === undefined) return undefined;
  return sign === '-' ? -BigInt(digits) : BigInt(digits);
}

export function parseNumber(text: string): Numeric | undefined {
  return parseInteger(text) ?? (DECIMAL.test(text) ? Number(text) : undefined);
}

/** As `parseNumber`, and the words for a float that is not finite. */
export function parseFloatValue(text: string): Numeric | undefined {
  return parseNumber(text) ?? NOT_FINITE.get(text.toLowerCase());
}

/** `100..200`, with both ends included. One end may be left out. */
export function parseRange(text: string): NumberRange | undefined {
  const [first, last, ...rest] = text.split('..');
  if (last === undefined || rest.length > 0 || (!first && !last)) return undefined;
  const from = first ? parseNumber(first) : -Infinity;
  const to = last ? parseNumber(last) : Infinity;
  return from === undefined || to === undefined ? undefined : { from, to };
}

/** The signed and the unsigned reading of the cell that holds this number. Empty when none can. */
export function cellReadings(value: Numeric, bits: number): bigint[] {
  if (typeof value === 'number' && !Number.isInteger(value)) return [];
  const exact = BigInt(value);
  const readings = [BigInt.asIntN(bits, exact), BigInt.asUintN(bits, exact)];
  return readings.includes(exact) ? readings : [];
}

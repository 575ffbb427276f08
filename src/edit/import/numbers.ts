/** Numbers as spreadsheets in any language write them. */
import { floatFromBits } from '../../formats/float-bits';
import { AmbiguityError, type DecimalMark } from './options';

export interface NumberStyle {
  /** Undefined when nothing in the file tells. */
  readonly mark: DecimalMark | undefined;
  /** The user has said so, or the format allows no other. */
  readonly isCertain: boolean;
}

/** `1,500` is one and a half, or fifteen hundred. */
const TWO_READINGS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d+))?$/;
const FRACTION = /^[+-]?\d*([.,])\d+(?:e[+-]?\d+)?$/i;
const EXPONENT = /^[+-]?(\d)(?:\.(\d+))?e([+-]?\d+)$/i;
const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ['true', '1'],
  ['false', '0'],
  ['∞', 'Infinity'],
  ['-∞', '-Infinity'],
]);
/** MySQL prints a float with 6 digits, WDBX Editor with 7, and a spreadsheet with what fits its column. */
const PRINTED_DIGITS: readonly number[] = [6, 7, 8];
/** A spreadsheet's scientific format has 3 digits, and it holds no more than 15. */
const SCIENTIFIC_DIGITS = 3;
const SPREADSHEET_DIGITS = 15;

/** The decimal mark that a number shows beyond doubt. */
export function markShownBy(text: string): DecimalMark | undefined {
  if (TWO_READINGS.test(text)) return undefined;
  const [, , group, mark] = GROUPED.exec(text) ?? [];
  const shown = mark ?? FRACTION.exec(text)?.[1] ?? { '.': ',', ',': '.' }[group ?? ''];
  return shown as DecimalMark | undefined;
}

/**
 * A number with a decimal point and without grouping. Other text comes back as it is. Where the style does not settle
 * which of two numbers is meant, it is the one that the cell `holds` already.
 */
export function plainNumber(
  written: string,
  isWhole: boolean,
  style: NumberStyle,
  holds: (text: string) => boolean,
): string {
  const text = written.replace(/^\u2212/, '-');
  const sign = TWO_READINGS.exec(text)?.[1];
  if (sign === undefined) {
    const [, whole, , , fraction] = GROUPED.exec(text) ?? [];
    if (whole) return whole.replace(/[^\d-]/g, '') + (fraction ? `.${fraction}` : '');
    return SPELLINGS.get(text.toLowerCase()) ?? (FRACTION.test(text) ? text.replace(',', '.') : text);
  }
  const [fraction, thousands] = [text.replace(sign, '.'), text.replace(sign, '')];
  const held = [fraction, thousands].find(holds);
  if (held !== undefined) return held;
  // A spreadsheet leaves foreign fractions alone, so one file can have both marks. And 1.000 may be a thousand.
  if (sign === style.mark && (style.isCertain || !isWhole || !text.endsWith('000'))) return fraction;
  if (style.mark !== undefined && sign !== style.mark && (style.isCertain || isWhole)) return thousands;
  const other = sign === '.' ? ',' : '.';
  throw new AmbiguityError(
    `${text} can mean ${Number(fraction)} or ${thousands}. Write it with another number of decimals, or as ${thousands}.`,
    [
      { label: `${text} is ${Number(fraction)}`, options: { decimalMark: sign as DecimalMark } },
      { label: `${text} is ${thousands}`, options: { decimalMark: other } },
    ],
  );
}

function roundsTo(value: number, digits: number, text: string): boolean {
  return digits <= 100 && Number(value.toPrecision(digits)) === Number(text);
}

/** The digits of a number in scientific form; 0 for any other. */
function scientificDigits(text: string): number {
  const [, first, rest = ''] = EXPONENT.exec(text) ?? [];
  return first === undefined ? 0 : rest.length + 1;
}

/** Whether the text is what another program prints for this float. */
export function floatPrintsAs(bits: number, text: string): boolean {
  const value = floatFromBits(bits);
  // They print -0 as 0.
  if (value === 0) return Object.is(Number(text), 0);
  const digits = scientificDigits(text);
  if (digits >= SCIENTIFIC_DIGITS && roundsTo(value, digits, text)) return true;
  return PRINTED_DIGITS.some((printed) => roundsTo(value, printed, text));
}

/** Whether the text is what a spreadsheet makes of this integer. */
export function integerPrintsAs(value: bigint, text: string): boolean {
  const digits = scientificDigits(text);
  if (digits > 0)
    return Number(value) === Number(text) || (digits > 1 && roundsTo(Number(value), digits, text));
  const exact = String(value);
  const kept = SPREADSHEET_DIGITS + Number(value < 0);
  return exact.length > kept && text === exact.slice(0, kept).padEnd(exact.length, '0');
}

/** Whether an integer in scientific form has lost digits, as `1.23E+11` has. `1E+06` and `1.5E+06` are typed so. */
export function hasLostDigits(text: string): boolean {
  const digits = scientificDigits(text);
  return digits >= SCIENTIFIC_DIGITS && Math.abs(Number(text)) >= 10 ** digits;
}

import { unlessRefused } from '../../common/errors';
import { sampleRows } from '../../common/sample-rows';
import {
  hasInlineStrings,
  isStringStart,
  type CellReader,
  type DescribedField,
  type TableFile,
} from '../../formats/table-file';

// Game data stays between about 1e-9 and 1e11; as integers, these patterns start at 800 million.
const MIN_FLOAT_EXPONENT = 127 - 30;
const MAX_FLOAT_EXPONENT = 127 + 36;
/** Zero, negative zero, and what debug builds leave in unused memory. */
const EMPTY_WORDS: ReadonlySet<number> = new Set([0, 0x80000000, 0xcccccccc, 0xcdcdcdcd]);
// As a float this is a denormal, which hardly occurs; flags with bit 30 set come mixed with such values.
const SMALL_INTEGER = 2 ** 23;
const MAX_SMALL_SHARE = 0.02;
// Real float columns hold a few uninitialized or extreme values.
const MIN_FLOAT_SHARE = 0.8;
// Below this, too many ordinary numbers have few bits set.
const MIN_FLAG_VALUE = 16;
const MIN_FLAG_PATTERNS = 3;
const MIN_FLAG_SHARE = 0.8;
// Edited files repeat a few IDs.
const MIN_DISTINCT_IDS = 0.9;

export function isPlausibleFloat(bits: number): boolean {
  const exponent = (bits >>> 23) & 0xff;
  return exponent >= MIN_FLOAT_EXPONENT && exponent <= MAX_FLOAT_EXPONENT;
}

/** Takes cells as unsigned 32-bit words, as do the other tests here. */
function looksLikeFloats(words: readonly number[]): boolean {
  const filled = words.filter((word) => !EMPTY_WORDS.has(word));
  if (filled.filter((word) => word < SMALL_INTEGER).length > filled.length * MAX_SMALL_SHARE) return false;
  return filled.length > 0 && filled.filter(isPlausibleFloat).length >= filled.length * MIN_FLOAT_SHARE;
}

function hasFewBits(word: number): boolean {
  const digits = word.toString(2);
  const ones = digits.replaceAll('0', '').length;
  return ones === 1 || (ones <= digits.length / 3 && word % 10 !== 0);
}

export function looksLikeFlags(words: readonly number[]): boolean {
  const patterns = [...new Set(words)].filter((word) => word >= MIN_FLAG_VALUE && word !== 0xffffffff);
  if (patterns.length < MIN_FLAG_PATTERNS) return false;
  return patterns.filter(hasFewBits).length >= patterns.length * MIN_FLAG_SHARE;
}

export function looksLikeIds(words: readonly number[]): boolean {
  return new Set(words).size >= words.length * MIN_DISTINCT_IDS;
}

// Edited files have a few bad offsets; a column of numbers hits a string's start one time in ten or so.
const MIN_START_SHARE = 0.9;
// With this many different hits, chance is unlikely.
const CONVINCING_OFFSETS = 2;
// The block's first string starts at 1 or 2, which any flag or small count also holds.
const FIRST_STRING = 2;

/**
 * Which columns are text, given each one's sampled offsets. A column of zeros and ones also points at the
 * start of a string, so one with few values counts only if no better column accounts for those strings.
 */
function findTextColumns(columns: readonly (readonly number[])[], strings: Uint8Array): Set<number> {
  const suspects = columns.flatMap((offsets, index) => {
    const distinct = [...new Set(offsets)].filter((offset) => offset > 0);
    const starts = distinct.filter((offset) => isStringStart(strings, offset) && strings[offset] !== 0);
    // Some writers store each empty string as a zero byte of its own.
    const hits = distinct.filter((offset) => isStringStart(strings, offset)).length;
    if (starts.length === 0 || hits < distinct.length * MIN_START_SHARE) return [];
    return [{ index, starts, firstRow: offsets.findIndex((offset) => offset > 0) }];
  });

  const claimed = new Set<number>();
  const found = new Set<number>();
  const ranked = suspects.toSorted(
    (a, b) => b.starts.length - a.starts.length || a.firstRow - b.firstRow || b.index - a.index,
  );
  for (const { index, starts } of ranked) {
    const isNew = starts.some((offset) => !claimed.has(offset));
    const isConvincing = starts.filter((offset) => offset > FIRST_STRING).length >= CONVINCING_OFFSETS;
    if (!isNew && !isConvincing) continue;
    found.add(index);
    for (const offset of starts) claimed.add(offset);
  }
  return found;
}

export interface GuessedField extends DescribedField {
  /** Its sampled cells, as unsigned 32-bit words. */
  readonly words: readonly number[];
}

// A few milliseconds' work whatever the table's shape.
const SAMPLED_CELLS = 200_000;
const MAX_SAMPLED_ROWS = 4096;

function isOpen({ certain, type, bits, place }: DescribedField): boolean {
  return !certain && type === 'int' && bits === 32 && place === 'record';
}

/** Readers that take each open field as text. Packed fields cannot be, and then have none. */
function bindAsText(file: TableFile, fields: readonly DescribedField[]): (CellReader[] | undefined)[] {
  const bind = (isText: (field: DescribedField) => boolean): CellReader[][] | undefined =>
    unlessRefused(() =>
      file.bind(fields.map((field) => (isText(field) ? { ...field, type: 'string' } : field))),
    );
  const all = bind(isOpen);
  return fields.map((field, position) => {
    if (!isOpen(field)) return undefined;
    return (all ?? bind((other) => other === field))?.[position];
  });
}

/** Settles the types that a file leaves open, from a sample of its rows. */
export function guessFields(file: TableFile, fields: readonly DescribedField[]): GuessedField[] {
  const cellCount = fields.reduce((sum, field) => sum + field.count, 1);
  const size = Math.min(MAX_SAMPLED_ROWS, Math.ceil(SAMPLED_CELLS / cellCount));
  // The first rows' text opens the string block.
  const rows = sampleRows(file.rowCount, size, size >> 2);
  const sample = (cells: readonly CellReader[] = []): number[] =>
    cells.flatMap((cell) => rows.map((row) => cell.read(row)));

  const numbers = file.bind(fields);
  // A file with inline strings has found them itself.
  const offsets = hasInlineStrings(file) ? [] : bindAsText(file, fields).map((cells) => sample(cells));
  const texts = findTextColumns(offsets, file.strings);
  return fields.map((field, position) => {
    const words = sample(numbers[position]).map((value) => value >>> 0);
    if (texts.has(position)) return { ...field, words, type: 'string', isId: false };
    if (isOpen(field) && looksLikeFloats(words)) return { ...field, words, type: 'float', isId: false };
    return { ...field, words };
  });
}

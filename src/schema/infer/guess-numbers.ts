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

function isPlausibleFloat(bits: number): boolean {
  const exponent = (bits >>> 23) & 0xff;
  return exponent >= MIN_FLOAT_EXPONENT && exponent <= MAX_FLOAT_EXPONENT;
}

/** Takes cells as unsigned 32-bit words, as do the other tests here. */
export function looksLikeFloats(words: readonly number[]): boolean {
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

import { foldText } from '../filter/text-pattern';

/**
 * Texts as runs of 16-bit weights, each ended by 0, which compare in natural order. Intl.Collator gives
 * much the same order, but has no keys, and calling it for each comparison is several times slower.
 *
 * A key is the weight of each letter without its case and accent, and for each run of digits NUMBER, its
 * length and its digits. A text with accents goes on with ACCENTS and its lower-case letters.
 */
export interface CollationKeys {
  weights: Uint16Array;
  length: number;
}

const ACCENTS = 1;
// Latin-1 punctuation sorts before numbers, and numbers before letters.
const FIRST_PUNCTUATION = 2;
const NUMBER = 0x110;
const FIRST_LETTER = 0x200;
const LAST_WEIGHT = 0xffff;
// A lone digit, with the accent part, is the costliest character.
const MAX_WEIGHTS_PER_CHARACTER = 4;
const [ZERO, NINE] = [0x30, 0x39];
// Past the Latin, Greek and Cyrillic alphabets, marks are parts of letters rather than accents.
const END_OF_ALPHABETS = 0x2000;
// Russian й is a letter of its own, while ё sorts with е.
const SPELLED_AS: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o', ł: 'l', й: 'й' };

// By character code, filled on first sight. A ligature has a second weight.
const firstWeights = new Uint16Array(0x10000);
const secondWeights = new Uint16Array(0x10000);
const foldedCodes = new Uint16Array(0x10000);
const isAccented = new Uint8Array(0x10000);

function weightOf(character: string): number {
  const code = character.charCodeAt(0);
  if (code < 0x100 && !/\p{L}/u.test(character)) return FIRST_PUNCTUATION + code;
  return Math.min(FIRST_LETTER + code, LAST_WEIGHT);
}

function learn(code: number): void {
  const folded = foldText(String.fromCharCode(code));
  const bare = SPELLED_AS[folded] ?? (code < END_OF_ALPHABETS ? folded.normalize('NFD') : folded).charAt(0);
  firstWeights[code] = weightOf(bare.charAt(0));
  secondWeights[code] = bare.length > 1 ? weightOf(bare.charAt(1)) : 0;
  foldedCodes[code] = Math.max(1, folded.charCodeAt(0));
  isAccented[code] = bare === folded ? 0 : 1;
}

function isDigitAt(text: string, at: number): boolean {
  return at < text.length && text.charCodeAt(at) >= ZERO && text.charCodeAt(at) <= NINE;
}

function reserve(keys: CollationKeys, count: number): Uint16Array {
  if (keys.length + count > keys.weights.length) {
    const grown = new Uint16Array((keys.length + count) * 2);
    grown.set(keys.weights);
    keys.weights = grown;
  }
  return keys.weights;
}

/** Adds a text's key, and returns where it starts. */
export function appendKey(keys: CollationKeys, text: string): number {
  const weights = reserve(keys, text.length * MAX_WEIGHTS_PER_CHARACTER + 2);
  const start = keys.length;
  let end = start;
  let accents = 0;

  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) {
      while (text.charCodeAt(at) === ZERO && isDigitAt(text, at + 1)) at++;
      const first = at;
      while (isDigitAt(text, at + 1)) at++;
      weights[end++] = NUMBER;
      weights[end++] = Math.min(at - first + 1, LAST_WEIGHT);
      for (let digit = first; digit <= at; digit++) weights[end++] = text.charCodeAt(digit);
      continue;
    }
    if (firstWeights[code] === 0) learn(code);
    weights[end++] = firstWeights[code] ?? 0;
    if (secondWeights[code]) weights[end++] = secondWeights[code];
    accents |= isAccented[code] ?? 0;
  }

  if (accents) {
    weights[end++] = ACCENTS;
    for (let at = 0; at < text.length; at++) {
      if (!isDigitAt(text, at)) weights[end++] = foldedCodes[text.charCodeAt(at)] ?? 0;
    }
  }
  weights[end++] = 0;
  keys.length = end;
  return start;
}

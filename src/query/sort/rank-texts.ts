import { inBatches, partOf, ROWS_PER_BATCH, VALUES_PER_BATCH, type Task } from '../../common/task';
import { foldText } from '../filter/match-text';
import { countUp } from './radix-order';

/**
 * Texts as runs of 16-bit weights, each ended by 0, which compare in natural order. Intl.Collator gives
 * much the same order, but has no keys, and calling it for each comparison is several times slower.
 *
 * A key is the weight of each letter without its case and accent, and for each run of digits NUMBER, its
 * length and its digits. A text with accents goes on with ACCENTS and its lower-case letters.
 */
interface CollationKeys {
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
function appendKey(keys: CollationKeys, text: string): number {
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

/** A multikey quicksort in progress: each step splits a run three ways by its weight at one depth. */
interface Ranking {
  readonly weights: Uint16Array;
  /** Where each text's key starts. Moves along with `order`. */
  readonly starts: Uint32Array;
  readonly order: Uint32Array;
  readonly ranks: Uint32Array;
  /** The runs still to sort, as from, to and depth. */
  readonly pending: number[];
  rankedCount: number;
}

function swap(values: Uint32Array, a: number, b: number): void {
  const held = values[a] ?? 0;
  values[a] = values[b] ?? 0;
  values[b] = held;
}

function settle(ranking: Ranking, from: number, to: number): void {
  for (let at = from; at < to; at++) ranking.ranks[ranking.order[at] ?? 0] = from + 1;
  ranking.rankedCount += to - from;
}

function schedule(ranking: Ranking, from: number, to: number, depth: number): void {
  if (to - from > 1) ranking.pending.push(from, to, depth);
  else settle(ranking, from, to);
}

/** The first depth at which a run's keys differ, or the one where they all end. */
function pastSharedWeights({ weights, starts }: Ranking, from: number, to: number, depth: number): number {
  const first = starts[from] ?? 0;
  let end = depth;
  const second = starts[to - 1] ?? 0;
  while (weights[first + end] !== 0 && weights[first + end] === weights[second + end]) end++;
  for (let at = from + 1; at < to - 1 && end > depth; at++) {
    const start = starts[at] ?? 0;
    let shared = depth;
    while (shared < end && weights[start + shared] === weights[first + shared]) shared++;
    end = shared;
  }
  return end;
}

function split(ranking: Ranking, from: number, to: number, depth: number): void {
  const { weights, starts, order } = ranking;
  const pivot = weights[(starts[(from + to) >>> 1] ?? 0) + depth] ?? 0;
  let below = from;
  let above = to;
  for (let at = from; at < above;) {
    const weight = weights[(starts[at] ?? 0) + depth] ?? 0;
    if (weight === pivot) {
      at++;
      continue;
    }
    const other = weight < pivot ? below++ : --above;
    swap(starts, at, other);
    swap(order, at, other);
    if (weight < pivot) at++;
  }
  schedule(ranking, from, below, depth);
  schedule(ranking, above, to, depth);
  if (pivot === 0) settle(ranking, below, above);
  else schedule(ranking, below, above, depth + 1);
}

function sortForAWhile(ranking: Ranking): void {
  const { pending } = ranking;
  for (let work = 0; pending.length > 0 && work < VALUES_PER_BATCH;) {
    const depth = pending.pop() ?? 0;
    const to = pending.pop() ?? 0;
    const from = pending.pop() ?? 0;
    split(ranking, from, to, pastSharedWeights(ranking, from, to, depth));
    work += to - from;
  }
}

/** A number for each text that sorts in natural order. Equal texts share one, and empty ones have 0. */
export async function rankTexts(
  count: number,
  textAt: (index: number) => string,
  task: Task,
): Promise<Uint32Array> {
  const keys: CollationKeys = { weights: new Uint16Array(0), length: 0 };
  const starts = new Uint32Array(count);
  await inBatches(count, ROWS_PER_BATCH, partOf(task, 0, 0.6), (from, to) => {
    for (let index = from; index < to; index++) starts[index] = appendKey(keys, textAt(index));
  });

  const { weights } = keys;
  const ranks = new Uint32Array(count);
  const ranking: Ranking = { weights, starts, order: countUp(count), ranks, pending: [], rankedCount: 0 };
  schedule(ranking, 0, count, 0);
  while (ranking.pending.length > 0) {
    await task.checkpoint(0.6 + (0.4 * ranking.rankedCount) / count);
    sortForAWhile(ranking);
  }
  for (let at = 0; at < count && weights[starts[at] ?? 0] === 0; at++) ranks[ranking.order[at] ?? 0] = 0;
  return ranks;
}

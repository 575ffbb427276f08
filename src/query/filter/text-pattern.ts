import { FilterError } from './filter-error';
import type { Value } from './syntax';

/** A question to ask of any text. */
export interface TextPattern {
  readonly test: (text: string) => boolean;
  /** Folded text that every match contains, which lets a string block be scanned in one go. */
  readonly needle?: string;
  /** Containing the needle is all that it takes. */
  readonly isNeedleEnough?: boolean;
}

// French text has typographic apostrophes and no-break spaces, which keyboards lack. Lower-casing
// gives the Greek sigma two forms, by its place in the word.
const LOOKALIKES: readonly (readonly [string, string])[] = [
  ['’', "'"],
  ['\u00a0', ' '],
  ['\u202f', ' '],
  ['ς', 'σ'],
];

/** The form in which texts are compared. */
export function foldText(text: string): string {
  let folded = text.toLowerCase();
  for (const [lookalike, plain] of LOOKALIKES) {
    if (folded.includes(lookalike)) folded = folded.replaceAll(lookalike, plain);
  }
  return folded;
}

export function containing(part: string): TextPattern {
  const needle = foldText(part);
  return { test: (text) => foldText(text).includes(needle), needle, isNeedleEnough: true };
}

export function equalToAny(texts: readonly string[]): TextPattern {
  const folded = texts.map(foldText);
  const wanted = new Set(folded);
  return { test: (text) => wanted.has(foldText(text)), needle: wanted.size === 1 ? folded[0] : undefined };
}

function compileRegex(value: Value): RegExp {
  let cause = '';
  // The u flag allows \p{L}, but refuses harmless escapes such as \_.
  for (const flags of ['iu', 'i']) {
    try {
      return new RegExp(value.text, flags);
    } catch (error) {
      cause = String(error).replace(/^.*: /s, '');
    }
  }
  throw new FilterError(`This regular expression is not valid: ${cause.toLowerCase()}.`, value);
}

/** What a value means after `:` or on its own. */
export function patternOf(value: Value): TextPattern {
  if (value.kind !== 'regex') return containing(value.text);
  const regex = compileRegex(value);
  return { test: (text) => regex.test(text) };
}

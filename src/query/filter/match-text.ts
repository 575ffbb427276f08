import { memoize } from '../../common/collections';
import type { Column, Table } from '../table';
import type { TextBlock } from '../text-block';
import { anyOffsetTest, NEVER, remembered, type RowTest } from './row-test';
import { FilterError, type Value } from './syntax';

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

type OffsetTest = (offset: number) => boolean;

// Small enough that one accented letter slows the decoding of few other strings.
const CHUNK_BYTES = 1 << 15;

/** Whole strings of a block, folded, with the range of their bytes. */
interface FoldedChunk {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

function* foldedChunks({ bytes, encoding }: TextBlock): Generator<FoldedChunk> {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  for (let from = 0, to = 0; from < bytes.length; from = to) {
    to = bytes.indexOf(0, from + CHUNK_BYTES) + 1 || bytes.length;
    yield { from, to, text: foldText(decoder.decode(bytes.subarray(from, to))) };
  }
}

const keptChunks = new WeakMap<TextBlock, readonly FoldedChunk[]>();

/** Spares later searches the decoding, for as much memory again as the block takes. */
export function keepFolded(block: TextBlock): void {
  keptChunks.set(block, [...foldedChunks(block)]);
}

/** A bit for each byte, set where a string that contains the needle starts. Undefined when none does. */
function scanBlock(block: TextBlock, needle: string): Uint8Array | undefined {
  const { bytes } = block;
  let starts: Uint8Array | undefined;
  for (const { from, to, text } of keptChunks.get(block) ?? foldedChunks(block)) {
    // Where characters and bytes do not line up, the zeros that end their strings still do.
    const isByteForByte = text.length === to - from;
    let offset = from;
    let position = 0;
    for (let hit = text.indexOf(needle); hit >= 0;) {
      if (isByteForByte) {
        position = text.lastIndexOf('\0', hit) + 1;
        offset = from + position;
      }
      position = text.indexOf('\0', position) + 1 || text.length;
      if (hit < position) {
        starts ??= new Uint8Array((bytes.length >>> 3) + 1);
        starts[offset >>> 3] = (starts[offset >>> 3] ?? 0) | (1 << (offset & 7));
        hit = text.indexOf(needle, position);
      }
      while (bytes[offset]) offset++;
      offset++;
    }
  }
  return starts;
}

function createOffsetTest(block: TextBlock, pattern: TextPattern): OffsetTest {
  const { bytes } = block;
  const { needle, isNeedleEnough } = pattern;
  const starts = needle ? scanBlock(block, needle) : undefined;
  if (needle && (!starts || needle.includes('\0'))) return NEVER;

  const decodeAndTest = remembered((offset) => !block.isBad(offset) && pattern.test(block.at(offset)));
  if (!starts) return decodeAndTest;
  return (offset) => {
    if (offset < 0) return false;
    const isMidString = offset > 0 && bytes[offset - 1] !== 0;
    if (isMidString) return decodeAndTest(offset);
    const hasNeedle = ((starts[offset >>> 3] ?? 0) & (1 << (offset & 7))) !== 0;
    return hasNeedle && (isNeedleEnough === true || decodeAndTest(offset));
  };
}

/** Tests strings by their offset. `NEVER` when the block holds no match. */
const offsetTests = memoize((pattern: TextPattern) =>
  memoize((block: TextBlock) => createOffsetTest(block, pattern)),
);

/** Whether the text in any of these string columns matches. */
export function textTest(table: Table, columns: readonly Column[], pattern: TextPattern): RowTest {
  const matches = columns.length > 0 ? offsetTests(pattern)(table.text) : NEVER;
  return matches === NEVER ? NEVER : anyOffsetTest(columns, matches);
}

/**
 * Scans over many cells of each row. Calling a cell's reader costs several times as much as looking at its
 * bytes, so where records are plain 32-bit words these look first, and call only for cells that could matter.
 */
import { memoize } from '../common/collections';
import type { CellReader, RecordIndex, RecordWords } from './table-file';

export interface RowTest {
  (row: RecordIndex): boolean;
  /** Sets `passed[row]` for the rows of a range that pass, more quickly than asking each. */
  readonly mark?: (passed: Uint8Array, from: number, to: number) => void;
}
type PairTest = (before: RecordIndex, after: RecordIndex) => boolean;

const NO_RECORDS: RecordWords = { words: new Int32Array(), stride: 0 };

/** The records that these cells lie in. They are all of one file. */
function recordsOf(cells: readonly CellReader[]): RecordWords {
  return cells.find((cell) => cell.word)?.word?.records ?? NO_RECORDS;
}

function addBits(used: Int32Array, words: Int32Array, start: number): void {
  for (let at = 0; at < used.length; at++) used[at] = (used[at] ?? 0) | (words[start + at] ?? 0);
}

/** For each word of a record, the bits that any row sets. Most of Spell's 64 locale slots have none. */
const usedBits = memoize(({ words, stride }: RecordWords): Int32Array => {
  const used = new Int32Array(stride);
  for (let start = 0; start < words.length; start += stride) addBits(used, words, start);
  return used;
});

/** Copies of single columns, by their position in the record. */
const columnCopies = memoize<RecordWords, Map<number, Int32Array>>(() => new Map());
const COPIED_SHARE = 1 / 8;

/**
 * Keeps a cell's words side by side, for a small share of a table's columns. In wide records each look at one misses
 * the processor's cache, which is most of what a search of Spell costs.
 */
export function copyColumn({ word }: CellReader): void {
  if (!word) return;
  const { records, position } = word;
  const { words, stride } = records;
  const copies = columnCopies(records);
  if (copies.has(position) || copies.size + 1 > stride * COPIED_SHARE || !usedBits(records)[position]) return;
  const copy = new Int32Array(words.length / stride);
  for (let row = 0; row < copy.length; row++) copy[row] = words[row * stride + position] ?? 0;
  copies.set(position, copy);
}

/** A test that is known to fail wherever `cell` holds the value `failsOn`. */
export interface CellTest {
  readonly cell: CellReader;
  readonly failsOn: number;
  /** It may be given the cell's 32 bits, and then need not read them. */
  readonly test: (row: RecordIndex, word?: number) => boolean;
}

/** A row's word is `words[row * stride]`. */
interface WordTest extends RecordWords, Omit<CellTest, 'cell'> {}

// For these, finding the cells that are zero in every row would cost more than it saves.
const FEW_CELLS = 8;

function anyWordPasses(tests: readonly WordTest[], row: number): boolean {
  for (const { words, stride, failsOn, test } of tests) {
    const word = words[row * stride];
    if (word !== failsOn && test(row, word)) return true;
  }
  return false;
}

function markWords(
  { words, stride, failsOn, test }: WordTest,
  passed: Uint8Array,
  from: number,
  to: number,
): void {
  for (let row = from; row < to; row++) {
    const word = words[row * stride];
    if (word !== failsOn && passed[row] === 0 && test(row, word)) passed[row] = 1;
  }
}

/** Fewer and quicker tests, of which one holds in just the rows where one of these does. */
export function mergeCellTests(all: readonly CellTest[]): RowTest[] {
  const records = recordsOf(all.map(({ cell }) => cell));
  const used = all.length > FEW_CELLS ? usedBits(records) : undefined;
  const inWords = all.flatMap(({ cell: { word }, failsOn, test }): WordTest | [] => {
    if (!word || (failsOn === 0 && used?.[word.position] === 0)) return [];
    const copy = columnCopies(records).get(word.position);
    const words = copy ?? records.words.subarray(word.position);
    return { words, stride: copy ? 1 : records.stride, failsOn: failsOn | 0, test };
  });
  const others = all.filter(({ cell }) => !cell.word).map(({ test }) => test);
  if (inWords.length === 0) return others;
  const mark: RowTest['mark'] = (passed, from, to) => {
    for (const test of inWords) markWords(test, passed, from, to);
  };
  return [Object.assign((row: RecordIndex) => anyWordPasses(inWords, row), { mark }), ...others];
}

function holdsWord(words: Int32Array, start: number, isWanted: Uint8Array, word: number): boolean {
  for (let at = start, end = start + isWanted.length; at < end; at++) {
    if (words[at] === word && isWanted[at - start] === 1) return true;
  }
  return false;
}

/** Whether any of these 32-bit integer cells holds `value`, which is signed. */
export function anyCellHolds(cells: readonly CellReader[], value: number): RowTest {
  const positions = cells.flatMap((cell) => cell.word?.position ?? []);
  if (positions.length < cells.length) return (row) => cells.some(({ read }) => (read(row) | 0) === value);
  const { words, stride } = recordsOf(cells);
  const isWanted = new Uint8Array(stride);
  for (const position of positions) isWanted[position] = 1;
  return (row) => holdsWord(words, row * stride, isWanted, value);
}

/** A cell of one file, and its counterpart in another. */
export interface CellPair {
  readonly before: CellReader;
  readonly after: CellReader;
  /** When equal stored values prove the cells equal. Offsets into different string blocks do so only at 0. */
  readonly equalIfStoredAlike: 'always' | 'when-zero' | 'never';
  readonly differs: PairTest;
}

/** Whether any of the cells differs. Calls `differs` for every pair that may, so that it can keep count. */
export function anyCellDiffers(pairs: readonly CellPair[]): PairTest {
  const inWords: { oldAt: number; newAt: number; onlyZero: boolean; differs: PairTest }[] = [];
  const others: PairTest[] = [];
  for (const { before, after, equalIfStoredAlike, differs } of pairs) {
    const onlyZero = equalIfStoredAlike === 'when-zero';
    if (!before.word || !after.word || equalIfStoredAlike === 'never') others.push(differs);
    else inWords.push({ oldAt: before.word.position, newAt: after.word.position, onlyZero, differs });
  }
  const { words: oldWords, stride: oldStride } = recordsOf(pairs.map(({ before }) => before));
  const { words: newWords, stride: newStride } = recordsOf(pairs.map(({ after }) => after));
  return (before, after) => {
    let isChanged = false;
    const [oldStart, newStart] = [before * oldStride, after * newStride];
    for (const pair of inWords) {
      const word = oldWords[oldStart + pair.oldAt];
      const mayDiffer = word !== newWords[newStart + pair.newAt] || (pair.onlyZero && word !== 0);
      if (mayDiffer && pair.differs(before, after)) isChanged = true;
    }
    for (const differs of others) if (differs(before, after)) isChanged = true;
    return isChanged;
  };
}

import { inBatches, partOf, VALUES_PER_BATCH, type Task } from '../../common/task';
import { readingsOf, type Column } from '../table';
import { countUp, flipBits, orderByWords } from './radix-order';

const SIGN_BIT = 0x8000_0000;
const INFINITY_BITS = 0x7f80_0000;
const LAST_WORD = 0xffff_ffff;

/** A float's bits as a word that sorts by value. The two zeros are equal, and NaN comes last. */
function floatWord(bits: number): number {
  const magnitude = bits & ~SIGN_BIT;
  if (magnitude > INFINITY_BITS) return LAST_WORD;
  return bits & SIGN_BIT ? SIGN_BIT - magnitude : SIGN_BIT + magnitude;
}

const doubleView = new DataView(new ArrayBuffer(8));

/** A finite double as an integer that sorts in the same order. */
function doubleRank(value: number): bigint {
  doubleView.setFloat64(0, Math.abs(value));
  return value < 0 ? -doubleView.getBigInt64(0) : doubleView.getBigInt64(0);
}

/**
 * The stored values of these rows as unsigned words that sort in the same order: one array, or the high
 * and the low words of a 64-bit column. A string gives its offset. One more word puts NULL first.
 */
export async function valueWords(column: Column, rows: Uint32Array, task: Task): Promise<Uint32Array[]> {
  const { read, readDouble, isNull } = column.cell;
  const readBig = readDouble ? (row: number): bigint => doubleRank(readDouble(row)) : column.cell.readBig;
  const high = new Uint32Array(rows.length);
  const low = new Uint32Array(readBig ? rows.length : 0);
  let hasNegative = false;

  function readWords(from: number, to: number): void {
    for (let at = from; at < to; at++) {
      const value = read(rows[at] ?? 0);
      if (value < 0) hasNegative = true;
      high[at] = column.type === 'float' ? floatWord(value) : value;
    }
  }

  function readPairs(from: number, to: number): void {
    for (let at = from; at < to; at++) {
      const value = readBig?.(rows[at] ?? 0) ?? 0n;
      if (value < 0n) hasNegative = true;
      high[at] = Number(value >> 32n);
      low[at] = Number(BigInt.asUintN(32, value));
    }
  }

  await inBatches(rows.length, VALUES_PER_BATCH, task, readBig ? readPairs : readWords);
  if (hasNegative) flipBits(high, SIGN_BIT);
  const words = readBig ? [high, low] : [high];
  return isNull ? [rows.map((row) => Number(!isNull(row))), ...words] : words;
}

/** A list of rows, split by what one column holds. Groups are numbered in ascending order of value. */
export interface ValueGroups {
  /** For each position in the list, its group. */
  readonly groupOf: Uint32Array;
  /** For each group, the first of its rows in the list. */
  readonly firstRows: Uint32Array;
  readonly counts: Uint32Array;
}

async function readingWord(column: Column, rows: Uint32Array, task: Task): Promise<Uint32Array> {
  const numbers = new Map(readingsOf(column).map((reading, index) => [reading, index + 1]));
  const word = new Uint32Array(rows.length);
  await inBatches(rows.length, VALUES_PER_BATCH, task, (from, to) => {
    for (let at = from; at < to; at++) {
      const reading = column.readingAt(rows[at] ?? 0);
      word[at] = reading ? (numbers.get(reading) ?? 0) : 0;
    }
  });
  return word;
}

function splitIntoGroups(rows: Uint32Array, order: Uint32Array, words: readonly Uint32Array[]): ValueGroups {
  const groupOf = new Uint32Array(rows.length);
  const firstRows = new Uint32Array(rows.length);
  const counts = new Uint32Array(rows.length);
  let group = -1;
  let previous = 0;
  for (let at = 0; at < order.length; at++) {
    const position = order[at] ?? 0;
    let isNew = at === 0;
    for (const word of words) if (word[position] !== word[previous]) isNew = true;
    if (isNew) firstRows[++group] = rows[position] ?? 0;
    groupOf[position] = group;
    counts[group] = (counts[group] ?? 0) + 1;
    previous = position;
  }
  return { groupOf, firstRows: firstRows.subarray(0, group + 1), counts: counts.subarray(0, group + 1) };
}

/**
 * Lets costly work, such as decoding text or resolving a name, be done once for each distinct value. A
 * value that stands for different things in different rows makes a group for each, side by side.
 */
export async function groupByValue(column: Column, rows: Uint32Array, task: Task): Promise<ValueGroups> {
  const words = await valueWords(column, rows, partOf(task, 0, 0.4));
  if (column.meaning.cases?.length) words.push(await readingWord(column, rows, partOf(task, 0.4, 0.6)));
  const order = await orderByWords(countUp(rows.length), words, partOf(task, 0.6, 1));
  return splitIntoGroups(rows, order, words);
}

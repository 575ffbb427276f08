import { inStretches, VALUES_PER_STRETCH } from '../stretches';
import type { Column } from '../table';
import type { Task } from '../task';
import { flipBits } from './radix-order';

const SIGN_BIT = 0x8000_0000;
const INFINITY_BITS = 0x7f80_0000;
const LAST_WORD = 0xffff_ffff;

/** A float's bits as a word that sorts by value. The two zeros are equal, and NaN comes last. */
function floatWord(bits: number): number {
  const magnitude = bits & ~SIGN_BIT;
  if (magnitude > INFINITY_BITS) return LAST_WORD;
  return bits & SIGN_BIT ? SIGN_BIT - magnitude : SIGN_BIT + magnitude;
}

/**
 * The stored values of these rows as unsigned words that sort in the same order: one array, or the high
 * and the low words of a 64-bit column. A string gives its offset.
 */
export async function valueWords(column: Column, rows: Uint32Array, task: Task): Promise<Uint32Array[]> {
  const { read, readBig } = column.cell;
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

  await inStretches(rows.length, VALUES_PER_STRETCH, task, readBig ? readPairs : readWords);
  if (hasNegative) flipBits(high, SIGN_BIT);
  return readBig ? [high, low] : [high];
}

import { partOf, type Task } from '../../common/task';

// Three passes cover 32 bits, and the counts still fit the fastest cache.
const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** Keys, each with the position that it came from. */
interface Entries {
  readonly keys: Uint32Array;
  readonly positions: Uint32Array;
}

export function countUp(length: number): Uint32Array {
  const numbers = new Uint32Array(length);
  for (let at = 0; at < length; at++) numbers[at] = at;
  return numbers;
}

/** `values[positions[0]]`, `values[positions[1]]` … */
export function pick(values: Uint32Array, positions: Uint32Array): Uint32Array {
  const picked = new Uint32Array(positions.length);
  for (let at = 0; at < positions.length; at++) picked[at] = values[positions[at] ?? 0] ?? 0;
  return picked;
}

/** Flipping every bit reverses the order of the keys. */
export function flipBits(word: Uint32Array, bits = 0xffff_ffff): void {
  for (let at = 0; at < word.length; at++) word[at] = (word[at] ?? 0) ^ bits;
}

/** The bits in which keys differ; none when they are in order already, as IDs mostly are. */
function bitsToSort(keys: Uint32Array): number {
  let differing = 0;
  let isAscending = true;
  for (let at = 1; at < keys.length; at++) {
    const previous = keys[at - 1] ?? 0;
    const key = keys[at] ?? 0;
    differing |= key ^ previous;
    if (key < previous) isAscending = false;
  }
  return isAscending ? 0 : differing;
}

function sortByDigit({ keys, positions }: Entries, sorted: Entries, shift: number): void {
  const next = new Uint32Array(DIGIT_MASK + 1);
  for (let at = 0; at < keys.length; at++) {
    const digit = ((keys[at] ?? 0) >>> shift) & DIGIT_MASK;
    next[digit] = (next[digit] ?? 0) + 1;
  }
  for (let digit = 0, total = 0; digit <= DIGIT_MASK; digit++) {
    const count = next[digit] ?? 0;
    next[digit] = total;
    total += count;
  }
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] ?? 0;
    const digit = (key >>> shift) & DIGIT_MASK;
    const place = next[digit] ?? 0;
    next[digit] = place + 1;
    sorted.keys[place] = key;
    sorted.positions[place] = positions[at] ?? 0;
  }
}

/** Reorders `positions` by `word[position]`, keeping the order of equals. Uses up `positions`. */
async function orderByWord(positions: Uint32Array, word: Uint32Array, task: Task): Promise<Uint32Array> {
  let entries: Entries = { keys: pick(word, positions), positions };
  let spare: Entries | undefined;
  const differing = bitsToSort(entries.keys);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    if (((differing >>> shift) & DIGIT_MASK) === 0) continue;
    await task.checkpoint(shift / 32);
    spare ??= { keys: new Uint32Array(word.length), positions: new Uint32Array(word.length) };
    sortByDigit(entries, spare, shift);
    [entries, spare] = [spare, entries];
  }
  return entries.positions;
}

/** As `orderByWord`, for keys of several words, the most significant first. */
export async function orderByWords(
  positions: Uint32Array,
  words: readonly Uint32Array[],
  task: Task,
): Promise<Uint32Array> {
  let order = positions;
  for (const [done, word] of words.toReversed().entries()) {
    order = await orderByWord(order, word, partOf(task, done / words.length, (done + 1) / words.length));
  }
  return order;
}

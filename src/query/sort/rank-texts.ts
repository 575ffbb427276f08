import { inStretches, ROWS_PER_STRETCH, VALUES_PER_STRETCH } from '../stretches';
import { partOf, type Task } from '../task';
import { appendKey, type CollationKeys } from './collation-keys';
import { countUp } from './radix-order';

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
  for (let work = 0; pending.length > 0 && work < VALUES_PER_STRETCH;) {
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
  await inStretches(count, ROWS_PER_STRETCH, partOf(task, 0, 0.6), (from, to) => {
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

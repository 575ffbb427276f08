import { createHash } from 'node:crypto';
import { getHeapStatistics } from 'node:v8';
import { mutate, pick, type Random } from './mutate';
import type { Seed, Target } from './target';

export interface Input {
  readonly origin: Seed;
  readonly bytes: Uint8Array;
}

export type Verdict =
  | { readonly kind: 'read' | 'refused' }
  | { readonly kind: 'fault'; readonly cause: string };

/** Inputs are a few kilobytes. Buffers of this size come only of believing a count in a header. */
const MAX_BUFFER_MIB = 64;
/** More numbers than the longest stack of mutations draws. */
const DRAWS = 64;

function randomFrom(key: string): Random {
  const noise = createHash('shake128', { outputLength: 4 * DRAWS })
    .update(key)
    .digest();
  let drawn = 0;
  return (limit) => Math.floor((noise.readUInt32LE(4 * drawn++) / 2 ** 32) * limit);
}

/** Each input follows from the run's seed and its own number, so it can be made again after a crash. */
export function inputAt(target: Target, seeds: readonly Seed[], runSeed: number, index: number): Input {
  const random = randomFrom(`${target.name} ${runSeed} ${index}`);
  const origin = pick(seeds, random);
  const material = { random, donor: pick(seeds, random).bytes, words: target.words ?? [] };
  return { origin, bytes: mutate(origin.bytes, material) };
}

function faultOf(error: unknown): Verdict {
  return { kind: 'fault', cause: (error instanceof Error ? error.stack : undefined) ?? String(error) };
}

async function attempt({ refusal }: Target, { origin, bytes }: Input): Promise<Verdict> {
  try {
    await origin.exercise(bytes);
    return { kind: 'read' };
  } catch (error) {
    return refusal && error instanceof refusal ? { kind: 'refused' } : faultOf(error);
  }
}

export async function judge(target: Target, input: Input): Promise<Verdict> {
  // A buffer that is never written to takes no real memory here, so the watchdog would not see it.
  const before = getHeapStatistics().external_memory;
  const verdict = await attempt(target, input);
  const mebibytes = Math.floor((getHeapStatistics().external_memory - before) / 2 ** 20);
  if (mebibytes <= MAX_BUFFER_MIB) return verdict;
  return { kind: 'fault', cause: `Memory: ${mebibytes} MiB of buffers for ${input.bytes.length} bytes.` };
}

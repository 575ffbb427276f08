import { parentPort } from 'node:worker_threads';
import { inputAt, judge } from './inputs';
import { targetNamed } from './targets/index';

/** The inputs of one target from number `from` up to `to`. The arrays are shared with the watchdog. */
export interface Batch {
  readonly target: string;
  readonly seed: number;
  readonly from: number;
  readonly to: number;
  readonly progress: Int32Array;
  readonly readCount: Int32Array;
}

export interface Fault {
  readonly index: number;
  readonly cause: string;
}

/** Runs in a thread of its own, which the watchdog can end in the middle of an input. Posts each `Fault`. */
export async function runBatch(batch: Batch): Promise<void> {
  const target = targetNamed(batch.target);
  const seeds = await target.seeds();
  for (let index = batch.from; index < batch.to; index++) {
    Atomics.store(batch.progress, 0, index);
    const verdict = await judge(target, inputAt(target, seeds, batch.seed, index));
    if (verdict.kind === 'read') Atomics.add(batch.readCount, 0, 1);
    if (verdict.kind === 'fault') parentPort?.postMessage({ index, cause: verdict.cause } satisfies Fault);
  }
}

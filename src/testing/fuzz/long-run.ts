import { Worker } from 'node:worker_threads';
import { inputAt } from './inputs';
import { saveInput } from './saved-input';
import type { Target } from './target';
import type { Batch, Fault } from './thread';
import { STARTING, watch, type Bounds } from './watchdog';

export interface RunOptions {
  /** The script that runs a batch when it is started as a thread. */
  readonly entry: URL;
  readonly seed: number;
  readonly count: number;
}

/** A sound input takes a millisecond or so, and the whole fuzzer some 200 MiB. */
const BOUNDS: Bounds = { cpuMs: 2000, residentMib: 1024 };

function sharedCounter(value: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)).fill(value);
}

/** Faults that differ only in their figures, or in how they were reached, are of one kind. */
function kindOf(cause: string): string {
  const [message = '', ...stack] = cause.split('\n');
  return `${message.replaceAll(/\d+/g, '')} ${stack.find((line) => /^\s+at /.test(line))}`;
}

/** Prints and saves the first fault of each kind, and gives the number of faults. */
export async function runTarget(target: Target, { entry, seed, count }: RunOptions): Promise<number> {
  const started = performance.now();
  const seeds = await target.seeds();
  const kinds = new Set<string>();
  let faults = 0;

  function report({ index, cause }: Fault): void {
    faults++;
    if (kinds.has(kindOf(cause))) return;
    kinds.add(kindOf(cause));
    const input = inputAt(target, seeds, seed, index);
    const path = saveInput(`${target.name}-${seed}-${index}`, target.name, input, cause);
    console.log(`\n${cause}\nReplay it with: npm run fuzz -- --replay ${path}\n`);
  }

  const readCount = sharedCounter(0);
  for (let from = 0; from < count;) {
    const progress = sharedCounter(STARTING);
    const batch: Batch = { target: target.name, seed, from, to: count, progress, readCount };
    const thread = new Worker(entry, { workerData: batch }).on('message', report);
    const cause = await watch(thread, progress, BOUNDS);
    const index = Atomics.load(progress, 0);
    if (index === STARTING) throw new Error(`The target ${target.name} did not start. ${cause}`);
    if (cause) report({ index, cause });
    from = index + 1;
  }

  const read = Math.round((100 * Atomics.load(readCount, 0)) / count);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(`${target.name}: ${count} inputs, ${read}% read to the end, ${faults} faults, ${seconds} s`);
  return faults;
}

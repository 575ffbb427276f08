import { parseArgs } from 'node:util';
import { isMainThread, workerData } from 'node:worker_threads';
import { judge } from './inputs';
import { runTarget } from './long-run';
import { loadInput } from './saved-input';
import { targetNamed, TARGETS } from './targets/index';
import { runBatch, type Batch } from './thread';

const USAGE = 'Usage: npm run fuzz -- [--count N] [--seed N] [--target NAME]... [--replay FILE]';
const FLAGS = {
  count: { type: 'string', default: '1000000' },
  seed: { type: 'string', default: '1' },
  target: { type: 'string', multiple: true },
  replay: { type: 'string' },
} as const;

function positiveInteger(flag: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Error(`--${flag} needs a whole number from 1 to 999999999, not ${text}.`);
}

/** With no watchdog and in this thread, so that a debugger or a profiler can follow it. */
async function replay(path: string): Promise<boolean> {
  const input = await loadInput(path);
  const verdict = await judge(targetNamed(input.target), input);
  console.log(verdict.kind === 'fault' ? verdict.cause : `No fault: the input is ${verdict.kind}.`);
  return verdict.kind !== 'fault';
}

/** Whether no fault was found. */
async function main(): Promise<boolean> {
  const { values } = parseArgs({ options: FLAGS });
  if (values.replay !== undefined) return replay(values.replay);

  const targets = values.target?.map(targetNamed) ?? TARGETS;
  const seed = positiveInteger('seed', values.seed);
  const wanted = positiveInteger('count', values.count);
  const shares = targets.reduce((sum, { share }) => sum + share, 0);
  const entry = new URL(import.meta.url);
  let inputs = 0;
  let faults = 0;
  for (const target of targets) {
    const count = Math.ceil((wanted * target.share) / shares);
    faults += await runTarget(target, { entry, seed, count });
    inputs += count;
  }
  console.log(`Seed ${seed}: ${inputs} inputs, ${faults} faults.`);
  return faults === 0;
}

if (isMainThread) {
  try {
    process.exitCode = (await main()) ? 0 : 1;
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
    process.exitCode = 2;
  }
} else {
  await runBatch(workerData as Batch);
}

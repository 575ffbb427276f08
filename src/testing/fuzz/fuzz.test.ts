import { Worker } from 'node:worker_threads';
import { describe, expect, it } from 'vitest';
import { FileError } from '../../common/errors';
import { inputAt, judge } from './inputs';
import { TARGETS } from './targets/index';
import { watch } from './watchdog';

const SEED = 12_340;
const INPUTS_PER_SHARE = 20;

describe.each(TARGETS)('the $name parser', (target) => {
  it('reads every seed', async () => {
    for (const origin of await target.seeds()) {
      expect(await judge(target, { origin, bytes: origin.bytes }), origin.name).toEqual({ kind: 'read' });
    }
  });

  it('reads or refuses every mutated input', async () => {
    const seeds = await target.seeds();
    const verdicts = [];
    for (let index = 0; index < target.share * INPUTS_PER_SHARE; index++) {
      verdicts.push(await judge(target, inputAt(target, seeds, SEED, index)));
    }
    expect(verdicts.filter(({ kind }) => kind === 'fault')).toEqual([]);
    // Mutations that are all refused at the door would prove little.
    expect(verdicts).toContainEqual({ kind: 'read' });
  });
});

describe('the fuzzer', () => {
  const judgeOne = (exercise) =>
    judge({ refusal: FileError }, { origin: { exercise }, bytes: new Uint8Array() });

  it('tells a typed error from a raw one', async () => {
    expect(await judgeOne(() => Promise.reject(new FileError('damaged', 'Cut.')))).toEqual({
      kind: 'refused',
    });
    expect((await judgeOne((bytes) => new DataView(bytes.buffer).getUint8(0))).cause).toContain('RangeError');
  });

  it('sees a large buffer, even one that is never written to', async () => {
    const kept = [];
    expect((await judgeOne(() => kept.push(new Uint8Array(2 ** 29)))).cause).toContain('Memory');
  });

  it.each([
    ['for (;;);', { cpuMs: 100, residentMib: Infinity }, 'Hang'],
    ['setInterval(() => {}, 1000)', { cpuMs: Infinity, residentMib: 1 }, 'Memory'],
    ['null.length', { cpuMs: Infinity, residentMib: Infinity }, 'TypeError'],
  ])('ends and reports a thread that runs %s', async (code, bounds, cause) => {
    expect(await watch(new Worker(code, { eval: true }), Int32Array.of(0), bounds)).toContain(cause);
  });
});

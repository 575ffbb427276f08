import { expose } from 'comlink';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { WorkerClient } from './worker-client';

const never = () => new Promise(() => undefined);

/** A client whose workers echo each method's name. `hang` blocks a worker for good, and `crash` ends it. */
function start() {
  const workers = [];
  const client = new WorkerClient(() => {
    const { port1, port2 } = new MessageChannel();
    const worker = { methods: [], params: [], isHung: false };
    const unlessHung = () => (worker.isHung ? never() : undefined);
    const run = (_, method, params) => {
      worker.params.push(params);
      worker.methods.push(method);
      worker.isHung ||= method === 'hang';
      if (method !== 'crash') return unlessHung() ?? { result: method };
      port1.dispatchEvent(new Event('error'));
      return never();
    };
    expose({ run, ping: unlessHung, cancel: unlessHung, onProgress: () => undefined }, port2);
    workers.push(worker);
    return Object.assign(port1, { terminate: () => port1.close() });
  });
  return { client, workers };
}

async function hang(client, workers, signal) {
  const outcome = client.call('hang', {}, { signal }).catch((error) => error.failure);
  await vi.waitUntil(() => workers[0].isHung);
  return { outcome };
}

describe('the worker client', () => {
  beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
  afterEach(() => vi.useRealTimers());

  it('replaces a worker that ignores a cancel, and gives the new one the open files first', async () => {
    const { client, workers } = start();
    await client.sync({ drops: [] });
    const controller = new AbortController();
    const { outcome } = await hang(client, workers, controller.signal);
    controller.abort();
    expect(await outcome).toMatchObject({ kind: 'cancelled' });

    const next = client.call('table.view', {});
    vi.advanceTimersByTime(2500);
    expect(await next).toBe('table.view');
    expect(workers[1].methods).toEqual(['workspace.sync', 'table.view']);
  });

  it('sends the files of a drop once, and again to a new worker or after a cancel', async () => {
    const { client, workers } = start();
    const input = { drops: [{ id: 'a', files: ['Spell.dbc'] }] };
    await client.sync(input);
    await client.sync(input);
    await expect(client.sync(input, { signal: AbortSignal.abort() })).rejects.toThrow('Cancelled');
    await client.sync(input);
    await client.sync(input);
    expect(workers[0].params.map(({ drops }) => drops[0].files.length)).toEqual([1, 0, 1, 0]);
    await expect(client.call('crash', {})).rejects.toThrow('twice');
    expect(workers[1].params[0]).toEqual(input);
  });

  it('sends only the edits that the worker lacks, and all of them to a new worker', async () => {
    const { client, workers } = start();
    const open = { drops: [], choices: {} };
    for (const edits of [[], ['a'], ['a', 'b'], ['a'], ['a', 'c']]) await client.sync({ ...open, edits });
    expect(workers[0].params.map(({ heldEdits, edits, onlyEdits }) => [heldEdits, edits, onlyEdits])).toEqual(
      [
        [0, [], false],
        [0, ['a'], true],
        [1, ['b'], true],
        [1, [], true],
        [1, ['c'], true],
      ],
    );
    await expect(client.call('crash', {})).rejects.toThrow('twice');
    expect(workers[1].params[0]).toEqual({ ...open, edits: ['a', 'c'] });
  });

  it('holds other calls until an urgent answer is painted, and then sends them in order', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearInterval'] });
    const frames = [];
    vi.stubGlobal('requestAnimationFrame', (paint) => frames.push(paint));
    onTestFinished(() => vi.unstubAllGlobals());
    const { client, workers } = start();
    const urgent = client.call('urgent', {}, { isUrgent: true });
    const others = Promise.all([client.call('first', {}), client.call('second', {})]);
    await urgent;
    await vi.advanceTimersByTimeAsync(1);
    expect(workers[0].methods).toEqual(['urgent']);
    frames.pop()();
    await vi.advanceTimersByTimeAsync(1);
    await others;
    expect(workers[0].methods).toEqual(['urgent', 'first', 'second']);
  });

  it('gives up a call that hangs two workers', async () => {
    const { client, workers } = start();
    const { outcome } = await hang(client, workers);
    vi.advanceTimersByTime(16_000);
    await vi.waitUntil(() => workers[1].isHung);
    vi.advanceTimersByTime(16_000);
    expect((await outcome).message).toContain('stopped the background worker twice');
    expect(await client.call('table.view', {})).toBe('table.view');
  });

  it('gives up a call that crashes two workers', async () => {
    const { client, workers } = start();
    await expect(client.call('crash', {})).rejects.toThrow('Your files are still open');
    expect(workers).toHaveLength(2);
  });
});

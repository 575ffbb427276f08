import type { Worker } from 'node:worker_threads';

export interface Bounds {
  /** Processor time for one input. Unlike the clock, it does not run on while a busy machine keeps us waiting. */
  readonly cpuMs: number;
  /** The whole process's resident memory. */
  readonly residentMib: number;
}

/** In `progress` until the thread takes up its first input. */
export const STARTING = -1;
const POLL_MS = 50;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Waits for a thread to end, and ends it if one input takes it past the bounds. The thread keeps the number
 * of its input in `progress`. Gives the cause of a bad end, and otherwise undefined.
 */
export function watch(thread: Worker, progress: Int32Array, bounds: Bounds): Promise<string | undefined> {
  let cause: string | undefined;
  let latest = { input: STARTING, since: cpuMs() };

  const timer = setInterval(() => {
    const input = Atomics.load(progress, 0);
    if (input !== latest.input) latest = { input, since: cpuMs() };
    if (input === STARTING) return;
    if (process.memoryUsage.rss() > bounds.residentMib * 2 ** 20) {
      cause ??= `Memory: the process grew past ${bounds.residentMib} MiB.`;
    } else if (cpuMs() - latest.since > bounds.cpuMs) {
      cause ??= `Hang: no answer in ${bounds.cpuMs} ms of processor time.`;
    }
    if (cause) void thread.terminate();
  }, POLL_MS);

  thread.on('error', (error) => (cause ??= `Crash: ${error.stack}`));
  return new Promise((resolve) => {
    thread.on('exit', (code) => {
      clearInterval(timer);
      // A thread also ends when all that it has left is a promise that nothing will settle.
      resolve(cause ?? (code === 0 ? undefined : 'Hang: a promise was never settled.'));
    });
  });
}

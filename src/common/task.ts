/** The handle through which long work reports progress and learns that it was cancelled. */
export interface Task {
  /**
   * Call every few milliseconds of work with the share done, from 0 to 1. It lets other requests in
   * when enough time has passed, and rejects once the task is cancelled.
   */
  checkpoint(fraction: number): Promise<void>;
}

/** For work that nobody watches. */
export const UNWATCHED: Task = { checkpoint: () => Promise.resolve() };

/** A part of a larger task: its 0 to 1 is the whole's `from` to `to`. */
export function partOf(task: Task, from: number, to: number): Task {
  return { checkpoint: (fraction) => task.checkpoint(from + fraction * (to - from)) };
}

/** For work that reads many cells of each row: about a millisecond on the widest tables. */
export const ROWS_PER_BATCH = 1024;
/** For work that touches one value of each row. */
export const VALUES_PER_BATCH: number = 1 << 16;

/** Runs `work` over 0 up to `count`, a batch at a time, with a checkpoint before each. */
export async function inBatches(
  count: number,
  size: number,
  task: Task,
  work: (from: number, to: number) => void,
): Promise<void> {
  for (let from = 0; from < count; from += size) {
    await task.checkpoint(from / count);
    work(from, Math.min(count, from + size));
  }
}

// Short enough that scrolling stays fed while long work runs.
const SLICE_MS = 25;
// The page shows no progress for work this short, and each report costs it a render.
const UNREPORTED_MS = 200;

export class CancelledError extends Error {
  override readonly name = 'CancelledError';
}

/** Ends work that several requests share. Those that were not cancelled themselves are run again. */
export class InterruptedError extends CancelledError {}

export interface CancellableTask extends Task {
  readonly signal: AbortSignal;
  cancel(reason?: CancelledError): void;
  /** Progress for work that waits on something else, and so needs no checkpoints. */
  report(fraction: number): void;
}

/** A message, unlike a timer, comes back without a minimum delay. */
function letMessagesIn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(undefined);
  });
}

export function createTask(report: (fraction: number) => void): CancellableTask {
  const controller = new AbortController();
  const start = performance.now();
  let sliceStart = start;
  return {
    signal: controller.signal,
    report,
    cancel: (reason = new CancelledError('Cancelled.')) => controller.abort(reason),
    async checkpoint(fraction) {
      if (performance.now() - sliceStart > SLICE_MS) {
        if (performance.now() - start > UNREPORTED_MS) report(fraction);
        await letMessagesIn();
        sliceStart = performance.now();
      }
      controller.signal.throwIfAborted();
    },
  };
}

// Half a frame, so that a request that arrives meanwhile is not noticeably late.
const BACKGROUND_SLICE_MS = 8;
const RETRY_MS = 20;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
  });
}

/** A task that stands still at its checkpoints for as long as any other request runs. */
export function backgroundTask({ task, isAlone }: { task: CancellableTask; isAlone: () => boolean }): Task {
  let sliceStart = performance.now();
  return {
    async checkpoint() {
      if (isAlone() && performance.now() - sliceStart < BACKGROUND_SLICE_MS) return;
      await pause(0);
      while (!isAlone() && !task.signal.aborted) await pause(RETRY_MS);
      task.signal.throwIfAborted();
      sliceStart = performance.now();
    },
  };
}

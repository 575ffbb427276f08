import type { Task } from '../query/task';

// Short enough that scrolling stays fed while long work runs.
const SLICE_MS = 25;
// The page shows no progress for work this short, and each report costs it a render.
const UNREPORTED_MS = 200;

export class CancelledError extends Error {
  override readonly name = 'CancelledError';
}

export interface CancellableTask extends Task {
  readonly signal: AbortSignal;
  cancel(): void;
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
    cancel: () => controller.abort(new CancelledError('Cancelled.')),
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

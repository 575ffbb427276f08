import { worker } from './worker';

// A few frames: long enough for an answer to be drawn, and for the view to ask its next question.
const CHECK_MS = 50;
const QUIET_CHECKS = 3;

/** Resolves once the views have what they asked the worker for, or after `limitMs`. */
export async function untilQuiet(limitMs: number, signal?: AbortSignal): Promise<void> {
  const deadline = performance.now() + limitMs;
  let quietChecks = 0;
  while (quietChecks < QUIET_CHECKS && performance.now() < deadline) {
    if (signal?.aborted) return;
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
    quietChecks = worker.isIdle ? quietChecks + 1 : 0;
  }
}

import { setTimeout } from 'node:timers/promises';
import type { Browser } from 'playwright-core';

const WINDOW_MS = 150;
// The system counts processor time in steps of 10 ms; a blinking caret takes one now and then.
const IDLE_MS = 15;
const TIMEOUT_MS = 120_000;

/** Waits until all of Chromium's processes rest, so that no action pays for the one before it. */
export async function untilIdle(browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  async function busyMs(): Promise<number> {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  }

  const deadline = performance.now() + TIMEOUT_MS;
  for (let before = await busyMs(); performance.now() < deadline;) {
    await setTimeout(WINDOW_MS);
    const after = await busyMs();
    // The sum drops when a process ends.
    if (Math.abs(after - before) <= IDLE_MS) return session.detach();
    before = after;
  }
  throw new Error(`The browser was still busy after ${TIMEOUT_MS / 1000} s.`);
}

import type { Browser, BrowserContext, Page } from 'playwright-core';
import { FRAME_MARK, frameCosts, TRACE_CATEGORIES, type FrameCosts } from './frames';
import { untilIdle } from './idle';
import { markEvents, startWatch, type Sight } from './in-page';
import type { Profiler } from './profiler';
import { heldBytes, watchThreads, type Thread } from './threads';

export interface Action {
  /** The event that `perform` causes, from which the time runs. */
  readonly event: 'change' | 'input' | 'click' | 'keydown';
  readonly perform: () => Promise<unknown>;
}

interface TabParts {
  readonly browser: Browser;
  readonly page: Page;
  readonly threads: () => Thread[];
  readonly profiler: Profiler | undefined;
}

const TIMEOUT_MS = 60_000;

/** One open page, and the ways to measure it. They are the same for the app and the references. */
export class Tab {
  readonly page: Page;
  readonly #parts: TabParts;

  private constructor(parts: TabParts) {
    this.page = parts.page;
    this.#parts = parts;
  }

  static async open(
    browser: Browser,
    context: BrowserContext,
    url: string,
    profiler?: Profiler,
  ): Promise<Tab> {
    const page = await context.newPage();
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => console.error(`Uncaught in the page: ${error.message}`));
    await page.goto(url);
    const threads = await watchThreads(await context.newCDPSession(page));
    await untilIdle(browser);
    return new Tab({ browser, page, threads, profiler });
  }

  idle(): Promise<void> {
    return untilIdle(this.#parts.browser);
  }

  /** A user's files are always preceded by this, or by a drag, and the app loads its built-in tables meanwhile. */
  async openFileDialog(): Promise<void> {
    const input = this.page.getByLabel('Open files', { exact: true });
    await Promise.all([this.page.waitForEvent('filechooser'), input.press('Enter')]);
  }

  /** Picks files from disk, as the file dialog does when it closes. */
  async picking(paths: readonly string[]): Promise<Action> {
    const input = await this.page.getByLabel('Open files', { exact: true }).elementHandle();
    return { event: 'change', perform: () => input.setInputFiles(paths) };
  }

  /** The pointer goes there now, so that only the click is left for later. */
  async clicking(selector: string): Promise<Action> {
    const { mouse } = this.page;
    await this.idle();
    await this.page.locator(selector).hover();
    return { event: 'click', perform: () => mouse.down().then(() => mouse.up()) };
  }

  async see(sights: readonly Sight[]): Promise<void> {
    const watch = await this.page.evaluateHandle(startWatch, { sights, timeout: TIMEOUT_MS });
    await watch.evaluate(({ elapsed }) => elapsed);
    await watch.dispose();
  }

  /** Milliseconds from the action to the painted sights, by the page's own clock. */
  async time(label: string, { event, perform }: Action, sights: readonly Sight[]): Promise<number> {
    await this.idle();
    const watch = await this.page.evaluateHandle(startWatch, { sights, event, timeout: TIMEOUT_MS });
    return this.profiled(label, async () => {
      const [time] = await Promise.all([watch.evaluate(({ elapsed }) => elapsed), perform()]);
      return time;
    });
  }

  /** Traces a gesture, in which each of these events begins a frame. */
  async frames(
    label: string,
    event: 'wheel' | 'pointermove',
    gesture: () => Promise<void>,
  ): Promise<FrameCosts> {
    const { browser, page } = this.#parts;
    const marking = await page.evaluateHandle(markEvents, { event, mark: FRAME_MARK });
    await this.idle();
    await browser.startTracing(page, { categories: TRACE_CATEGORIES });
    let trace: Buffer;
    try {
      await this.profiled(label, gesture);
      await this.idle();
    } finally {
      trace = await browser.stopTracing();
    }
    await marking.evaluate((controller) => controller.abort());
    return frameCosts(trace.toString());
  }

  /** In bytes. */
  async memory(): Promise<{ page: number; total: number }> {
    await this.idle();
    const [page = NaN, ...workers] = await Promise.all(this.#parts.threads().map(heldBytes));
    if (workers.length !== this.page.workers().length)
      throw new Error("A worker's memory could not be read.");
    return { page, total: workers.reduce((sum, bytes) => sum + bytes, page) };
  }

  profiled<Value>(label: string, work: () => Promise<Value>): Promise<Value> {
    const { profiler, threads } = this.#parts;
    return profiler ? profiler.record(label, threads(), work) : work();
  }
}

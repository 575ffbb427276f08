import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import type { Profiler } from './browser/profiler';
import { Tab } from './browser/tab';
import type { GeneratedFiles } from './files/generated-files';
import { OUTPUT_FOLDER, PROJECT_ROOT, type Design, type Sites } from './sites';

interface BenchParts {
  readonly browser: Browser;
  readonly sites: Sites;
  readonly files: GeneratedFiles;
  readonly profiler: Profiler | undefined;
  readonly runs: number;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** What a scenario works with. */
export class Bench {
  readonly files: GeneratedFiles;
  readonly sites: Sites;
  readonly #parts: BenchParts;

  constructor(parts: BenchParts) {
    this.files = parts.files;
    this.sites = parts.sites;
    this.#parts = parts;
  }

  /** Runs `use` on the idle, empty page, in a context of its own: nothing is cached or saved. */
  async once<Value>(design: Design, use: (tab: Tab) => Promise<Value>, scale = 1): Promise<Value> {
    const context = await this.#parts.browser.newContext({
      viewport: { width: 1920, height: 1080 },
      deviceScaleFactor: scale,
      serviceWorkers: 'block',
    });
    try {
      const profiler = design === 'app' ? this.#parts.profiler : undefined;
      return await use(await Tab.open(this.#parts.browser, context, this.sites.urls[design], profiler));
    } catch (error) {
      const path = join(PROJECT_ROOT, OUTPUT_FOLDER, `failure-${Date.now()}.png`);
      // A crashed page gives no picture, and the first error is the one to report.
      await context
        .pages()[0]
        ?.screenshot({ path })
        .then(() => console.error(`See ${path}`), console.error);
      throw error;
    } finally {
      await context.close();
    }
  }

  /** The median of each figure that `measure` gives. Empty for a reference while profiling. */
  async medians<Name extends string>(
    design: Design,
    measure: (tab: Tab) => Promise<Record<Name, number>>,
  ): Promise<Record<Name, number>> {
    const runs = this.#parts.profiler && design !== 'app' ? 0 : this.#parts.runs;
    const samples: Record<Name, number>[] = [];
    while (samples.length < runs) samples.push(await this.once(design, measure));
    const names = Object.keys(samples[0] ?? {}) as Name[];
    const entries = names.map((name) => [name, median(samples.map((sample) => sample[name]))]);
    return Object.fromEntries(entries) as Record<Name, number>;
  }
}

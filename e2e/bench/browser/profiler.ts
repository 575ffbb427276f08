import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { join } from 'node:path';
import { alignedTable, ms } from '../report';
import { OUTPUT_FOLDER, PROJECT_ROOT } from '../sites';
import type { Thread } from './threads';

interface CallFrame {
  readonly functionName: string;
  readonly url: string;
  readonly lineNumber: number;
  readonly columnNumber: number;
}

interface CpuProfile {
  readonly nodes: readonly { readonly id: number; readonly callFrame: CallFrame }[];
  readonly samples?: readonly number[];
  readonly timeDeltas?: readonly number[];
}

const SAMPLE_MICROSECONDS = 250;
const FUNCTIONS_SHOWN = 10;

/** Takes CPU profiles of the page and its workers, and sums the time by action and function. */
export class Profiler {
  readonly #site: string;
  readonly #sourceMaps = new Map<string, SourceMap>();
  readonly #profiles = new Map<string, CpuProfile[]>();

  /** `site` is the folder of a build that has source maps and is not minified. */
  constructor(site: string) {
    this.#site = site;
  }

  async record<Value>(label: string, threads: readonly Thread[], work: () => Promise<Value>): Promise<Value> {
    for (const { send } of threads) {
      await send('Profiler.enable');
      await send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
      await send('Profiler.start');
    }
    const value = await work();
    const stopped = threads.map(async ({ kind, send }) => ({ kind, ...(await send('Profiler.stop')) }));
    for (const { kind, profile } of await Promise.all(stopped)) {
      const title = `${label}: ${kind}`;
      this.#profiles.set(title, [...(this.#profiles.get(title) ?? []), profile]);
      const folder = join(PROJECT_ROOT, OUTPUT_FOLDER);
      mkdirSync(folder, { recursive: true });
      const name = title.toLowerCase().replaceAll(/\W+/g, '-');
      writeFileSync(join(folder, `${name}.cpuprofile`), JSON.stringify(profile));
    }
    return value;
  }

  report(): string {
    const sections = [...this.#profiles].map(([title, profiles]) => {
      const times = [...this.#selfTimes(profiles)].toSorted(([, a], [, b]) => b - a);
      const total = times.reduce((sum, [, time]) => sum + time, 0);
      const top = times.slice(0, FUNCTIONS_SHOWN).map(([name, time]) => [ms(time), name]);
      return `### ${title}, ${ms(total)} a run\n\n${alignedTable(['Self time', 'Function'], top)}`;
    });
    return [...sections, `The last run's profiles are in ${OUTPUT_FOLDER}/, for DevTools.`].join('\n\n');
  }

  /** Milliseconds by function, as the mean of the runs. */
  #selfTimes(profiles: readonly CpuProfile[]): Map<string, number> {
    const times = new Map<string, number>();
    for (const { nodes, samples = [], timeDeltas = [] } of profiles) {
      const names = new Map(nodes.map(({ id, callFrame }) => [id, this.#nameOf(callFrame)]));
      for (const [at, id] of samples.entries()) {
        const name = names.get(id) ?? '';
        const time = (timeDeltas[at + 1] ?? 0) / 1000 / profiles.length;
        if (name !== '(idle)') times.set(name, (times.get(name) ?? 0) + time);
      }
    }
    return times;
  }

  #nameOf({ functionName, url, lineNumber, columnNumber }: CallFrame): string {
    const name = functionName || '(anonymous)';
    if (!url.endsWith('.js')) return name;
    const entry = this.#sourceMapOf(url)?.findEntry(lineNumber, columnNumber);
    if (!entry || !('originalSource' in entry)) return name;
    const path = entry.originalSource;
    const library = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    return `${name} in ${library ?? `${path.slice(path.lastIndexOf('src/'))}:${entry.originalLine + 1}`}`;
  }

  /** Chunks that the bundler makes up have none. */
  #sourceMapOf(url: string): SourceMap | undefined {
    const path = join(this.#site, `${new URL(url).pathname}.map`);
    if (!this.#sourceMaps.has(url) && existsSync(path))
      this.#sourceMaps.set(url, new SourceMap(JSON.parse(readFileSync(path, 'utf8')) as SourceMapPayload));
    return this.#sourceMaps.get(url);
  }
}

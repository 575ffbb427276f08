import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright-core';
import { Bench } from './bench';
import { Profiler } from './browser/profiler';
import { GeneratedFiles } from './files/generated-files';
import type { Options } from './options';
import { describeMachine, markdownTable, type Result } from './report';
import type { Scenario } from './scenarios';
import { serveSites } from './sites';

export { parseOptions } from './options';

async function runScenario({ name, run }: Scenario, bench: Bench): Promise<Result[]> {
  const start = performance.now();
  try {
    return await run(bench);
  } catch (error) {
    console.error(error);
    return [{ measure: `Scenario ${name}`, verdict: 'failed' }];
  } finally {
    console.error(`${name}: ${Math.round((performance.now() - start) / 1000)} s`);
  }
}

/** Progress goes to stderr and the report to stdout. A missed target is no error; a wrong result is. */
export async function runBenchmark(options: Options, launchOptions: LaunchOptions): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'dbc-viewer-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const browser = await chromium.launch(launchOptions);
  const sites = await serveSites(folder, { isReadable: options.profile });
  const profiler = options.profile ? new Profiler(sites.app.folder) : undefined;
  const files = new GeneratedFiles(join(folder, 'files'));
  const bench = new Bench({ browser, sites, files, profiler, runs: options.runs });
  const machine = describeMachine(browser.version(), options.runs);

  const results: Result[] = [];
  for (const scenario of options.scenarios) results.push(...(await runScenario(scenario, bench)));
  await browser.close();
  sites.close();

  console.log(`\n${profiler?.report() ?? markdownTable(results)}\n\n${machine}`);
  if (results.some(({ verdict }) => verdict === 'failed')) process.exitCode = 1;
}

import { readFileSync } from 'node:fs';
import { startMariaDb, testsMariaDb } from '../../../src/testing/exports/databases';
import type { Bench } from '../bench';
import type { Tab } from '../browser/tab';
import { writeDump } from '../files/dump';
import { count, figure, MB, megabytes, ms, verdictOf, type Result } from '../report';
import { cancelResult, timeCancel } from './cancel';
import { GRID, tableListSight } from './table-steps';

const DUMP_BYTES = 300 * MB;
const TIMES_FASTER = 3;
const ALLOWED_GROWTH = 12;
const ALLOWED_MEMORY = 100 * MB;

interface Dump {
  readonly path: string;
  readonly tableCount: number;
  readonly label: string;
}

function dumpOf(bench: Bench, size: number): Dump {
  const { bytes, tableCount, rowCount } = writeDump(size);
  const [path = ''] = bench.files.write(`dump-${size}`, [{ name: 'world.sql', bytes }]);
  return { path, tableCount, label: `Dump of ${megabytes(size)}, ${count(rowCount)} rows` };
}

async function listAndOpen(
  tab: Tab,
  { path, tableCount }: Dump,
): Promise<Record<'list' | 'memory' | 'open', number>> {
  const list = await tab.time('List a dump', await tab.picking([path]), [tableListSight(tableCount)]);
  const memory = (await tab.memory()).total;
  const click = await tab.clicking('nav[aria-label=Tables] a[href$="spawn_0"]');
  const open = await tab.time('Open a table of a dump', click, [
    { selector: `${GRID} [aria-rowindex="2"] [role=gridcell]` },
  ]);
  return { list, memory, open };
}

async function cancelDrop(tab: Tab, { path }: Dump): Promise<number> {
  const { page } = tab;
  await page.getByLabel('Open files', { exact: true }).setInputFiles(path);
  const time = await timeCancel(tab);
  return (await page.getByRole('button', { name: 'Try sample data' }).isVisible()) ? time : Infinity;
}

async function timeMariaDb({ path }: Dump): Promise<number> {
  const server = await startMariaDb();
  try {
    const script = readFileSync(path, 'utf8');
    const start = performance.now();
    server.run(script);
    return performance.now() - start;
  } finally {
    await server.stop();
  }
}

export async function dump(bench: Bench): Promise<Result[]> {
  const [tenth, whole] = [dumpOf(bench, DUMP_BYTES / 10), dumpOf(bench, DUMP_BYTES)];
  const small = await bench.medians('app', (tab) => listAndOpen(tab, tenth));
  const large = await bench.medians('app', (tab) => listAndOpen(tab, whole));
  const cancel = await bench.once('app', (tab) => cancelDrop(tab, whole));
  const loading = testsMariaDb ? await timeMariaDb(whole) : undefined;
  const growth = (name: 'list' | 'open', measure: string): Result => ({
    measure: `${whole.label}: ${measure}`,
    app: `${ms(large[name])} (${figure(large[name] / small[name])}×)`,
    target: `${ALLOWED_GROWTH}× a tenth of the rows (${ms(small[name])})`,
    verdict: verdictOf(large[name] <= small[name] * ALLOWED_GROWTH),
  });
  return [
    {
      measure: `${whole.label}: drop to table list`,
      app: ms(large.list),
      conventional: loading === undefined ? 'MariaDB is not installed' : `MariaDB: ${ms(loading)}`,
      target: `${TIMES_FASTER}× faster than MariaDB loads it`,
      verdict: loading === undefined ? 'skipped' : verdictOf(large.list * TIMES_FASTER <= loading),
    },
    growth('list', 'drop to table list'),
    growth('open', 'click to first rows of a table'),
    {
      measure: `${whole.label}: memory once listed`,
      app: megabytes(large.memory),
      target: `under ${megabytes(ALLOWED_MEMORY)}`,
      verdict: verdictOf(large.memory < ALLOWED_MEMORY),
    },
    cancelResult(whole.label, cancel),
  ];
}

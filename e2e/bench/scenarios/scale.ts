import type { Bench } from '../bench';
import { isInFullView } from '../browser/in-page';
import type { Tab } from '../browser/tab';
import type { GeneratedTable } from '../files/generated-files';
import { ITEM, SPELL, SPELL_ROWS, type Shape } from '../files/shapes';
import { figure, megabytes, ms, verdictOf, type Result } from '../report';
import { pageMemoryResult } from './memory';
import { GRID, idCell, timeOpen, workWithTable, type TableFigures } from './table-steps';

const MORE_ROWS = 10;
const ALLOWED_GROWTH = 12;
const DEVICE_SCALES = [1, 2];

const GROWING: readonly [name: keyof TableFigures, measure: string, format: typeof ms][] = [
  ['open', 'drop to first rows', ms],
  ['sortNumber', 'sort by a number', ms],
  ['sortText', 'sort by text', ms],
  ['search', 'search all columns', ms],
  ['memory', 'memory of page and worker', megabytes],
];

/** With the scrollbar at its end, the last row must be in full view. */
async function reachesLastRow(tab: Tab, table: GeneratedTable): Promise<boolean> {
  await timeOpen(tab, table);
  await tab.page.locator(GRID).evaluate((grid) => grid.scrollTo({ top: grid.scrollHeight }));
  const last = { selector: idCell(table.answers.opened.rowCount - 1), text: table.answers.lastId };
  await tab.see([last]);
  await tab.idle();
  return tab.page.evaluate(isInFullView, last.selector);
}

async function tenfold(bench: Bench, shape: Shape, rowCount: number): Promise<Result[]> {
  const smallTable = bench.files.table(shape, rowCount);
  const table = bench.files.table(shape, rowCount * MORE_ROWS);
  const small = await bench.medians('app', (tab) => workWithTable(tab, smallTable));
  const large = await bench.medians('app', (tab) => workWithTable(tab, table));

  const results = GROWING.filter(([name]) => !Number.isNaN(large[name])).map(
    ([name, measure, format]): Result => {
      const growth = large[name] / small[name];
      return {
        measure: `${table.label}: ${measure}`,
        app: `${format(large[name])} (${figure(growth)}×)`,
        target: `${ALLOWED_GROWTH}× a tenth of the rows (${format(small[name])})`,
        verdict: verdictOf(growth <= ALLOWED_GROWTH),
      };
    },
  );
  results.push(pageMemoryResult(table.label, large.pageMemory));
  for (const deviceScale of DEVICE_SCALES) {
    const isReached = await bench.once('app', (tab) => reachesLastRow(tab, table), deviceScale);
    results.push({
      measure: `${table.label}: last row at ${deviceScale}× scale`,
      app: isReached ? 'in view' : 'cut off',
      target: 'in view',
      verdict: verdictOf(isReached),
    });
  }
  return results;
}

export async function scale(bench: Bench): Promise<Result[]> {
  return [...(await tenfold(bench, SPELL, SPELL_ROWS)), ...(await tenfold(bench, ITEM, 200_000))];
}

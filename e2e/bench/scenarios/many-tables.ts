import { dirname } from 'node:path';
import { factionGroup } from '../../support/fixtures';
import type { Bench } from '../bench';
import type { Tab } from '../browser/tab';
import { count, figure, ms, verdictOf, type Result } from '../report';
import { cancelResult, timeCancel } from './cancel';
import { tableListSight } from './table-steps';

const TABLES = { few: 1000, most: 10_000 } as const;
// For the noise in two timings.
const ALLOWANCE = 1.2;
const WORD = 'lantern';
const STATUS = '.toolbar [role=status]';

/** Every table has one row with the word, which makes the most work for the page. */
async function openSearch(tab: Tab, bench: Bench, tableCount: number): Promise<void> {
  const { page } = tab;
  const { bytes } = factionGroup([['Player'], [`Paper ${WORD}`], ['Monster']]);
  const files = Array.from({ length: tableCount }, (_, index) => ({ name: `Made${index}.dbc`, bytes }));
  const [path = ''] = bench.files.write(`tables-${tableCount}`, files);
  await page.getByLabel('Open folder', { exact: true }).setInputFiles(dirname(path));
  await tab.see([tableListSight(tableCount)]);
  await page.evaluate(() => location.assign('#/search'));
  await page.locator('input[aria-label="Search all tables"]').focus();
}

function timeSearch(bench: Bench, tableCount: number): Promise<number> {
  return bench.once('app', async (tab) => {
    await openSearch(tab, bench, tableCount);
    const typing = { event: 'input', perform: () => tab.page.keyboard.insertText(WORD) } as const;
    const text = `${count(tableCount)} rows in ${count(tableCount)} tables`;
    return tab.time(`Search ${count(tableCount)} tables`, typing, [{ selector: STATUS, text }]);
  });
}

async function cancelSearch(tab: Tab, bench: Bench): Promise<number> {
  await openSearch(tab, bench, TABLES.most);
  await tab.idle();
  await tab.page.keyboard.insertText(WORD);
  const time = await timeCancel(tab);
  await tab.idle();
  return (await tab.page.locator(STATUS).innerText()).includes('stopped after') ? time : Infinity;
}

export async function manyTables(bench: Bench): Promise<Result[]> {
  const few = await timeSearch(bench, TABLES.few);
  const most = await timeSearch(bench, TABLES.most);
  const allowed = (ALLOWANCE * TABLES.most) / TABLES.few;
  return [
    {
      measure: `Search over ${count(TABLES.most)} tables`,
      app: `${ms(most)} (${figure(most / few)}×)`,
      target: `${allowed}× a tenth of the tables (${ms(few)})`,
      verdict: verdictOf(most <= allowed * few),
    },
    cancelResult(
      `Search over ${count(TABLES.most)} tables`,
      await bench.once('app', (tab) => cancelSearch(tab, bench)),
    ),
  ];
}

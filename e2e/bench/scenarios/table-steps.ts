import { statSync } from 'node:fs';
import { revealHeader, type Sight } from '../browser/in-page';
import type { Tab } from '../browser/tab';
import type { GeneratedTable } from '../files/generated-files';
import type { ExpectedView } from '../files/shapes';
import { count } from '../report';

export const GRID = '[role=grid]';

/** Milliseconds and bytes. A table without text has NaN for `search` and `sortText`. */
export type TableFigures = Record<
  'open' | 'search' | 'sortNumber' | 'sortText' | 'memory' | 'pageMemory',
  number
>;

/** The ID cell of the row at this position in the view, from 0. */
export function idCell(position: number): string {
  return `${GRID} [aria-rowindex="${position + 2}"] [aria-colindex="1"]`;
}

/** The links come in the same render as the count in the list's search box. */
export function tableListSight(tableCount: number): Sight {
  return { selector: `nav[aria-label=Tables]:has(a[href]) input[placeholder*=" ${count(tableCount)} "]` };
}

function sightsOf({ rowCount, firstIds }: ExpectedView): Sight[] {
  return [
    { selector: `${GRID}[aria-rowcount="${rowCount + 1}"]` },
    ...firstIds.map((text, position) => ({ selector: idCell(position), text })),
  ];
}

export async function timeOpen(tab: Tab, { label, path, answers }: GeneratedTable): Promise<number> {
  return tab.time(`Open ${label}`, await tab.picking([path]), sightsOf(answers.opened));
}

export async function timeFloor(tab: Tab, paths: readonly string[]): Promise<number> {
  const byteCount = paths.reduce((sum, path) => sum + statSync(path).size, 0);
  return tab.time('Read', await tab.picking(paths), [{ selector: 'output', text: String(byteCount) }]);
}

function headerOf(column: string): string {
  return `[role=columnheader][aria-label="${column}"]`;
}

async function timeSort(tab: Tab, label: string, column: string, sorted: ExpectedView): Promise<number> {
  await tab.page.evaluate(revealHeader, headerOf(column));
  return tab.time(`Sort ${label} by ${column}`, await tab.clicking(headerOf(column)), sightsOf(sorted));
}

/** No pointer rests on the header first, so the app has no warning. */
export async function timeSortByKey(tab: Tab, { label, shape, answers }: GeneratedTable): Promise<number> {
  const { page } = tab;
  await page.evaluate((hash) => location.assign(hash), `#/table/${shape.table}?column=${shape.numberColumn}`);
  await tab.idle();
  await page.locator(GRID).press('ArrowUp');
  await tab.see([{ selector: `${headerOf(shape.numberColumn)}.focused` }]);
  const enter = { event: 'keydown', perform: () => page.keyboard.press('Enter') } as const;
  return tab.time(`Sort ${label} by key`, enter, sightsOf(answers.byNumber));
}

/** The word arrives at once, as if pasted. The filter is empty again afterwards. */
async function timeSearch(
  tab: Tab,
  table: GeneratedTable,
  word: string,
  found: ExpectedView,
): Promise<number> {
  const box = tab.page.locator('input[aria-label=Filter]');
  await box.focus();
  const perform = (): Promise<void> => tab.page.keyboard.insertText(word);
  const time = await tab.time(`Search ${table.label}`, { event: 'input', perform }, sightsOf(found));
  await box.clear();
  await box.blur();
  await tab.see(sightsOf(table.answers.opened));
  return time;
}

/** Opens, searches and sorts a table, each for the first time, and then takes the memory. */
export async function workWithTable(tab: Tab, table: GeneratedTable): Promise<TableFigures> {
  const { label, shape, answers } = table;
  const text = shape.text && answers.text && { ...shape.text, ...answers.text };
  const open = await timeOpen(tab, table);
  const search = text ? await timeSearch(tab, table, text.searchWord, text.found) : NaN;
  const sortNumber = await timeSort(tab, label, shape.numberColumn, answers.byNumber);
  const sortText = text ? await timeSort(tab, label, text.column, text.sorted) : NaN;
  const { total, page } = await tab.memory();
  return { open, search, sortNumber, sortText, memory: total, pageMemory: page };
}

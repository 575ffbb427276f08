import type { Bench } from '../bench';
import type { Sight } from '../browser/in-page';
import type { Tab } from '../browser/tab';
import type { GeneratedTable } from '../files/generated-files';
import { megabytes, ms, verdictOf, type Result } from '../report';
import { FIXED_MEMORY } from './memory';
import { GRID, timeOpen, timeSortByKey } from './table-steps';

const COLUMN = 'ManaCost';
// No spell costs this much.
const COST = 1_234_567;
const EDITS = 1000;
const SMALL_WINDOW = { width: 640, height: 420 };
const MEMORY_PER_FILE_BYTE = 2.5;
const FOCUSED_CELL = `${GRID} [role=gridcell].focused`;

function changedRows(count: number): Sight {
  return { selector: '.edit-toolbar a', text: `${count.toLocaleString('en')} changed` };
}

/** Leaves the focus on the first row's cell, with its record open, as a click on it would. */
async function startEditing(tab: Tab, { answers }: GeneratedTable): Promise<void> {
  const { page } = tab;
  const hash = `#/table/Spell?id=${answers.opened.firstIds[0]}&column=${COLUMN}`;
  await page.evaluate((target) => location.assign(target), hash);
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await page.getByRole('textbox', { name: COLUMN, exact: true }).waitFor();
  await tab.idle();
  await page.locator(GRID).focus();
}

async function typeCost({ page }: Tab): Promise<void> {
  await page.locator(FOCUSED_CELL).waitFor();
  await page.keyboard.press('F2');
  await page.keyboard.insertText(String(COST));
}

async function timeEdits(
  tab: Tab,
  table: GeneratedTable,
): Promise<Record<'open' | 'sort' | 'cell' | 'allRows' | 'save', number>> {
  const { page } = tab;
  const open = await timeOpen(tab, table);
  const sort = await timeSortByKey(tab, table);
  await startEditing(tab, table);

  await typeCost(tab);
  const enter = { event: 'keydown', perform: () => page.keyboard.press('Enter') } as const;
  const cell = await tab.time('Edit a cell', enter, [{ selector: FOCUSED_CELL, text: String(COST) }]);

  await page.getByRole('button', { name: 'Change rows' }).click();
  await page.getByRole('textbox', { name: 'Assignments' }).fill(`${COLUMN}+=1`);
  await page.getByRole('region', { name: 'Preview' }).waitFor();
  const allRows = await tab.time('Change all rows', await tab.clicking('.change-rows [type=submit]'), [
    changedRows(table.answers.opened.rowCount),
    { selector: FOCUSED_CELL, text: String(COST + 1) },
  ]);

  await page.getByRole('button', { name: 'Export' }).click();
  const save = await tab.time('Save', await tab.clicking('[role=menuitem]:text-is("DBC file")'), [
    { selector: '.table-header [data-tip^="Your download"]' },
  ]);
  return { open, sort, cell, allRows, save };
}

/** Runs in the page, sparing four trips an edit. Each paste is an undo step of its own, and waits for the last. */
async function pasteDownward(grid: Element, { text, count }: { text: string; count: number }): Promise<void> {
  for (let done = 0; done < count; done++) {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    grid.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    while (grid.querySelector('.focused')?.textContent !== text)
      await scheduler.postTask(() => undefined, { delay: 1 });
    grid.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
    await scheduler.yield();
  }
}

async function memoryAfterEdits(tab: Tab, table: GeneratedTable): Promise<number> {
  await timeOpen(tab, table);
  await startEditing(tab, table);
  // Drawing a record for each row would take minutes, so it is closed meanwhile.
  await tab.page.getByRole('button', { name: 'Keep the side panel closed' }).press('Enter');
  // So would painting a large window for each key, which has no bearing on what the edits keep.
  const size = tab.page.viewportSize() ?? SMALL_WINDOW;
  await tab.page.setViewportSize(SMALL_WINDOW);
  await tab.page.locator(GRID).focus();
  await tab.page.locator(GRID).evaluate(pasteDownward, { text: String(COST), count: EDITS });
  await tab.see([changedRows(EDITS)]);
  await tab.page.setViewportSize(size);
  await tab.page.getByRole('button', { name: 'Open the side panel' }).click();
  return (await tab.memory()).total;
}

/** Editing a table of Spell's size, against its own sorting and opening in the same tab. */
export async function edit(bench: Bench): Promise<Result[]> {
  const table = bench.files.spell();
  const times = await bench.medians('app', (tab) => timeEdits(tab, table));
  const memory = await bench.once('app', (tab) => memoryAfterEdits(tab, table));
  const allowed = table.size * MEMORY_PER_FILE_BYTE + FIXED_MEMORY;
  const within = (measure: string, time: number, what: string, limit: number): Result => ({
    measure: `Spell: ${measure}`,
    app: ms(time),
    target: `${what}: ${ms(limit)}`,
    verdict: verdictOf(time <= limit),
  });
  return [
    within('one cell edited, to painted', times.cell, 'sorting by a number, by key', times.sort),
    within('a change to all rows', times.allRows, 'twice opening', 2 * times.open),
    within('saving', times.save, 'twice opening', 2 * times.open),
    {
      measure: `Spell: memory after ${EDITS.toLocaleString('en')} edits`,
      app: megabytes(memory),
      target: `the file × ${MEMORY_PER_FILE_BYTE} + ${megabytes(FIXED_MEMORY)}: ${megabytes(allowed)}`,
      verdict: verdictOf(memory <= allowed),
    },
  ];
}

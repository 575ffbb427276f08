import type { Locator } from 'playwright-core';
import type { Bench } from '../bench';
import type { Tab } from '../browser/tab';
import { factionFiles } from '../files/faction-files';
import { count, ms, verdictOf, type Result } from '../report';
import { cancelResult, timeCancel } from './cancel';
import { GRID, timeOpen } from './table-steps';

export const FRAME_SCRIPT_MS = 8;
const STOCK_TEMPLATES = 841;
const MANY_TEMPLATES = 8410;
const EXPORTED_TEMPLATES = { few: 5000, most: 20_000 } as const;
// For the noise in two timings.
const CSV_ALLOWANCE = 1.5;
export const CANVAS = 'canvas[data-painted=true]';
const PAINTED = [{ selector: CANVAS }];

/** Pixels of a cell: with letters, and with over a million cells in view. */
const ZOOMS = { near: 20, far: 1 } as const;
const STROKES = 4;
const MOVES_PER_STROKE = 20;
const MOVE_PX = { x: 40, y: 25 } as const;
const CORNER_PX = 40;

async function timeMatrix(tab: Tab, paths: readonly string[], templateCount: number): Promise<number> {
  const table = { selector: `${GRID}[aria-label=FactionTemplate][aria-rowcount="${templateCount + 1}"]` };
  await tab.time(`Open ${count(templateCount)} templates`, await tab.picking(paths), [table]);
  return tab.time(
    `Matrix of ${count(templateCount)}`,
    await tab.clicking('header a[href="#/factions"]'),
    PAINTED,
  );
}

/** From the canvas's bottom right corner toward its top left. */
async function drag({ page: { mouse } }: Tab, { right, bottom }: DOMRect): Promise<void> {
  const [x, y] = [right - CORNER_PX, bottom - CORNER_PX];
  for (let stroke = 0; stroke < STROKES; stroke++) {
    await mouse.move(x, y);
    await mouse.down();
    // One by one: moves that are sent together would be merged into one frame.
    for (let move = 1; move <= MOVES_PER_STROKE; move++)
      await mouse.move(x - move * MOVE_PX.x, y - move * MOVE_PX.y);
    await mouse.up();
  }
}

/** Pans from the first cell into those that were not yet in view at this zoom. */
async function panScript(tab: Tab, zoom: number): Promise<number> {
  const { page } = tab;
  await page.evaluate((hash) => location.assign(hash), `#/factions?view=${zoom},0,0`);
  await tab.idle();
  const box = await page.locator(CANVAS).evaluate((canvas) => canvas.getBoundingClientRect());
  const { script } = await tab.frames(`Pan at ${zoom} px a cell`, 'pointermove', () => drag(tab, box));
  const columnsPassed = (STROKES * MOVES_PER_STROKE * MOVE_PX.x) / zoom;
  await page.waitForURL((url) => decodeURIComponent(url.hash).includes(`view=${zoom},${columnsPassed},`));
  await tab.see(PAINTED);
  return script;
}

function writeFactions(bench: Bench, templateCount: number): string[] {
  return bench.files.write(`factions-${templateCount}`, factionFiles(templateCount));
}

/** Leaves the Export menu open, and gives its CSV item. */
async function csvItem(tab: Tab, paths: readonly string[], templateCount: number): Promise<Locator> {
  const { page } = tab;
  await timeMatrix(tab, paths, templateCount);
  await page.getByText(/^[\d,]+ hostile$/).waitFor();
  await page.getByRole('button', { name: 'Export' }).click();
  return page.getByRole('menuitem', { name: 'CSV', exact: true });
}

async function cancelCsv(tab: Tab, bench: Bench): Promise<number> {
  const { most } = EXPORTED_TEMPLATES;
  let isDownloaded = false;
  tab.page.on('download', () => (isDownloaded = true));
  await (await csvItem(tab, writeFactions(bench, most), most)).click();
  const time = await timeCancel(tab);
  await tab.idle();
  return isDownloaded ? Infinity : time;
}

/** From the menu to the start of the download, by the test's own clock, as this takes seconds. */
async function timeCsv(bench: Bench, templateCount: number): Promise<number> {
  const paths = writeFactions(bench, templateCount);
  const { time } = await bench.medians('app', async (tab) => {
    const item = await csvItem(tab, paths, templateCount);
    const arrival = tab.page.waitForEvent('download', { timeout: 0 });
    await item.click();
    const start = performance.now();
    const download = await arrival;
    const end = performance.now();
    await download.cancel();
    return { time: end - start };
  });
  return time;
}

async function csvResult(bench: Bench): Promise<Result> {
  const { few, most } = EXPORTED_TEMPLATES;
  const inStep = (await timeCsv(bench, few)) * (most / few) ** 2;
  const time = await timeCsv(bench, most);
  return {
    measure: `Matrix of ${count(most)}: CSV`,
    app: ms(time),
    target: `${CSV_ALLOWANCE} × ${ms(inStep)}, in step with the cells of ${count(few)}`,
    verdict: verdictOf(time <= CSV_ALLOWANCE * inStep),
  };
}

export function matrixPan(bench: Bench): Promise<Record<keyof typeof ZOOMS, number>> {
  const many = bench.files.write('many-factions', factionFiles(MANY_TEMPLATES));
  return bench.medians('app', async (tab) => {
    await timeMatrix(tab, many, MANY_TEMPLATES);
    return { near: await panScript(tab, ZOOMS.near), far: await panScript(tab, ZOOMS.far) };
  });
}

export async function matrix(bench: Bench): Promise<Result[]> {
  const table = bench.files.spell();
  const stock = bench.files.write('factions', factionFiles(STOCK_TEMPLATES));

  const spell = await bench.medians('app', async (tab) => ({ time: await timeOpen(tab, table) }));
  const shown = await bench.medians('app', async (tab) => ({
    time: await timeMatrix(tab, stock, STOCK_TEMPLATES),
  }));
  const pan = await matrixPan(bench);

  const panResult = (zoom: keyof typeof ZOOMS): Result => ({
    measure: `Matrix of ${count(MANY_TEMPLATES)}, pan at ${ZOOMS[zoom]} px a cell: script a frame, p95`,
    app: ms(pan[zoom]),
    target: `under ${FRAME_SCRIPT_MS} ms`,
    verdict: verdictOf(pan[zoom] < FRAME_SCRIPT_MS),
  });
  return [
    {
      measure: `Matrix of ${STOCK_TEMPLATES}: click to painted`,
      app: ms(shown.time),
      target: `opening Spell: ${ms(spell.time)}`,
      verdict: verdictOf(shown.time <= spell.time),
    },
    panResult('near'),
    panResult('far'),
    await csvResult(bench),
    cancelResult(
      `Matrix of ${count(EXPORTED_TEMPLATES.most)}, CSV`,
      await bench.once('app', (tab) => cancelCsv(tab, bench)),
    ),
  ];
}

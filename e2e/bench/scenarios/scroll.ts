import type { Bench } from '../bench';
import type { FrameCosts } from '../browser/frames';
import type { Tab } from '../browser/tab';
import { ms, verdictOf, type Result } from '../report';
import { GRID, timeOpen } from './table-steps';

const LONGEST_TASK_MS = 50;
// Ten rows or two columns a frame: 16,800 px a second at 60 Hz, a hard flick.
const TURN_PX = 280;
const TURNS_OUT = 45;
const TURNS_BACK = 35;

/** Away, and most of the way back, so that the place where it ends shows that it moved. */
function wheel(tab: Tab, label: string, x: number, y: number): Promise<FrameCosts> {
  return tab.frames(label, 'wheel', async () => {
    for (let turn = 0; turn < TURNS_OUT; turn++) await tab.page.mouse.wheel(x, y);
    for (let turn = 0; turn < TURNS_BACK; turn++) await tab.page.mouse.wheel(-x, -y);
  });
}

type Figure = 'vertical' | 'sideways' | 'longestTask';

async function scrollGrid(tab: Tab): Promise<Record<Figure, number>> {
  await tab.page.locator(GRID).hover();
  const vertical = await wheel(tab, 'Scroll down and up', 0, TURN_PX);
  const sideways = await wheel(tab, 'Scroll right and left', TURN_PX, 0);
  const ends = await tab.page.locator(GRID).evaluate((grid) => [grid.scrollTop, grid.scrollLeft]);
  if (ends.some((end) => Math.abs(end - (TURNS_OUT - TURNS_BACK) * TURN_PX) > TURN_PX))
    throw new Error(`The grid did not follow the wheel: it stands at ${ends.join(', ')}.`);
  return {
    vertical: vertical.script,
    sideways: sideways.script,
    longestTask: Math.max(vertical.longestTask, sideways.longestTask),
  };
}

export async function scroll(bench: Bench): Promise<Result[]> {
  const table = bench.files.spell();
  const measure = (tab: Tab): ReturnType<typeof scrollGrid> =>
    timeOpen(tab, table).then(() => scrollGrid(tab));
  const app = await bench.medians('app', measure);
  const conventional = await bench.medians('conventional', measure);

  const result = (what: string, name: Figure, target: string, limit: number): Result => ({
    measure: what,
    app: ms(app[name]),
    conventional: ms(conventional[name]),
    target,
    verdict: verdictOf(app[name] < limit),
  });
  return [
    result(
      'Scroll down and up: script a frame, p95',
      'vertical',
      'under conventional',
      conventional.vertical,
    ),
    result(
      'Scroll right and left: script a frame, p95',
      'sideways',
      'under conventional',
      conventional.sideways,
    ),
    result('Scroll: longest main-thread task', 'longestTask', `under ${LONGEST_TASK_MS} ms`, LONGEST_TASK_MS),
  ];
}

import { writeNarrowShape } from '../../../src/testing/spell-shape';
import { CACHE_BUDGET_BYTES } from '../../../src/workspace/file-cache';
import type { Bench } from '../bench';
import type { Tab } from '../browser/tab';
import { megabytes, verdictOf, type Result } from '../report';
import { closeAllFiles, closedResult, FIXED_MEMORY, pageMemoryResult } from './memory';
import { GRID, tableListSight } from './table-steps';

const TABLE_COUNT = 900;
// Together, the tables are more than twice the budget.
const ROWS_EACH = 10_000;
const TABLES_PER_SAMPLE = 150;

async function browse(tab: Tab, names: readonly string[]): Promise<void> {
  for (const name of names) {
    await tab.page.evaluate((hash) => location.assign(hash), `#/table/${name}`);
    await tab.see([{ selector: `${GRID}[aria-label=${name}] [role=gridcell]` }]);
  }
}

/** Shows every table in turn. It runs once, as memory varies little. */
export async function cache(bench: Bench): Promise<Result[]> {
  const bytes = writeNarrowShape(ROWS_EACH);
  const names = Array.from({ length: TABLE_COUNT }, (_, index) => `Made${String(index).padStart(3, '0')}`);
  const files = names.map((name) => ({ name: `${name}.dbc`, bytes }));
  const paths = bench.files.write('many', files);

  const memory = await bench.once('app', async (tab) => {
    const empty = (await tab.memory()).total;
    await tab.time(`Open ${TABLE_COUNT} tables`, await tab.picking(paths), [tableListSight(TABLE_COUNT)]);
    // Painting takes most of the time, and has no bearing on the cache.
    await tab.page.getByRole('button', { name: 'Hide the list' }).click();
    await tab.page.setViewportSize({ width: 1024, height: 400 });
    await tab.idle();
    const most = { total: 0, page: 0 };
    for (let start = 0; start < TABLE_COUNT; start += TABLES_PER_SAMPLE) {
      const batch = names.slice(start, start + TABLES_PER_SAMPLE);
      await tab.profiled(`Browse ${TABLES_PER_SAMPLE} tables`, () => browse(tab, batch));
      const { total, page } = await tab.memory();
      console.error(`${start + batch.length} tables shown: ${megabytes(total)}`);
      most.total = Math.max(most.total, total);
      most.page = Math.max(most.page, page);
    }
    return { empty, ...most, closed: await closeAllFiles(tab) };
  });

  const subject = `${TABLE_COUNT} tables (${megabytes(TABLE_COUNT * bytes.length)}) in turn`;
  const allowed = CACHE_BUDGET_BYTES + FIXED_MEMORY;
  return [
    {
      measure: `${subject}: most memory`,
      app: megabytes(memory.total),
      target: `the cache budget + ${megabytes(FIXED_MEMORY)}: ${megabytes(allowed)}`,
      verdict: verdictOf(memory.total <= allowed),
    },
    pageMemoryResult(`${TABLE_COUNT} tables`, memory.page),
    closedResult(`${TABLE_COUNT} tables`, memory),
  ];
}

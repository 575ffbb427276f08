import type { Bench } from '../bench';
import { figure, megabytes, ms, verdictOf, type Result } from '../report';
import { closeAllFiles, closedResult, FIXED_MEMORY, pageMemoryResult } from './memory';
import { timeFloor, timeOpen, workWithTable, type TableFigures } from './table-steps';

const OPENING = { faster: 5, ofFloor: 1.5 } as const;
const MEMORY_PER_FILE_BYTE = 1.3;

/** Spell in all three designs. */
export async function spell(bench: Bench): Promise<Result[]> {
  const table = bench.files.spell();
  const floor = await bench.medians('floor', async (tab) => ({
    open: await timeFloor(tab, [table.path]),
    memory: (await tab.memory()).total,
  }));
  const app = await bench.medians('app', async (tab) => ({
    empty: (await tab.memory()).total,
    ...(await workWithTable(tab, table)),
    closed: await closeAllFiles(tab),
  }));
  const afterDialog = await bench.medians('app', async (tab) => {
    await tab.openFileDialog();
    return { open: await timeOpen(tab, table) };
  });
  const conventional = await bench.medians('conventional', (tab) => workWithTable(tab, table));

  function faster(measure: string, name: keyof TableFigures, wanted: number, time = app[name]): Result {
    const gain = conventional[name] / time;
    return {
      measure: `Spell: ${measure}`,
      app: `${ms(time)} (${figure(gain)}× faster)`,
      conventional: ms(conventional[name]),
      target: `${wanted}× faster`,
      verdict: verdictOf(gain >= wanted),
    };
  }

  const opening = (measure: string, time: number): Result => ({
    ...faster(measure, 'open', OPENING.faster, time),
    floor: ms(floor.open),
    target: `${OPENING.faster}× faster, or ${OPENING.ofFloor} × the floor`,
    verdict: verdictOf(time <= Math.max(conventional.open / OPENING.faster, floor.open * OPENING.ofFloor)),
  });

  const allowed = table.size * MEMORY_PER_FILE_BYTE + FIXED_MEMORY;
  return [
    opening('drop to first rows', app.open),
    opening('the same after a file dialog', afterDialog.open),
    faster('sort by a number', 'sortNumber', 5),
    faster('sort by text', 'sortText', 10),
    faster('search all columns', 'search', 30),
    {
      measure: 'Spell: memory of page and worker',
      app: megabytes(app.memory),
      floor: megabytes(floor.memory),
      conventional: megabytes(conventional.memory),
      target: `the file × ${MEMORY_PER_FILE_BYTE} + ${megabytes(FIXED_MEMORY)}: ${megabytes(allowed)}`,
      verdict: verdictOf(app.memory <= allowed),
    },
    { ...pageMemoryResult('Spell', app.pageMemory), conventional: megabytes(conventional.pageMemory) },
    closedResult('Spell', app),
  ];
}

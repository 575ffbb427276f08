import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hasShared, sharedPath } from '../../../src/testing/shared-folder';
import type { Bench } from '../bench';
import type { Tab } from '../browser/tab';
import { ms, verdictOf, type Result } from '../report';
import { tableListSight, timeFloor } from './table-steps';

const OF_FLOOR = 1.3;

/** The tables of a real 3.3.5a client, picked together. */
export async function folder(bench: Bench): Promise<Result[]> {
  const target = `${OF_FLOOR} × the floor`;
  if (!hasShared) {
    const measure = 'Real 3.3.5a files: drop to table list';
    return [{ measure, app: 'DBC_SHARED is not set', target, verdict: 'skipped' }];
  }

  const corpus = sharedPath('corpus', '3.3.5');
  const paths = readdirSync(corpus).map((name) => join(corpus, name));
  const floor = await bench.medians('floor', async (tab) => ({ time: await timeFloor(tab, paths) }));
  const open = async (tab: Tab): Promise<{ time: number }> => ({
    time: await tab.time('Open a folder', await tab.picking(paths), [tableListSight(paths.length)]),
  });
  const result = (measure: string, { time }: { time: number }): Result => ({
    measure: `${paths.length} real 3.3.5a files: ${measure}`,
    app: ms(time),
    floor: ms(floor.time),
    target,
    verdict: verdictOf(time <= floor.time * OF_FLOOR),
  });
  return [
    result('drop to table list', await bench.medians('app', open)),
    result(
      'the same after a file dialog',
      await bench.medians('app', (tab) => tab.openFileDialog().then(() => open(tab))),
    ),
  ];
}

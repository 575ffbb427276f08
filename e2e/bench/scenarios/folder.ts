import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hasShared, sharedPath } from '../../../src/testing/shared-folder';
import type { Bench } from '../bench';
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
  const app = await bench.medians('app', async (tab) => ({
    time: await tab.time('Open a folder', await tab.picking(paths), [tableListSight(paths.length)]),
  }));
  return [
    {
      measure: `${paths.length} real 3.3.5a files: drop to table list`,
      app: ms(app.time),
      floor: ms(floor.time),
      target,
      verdict: verdictOf(app.time <= floor.time * OF_FLOOR),
    },
  ];
}

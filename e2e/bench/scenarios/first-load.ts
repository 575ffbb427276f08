import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Bench } from '../bench';
import { figure, verdictOf, type Result } from '../report';

const LIMIT_KB = 200;

/** Counted at the server, which sees the worker's requests as well as the page's. */
export async function firstLoad(bench: Bench): Promise<Result[]> {
  const { folder, requests } = bench.sites.app;
  const earlier = requests.length;
  await bench.once('app', async (tab) => {
    await tab.page.getByRole('button', { name: 'Try sample data' }).waitFor();
    await tab.page.waitForLoadState('networkidle');
    await tab.idle();
  });

  const scripts = new Set(requests.slice(earlier).filter((path) => path.endsWith('.js')));
  let total = 0;
  for (const path of scripts) {
    const kilobytes = gzipSync(readFileSync(join(folder, path))).length / 1000;
    console.error(`${figure(kilobytes).padStart(6)} kB  ${path}`);
    total += kilobytes;
  }
  return [
    {
      measure: 'First load: gzipped script of page and worker',
      app: `${figure(total)} kB in ${scripts.size} files`,
      target: `under ${LIMIT_KB} kB`,
      verdict: verdictOf(total < LIMIT_KB),
    },
  ];
}

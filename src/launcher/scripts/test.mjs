import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ensureChromium, findFirefox } from './browsers.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { ensureFreshBuild } from './fresh-build.mjs';
import { fail, run } from './run.mjs';

const shared = process.env['DBC_SHARED'];
if (shared) {
  // npm moves to the project's root, and remembers in INIT_CWD where the path was typed.
  const folder = resolve(process.env['INIT_CWD'] ?? '', shared);
  if (!existsSync(join(folder, 'corpus'))) fail(`DBC_SHARED is set, but ${folder} holds no corpus folder.`);
  process.env['DBC_SHARED'] = folder;
} else {
  console.log('DBC_SHARED is not set: the tests on real game files are skipped.');
}

ensureDependencies();
await ensureChromium();
if (!findFirefox()) console.log('Firefox was not found: its smoke test is skipped.');

run('oxfmt --check');
run('oxlint');
run('tsc');
run('tsc -p src/worker');
run('vitest run');
ensureFreshBuild();
run('playwright test');

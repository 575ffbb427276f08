import { ensureChromium, findFirefox } from './browsers.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { ensureFreshBuild } from './fresh-build.mjs';
import { run } from './run.mjs';
import { resolveSharedFolder } from './shared-folder.mjs';

if (!resolveSharedFolder()) console.log('DBC_SHARED is not set: the tests on real game files are skipped.');

ensureDependencies();
await ensureChromium();
if (!findFirefox()) console.log('Firefox was not found: its smoke test is skipped.');

run('oxfmt --check');
run('oxlint');
run('knip');
run('tsc');
run('tsc -p src/worker');
run('vitest run');
ensureFreshBuild();
run('playwright test');

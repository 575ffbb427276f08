import { join } from 'node:path';
import { chromiumLaunchOptions, ensureChromium } from './browsers.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { ensureFreshBuild } from './fresh-build.mjs';
import { fail, projectRoot } from './run.mjs';
import { resolveSharedFolder } from './shared-folder.mjs';

resolveSharedFolder();
ensureDependencies();

// Loading TypeScript through Vite would set it to development, and the references would get React's slow build.
process.env['NODE_ENV'] = 'production';
const { runnerImport } = await import('vite');
const { module: bench } = await runnerImport(join(projectRoot, 'e2e/bench/main.ts'));

const options = bench.parseOptions(process.argv.slice(2));
if (typeof options === 'string') fail(options);
await ensureChromium();
ensureFreshBuild();
await bench.runBenchmark(options, chromiumLaunchOptions());

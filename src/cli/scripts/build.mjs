import { ensureDependencies } from './dependencies.mjs';
import { build, ensureFreshBuild } from './fresh-build.mjs';

ensureDependencies();
if (process.argv.includes('--if-stale')) ensureFreshBuild();
else build();

import { ensureDependencies } from './dependencies.mjs';
import { ensureFreshBuild } from './fresh-build.mjs';

ensureDependencies();
ensureFreshBuild();
await import(new URL('../../../dist-launcher/main.js', import.meta.url).href);

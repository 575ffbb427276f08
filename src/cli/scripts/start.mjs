import { ensureDependencies } from './dependencies.mjs';
import { ensureFreshBuild } from './fresh-build.mjs';

ensureDependencies();
ensureFreshBuild();
// npm moves to the project's root, but a relative --definitions counts from where it was typed.
if (process.env['npm_lifecycle_event'] === 'start') process.chdir(process.env['INIT_CWD'] ?? '.');
await import(new URL('../../../dist-cli/main.js', import.meta.url).href);

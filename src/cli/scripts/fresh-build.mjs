import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, run } from './run.mjs';

const INPUTS = [
  'src',
  'public',
  'index.html',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
];
const commandFolder = join(projectRoot, 'dist-cli');
const stampFile = join(commandFolder, 'inputs.sha256');

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = statSync(join(projectRoot, path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(join(projectRoot, path))
    .toSorted()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** By content, as modification times miss a deleted file and change with every checkout. */
function hashInputs() {
  const hash = createHash('sha256');
  for (const path of INPUTS.flatMap(filesUnder)) {
    if (!path.endsWith('.test.ts')) hash.update(`${path}\0`).update(readFileSync(join(projectRoot, path)));
  }
  return hash.digest('hex');
}

/** Builds the site into dist/ and the command into dist-cli/. */
export function build() {
  const inputs = hashInputs();
  rmSync(commandFolder, { recursive: true, force: true });
  run('vite build --logLevel warn');
  run('vite build --ssr src/cli/main.ts --outDir dist-cli --logLevel warn');
  writeFileSync(stampFile, inputs);
}

export function ensureFreshBuild() {
  const built = existsSync(join(projectRoot, 'dist', 'index.html')) && existsSync(stampFile);
  if (!built || readFileSync(stampFile, 'utf8') !== hashInputs()) build();
}

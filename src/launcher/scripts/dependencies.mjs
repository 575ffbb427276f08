import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, projectRoot, run } from './run.mjs';

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`dbc-viewer needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
}

/** Installs the locked packages, unless each dependency is already there in its pinned version. */
export function ensureDependencies() {
  checkNodeVersion();
  const { devDependencies } = readJson(join(projectRoot, 'package.json'));
  const installed = Object.entries(devDependencies).every(([name, version]) => {
    const manifest = join(projectRoot, 'node_modules', name, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === version;
  });
  if (installed) return;
  console.log('Installing the dependencies.');
  // No dependency needs an install script, and our own would build before the caller asks for it.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

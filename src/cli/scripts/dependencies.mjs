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
  if (major === 21 || (major === 22 && minor < 12)) {
    console.error(
      `The build tools do not support Node ${process.versions.node}. If they fail, use 22.12 or later.`,
    );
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
  console.error('Installing the dependencies.');
  // No dependency needs an install script, and our own would build before the caller asks for it.
  // An outer npm hands its own settings down, such as those of `npm install --global .`.
  run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund 1>&2');
}

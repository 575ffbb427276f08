// The scripts in this folder run before anything is installed or built, so they are plain JavaScript.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command in the project, with the project's own tools on PATH.
 * @param {string} commandLine Fixed text, never user input: the shell is what finds Windows' .cmd shims.
 * @returns {boolean} Whether it succeeded.
 */
export function tryRun(commandLine) {
  // Not on stdout, where callers of `npm pack` look for the package's name.
  console.error(`> ${commandLine}`);
  // Windows spells it Path, and a second spelling would be ignored.
  const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  const path = [join(projectRoot, 'node_modules', '.bin'), process.env[pathKey]].join(delimiter);
  const env = { ...process.env, [pathKey]: path };
  return spawnSync(commandLine, { cwd: projectRoot, env, shell: true, stdio: 'inherit' }).status === 0;
}

/** @param {string} commandLine */
export function run(commandLine) {
  if (!tryRun(commandLine)) fail(`Failed: ${commandLine}`);
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string[]} names Programs or their paths, in order of preference.
 * @returns {string | undefined} The path of the first that exists.
 */
export function findProgram(names) {
  const folders = (process.env['PATH'] ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => (/[\\/]/.test(name) ? [name] : folders.map((folder) => join(folder, name + suffix))))
    .find(isExecutable);
}

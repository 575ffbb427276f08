import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fail } from './run.mjs';

/**
 * Checks DBC_SHARED and makes it absolute.
 * @returns {boolean} Whether it is set.
 */
export function resolveSharedFolder() {
  const shared = process.env['DBC_SHARED'];
  if (!shared) return false;
  // npm moves to the project's root, and remembers in INIT_CWD where the path was typed.
  const folder = resolve(process.env['INIT_CWD'] ?? '', shared);
  if (!existsSync(join(folder, 'corpus'))) fail(`DBC_SHARED is set, but ${folder} holds no corpus folder.`);
  process.env['DBC_SHARED'] = folder;
  return true;
}

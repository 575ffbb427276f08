import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const setting: string | undefined = process.env['DBC_SHARED'];

if (setting && !existsSync(join(setting, 'corpus'))) {
  throw new Error(`DBC_SHARED is set to ${setting}, but there is no corpus folder in it.`);
}

/** Whether the tests on real game files can run. */
export const hasShared: boolean = Boolean(setting);

export function sharedPath(...parts: string[]): string {
  return resolve(setting ?? '', ...parts);
}

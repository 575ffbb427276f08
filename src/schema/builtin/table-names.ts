import { THEMES } from './themes';

/**
 * The names of each theme's tables. Working this out loads every theme, so a build replaces this module with
 * its value: see `precomputed` in vite.config.ts.
 */
export const TABLE_NAMES: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  await Promise.all(
    Object.entries(THEMES).map(async ([theme, load]) => [theme, (await load()).map(({ name }) => name)]),
  ),
);

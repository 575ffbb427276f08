import { createDefinitions, type KnownTable } from '../definitions';
import { possibleTables, suggestedTable } from '../identify-table';
import type { TableDefinition } from '../schema';
import { TABLE_NAMES } from './table-names';
import { THEMES } from './themes';

/** An open file: its name or its table's, and the table hash in its header. */
export interface WantedTable {
  readonly name: string;
  readonly hash?: string;
}

export type BuiltinLoader = (files: readonly WantedTable[]) => Promise<TableDefinition[]>;

export const BUILTIN_NAMES: readonly KnownTable[] = Object.values(TABLE_NAMES).flatMap((names) =>
  names.map((name) => ({ name })),
);

/**
 * Gives the tables of every theme that some file has needed so far. Only open files have a layout, a vote on
 * the build or keys to follow, so the other tables need nothing but their names.
 */
export function createBuiltinLoader(): BuiltinLoader {
  const known = createDefinitions({ known: BUILTIN_NAMES });
  const needed = new Set<string>();
  return async (files) => {
    // Core has the race and class masks that all sources borrow, and the builds that the user can choose from.
    if (files.length > 0) needed.add('core');
    const tables = new Set(
      files.flatMap(({ name, hash }) => [...possibleTables(name, hash, known), suggestedTable(name, known)]),
    );
    for (const [theme, names] of Object.entries(TABLE_NAMES)) {
      if (names.some((name) => tables.has(name))) needed.add(theme);
    }
    const themes = Object.entries(THEMES).filter(([theme]) => needed.has(theme));
    return (await Promise.all(themes.map(([, load]) => load()))).flat();
  };
}

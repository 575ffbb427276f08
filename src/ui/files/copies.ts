import type { Choices } from '../../worker/workspace/input';
import type { CopySummary, TableSummary } from '../../worker/workspace/summary';
import { choose } from '../workspace/workspace-store';

/** An archive's path from the Data folder down, which is all that tells a client's archives apart. */
export function shortArchivePath(path: string): string {
  return path.replace(/^(.*\/)?Data\//is, '');
}

/** The MPQ or zip that a copy came out of. */
export function containerOf({ archive, path }: CopySummary): string | undefined {
  return archive === undefined ? /^.*?\.zip(?=\/)/is.exec(path)?.[0] : shortArchivePath(archive);
}

/** Tells a table's copies apart. */
export function placeOf({ archive, path }: CopySummary): string {
  return archive === undefined ? path : shortArchivePath(archive);
}

/** These tables follow the load order again. */
export function withWinners(shown: Choices['shown'], tables: readonly TableSummary[]): Choices['shown'] {
  const keys = new Set(tables.map(({ name }) => name.toLowerCase()));
  return Object.fromEntries(Object.entries(shown).filter(([key]) => !keys.has(key)));
}

export function showCopy(table: TableSummary, id: CopySummary['id']): void {
  choose(({ shown }) => ({
    shown: id === table.winnerId ? withWinners(shown, [table]) : { ...shown, [table.name.toLowerCase()]: id },
  }));
}

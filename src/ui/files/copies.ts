import type { CopySummary, Drop, TableSummary } from '../../worker/contract';
import { nameSome } from '../../common/wording';
import { downloadTable } from '../work/downloads';
import { choose, withWinners } from '../work/workspace-store';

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

export function showCopy(table: TableSummary, id: CopySummary['id']): void {
  choose(({ shown }) => ({
    shown: id === table.winnerId ? withWinners(shown, [table]) : { ...shown, [table.name.toLowerCase()]: id },
  }));
}

/** What the user dropped, by its first few names. */
export function dropTitle({ files, isSample, stored }: Drop): string {
  if (isSample) return 'Sample data';
  const { refused = [], archives = [] } = stored?.report ?? {};
  const names = [...new Set([...files, ...archives, ...refused].map(({ path }) => path.split('/')[0] ?? ''))];
  return nameSome(names) || 'An empty folder';
}

/** Downloads the shown copy, with its edits. */
export function saveTable(table: string): void {
  void downloadTable(table);
}

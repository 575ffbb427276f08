import { archiveOf, compareLoadOrder, type ArchivePlace } from '../../archives/load-order';
import type { Choices } from './input';
import type { FoundTable } from './scan-drop';

/** The MPQs that hold tables, as a client would load them. */
export interface ArchiveStack {
  /** From the lowest priority to the highest. Archives of other locales are left out. */
  readonly archives: readonly ArchivePlace[];
  readonly localeFolders: readonly string[];
  readonly localeFolder: string | undefined;
}

/** Keeps, of an archive that was dropped twice, only the later drop's members. */
export function withoutOldArchives(found: readonly FoundTable[]): FoundTable[] {
  const latest = new Map(found.map(({ path, drop }) => [archiveOf(path)?.path, drop]));
  return found.filter(({ path, drop }) => {
    const archive = archiveOf(path);
    return !archive || latest.get(archive.path) === drop;
  });
}

export function stackArchives(found: readonly FoundTable[], choices: Choices): ArchiveStack {
  const places = found.flatMap(({ path }) => archiveOf(path) ?? []);
  const distinct = [...new Map(places.map((place) => [place.path, place])).values()];
  const tablesIn = (locale: string): number => places.filter((place) => place.locale === locale).length;
  const localeFolders = [...new Set(distinct.flatMap((place) => place.locale ?? []))].toSorted();
  const [fullest] = localeFolders.toSorted((a, b) => tablesIn(b) - tablesIn(a));
  const localeFolder = localeFolders.find((locale) => locale === choices.localeFolder) ?? fullest;

  const inClientOrder = distinct
    .filter((place) => place.locale === undefined || place.locale === localeFolder)
    .toSorted((a, b) => compareLoadOrder(a.path, b.path));
  // The archives that the user has ordered trade places; any that came later keep the client's.
  const reordered = (choices.archiveOrder ?? []).flatMap((path) =>
    inClientOrder.filter((place) => place.path === path),
  );
  const movable = new Set(reordered);
  const archives = inClientOrder.map((place) => (movable.has(place) ? (reordered.shift() ?? place) : place));
  return { archives, localeFolders, localeFolder };
}

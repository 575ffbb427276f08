import { archiveOf, isInTableFolder, type ArchivePlace } from '../archives/load-order';
import { stemOf } from '../schema/identify-table';
import { TABLE_NAME, type FoundTable } from './scan-drop';

export interface LoadOrder {
  /** From the lowest priority to the highest. Archives of other locales are left out. */
  readonly archives: readonly ArchivePlace[];
  /** The paths of those that the user has put above the loose files that were dropped before them. */
  readonly onTop: readonly string[];
}

/** What a file is, if no client reads its table from it. */
export type CopyKind = 'renamed' | 'cache';

export function copyKind({ path, header, server }: FoundTable, table: string): CopyKind | undefined {
  if (header?.format === 'WCH2' || /\.adb$/i.test(path)) return 'cache';
  const isExact = TABLE_NAME.test(path) && stemOf(path).toLowerCase() === table.toLowerCase();
  return isExact || server ? undefined : 'renamed';
}

const IN_ZIP = /\.zip\//i;

function depthOf(path: string): number {
  return path.split('/').length;
}

/** Of the loose files, only the latest drop's count; but an empty file replaces nothing. */
function currentLooseFiles(loose: readonly FoundTable[]): FoundTable[] {
  const latest = (loose.findLast((copy) => copy.state === 'file') ?? loose.at(-1))?.drop;
  return loose
    .filter((copy) => copy.drop === latest)
    .toSorted(
      (a, b) =>
        Number(TABLE_NAME.test(b.path)) - Number(TABLE_NAME.test(a.path)) ||
        Number(IN_ZIP.test(a.path)) - Number(IN_ZIP.test(b.path)) ||
        depthOf(a.path) - depthOf(b.path),
    );
}

/** A client never reads a table that lies elsewhere in an archive than in its table folder. */
function isMisplaced({ path }: FoundTable): boolean {
  return !isInTableFolder(path.slice(`${archiveOf(path)?.path}/`.length));
}

/** From the strongest claim to the weakest. `all` is in the order of the drops. */
export function rankCopies(table: string, all: readonly FoundTable[], order: LoadOrder): FoundTable[] {
  const real = all.filter((copy) => !copy.drop.isSample);
  const copies = real.some((copy) => copy.state === 'file') ? real : all;
  const exact = copies.filter((copy) => copy.state === 'file' && !copyKind(copy, table));
  // `Faction (1).dbc` that is dropped by itself is a download to look at. In a folder, it is a backup.
  const isPicked = ({ path, drop }: FoundTable): boolean =>
    depthOf(path) === 1 && !exact.some((copy) => copy.drop === drop);
  const competes = (copy: FoundTable): boolean => {
    const kind = copyKind(copy, table);
    return kind === undefined || (kind === 'renamed' && (exact.length === 0 || isPicked(copy)));
  };

  const looseFiles = copies.filter((copy) => !archiveOf(copy.path));
  const loose = currentLooseFiles(looseFiles.filter(competes));
  const members = order.archives
    .toReversed()
    .flatMap(({ path }) => copies.filter((copy) => archiveOf(copy.path)?.path === path));
  const loaded = members.filter((copy) => competes(copy) && !isMisplaced(copy));
  const looseAt = copies.findIndex((copy) => loose.includes(copy));
  const lastOnTop = loaded.findLastIndex(
    (copy) => order.onTop.includes(archiveOf(copy.path)?.path ?? '') && copies.indexOf(copy) > looseAt,
  );
  const others = looseFiles.filter((copy) => copyKind(copy, table));
  const latestOthers = [...new Map(others.map((copy) => [copy.path, copy])).values()].toReversed();
  return [...new Set([...loaded.slice(0, lastOnTop + 1), ...loose, ...loaded, ...members, ...latestOthers])];
}

export function winnerOf(copies: readonly FoundTable[]): FoundTable | undefined {
  // A delete marker hides the file of its own name only: 4.x deletes Item.dbc and brings Item.db2.
  const extension = (copy: FoundTable): string => copy.path.slice(-3).toLowerCase();
  const isDeleted = (copy: FoundTable, rank: number): boolean =>
    copies.slice(0, rank).some((above) => above.state === 'deleted' && extension(above) === extension(copy));
  return (
    copies.find((copy, rank) => copy.state === 'file' && !isDeleted(copy, rank)) ??
    copies.find((copy) => copy.state !== 'file')
  );
}

import { archiveOf, compareLoadOrder, type ArchivePlace } from '../archives/load-order';
import { splitFileId } from '../common/paths';
import type { Definitions } from '../schema/definitions';
import { detectBuild, type Detection } from '../schema/detect-build';
import { identifyTable } from '../schema/identify-table';
import type { Choices, FileId } from './input';
import { copyKind, rankCopies, winnerOf, type LoadOrder } from './rank-copies';
import type { FoundTable } from './scan-drop';
import type { ServerSet } from './server/server-set';

/** The MPQs that hold tables, as a client would load them. */
interface ArchiveStack extends LoadOrder {
  readonly localeFolders: readonly string[];
  readonly localeFolder: string | undefined;
}

/**
 * An archive replaces those of its name in earlier drops, from whatever folder. But where a member of it was
 * refused, the latest earlier copy of that member stays.
 */
function withoutOldArchives(found: readonly FoundTable[], refused: readonly FileId[]): FoundTable[] {
  const latest = new Map(found.map(({ path, drop }) => [archiveOf(path)?.name, drop]));
  const memberKey = ({ dropId, path }: { dropId: string | undefined; path: string }): string => {
    const archive = archiveOf(path);
    return `${dropId}/${archive?.name}${path.slice(archive?.path.length)}`.toLowerCase();
  };
  const wanted = new Set(refused.map(splitFileId).map(memberKey));
  const isKept = ({ path, drop }: FoundTable): boolean => {
    const archive = archiveOf(path);
    const newest = archive ? latest.get(archive.name) : drop;
    return newest === drop || wanted.delete(memberKey({ dropId: newest?.id, path }));
  };
  return found.toReversed().filter(isKept).toReversed();
}

/** Where the archive that a choice names is, or the one that has replaced it; −1 if it is closed. */
function positionOf(archives: readonly ArchivePlace[], chosen: string): number {
  const own = archives.findIndex(({ path }) => path === chosen);
  return own >= 0 ? own : archives.findIndex(({ name }) => name === archiveOf(chosen)?.name);
}

function stackArchives(found: readonly FoundTable[], choices: Choices): ArchiveStack {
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
  const reordered = [
    ...new Set(
      (choices.archiveOrder ?? []).flatMap((path) => inClientOrder[positionOf(inClientOrder, path)] ?? []),
    ),
  ];
  const movable = new Set(reordered);
  const archives = inClientOrder.map((place) => (movable.has(place) ? (reordered.shift() ?? place) : place));
  const firstOnTop = positionOf(archives, choices.looseBelow ?? '');
  const onTop = firstOnTop < 0 ? [] : archives.slice(firstOnTop).map(({ path }) => path);
  return { archives, onTop, localeFolders, localeFolder };
}

export interface CatalogEntry {
  readonly name: string;
  /** The copy that is shown: the winner, unless the user chose another. */
  readonly active: FoundTable;
  readonly winner: FoundTable;
  /** From the strongest claim to the weakest. */
  readonly copies: readonly FoundTable[];
  /** Every file of this table, also those that a later drop replaced. */
  readonly fileIds: readonly FileId[];
}

/** One set of tables: what is open, or the baseline. */
export interface Catalog extends ArchiveStack {
  /** By name in lower case, in alphabetical order. */
  readonly entries: ReadonlyMap<string, CatalogEntry>;
  readonly detection: Detection;
  /** Present while a dump is open. Its tables follow the client's in `entries`. */
  readonly server?: ServerSet;
}

function withDetection(
  entries: readonly CatalogEntry[],
  stack: ArchiveStack,
  definitions: Definitions,
): Catalog {
  const keyed = entries.map((entry) => [entry.name.toLowerCase(), entry] as const);
  const readable = entries.filter(({ active }) => active.header);
  // The sample is no evidence of the build of real files beside it.
  const real = readable.filter(({ active }) => !active.drop.isSample);
  const files = (real.length > 0 ? real : readable).flatMap(({ name, active: { header } }) =>
    header ? [{ table: name, header }] : [],
  );
  return {
    ...stack,
    entries: new Map(keyed.toSorted(([a], [b]) => (a < b ? -1 : 1))),
    detection: detectBuild(files, definitions),
  };
}

/** `found` is in the order of the drops. */
export function createCatalog(
  found: readonly FoundTable[],
  choices: Choices,
  definitions: Definitions,
  refused: readonly FileId[] = [],
): Catalog {
  const closed = new Set(choices.closed);
  const open = withoutOldArchives(found, refused).filter((copy) => !closed.has(copy.id));
  const current = new Set(open);
  const stack = stackArchives(open, choices);
  const tables = new Map<string, { name: string; all: FoundTable[] }>();
  for (const copy of found.filter(({ id }) => !closed.has(id))) {
    const given = choices.files[copy.id]?.table ?? identifyTable(copy.path, copy.header, definitions);
    const name = definitions.names.get(given.toLowerCase()) ?? given;
    const table = tables.get(name.toLowerCase()) ?? { name, all: [] };
    table.all.push(copy);
    tables.set(name.toLowerCase(), table);
  }

  const entries = [...tables].flatMap(([key, { name, all }]): CatalogEntry[] => {
    const copies = rankCopies(
      name,
      all.filter((copy) => current.has(copy)),
      stack,
    );
    const winner = winnerOf(copies);
    if (!winner) return [];
    const active = copies.find((copy) => copy.id === choices.shown[key]) ?? winner;
    return [{ name, active, winner, copies, fileIds: all.map((copy) => copy.id) }];
  });
  return withDetection(entries, stack, definitions);
}

/** The copies that lie below an archive or, with `*`, below each table's winner. */
export function shadowedCatalog(main: Catalog, below: string, definitions: Definitions): Catalog {
  const limit = positionOf(main.archives, below);
  const lower = main.archives.slice(0, below === '*' ? undefined : Math.max(0, limit));
  const isLooseLower = below === '*' || main.onTop.includes(main.archives[limit]?.path ?? '');
  const entries = [...main.entries.values()].flatMap((entry): CatalogEntry[] => {
    const isWinnerLoose = below === '*' && !archiveOf(entry.winner.path);
    const copies = entry.copies
      .slice(below === '*' ? entry.copies.indexOf(entry.winner) + 1 : 0)
      .filter((copy) => {
        const archive = archiveOf(copy.path);
        if (archive) return lower.some(({ path }) => path === archive.path);
        return isLooseLower && !isWinnerLoose && !copy.server && !copyKind(copy, entry.name);
      });
    const winner = winnerOf(copies);
    return winner ? [{ name: entry.name, active: winner, winner, copies, fileIds: [] }] : [];
  });
  return withDetection(entries, { ...main, archives: lower }, definitions);
}

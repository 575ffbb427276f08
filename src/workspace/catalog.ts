import { archiveOf, compareLoadOrder, isInTableFolder, type ArchivePlace } from '../archives/load-order';
import type { Definitions } from '../schema/definitions';
import { detectBuild, type Detection } from '../schema/detect-build';
import { identifyTable } from '../schema/identify-table';
import type { Choices, FileId } from './input';
import { TABLE_NAME, type FoundTable } from './scan-drop';
import type { ServerSet } from './server/server-set';

/** The MPQs that hold tables, as a client would load them. */
interface ArchiveStack {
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
  const reordered = (choices.archiveOrder ?? []).flatMap((path) =>
    inClientOrder.filter((place) => place.path === path),
  );
  const movable = new Set(reordered);
  const archives = inClientOrder.map((place) => (movable.has(place) ? (reordered.shift() ?? place) : place));
  return { archives, localeFolders, localeFolder };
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

function rankCopies(all: readonly FoundTable[], stack: ArchiveStack): FoundTable[] {
  const real = all.filter((copy) => !copy.drop.isSample);
  const copies = real.some((copy) => copy.state === 'file') ? real : all;
  const archived = stack.archives
    .toReversed()
    .flatMap(({ path }) => copies.filter((copy) => archiveOf(copy.path)?.path === path))
    .toSorted((a, b) => Number(isMisplaced(a)) - Number(isMisplaced(b)));
  return [...currentLooseFiles(copies.filter((copy) => !archiveOf(copy.path))), ...archived];
}

function winnerOf(copies: readonly FoundTable[]): FoundTable | undefined {
  // A delete marker hides the file of its own name only: 4.x deletes Item.dbc and brings Item.db2.
  const extension = (copy: FoundTable): string => copy.path.slice(-3).toLowerCase();
  const isDeleted = (copy: FoundTable, rank: number): boolean =>
    copies.slice(0, rank).some((above) => above.state === 'deleted' && extension(above) === extension(copy));
  return (
    copies.find((copy, rank) => copy.state === 'file' && !isDeleted(copy, rank)) ??
    copies.find((copy) => copy.state !== 'file')
  );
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
): Catalog {
  const closed = new Set(choices.closed);
  const open = withoutOldArchives(found).filter((copy) => !closed.has(copy.id));
  const stack = stackArchives(open, choices);
  const tables = new Map<string, { name: string; all: FoundTable[] }>();
  for (const copy of open) {
    const name = choices.files[copy.id]?.table ?? identifyTable(copy.path, copy.header, definitions);
    const table = tables.get(name.toLowerCase()) ?? { name, all: [] };
    table.all.push(copy);
    tables.set(name.toLowerCase(), table);
  }

  const entries = [...tables].flatMap(([key, { name, all }]): CatalogEntry[] => {
    const copies = rankCopies(all, stack);
    const winner = winnerOf(copies);
    if (!winner) return [];
    const active = copies.find((copy) => copy.id === choices.shown[key]) ?? winner;
    return [{ name, active, winner, copies, fileIds: all.map((copy) => copy.id) }];
  });
  return withDetection(entries, stack, definitions);
}

/** The copies that lie below an archive or, with `*`, below each table's winner. */
export function shadowedCatalog(main: Catalog, below: string, definitions: Definitions): Catalog {
  const limit = main.archives.findIndex(({ path }) => path === below);
  const lower = main.archives.slice(0, below === '*' ? undefined : Math.max(0, limit));
  const entries = [...main.entries.values()].flatMap((entry): CatalogEntry[] => {
    const copies = entry.copies
      .slice(below === '*' ? entry.copies.indexOf(entry.winner) + 1 : 0)
      .filter((copy) => lower.some(({ path }) => path === archiveOf(copy.path)?.path));
    const winner = winnerOf(copies);
    return winner ? [{ name: entry.name, active: winner, winner, copies, fileIds: [] }] : [];
  });
  return withDetection(entries, { ...main, archives: lower }, definitions);
}

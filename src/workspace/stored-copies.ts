import { archiveOf } from '../archives/load-order';
import { blobSource } from '../common/byte-source';
import { distinctByPath } from '../common/collections';
import { FileError } from '../common/errors';
import { fileIdOf, splitFileId } from '../common/paths';
import type { Task } from '../common/task';
import { countOf } from '../common/wording';
import { openTable } from '../formats/open-table';
import type { Definitions } from '../schema/definitions';
import { identifyTable } from '../schema/identify-table';
import type { Choices, Drop, FileBytes, FileId, StoredDrop } from './input';
import {
  scanDrop,
  TABLE_NAME,
  type DropScan,
  type FoundTable,
  type NamedSource,
  type Refusal,
  type ScannedDrop,
} from './scan-drop';

// A file on disk can change at any time, and then cannot be read. So a later look at a drop only adds to what
// was found in it, and a file is read from its stored copy as soon as there is one.

interface Context {
  readonly definitions: Definitions;
  readonly choices: Choices;
  readonly task: Task;
}

/** The lists of a scan whose files are worth a copy. */
const FILE_LISTS = ['tables', 'definitionFiles', 'dumps', 'pictures'] as const;

export function filesOf(scan: DropScan): NamedSource[] {
  return FILE_LISTS.flatMap((list): NamedSource[] => scan[list]);
}

export function refusedIds(scanned: readonly ScannedDrop[]): FileId[] {
  return scanned.flatMap(({ drop, scan }) => scan.refused.map((file) => fileIdOf(drop, file)));
}

function pathsOf(files: readonly { readonly path: string }[]): Set<string> {
  return new Set(files.map(({ path }) => path));
}

/** `known` with the files that only `more` has, and without those that are refused. */
function mergeScans(known: DropScan, more: DropScan, refused: Refusal[]): DropScan {
  const bad = pathsOf(refused);
  const scan = { ...known, refused };
  for (const list of FILE_LISTS) {
    const files = distinctByPath<NamedSource>(known[list], more[list]).filter(({ path }) => !bad.has(path));
    Object.assign(scan, { [list]: files });
  }
  return scan;
}

function scanFiles(
  drop: Drop<FileBytes>,
  files: Drop<FileBytes>['files'],
  { definitions, task }: Context,
): Promise<DropScan> {
  return scanDrop({ ...drop, files }, [...definitions.names.values()], task);
}

async function withCopies(
  known: DropScan,
  drop: Drop<FileBytes>,
  { files, report }: StoredDrop,
  context: Context,
): Promise<DropScan> {
  const sources = new Map(filesOf(known).map(({ path, source }) => [path, source]));
  for (const { path, blob, marker } of files) {
    const source = sources.get(path);
    // In place, so that all that was worked out from these bytes still holds.
    if (source && !marker) Object.assign(source, blobSource(blob));
  }
  const absent = files.filter(({ path }) => !sources.has(path));
  const more = await scanFiles(drop, absent, context);
  const opened = pathsOf([...files, ...report.archives]);
  const stillRefused = known.refused.filter(({ path }) => !opened.has(path));
  const scan = mergeScans(known, more, distinctByPath(report.refused, more.refused, stillRefused));
  return {
    ...scan,
    archives: distinctByPath(known.archives, report.archives),
    passedOver: report.passedOver,
  };
}

/** Looks at the dropped files again, for what has no copy or had no known name. */
async function withOriginals(known: DropScan, drop: Drop<FileBytes>, context: Context): Promise<DropScan> {
  const seen = pathsOf([...filesOf(known), ...known.refused]);
  for (const { dropId, path } of context.choices.closed.map(splitFileId)) {
    if (dropId === drop.id) seen.add(path);
  }
  const isNew = ({ path }: { readonly path: string }): boolean => !seen.has(path);
  const more = await scanFiles(drop, drop.files.filter(isNew), context);
  const lost = more.refused.filter((refusal) => isNew(refusal) && TABLE_NAME.test(refusal.path));
  const scan = mergeScans(known, more, distinctByPath(known.refused, lost));
  const found = filesOf(scan).length - filesOf(known).length;
  return {
    ...scan,
    archives: distinctByPath(more.archives, known.archives),
    passedOver: Math.max(0, known.passedOver - found),
  };
}

async function faultOf({ path, source, header, drop }: FoundTable): Promise<string | undefined> {
  if (header?.rowCount === 0 && header.claimedRows !== undefined) {
    return `The file is cut short: its header calls for ${countOf(header.claimedRows, 'record')}, and it holds none.`;
  }
  // A loose WDBC file opens whenever its header does.
  if (header?.format === 'WDBC' && drop.files.some((file) => file.path === path)) return undefined;
  try {
    await openTable(source);
    return undefined;
  } catch (error) {
    if (error instanceof FileError) return error.message;
    throw error;
  }
}

/** A damaged table opens as far as it can, but one with no row to show does not replace an open one. */
async function withoutBadReplacements(
  scan: DropScan,
  earlier: readonly ScannedDrop[],
  { definitions, choices, task }: Context,
): Promise<DropScan> {
  if (earlier.length === 0 || scan.tables.length === 0) return scan;
  const closed = new Set(choices.closed);
  const nameOf = ({ id, path, header }: FoundTable): string =>
    (choices.files[id]?.table ?? identifyTable(path, header, definitions)).toLowerCase();
  const open = new Set(
    earlier
      .flatMap((entry) => entry.scan.tables)
      .filter(({ id, header }) => header && header.rowCount > 0 && !closed.has(id))
      .map(nameOf),
  );
  const replacing = scan.tables.filter((table) => table.header && open.has(nameOf(table)));
  const refused: Refusal[] = [];
  for (const [index, table] of replacing.entries()) {
    await task.checkpoint(index / replacing.length);
    const fault = await faultOf(table);
    if (fault) refused.push({ path: table.path, message: `${fault} It does not replace the earlier copy.` });
  }
  return mergeScans(scan, scan, distinctByPath(scan.refused, refused));
}

/** Scans the drops that are new, and again those with an MPQ once more table names are known. */
export async function scanDrops(
  drops: readonly Drop<FileBytes>[],
  earlier: readonly ScannedDrop[],
  context: Context,
): Promise<ScannedDrop[]> {
  const knownCount = context.definitions.names.size;
  const scanned: ScannedDrop[] = [];
  for (const sent of drops) {
    const known = earlier.find((entry) => entry.drop.id === sent.id);
    const { stored } = sent;
    // A known drop is taken as it is now, as it may have changed sides.
    const drop = { ...sent, files: known?.drop.files ?? sent.files, stored: stored ?? known?.drop.stored };
    let scan = known?.scan ?? (await scanFiles(drop, stored ? [] : drop.files, context));
    if (stored && stored !== known?.drop.stored) scan = await withCopies(scan, drop, stored, context);

    const mayHoldMore = known
      ? known.knownCount < knownCount && scan.archives.some(({ path }) => archiveOf(path))
      : stored !== undefined;
    if (mayHoldMore && drop.savedAt === undefined) scan = await withOriginals(scan, drop, context);

    // The catalog tells drops apart by identity.
    scan = { ...scan, tables: scan.tables.map((table) => ({ ...table, drop })) };
    if (!known && !stored) {
      const beneath = scanned.filter((entry) => entry.drop.side === drop.side && !entry.drop.isSample);
      scan = await withoutBadReplacements(scan, beneath, context);
    }
    scanned.push({ drop, scan, knownCount });
  }
  return scanned;
}

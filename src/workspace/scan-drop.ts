import { archiveOf, RENAMED_MPQ } from '../archives/load-order';
import { blobSource, bytesSource, type ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import { byPath, fileIdOf, fileNameOf } from '../common/paths';
import type { Task } from '../common/task';
import { formatCount } from '../common/wording';
import { magicOf } from '../formats/bytes';
import { MAX_OPEN_TABLES, MAX_TABLE_BYTES } from '../formats/limits';
import { readTableHeader } from '../formats/open-table';
import type { TableHeader } from '../formats/table-file';
import { serialOf } from './derived';
import type { ContentVersion, Drop, FileBytes, FileId, FoundArchive, Refusal } from './input';
import type { FoundDump, ServerSource } from './server/server-set';

export interface NamedSource {
  readonly path: string;
  readonly source: ByteSource;
}

export interface FoundTable extends NamedSource {
  readonly id: FileId;
  readonly version: ContentVersion;
  readonly drop: Drop<FileBytes>;
  /** An archive can also mark a table as `deleted`, or hold only a `patch` to it. */
  readonly state: 'file' | 'empty' | 'deleted' | 'patch';
  /** Present in the state `file`. */
  readonly header?: TableHeader;
  /** Present for a table of a server's dump. `source` is then the last file that has a say in it. */
  readonly server?: ServerSource;
}

export type { FoundArchive, Refusal };

/** What a drop holds, from headers and directories alone. */
export interface DropScan {
  readonly tables: FoundTable[];
  readonly definitionFiles: NamedSource[];
  readonly dumps: FoundDump[];
  readonly pictures: NamedSource[];
  /** Each asks an MPQ that does not list all its files for one by its path. */
  readonly unlisted: ((path: string) => NamedSource | undefined)[];
  readonly archives: FoundArchive[];
  readonly refused: Refusal[];
  passedOver: number;
}

export interface ScannedDrop {
  readonly drop: Drop<FileBytes>;
  readonly scan: DropScan;
  /** How many table names its archives were searched for. */
  readonly knownCount: number;
}

interface Scanner {
  readonly drop: Drop<FileBytes>;
  readonly scan: DropScan;
  readonly knownTables: readonly string[];
  /** These are read through, one at a time, after the rest. */
  readonly dumpFiles: NamedSource[];
  /** How many archives inside others were met. */
  nestedCount: number;
}

export const TABLE_NAME = /\.(dbc|db2|adb)$|(^|\/)DBCache\.bin[^/]*$/i;
export const DEFINITION_NAME = /\.dbd([efm]|\.txt)?$|(^|[\\/])manifest\.json$/i;
const DUMP_NAME = /\.(sql|csv)(\.gz)?$/i;
// A client has a hundred thousand textures, and these are the ones that tables show.
const CLIENT_PICTURE = /(^|\/)Interface\/(Icons|Spellbook|WorldMap)\/.*\.blp$/i;
const LOOSE_PICTURE = /^([^/]*\/)?(?!\._)[^/]*\.blp$/i;
const ARCHIVE_NAME = /\.(mpq|zip)$/i;
const PACKED_NAME = /\.(mpq|zip|7z|rar)(\.\w+)?$/i;
// An MPQ in a zip in a zip. A zip can hold itself, or a million others.
const MAX_DEPTH = 2;
const MAX_NESTED_ARCHIVES = 256;
// A client folder holds thousands of these; anything else is worth one small read, as tables get renamed.
const NEVER_A_TABLE =
  /\.(lua|xml|toc|blp|tga|m2|skin|anim|wmo|adt|wdt|wdl|mp3|ogg|wav|avi|ttf|jpg|png|exe|dll|wtf|md|html)$/i;
// Left beside every file by macOS's archiver, under the same name.
const RESOURCE_FORK = /(^|\/)\._[^/]*$/;
const MOD_SCRIPT = /^((?:.*\/)?server)\/sql\/(?:revert\/)?([^/]+)\.sql$/;
const FILES_AT_ONCE = 256;

function foundIn(drop: Drop<FileBytes>, file: NamedSource): Omit<FoundTable, 'state'> {
  return { ...file, id: fileIdOf(drop, file), version: serialOf(file.source), drop };
}

async function scanArchive(scanner: Scanner, { path, source }: NamedSource, depth: number): Promise<void> {
  const isNested = depth > 0;
  const { scan, drop, knownTables } = scanner;
  const { openArchive } = await import('../archives/open-archive');
  if (isNested && (depth > MAX_DEPTH || ++scanner.nestedCount > MAX_NESTED_ARCHIVES)) {
    throw new FileError('limit', 'There are too many archives inside others. Unpack the outer ones first.');
  }
  if (isNested && source.size > MAX_TABLE_BYTES) {
    throw new FileError('limit', 'An archive inside another is limited to 1 GiB. Unpack it first.');
  }
  // A packed member cannot be read by range cheaply, so an archive inside another is unpacked once.
  const bytes = isNested ? bytesSource(await source.read(0, source.size)) : source;
  const isPicture = (member: string): boolean =>
    !RESOURCE_FORK.test(member) &&
    (CLIENT_PICTURE.test(member) || (!archiveOf(path) && LOOSE_PICTURE.test(member)));
  const wants = (member: string): boolean =>
    isPicture(member) ||
    [TABLE_NAME, DEFINITION_NAME, DUMP_NAME].some((name) => name.test(member)) ||
    (archiveOf(path) === undefined ? PACKED_NAME : /\.mpq$/i).test(member);
  const { members, notices, passedOver, find } = await openArchive(bytes, { knownTables, wants });
  checkTableCount(members.filter((member) => TABLE_NAME.test(member.path)).length);
  scan.archives.push({ path, notices });
  scan.passedOver += passedOver;
  if (find) {
    scan.unlisted.push((name) => {
      const member = find(name);
      return member && { path: `${path}/${name}`, source: member.source };
    });
  }

  for (let start = 0; start < members.length; start += FILES_AT_ONCE) {
    const batch = members.slice(start, start + FILES_AT_ONCE).map(async ({ state, ...member }) => {
      const file = { source: member.source, path: `${path}/${member.path}` };
      if (isPicture(member.path)) {
        if (state === 'file') scan.pictures.push(file);
      } else if (state === 'file') await scanFile(scanner, file, depth + 1);
      else scan.tables.push({ ...foundIn(drop, file), state });
    });
    await Promise.all(batch);
  }
}

async function scanTable({ scan, drop }: Scanner, file: NamedSource): Promise<void> {
  const found = foundIn(drop, file);
  if (file.source.size === 0 && TABLE_NAME.test(file.path)) scan.tables.push({ ...found, state: 'empty' });
  else scan.tables.push({ ...found, state: 'file', header: await readTableHeader(file.source) });
}

/** A table, or else an archive that was renamed. Documents are zips too, so a folder's are left alone. */
async function scanByContent(
  scanner: Scanner,
  file: NamedSource,
  depth: number,
  isAlone: boolean,
): Promise<void> {
  try {
    await scanTable(scanner, file);
  } catch (error) {
    if (!(error instanceof FileError) || error.kind !== 'not-a-table') throw error;
    const magic = magicOf(await file.source.read(0, 4));
    const isZip = magic === 'PK\u0003\u0004' && (isAlone || PACKED_NAME.test(file.path));
    if (magic !== 'MPQ\u001A' && !isZip) throw error;
    await scanArchive(scanner, isZip ? file : { ...file, path: file.path + RENAMED_MPQ }, depth);
  }
}

/** `depth` is the number of archives around the file. */
async function scanFile(scanner: Scanner, file: NamedSource, depth: number): Promise<void> {
  const { scan, drop } = scanner;
  const { path } = file;
  const isAlone = drop.files.length === 1 && depth === 0;
  try {
    if (RESOURCE_FORK.test(path)) scan.passedOver++;
    else if (DEFINITION_NAME.test(path)) scan.definitionFiles.push(file);
    else if (DUMP_NAME.test(path)) scanner.dumpFiles.push(file);
    else if (ARCHIVE_NAME.test(path)) await scanArchive(scanner, file, depth);
    else if (CLIENT_PICTURE.test(path) || LOOSE_PICTURE.test(path)) {
      if (isAlone) (await import('../formats/blp')).decodeBlp(await file.source.read(0, MAX_TABLE_BYTES));
      scan.pictures.push(file);
    } else if (NEVER_A_TABLE.test(path) && !isAlone) scan.passedOver++;
    else await scanByContent(scanner, file, depth, isAlone);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const { message, kind } = error;
    if (TABLE_NAME.test(path) || ARCHIVE_NAME.test(path)) scan.refused.push({ path, message });
    else if (isAlone || kind !== 'not-a-table') scan.refused.push({ path, message, isStray: true });
    else scan.passedOver++;
  }
}

/** A mod from `Download mod` repeats each table as a script and its reverse, which read together say nothing true. */
function withoutModScripts(files: readonly NamedSource[], tables: readonly FoundTable[]): NamedSource[] {
  const paths = new Set([...files, ...tables].map(({ path }) => path));
  return files.filter(({ path }) => {
    const [, folder, name] = MOD_SCRIPT.exec(path) ?? [];
    return !(paths.has(`${folder}/dbc/${name}.dbc`) && paths.has(`${folder}/sql/revert/${name}.sql`));
  });
}

export function checkTableCount(count: number): void {
  if (count <= MAX_OPEN_TABLES) return;
  const [found, limit] = [count, MAX_OPEN_TABLES].map(formatCount);
  throw new FileError(
    'limit',
    `That would make ${found} open tables, and the limit is ${limit}. Open fewer at a time.`,
  );
}

/** `knownTables` are the names to look for in archives that do not list their files. */
export async function scanDrop(
  drop: Drop<FileBytes>,
  knownTables: readonly string[],
  task: Task,
): Promise<DropScan> {
  checkTableCount(drop.files.filter(({ path }) => TABLE_NAME.test(path)).length);
  const scan: DropScan = {
    tables: [],
    definitionFiles: [],
    dumps: [],
    pictures: [],
    unlisted: [],
    archives: [],
    refused: [],
    passedOver: 0,
  };
  const dumpFiles: NamedSource[] = [];
  const scanner = { drop, scan, knownTables, dumpFiles, nestedCount: 0 };
  for (let start = 0; start < drop.files.length; start += FILES_AT_ONCE) {
    await task.checkpoint(start / drop.files.length);
    const batch = drop.files.slice(start, start + FILES_AT_ONCE);
    await Promise.all(
      batch.map(async ({ path, blob, marker, kind }) => {
        const file = { path, source: 'read' in blob ? blob : blobSource(blob) };
        if (marker) scan.tables.push({ ...foundIn(drop, file), state: marker });
        else if (kind === 'picture') scan.pictures.push(file);
        else await scanFile(scanner, file, 0);
      }),
    );
  }
  const dumps = withoutModScripts(dumpFiles, scan.tables);
  scan.passedOver += dumpFiles.length - dumps.length;
  if (dumps.length > 0) {
    const { scanDumps } = await import('./server/scan-dumps');
    await scanDumps(drop, dumps, knownTables, scan, task);
  }
  // Reads finish in any order.
  for (const list of [scan.tables, scan.definitionFiles, scan.archives, scan.refused]) {
    list.sort(byPath);
  }
  // The last definition of a table is used, and a backup's name is longer than the original's.
  const nameLength = ({ path }: NamedSource): number => fileNameOf(path).length;
  scan.definitionFiles.sort((a, b) => nameLength(b) - nameLength(a));
  return scan;
}

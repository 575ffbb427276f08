import { blobOf, blobSource, type ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import { byPath, fileIdOf } from '../../common/paths';
import { partOf, type Task } from '../../common/task';
import type { DumpFile } from '../../formats/dump/dump-tables';
import { CSV_NAME, csvTableName, openDump } from '../../formats/dump/open-dump';
import { isPrivateTable } from '../../schema/server/private-tables';
import { SERVER_TABLES } from '../../schema/server/server-schema';
import type { Drop, FileBytes } from '../input';
import type { FoundDump } from './server-set';

type NamedSource = Pick<FoundDump, 'path' | 'source'>;

interface DumpScans {
  readonly dumps: FoundDump[];
  readonly refused: { readonly path: string; readonly message: string }[];
  passedOver: number;
}

/** A packed member cannot be read by range cheaply, so it is unpacked once. */
async function unpacked(member: ByteSource): Promise<ByteSource> {
  return blobSource(blobOf([await member.read(0, member.size)]));
}

/** Folders hold all sorts of CSV files, and only those named as a server's table are taken for one. */
function checkCsvName(path: string, isInFolder: boolean, clientTables: readonly string[]): void {
  const name = csvTableName(path).toLowerCase();
  const client = clientTables.find((known) => known.toLowerCase() === name);
  if (client) {
    throw new FileError('not-a-table', `To take in its rows, open ${client}, press Edit and then Import.`);
  }
  if (isInFolder && !SERVER_TABLES.has(name) && !name.endsWith('_dbc')) {
    throw new FileError('not-a-table', "It is not named as a server's table.");
  }
}

function folderOf({ path }: NamedSource): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** A database of players may come as a file for each table, and then all of its folder is private. */
function withPrivacy(dumps: readonly Omit<FoundDump, 'isPrivate'>[]): FoundDump[] {
  const holding = new Set(dumps.filter(({ file }) => file.steps.some(isPrivateTable)));
  const folders = new Set([...holding].map(folderOf));
  const isOfWorld = ({ steps }: DumpFile): boolean =>
    steps.some(({ table = '' }) => SERVER_TABLES.has(table.toLowerCase()) || /_(dbc|template)$/i.test(table));
  return dumps.map((dump) => ({
    ...dump,
    isPrivate: holding.has(dump) || (folders.has(folderOf(dump)) && !isOfWorld(dump.file)),
  }));
}

/** Reads each file through, in the order of their paths, and adds it to `scan` as a dump or a refusal. */
export async function scanDumps(
  drop: Drop<FileBytes>,
  files: readonly NamedSource[],
  clientTables: readonly string[],
  scan: DumpScans,
  task: Task,
): Promise<void> {
  const loose = new Set(drop.files.map(({ path }) => path));
  const total = files.reduce((sum, { source }) => sum + source.size, 1);
  const dumps: Omit<FoundDump, 'isPrivate'>[] = [];
  let done = 0;
  for (const { path, source: stored } of files.toSorted(byPath)) {
    const part = partOf(task, done / total, (done + stored.size) / total);
    done += stored.size;
    // The command names a lone file by its whole path.
    const isAlone = drop.files.length === 1 && loose.has(path);
    const isInFolder = path.includes('/') && !isAlone;
    try {
      if (CSV_NAME.test(path)) checkCsvName(path, isInFolder, clientTables);
      const source = loose.has(path) ? stored : await unpacked(stored);
      dumps.push({ id: fileIdOf(drop, { path }), path, source, file: await openDump(path, source, part) });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const wasMeant = !isInFolder && (drop.files.length === 1 || !CSV_NAME.test(path));
      if (wasMeant || error.kind !== 'not-a-table') scan.refused.push({ path, message: error.message });
      else scan.passedOver++;
    }
  }
  scan.dumps.push(...withPrivacy(dumps));
}

/**
 * Writes the plainest MPQ, which the clients from 1.12 to 3.3.5a all load: a version 1 header, the files,
 * the hash table, the block table. No attributes, signature, checksums or file encryption.
 */
import { zlibSync } from 'fflate';
import { FileError } from '../../common/errors';
import { partOf, type Task } from '../../common/task';
import { joinBytes, totalLength, wordBytes } from '../../formats/bytes';
import { applyCipher, BLOCK_TABLE_KEY, HASH_TABLE_KEY, hashName, HashRow, nameBytes } from './crypt';
import { BlockFlag, NEVER_USED, type Block } from './file-index';
import { HEADER_MAGIC, HEADER_SIZES } from './header';
import { MethodByte } from './methods';
import { LISTFILE_NAME } from './open-mpq';

export interface FileToPack {
  /** As in `DBFilesClient/Spell.dbc`, with either kind of slash. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

const SECTOR_SHIFT = 3;
const SECTOR_BYTES = 512 << SECTOR_SHIFT;
const SECTORS_PER_CHECKPOINT = 16;
/** Within sectors this small, the default level takes over half as long again to save a ninth of the size. */
export const ZLIB_LEVEL = 1;
const MIN_HASH_ENTRIES = 16;
/** Offsets in a version 1 archive are 32 bits wide. */
const MAX_ARCHIVE_BYTES = 2 ** 32 - 1;

/** A reader takes a sector as compressed only if it is shorter than its plain size. */
export function zlibSector(plain: Uint8Array): Uint8Array {
  // The smallest hash table has as many entries as a sector has bytes.
  const stream = zlibSync(plain, { level: ZLIB_LEVEL, mem: 0 });
  return 1 + stream.length < plain.length ? joinBytes([Uint8Array.of(MethodByte.zlib), stream]) : plain;
}

/** Where each sector starts and the last ends, counted from the start of this table. */
export function sectorTable(sectors: readonly Uint8Array[]): Uint8Array {
  let end = 4 * (sectors.length + 1);
  return wordBytes([end, ...sectors.map(({ length }) => (end += length))]);
}

async function compress(bytes: Uint8Array, task: Task): Promise<Uint8Array> {
  const sectors: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += SECTOR_BYTES) {
    if (sectors.length % SECTORS_PER_CHECKPOINT === 0) await task.checkpoint(at / bytes.length);
    sectors.push(zlibSector(bytes.subarray(at, at + SECTOR_BYTES)));
  }
  return joinBytes([sectorTable(sectors), ...sectors]);
}

/** Unencrypted. An entry is two hashes of the name, its language and platform, and its block's index. */
export function hashTable(
  files: readonly { readonly path: string; readonly language?: number }[],
  length: number,
): Uint8Array {
  const entries = Array.from<number[] | undefined>({ length });
  for (const [blockIndex, { path, language = 0 }] of files.entries()) {
    const name = nameBytes(path);
    let slot = hashName(name, HashRow.slot) % length;
    while (entries[slot]) slot = (slot + 1) % length;
    entries[slot] = [hashName(name, HashRow.checkA), hashName(name, HashRow.checkB), language, blockIndex];
  }
  return wordBytes(entries.flatMap((entry) => entry ?? [NEVER_USED, NEVER_USED, NEVER_USED, NEVER_USED]));
}

/** Unencrypted. */
export function blockTable(blocks: readonly Block[]): Uint8Array {
  return wordBytes(
    blocks.flatMap(({ offset, storedSize, size, flags }) => [offset, storedSize, size, flags]),
  );
}

/** The files under the names that clients and extractors expect, then the list of those names. */
function withListfile(files: readonly FileToPack[]): FileToPack[] {
  const named = files.map(({ path, bytes }) => ({
    path: path
      .replaceAll('/', '\\')
      .replace(/^\\+/, '')
      .replace(/\.dbc$/i, '.dbc'),
    bytes,
  }));
  const taken = new Set([LISTFILE_NAME]);
  for (const { path } of named) {
    if (taken.has(path.toLowerCase()))
      throw new FileError('unsupported', `An MPQ cannot hold ${path} twice.`);
    taken.add(path.toLowerCase());
  }
  return [
    ...named,
    { path: LISTFILE_NAME, bytes: nameBytes(named.map(({ path }) => `${path}\r\n`).join('')) },
  ];
}

/** Rejects with a `FileError` if a name repeats or the archive would pass 4 GiB. */
export async function writeMpq(
  files: readonly FileToPack[],
  task: Task,
  method: 'zlib' | 'stored' = 'zlib',
): Promise<Uint8Array<ArrayBuffer>> {
  const members = withListfile(files);
  const total = totalLength(members.map(({ bytes }) => bytes)) || 1;
  const contents: Uint8Array[] = [];
  const blocks: Block[] = [];
  let offset: number = HEADER_SIZES[0];
  let done = 0;
  for (const { bytes } of members) {
    const part = partOf(task, done / total, (done + bytes.length) / total);
    await part.checkpoint(0);
    const isCompressed = method === 'zlib' && bytes.length > 0;
    const stored = isCompressed ? await compress(bytes, part) : bytes;
    const flags = BlockFlag.exists + (isCompressed ? BlockFlag.compressed : 0);
    contents.push(stored);
    blocks.push({ offset, storedSize: stored.length, size: bytes.length, flags });
    offset += stored.length;
    done += bytes.length;
  }

  const hashEntries = Math.max(MIN_HASH_ENTRIES, 2 ** Math.ceil(Math.log2(2 * members.length)));
  const hashBytes = applyCipher('encrypt', hashTable(members, hashEntries), HASH_TABLE_KEY);
  const blockBytes = applyCipher('encrypt', blockTable(blocks), BLOCK_TABLE_KEY);
  const size = offset + hashBytes.length + blockBytes.length;
  if (size > MAX_ARCHIVE_BYTES)
    throw new FileError('limit', 'The files pass the 4 GiB that an MPQ can hold.');
  // The fourth word is two halves: the version, counted from 0, and the sector shift.
  const header = [HEADER_MAGIC, HEADER_SIZES[0], size, SECTOR_SHIFT << 16];
  const directory = [offset, offset + hashBytes.length, hashEntries, blocks.length];
  return joinBytes([wordBytes([...header, ...directory]), ...contents, hashBytes, blockBytes]);
}

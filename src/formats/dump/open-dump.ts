import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import CRC32 from 'crc-32';
import { Gunzip } from 'fflate';
import { createBlobBuilder } from '../../common/blob-builder';
import { blobSource, type ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import { fileNameOf } from '../../common/paths';
import { partOf, type Task } from '../../common/task';
import { encodeUtf8, viewOf } from '../bytes';
import type { DumpFile } from './dump-tables';
import { scanDump } from './scan-dump';

const MAX_DUMP_BYTES = 2 ** 32;
const PIECE_BYTES = 2 ** 22;
/** Deflate can make a thousand times as much of it, and cannot be stopped meanwhile. */
const PACKED_PIECE_BYTES = 2 ** 15;

function checkDumpBytes(size: number): void {
  if (size > MAX_DUMP_BYTES) {
    throw new FileError('limit', 'It is larger than the limit of 4 GiB for a dump. Dump fewer tables.');
  }
}

/** Collects bytes in a blob, which a browser keeps outside the tab's memory and reads by range. */
class Spool {
  readonly #builder = createBlobBuilder();
  #size = 0;

  add(bytes: Uint8Array): void {
    this.#size += bytes.length;
    checkDumpBytes(this.#size);
    this.#builder.add(bytes);
  }

  source(): ByteSource {
    return blobSource(this.#builder.finish());
  }
}

async function* piecesOf(source: ByteSource, size: number, task: Task): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < source.size; start += PIECE_BYTES) {
    const bytes = await source.read(start, start + PIECE_BYTES);
    for (let at = 0; at < bytes.length; at += size) {
      await task.checkpoint((start + at) / source.size);
      yield bytes.subarray(at, at + size);
    }
  }
}

/** What can be unpacked, and whether that is all. fflate does not look at the checksum. */
async function gunzip(packed: ByteSource, task: Task): Promise<{ source: ByteSource; isSound: boolean }> {
  const spool = new Spool();
  let checksum = 0;
  const unpacker = new Gunzip((bytes) => {
    spool.add(bytes);
    checksum = CRC32.buf(bytes, checksum);
  });
  // The file ends with the checksum of its last member alone.
  let hasMembers = false;
  unpacker.onmember = () => (hasMembers = true);
  for await (const piece of piecesOf(packed, PACKED_PIECE_BYTES, task)) {
    try {
      unpacker.push(piece);
    } catch (error) {
      if (error instanceof FileError) throw error;
      return { source: spool.source(), isSound: false };
    }
  }
  const tail = await packed.read(Math.max(0, packed.size - 8), packed.size);
  const isSound = hasMembers || (tail.length === 8 && viewOf(tail).getInt32(0, true) === checksum);
  return { source: spool.source(), isSound };
}

/** The scanner reads bytes. PowerShell turns what mysqldump writes into UTF-16. */
async function asUtf8(source: ByteSource, task: Task): Promise<ByteSource> {
  const encoding = getBOMEncoding(await source.read(0, 3));
  if (!encoding?.startsWith('utf-16')) return source;
  const spool = new Spool();
  const decoder = new TextDecoder(encoding);
  for await (const piece of piecesOf(source, PIECE_BYTES, task)) {
    spool.add(encodeUtf8(decoder.decode(piece, { stream: true })));
  }
  return spool.source();
}

export const CSV_NAME: RegExp = /\.csv(\.gz)?$/i;

/** The file's name, less what an export puts around it and the number of a copy. */
export function csvTableName(path: string): string {
  return (
    fileNameOf(path)
      .replace(/^world\./i, '')
      .replace(/(_\d{8,14}|\.(?:names|wowtools|wdbx|wdbx-comma))?( ?\(\d+\))?\.csv(\.gz)?$/i, '') || 'table'
  );
}

async function csvSource(source: ByteSource, task: Task, path: string): Promise<ByteSource> {
  const { csvAsSql } = await import('./csv-as-sql');
  const spool = new Spool();
  await csvAsSql(csvTableName(path), source, task, (sql) => spool.add(encodeUtf8(sql)));
  return spool.source();
}

/** Scans a .sql or .sql.gz file, or one table's .csv. Rejects with a `FileError`. */
export async function openDump(path: string, stored: ByteSource, task: Task): Promise<DumpFile> {
  checkDumpBytes(stored.size);
  const [first, second] = await stored.read(0, 2);
  const isPacked = first === 0x1f && second === 0x8b;
  const plain = isPacked ? await gunzip(stored, partOf(task, 0, 0.5)) : { source: stored, isSound: true };
  if (plain.source.size === 0 && !plain.isSound) throw new FileError('damaged', 'Its gzip data is damaged.');
  const isCsv = CSV_NAME.test(path);
  const [unpacked, converted] = [isPacked ? 0.5 : 0, isCsv ? 0.8 : isPacked ? 0.5 : 0];
  const source = await (isCsv ? csvSource : asUtf8)(plain.source, partOf(task, unpacked, converted), path);
  const { steps, cut } = await scanDump(source, partOf(task, converted, 1));
  if (plain.isSound) return { path, source, steps, cut };
  const message =
    'The file is cut short or damaged: its gzip data does not match its checksum. What could be unpacked is shown.';
  return { path, source, steps, cut: { message, table: cut?.table ?? steps.at(-1)?.table } };
}

/** Writes the MPQs that other tools make and ours does not: later versions, other methods, encryption, faults. */
import { joinBytes } from '../../formats/bytes';
import { applyCipher, BLOCK_TABLE_KEY, HASH_TABLE_KEY, nameBytes } from '../../archives/mpq/crypt';
import { HEADER_MAGIC, HEADER_SIZES } from '../../archives/mpq/header';
import { LISTFILE_NAME } from '../../archives/mpq/open-mpq';
import { blockTable, hashTable } from '../../archives/mpq/write-mpq';
import { u16, u32, u64 } from './fields';
import { type MpqFile, packPiece, writeBlock } from './mpq-block';
import type { SparseFile } from './sparse-file';

export interface MpqOptions {
  /** 2 by default. Version 4 gets compressed tables. */
  readonly version?: 1 | 2 | 3 | 4;
  /** The paths to list: all of them by default, and with `false` no listfile at all. */
  readonly listfile?: readonly string[] | false;
  /** Sectors have 512 × 2^sectorShift bytes. */
  readonly sectorShift?: number;
}

function withListfile(files: readonly MpqFile[], listed: MpqOptions['listfile']): readonly MpqFile[] {
  if (listed === false) return files;
  const lines = (listed ?? files.map((file) => file.path)).map((path) => path.replaceAll('/', '\\'));
  return [...files, { path: LISTFILE_NAME, bytes: nameBytes(lines.join('\r\n')) }];
}

function highBits(offset: number): number {
  return Math.floor(offset / 2 ** 32);
}

/** An MPQ with `gap` unused bytes between its header and its files. */
export function writeSparseMpq(
  ownFiles: readonly MpqFile[],
  gap: number,
  options: MpqOptions = {},
): SparseFile {
  const { version = 2, sectorShift = 3 } = options;
  const files = withListfile(ownFiles, options.listfile);
  const headerSize = HEADER_SIZES[version - 1] ?? 0;
  const parts: Uint8Array[] = [];
  let end = headerSize + gap;
  const append = (part: Uint8Array): number => {
    parts.push(part);
    end += part.length;
    return end - part.length;
  };

  const blocks = files.map((file) => {
    const { block, data } = writeBlock(file, end, 512 * 2 ** sectorShift);
    append(data);
    return block;
  });
  const seal = (table: Uint8Array, key: number): Uint8Array =>
    applyCipher('encrypt', version === 4 ? packPiece(table) : table, key);
  const hashEntries = 2 ** Math.ceil(Math.log2(files.length + 1));
  const hashOffset = append(seal(hashTable(files, hashEntries), HASH_TABLE_KEY));
  const blockOffset = append(seal(blockTable(blocks), BLOCK_TABLE_KEY));
  const tablesEnd = end;
  const hiBlockOffset = highBits(end) > 0 ? append(u16(...blocks.map((block) => highBits(block.offset)))) : 0;

  // Each version adds fields to the one before. Version 4's MD5 sums are left as zeros.
  const header = joinBytes([
    u32(HEADER_MAGIC, headerSize, end),
    u16(version - 1, sectorShift),
    u32(hashOffset, blockOffset, hashEntries, blocks.length),
    u64(hiBlockOffset),
    u16(highBits(hashOffset), highBits(blockOffset)),
    u64(end, 0, 0),
    u64(blockOffset - hashOffset, tablesEnd - blockOffset, end - tablesEnd),
    new Uint8Array(headerSize),
  ]);
  return { head: header.subarray(0, headerSize), gap, tail: joinBytes(parts) };
}

export function writeMpq(files: readonly MpqFile[], options: MpqOptions = {}): Uint8Array {
  const { head, tail } = writeSparseMpq(files, 0, options);
  return joinBytes([head, tail]);
}

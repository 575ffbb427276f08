import type { ByteSource } from '../../common/byte-source';
import { viewOf } from '../../formats/bytes';
import { FileError } from '../../common/errors';
import { formatCount } from '../../common/wording';
import { checkRange, damaged, readExactly } from '../bytes';
import { unpackWhole } from '../compression/unpack';
import { applyCipher, BLOCK_TABLE_KEY, HASH_TABLE_KEY, hashName, HashRow } from './crypt';
import { type MpqHeader, TABLE_ENTRY_BYTES, type TableRange } from './header';
import { decodeByMethodByte } from './methods';

export const BlockFlag = {
  imploded: 0x100,
  compressed: 0x200,
  encrypted: 0x1_0000,
  adjustedKey: 0x2_0000,
  patch: 0x10_0000,
  singleUnit: 0x100_0000,
  deleted: 0x200_0000,
  exists: 0x8000_0000,
} as const;

/** Where and how one file is stored. */
export interface Block {
  /** From the header. */
  readonly offset: number;
  readonly storedSize: number;
  readonly size: number;
  readonly flags: number;
}

export interface FileIndex {
  readonly fileCount: number;
  find(name: Uint8Array): Block | undefined;
}

/** An entry of the hash table that leads to a file. */
interface Slot {
  readonly index: number;
  /** How far back a search can start and still get here, as a slot that was never used ends it. */
  readonly reach: number;
  readonly isNeutral: boolean;
  readonly block: Block;
}

export const NEVER_USED = 0xffff_ffff;
const ONCE_USED = 0xffff_fffe;
/** Four times the most that MPQ tools will create; such a table takes 32 MiB. */
const MAX_TABLE_ENTRIES = 2 ** 21;

async function readTable(
  source: ByteSource,
  range: TableRange,
  key: number,
  name: string,
): Promise<DataView> {
  const what = `The ${name}`;
  checkRange(source, range.position, range.storedSize, what);
  if (range.entries > MAX_TABLE_ENTRIES) {
    throw new FileError(
      'limit',
      `${what} has ${formatCount(range.entries)} entries, over the limit of ${formatCount(MAX_TABLE_ENTRIES)}.`,
    );
  }
  const bytes = applyCipher(
    'decrypt',
    await readExactly(source, range.position, range.storedSize, what),
    key,
  );
  const size = range.entries * TABLE_ENTRY_BYTES;
  try {
    return viewOf(bytes.length < size ? unpackWhole(decodeByMethodByte, bytes, size) : bytes);
  } catch (error) {
    throw error instanceof FileError ? damaged(`${what} cannot be unpacked. ${error.message}`) : error;
  }
}

/** Some tools overstate the number of blocks, so an unpacked table is read only as far as files use it. */
function usedBlocks(declared: TableRange, hashTable: DataView): TableRange {
  if (declared.storedSize < declared.entries * TABLE_ENTRY_BYTES) return declared;
  let entries = 0;
  for (let at = 12; at < hashTable.byteLength; at += TABLE_ENTRY_BYTES) {
    const index = hashTable.getUint32(at, true);
    if (index < Math.min(declared.entries, ONCE_USED)) entries = Math.max(entries, index + 1);
  }
  return { ...declared, entries, storedSize: entries * TABLE_ENTRY_BYTES };
}

/** An entry is four u32: offset, stored size, size, flags. */
async function readBlocks(
  source: ByteSource,
  header: MpqHeader,
  hashTable: DataView,
): Promise<(index: number) => Block | undefined> {
  const { hiBlockPosition } = header;
  const blockTable = usedBlocks(header.blockTable, hashTable);
  const table = await readTable(source, blockTable, BLOCK_TABLE_KEY, 'block table');
  const highOffsets =
    hiBlockPosition === undefined
      ? undefined
      : viewOf(await readExactly(source, hiBlockPosition, blockTable.entries * 2, 'The hi-block table'));
  return (index) => {
    if (index >= blockTable.entries) return undefined;
    const at = index * TABLE_ENTRY_BYTES;
    const flags = table.getUint32(at + 12, true);
    if (!(flags & (BlockFlag.exists | BlockFlag.deleted))) return undefined;
    return {
      offset: (highOffsets?.getUint16(index * 2, true) ?? 0) * 2 ** 32 + table.getUint32(at, true),
      storedSize: table.getUint32(at + 4, true),
      size: table.getUint32(at + 8, true),
      flags,
    };
  };
}

/** The 53 bits of a name's two check values that a number can hold. */
function checkKey(checkA: number, checkB: number): number {
  return checkA * 2 ** 21 + (checkB >>> 11);
}

/** An entry is u32 check A, u32 check B, u16 language, two spare bytes and u32 block index. */
function groupSlots(table: DataView, blockAt: (index: number) => Block | undefined): Map<number, Slot[]> {
  const entries = table.byteLength / TABLE_ENTRY_BYTES;
  const blockIndexAt = (index: number): number => table.getUint32(index * TABLE_ENTRY_BYTES + 12, true);
  // Searches wrap, so the used slots at the end lead on to the first.
  let reach = 0;
  while (reach < entries && blockIndexAt(entries - 1 - reach) !== NEVER_USED) reach++;

  const slotsByCheck = new Map<number, Slot[]>();
  for (let index = 0; index < entries; index++) {
    const block = blockAt(blockIndexAt(index));
    if (block) {
      const at = index * TABLE_ENTRY_BYTES;
      const key = checkKey(table.getUint32(at, true), table.getUint32(at + 4, true));
      const slots = slotsByCheck.get(key) ?? [];
      slots.push({ index, reach, isNeutral: table.getUint16(at + 8, true) === 0, block });
      slotsByCheck.set(key, slots);
    }
    reach = blockIndexAt(index) === NEVER_USED ? 0 : reach + 1;
  }
  return slotsByCheck;
}

/** Finds what the game's slot-by-slot search would, without walking a full table for each of thousands of names. */
export async function readFileIndex(source: ByteSource, header: MpqHeader): Promise<FileIndex> {
  const { entries } = header.hashTable;
  if (entries === 0) {
    throw new FileError(
      'unsupported',
      'It has no classic hash table, and the viewer does not read HET and BET tables. Extract its files with an MPQ tool.',
    );
  }
  const hashTable = await readTable(source, header.hashTable, HASH_TABLE_KEY, 'hash table');
  const slotsByCheck = groupSlots(hashTable, await readBlocks(source, header, hashTable));
  return {
    fileCount: slotsByCheck.size,
    find(name) {
      const slots = slotsByCheck.get(
        checkKey(hashName(name, HashRow.checkA), hashName(name, HashRow.checkB)),
      );
      if (!slots) return undefined;
      const home = hashName(name, HashRow.slot) % entries;
      const stepsTo = (slot: Slot): number => (slot.index - home + entries) % entries;
      const found = slots
        .filter((slot) => stepsTo(slot) <= slot.reach)
        .sort((a, b) => stepsTo(a) - stepsTo(b));
      return (found.find((slot) => slot.isNeutral) ?? found[0])?.block;
    },
  };
}

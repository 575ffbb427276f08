import type { ByteSource } from '../../common/byte-source';
import { viewOf } from '../../formats/bytes';
import { formatCount } from '../../common/wording';
import { damaged, getUint64, readExactly } from '../bytes';

export interface TableRange {
  /** From the start of the file. */
  readonly position: number;
  readonly entries: number;
  /** Less than the entries need when the table is compressed. */
  readonly storedSize: number;
}

export interface MpqHeader {
  /** Where the header lies; the archive's own offsets count from here. */
  readonly base: number;
  readonly sectorSize: number;
  readonly hashTable: TableRange;
  readonly blockTable: TableRange;
  /** Bits 32 to 47 of each block's offset, in an archive over 4 GiB. */
  readonly hiBlockPosition: number | undefined;
}

/** `MPQ\x1A` */
export const HEADER_MAGIC = 0x1a51504d;
/** `MPQ\x1B`: a block of user data, whose third word is the distance to the header. */
export const USER_DATA_MAGIC = 0x1b51504d;
/** Of versions 1 to 4, which the header numbers from 0. */
export const HEADER_SIZES = [32, 44, 68, 208] as const;
export const TABLE_ENTRY_BYTES = 16;
const HEADER_ALIGNMENT = 512;
/** Growing steps. An installer's own code comes before its archive, and is smaller than the last of them. */
const SEARCH_ENDS = [HEADER_ALIGNMENT, 2 ** 16, 2 ** 23];

/** A header that makes no sense as a later version is read as version 1: some tools scramble these fields. */
function versionOf(start: DataView): 1 | 2 | 3 | 4 {
  const version = start.getUint16(0x0c, true) + 1;
  if (version === 2 && start.getUint32(0x04, true) === HEADER_SIZES[1]) return version;
  return version === 3 || version === 4 ? version : 1;
}

async function readHeader(source: ByteSource, base: number): Promise<MpqHeader> {
  const start = viewOf(await readExactly(source, base, HEADER_SIZES[0], 'The header'));
  if (start.getUint32(0, true) !== HEADER_MAGIC) {
    throw damaged(`Its user data points to byte ${formatCount(base)}, where there is no MPQ header.`);
  }
  const version = versionOf(start);
  const view = viewOf(await readExactly(source, base, HEADER_SIZES[version - 1] ?? 0, 'The header'));

  const tableAt = (fields: { low: number; high: number; entries: number; stored: number }): TableRange => {
    const high = version >= 2 ? view.getUint16(fields.high, true) : 0;
    const entries = view.getUint32(fields.entries, true);
    const fullSize = entries * TABLE_ENTRY_BYTES;
    const storedSize = version === 4 ? getUint64(view, fields.stored) : 0;
    return {
      position: base + high * 2 ** 32 + view.getUint32(fields.low, true),
      entries,
      storedSize: storedSize > 0 ? Math.min(storedSize, fullSize) : fullSize,
    };
  };
  const hiBlockOffset = version >= 2 ? getUint64(view, 0x20) : 0;
  return {
    base,
    sectorSize: 512 * 2 ** view.getUint8(0x0e),
    hashTable: tableAt({ low: 0x10, high: 0x28, entries: 0x18, stored: 0x44 }),
    blockTable: tableAt({ low: 0x14, high: 0x2a, entries: 0x1c, stored: 0x4c }),
    hiBlockPosition: hiBlockOffset > 0 ? base + hiBlockOffset : undefined,
  };
}

export async function findMpqHeader(source: ByteSource): Promise<MpqHeader | undefined> {
  let start = 0;
  for (const end of SEARCH_ENDS) {
    const view = viewOf(await source.read(start, end));
    for (let at = 0; at + 4 <= view.byteLength; at += HEADER_ALIGNMENT) {
      const magic = view.getUint32(at, true);
      if (magic === HEADER_MAGIC) return readHeader(source, start + at);
      if (magic === USER_DATA_MAGIC && at + 12 <= view.byteLength) {
        return readHeader(source, start + at + view.getUint32(at + 8, true));
      }
    }
    start = end;
  }
  return undefined;
}

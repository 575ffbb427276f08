import { viewOf } from '../bytes';
import { FileError } from '../../common/errors';
import { countOf, formatCount } from '../../common/wording';
import { type BlockCursor, wordColumn } from './blocks';
import { type Db2Header, hasFlag } from './db2-header';
import type { FieldStorage, PlainStorage } from './structure';

const STORAGE_INFO_SIZE = 24;
const PLAIN_WIDTHS: ReadonlySet<number> = new Set([8, 16, 24, 32, 64]);
const MAX_PACKED_BITS = 64;

const KIND = { plain: 0, packed: 1, common: 2, pallet: 3, palletArray: 4, signedPacked: 5 } as const;

/** An entry of the field structure. */
export interface FieldPosition {
  /** Of one element; 0 for a packed field. */
  readonly bitCount: number;
  readonly byteOffset: number;
}

function fieldError(index: number, fault: string): FileError {
  return new FileError('damaged', `The file's description of field ${index} is damaged: ${fault}.`);
}

/** Four bytes a field: a signed 16-bit `32 − bits`, then the 16-bit position in the record. */
export function takeFieldStructure(cursor: BlockCursor, header: Db2Header): FieldPosition[] {
  const view = viewOf(cursor.takeWhole('field structure', header.fieldCount * 4).bytes);
  return Array.from({ length: header.fieldCount }, (_, index) => ({
    bitCount: 32 - view.getInt16(index * 4, true),
    byteOffset: view.getUint16(index * 4 + 2, true),
  }));
}

function checkStorage(storage: FieldStorage, index: number, header: Db2Header): void {
  if (storage.kind === 'common') return;
  const isPlain = storage.kind === 'plain';
  if (isPlain ? !PLAIN_WIDTHS.has(storage.bitCount) : storage.bitCount > MAX_PACKED_BITS) {
    throw fieldError(index, `no cell is ${formatCount(storage.bitCount)} bits wide`);
  }
  if (isPlain && storage.bitOffset % 8 !== 0) {
    throw fieldError(
      index,
      `it is stored in whole bytes, yet starts at bit ${formatCount(storage.bitOffset)}`,
    );
  }
  if (storage.count < 1) throw fieldError(index, 'it is an array of no cells');
  if (hasFlag(header, 'sparse')) {
    if (!isPlain) throw fieldError(index, 'it is packed, and records of varying length cannot be');
    return;
  }
  const end = Math.ceil((storage.bitOffset + storage.bitCount * (isPlain ? storage.count : 1)) / 8);
  if (end > header.recordSize) {
    throw fieldError(
      index,
      `it ends at byte ${formatCount(end)} of a record that has ${formatCount(header.recordSize)}`,
    );
  }
}

/** Without storage info, an array's length is the distance to the next field. */
export function storageFromPositions(positions: readonly FieldPosition[], header: Db2Header): PlainStorage[] {
  return positions.map(({ bitCount, byteOffset }, index) => {
    const next = positions[index + 1];
    const bits = 8 * ((next?.byteOffset ?? header.recordSize) - byteOffset);
    // An empty WDC table has no storage info, so its packed fields have no known width.
    const isPacked = bitCount === 0 && header.recordCount === 0;
    const storage: PlainStorage = {
      kind: 'plain',
      bitOffset: byteOffset * 8,
      bitCount: isPacked ? 32 : bitCount,
      count: isPacked ? 1 : Math.max(1, Math.floor(bits / bitCount)),
      mayEndInPadding: !next,
    };
    if (header.recordCount > 0 || !PLAIN_WIDTHS.has(storage.bitCount)) checkStorage(storage, index, header);
    return storage;
  });
}

/** Hands out a block's bytes to the fields that share it, in field order. */
function createDealer(name: string, block: Uint8Array): (index: number, size: number) => Uint8Array {
  let end = 0;
  return (index, size) => {
    end += size;
    if (end <= block.length) return block.subarray(end - size, end);
    throw fieldError(
      index,
      `its ${name} ends at byte ${formatCount(end)} of a block that has ${formatCount(block.length)}`,
    );
  };
}

/**
 * Takes the storage info, pallet data and common data of WDC1 and later. Storage info is 24 bytes a field:
 * 16-bit offset and size in bits, then words: bytes of pallet or common data, kind, and three parameters.
 */
export function takeFieldStorage(
  cursor: BlockCursor,
  header: Db2Header,
  positions: readonly FieldPosition[],
): FieldStorage[] {
  const info = viewOf(cursor.takeWhole('field storage info', header.storageInfoSize).bytes);
  const nextPallet = createDealer('pallet data', cursor.takeWhole('pallet data', header.palletSize).bytes);
  const nextCommon = createDealer('common data', cursor.takeWhole('common data', header.commonSize).bytes);
  if (header.storageInfoSize === 0) return storageFromPositions(positions, header);
  if (header.storageInfoSize < positions.length * STORAGE_INFO_SIZE) {
    throw new FileError(
      'damaged',
      `The field storage info has ${countOf(header.storageInfoSize, 'byte')}, but ` +
        `${countOf(positions.length, 'field')} need ${formatCount(positions.length * STORAGE_INFO_SIZE)}.`,
    );
  }

  function readStorage({ bitCount: width }: FieldPosition, index: number): FieldStorage {
    const at = index * STORAGE_INFO_SIZE;
    const bits = { bitOffset: info.getUint16(at, true), bitCount: info.getUint16(at + 2, true) };
    const extraSize = info.getUint32(at + 4, true);
    const kind = info.getUint32(at + 8, true);
    const lastParameter = info.getUint32(at + 20, true);
    switch (kind) {
      case KIND.plain: {
        const count = Math.floor(bits.bitCount / width);
        return { kind: 'plain', bitOffset: bits.bitOffset, bitCount: width, count, mayEndInPadding: false };
      }
      case KIND.packed:
      case KIND.signedPacked:
        return {
          kind: 'packed',
          ...bits,
          count: 1,
          signed: kind === KIND.signedPacked || lastParameter % 2 === 1,
        };
      case KIND.pallet:
      case KIND.palletArray: {
        const values = wordColumn(nextPallet(index, extraSize), 4);
        return { kind: 'pallet', ...bits, count: kind === KIND.pallet ? 1 : lastParameter, values };
      }
      case KIND.common: {
        const pairs = nextCommon(index, extraSize);
        const fallback = info.getUint32(at + 12, true);
        return {
          kind: 'common',
          count: 1,
          ids: wordColumn(pairs, 8),
          values: wordColumn(pairs, 8, 4),
          fallback,
        };
      }
      default:
        throw fieldError(index, `its storage kind is ${formatCount(kind)}, and the known kinds are 0 to 5`);
    }
  }

  return positions.map((position, index) => {
    const storage = readStorage(position, index);
    checkStorage(storage, index, header);
    return storage;
  });
}

import { damageNotice, type Notice } from '../../common/problem';
import { countOf, formatCount } from '../../common/wording';
import { viewOf } from '../bytes';
import { createBlockCursor, type BlockCursor } from './blocks';
import { GENERATION, hasFlag, idSpan, type Db2Header } from './db2-header';
import { takeFieldStorage, takeFieldStructure } from './field-storage';
import {
  COPY_ENTRY_SIZE,
  ID_SIZE,
  OFFSET_MAP_ENTRY_SIZE,
  type Db2Structure,
  type Section,
} from './structure';

export interface SectionHeader {
  /** Names the encryption key; 0 for a section that was never encrypted. */
  readonly keyId: bigint;
  readonly fileOffset: number;
  readonly recordCount: number;
  readonly stringSize: number;
  /** Sparse sections only: the file offset at which the records end. */
  readonly recordsEnd: number;
  readonly idListSize: number;
  readonly relationSize: number;
  readonly offsetMapCount: number;
  readonly copySize: number;
}

function sectionHeaderSize(header: Db2Header): number {
  return header.generation === GENERATION.WDC2 ? 36 : 40;
}

/** Reads as many whole section headers as `bytes` holds. */
export function readSectionHeaders(header: Db2Header, bytes: Uint8Array): SectionHeader[] {
  const view = viewOf(bytes);
  const size = sectionHeaderSize(header);
  const length = Math.min(header.sectionCount, Math.floor(bytes.length / size));
  return Array.from({ length }, (_, index): SectionHeader => {
    const word = (offset: number): number => view.getUint32(index * size + offset, true);
    const shared = {
      keyId: view.getBigUint64(index * size, true),
      fileOffset: word(8),
      recordCount: word(12),
      stringSize: word(16),
    };
    if (header.generation === GENERATION.WDC2) {
      const sizes = {
        copySize: word(20),
        recordsEnd: word(24),
        idListSize: word(28),
        relationSize: word(32),
      };
      return { ...shared, ...sizes, offsetMapCount: 0 };
    }
    const sizes = { recordsEnd: word(20), idListSize: word(24), relationSize: word(28) };
    return { ...shared, ...sizes, offsetMapCount: word(32), copySize: word(36) * COPY_ENTRY_SIZE };
  });
}

type RecordSizes = Pick<SectionHeader, 'recordCount' | 'stringSize' | 'recordsEnd'>;

/** The records, then their string block or (up to WDC2) an offset map with an entry for every ID. */
function takeRecords(cursor: BlockCursor, header: Db2Header, sizes: RecordSizes): Section {
  const { recordCount } = sizes;
  if (!hasFlag(header, 'sparse')) {
    const records = cursor.take('records', recordCount * header.recordSize);
    return { recordCount, records, strings: cursor.take('string block', sizes.stringSize) };
  }
  if (recordCount === 0 && sizes.recordsEnd === 0) return { recordCount, records: cursor.take('records', 0) };
  const records = cursor.takeUpTo('records', sizes.recordsEnd);
  if (header.generation > GENERATION.WDC2) return { recordCount, records };
  return {
    recordCount,
    records,
    offsetMap: cursor.take('offset map', idSpan(header) * OFFSET_MAP_ENTRY_SIZE),
  };
}

export function readWdc1Structure(file: Uint8Array, header: Db2Header): Db2Structure {
  const cursor = createBlockCursor(file, header.size);
  const positions = takeFieldStructure(cursor, header);
  const records = takeRecords(cursor, header, { ...header, recordsEnd: header.offsetMapOffset });
  const idList = cursor.take('ID list', header.idListSize);
  const copies = cursor.take('copy table', header.copySize);
  const fields = takeFieldStorage(cursor, header, positions);
  const relations = cursor.take('relationship map', header.relationSize);
  return { file, header, fields, sections: [{ ...records, idList, copies, relations }], cursor, notices: [] };
}

function takeSection(cursor: BlockCursor, header: Db2Header, sizes: SectionHeader): Section {
  const start = {
    ...takeRecords(cursor, header, sizes),
    idList: cursor.take('ID list', sizes.idListSize),
    copies: cursor.take('copy table', sizes.copySize),
  };
  if (header.generation === GENERATION.WDC2) {
    return { ...start, relations: cursor.take('relationship map', sizes.relationSize) };
  }
  const offsetMap = cursor.take('offset map', sizes.offsetMapCount * OFFSET_MAP_ENTRY_SIZE);
  const earlyRelations = keysRelationsById(header)
    ? undefined
    : cursor.take('relationship map', sizes.relationSize);
  const offsetMapIds = cursor.take('offset map IDs', sizes.offsetMapCount * ID_SIZE);
  const relations = earlyRelations ?? cursor.take('relationship map', sizes.relationSize);
  return { ...start, offsetMap, offsetMapIds, relations };
}

export function keysRelationsById(header: Db2Header): boolean {
  return header.generation >= GENERATION.WDC4 && hasFlag(header, 'secondaryKey');
}

/** From WDC4, each encrypted section has a readable list of its IDs: a count, then the IDs. */
function skipEncryptedIds(cursor: BlockCursor, sections: readonly SectionHeader[]): void {
  for (const { keyId } of sections) {
    if (keyId === 0n) continue;
    const count = viewOf(cursor.takeWhole('encrypted ID lists', 4).bytes).getUint32(0, true);
    cursor.takeWhole('encrypted ID lists', count * ID_SIZE);
  }
}

/** WDC2 to WDC5. */
export function readSectionedStructure(file: Uint8Array, header: Db2Header): Db2Structure {
  const cursor = createBlockCursor(file, header.size);
  const list = cursor.takeWhole('section headers', header.sectionCount * sectionHeaderSize(header));
  const sectionHeaders = readSectionHeaders(header, list.bytes);
  const fields = takeFieldStorage(cursor, header, takeFieldStructure(cursor, header));
  if (header.generation >= GENERATION.WDC4) skipEncryptedIds(cursor, sectionHeaders);

  let gapBytes = 0;
  const sections = sectionHeaders.map((sizes, index): Section => {
    gapBytes += cursor.takeUpTo(`space before section ${index + 1}`, sizes.fileOffset).bytes.length;
    const section = takeSection(cursor, header, sizes);
    // A key alone proves nothing: whoever extracted the file may have had it.
    const held = file.subarray(sizes.fileOffset, cursor.position);
    const isZeroed = sizes.keyId !== 0n && held.length > 0 && !held.some(Boolean);
    return isZeroed ? { ...section, missingKey: sizes.keyId } : section;
  });

  const notices: Notice[] = [];
  if (gapBytes > 0) {
    notices.push(
      damageNotice(
        `No section accounts for ${countOf(gapBytes, 'byte')} between the blocks. They are ignored.`,
      ),
    );
  }
  const listed = sections.reduce((sum, section) => sum + section.recordCount, 0);
  if (listed !== header.recordCount) {
    notices.push(
      damageNotice(
        `The header claims ${countOf(header.recordCount, 'record')}, but the section headers add up to ` +
          `${formatCount(listed)}. The sections' counts are used.`,
      ),
    );
  }
  return { file, header, fields, sections, cursor, notices };
}

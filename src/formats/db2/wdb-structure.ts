import type { Notice } from '../notice';
import { type BlockCursor, createBlockCursor } from './blocks';
import { readCommonTable } from './common-table';
import { type Db2Header, GENERATION, hasFlag, hasIdList, idSpan } from './db2-header';
import { storageFromPositions, takeFieldStructure } from './field-storage';
import { type Db2Structure, ID_SIZE, OFFSET_MAP_ENTRY_SIZE, type Section } from './structure';

function skipSecondaryKeys(cursor: BlockCursor, header: Db2Header): void {
  // They repeat a value that is also in the record.
  if (hasFlag(header, 'secondaryKey')) cursor.take('secondary key array', idSpan(header) * 4);
}

/** Sparse WDB3 alone puts its offset map first, and nothing says where its records end. */
function takeSparseWdb3(cursor: BlockCursor, header: Db2Header, fileSize: number): Section {
  const offsetMap = cursor.take('offset map', idSpan(header) * OFFSET_MAP_ENTRY_SIZE);
  skipSecondaryKeys(cursor, header);
  const records = cursor.take('records', Math.max(0, fileSize - header.copySize - cursor.position));
  return {
    recordCount: header.recordCount,
    offsetMap,
    records,
    copies: cursor.take('copy table', header.copySize),
  };
}

function takeRecords(cursor: BlockCursor, header: Db2Header): Omit<Section, 'recordCount'> {
  if (hasFlag(header, 'sparse')) {
    // Sparse files have no string block, and its size gives the offset map's position instead.
    const records = cursor.takeUpTo('records', header.recordCount > 0 ? header.stringSize : cursor.position);
    const entries = header.recordCount > 0 ? idSpan(header) : 0;
    return { records, offsetMap: cursor.take('offset map', entries * OFFSET_MAP_ENTRY_SIZE) };
  }
  const records = cursor.take('records', header.recordCount * header.recordSize);
  return { records, strings: cursor.take('string block', header.stringSize) };
}

function takeSection(cursor: BlockCursor, header: Db2Header, fileSize: number): Section {
  const { generation, recordCount } = header;
  if (generation === GENERATION.WDB3 && hasFlag(header, 'sparse'))
    return takeSparseWdb3(cursor, header, fileSize);
  const records = takeRecords(cursor, header);
  skipSecondaryKeys(cursor, header);
  const idList = cursor.take('ID list', hasIdList(header, fileSize) ? recordCount * ID_SIZE : 0);
  return { recordCount, ...records, idList, copies: cursor.take('copy table', header.copySize) };
}

/** WDB3 to WDB6. */
export function readWdbStructure(file: Uint8Array, header: Db2Header): Db2Structure {
  const cursor = createBlockCursor(file, header.size);
  const notices: Notice[] = [];
  const positions = header.generation >= GENERATION.WDB5 ? takeFieldStructure(cursor, header) : undefined;
  const sections = [takeSection(cursor, header, file.length)];
  const commonTable = cursor.take('common data table', header.commonSize);
  const fields = positions && [
    ...storageFromPositions(positions, header),
    ...readCommonTable(commonTable.bytes, header, notices),
  ];
  return { file, header, fields, sections, cursor, notices };
}

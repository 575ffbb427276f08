import type { Notice } from '../notice';
import { type Block, type BlockCursor, createBlockCursor, wordColumn } from './blocks';
import { readCommonTable } from './common-table';
import { type Db2Header, GENERATION, hasFlag, hasIdList, idSpan } from './db2-header';
import { storageFromPositions, takeFieldStructure } from './field-storage';
import { readBits } from './read-bits';
import { type Db2Structure, ID_SIZE, OFFSET_MAP_ENTRY_SIZE, type Section } from './structure';

function skipSecondaryKeys(cursor: BlockCursor, header: Db2Header): void {
  // They repeat a value that is also in the record.
  if (hasFlag(header, 'secondaryKey')) cursor.take('secondary key array', idSpan(header) * 4);
}

function takeOffsetMap(cursor: BlockCursor, header: Db2Header): Block {
  return cursor.take('offset map', header.recordCount > 0 ? idSpan(header) * OFFSET_MAP_ENTRY_SIZE : 0);
}

/** Sparse WDB3 alone puts its offset map first, and only that map says where the records end. */
function takeSparseWdb3(cursor: BlockCursor, header: Db2Header, fileSize: number): Section {
  const { recordCount, copySize } = header;
  const offsetMap = takeOffsetMap(cursor, header);
  skipSecondaryKeys(cursor, header);
  const recordsEnd = wordColumn(offsetMap.bytes, OFFSET_MAP_ENTRY_SIZE).reduce(
    (end, offset, entry) =>
      Math.max(end, offset + readBits(offsetMap.bytes, entry * OFFSET_MAP_ENTRY_SIZE + 4, 0, 16)),
    cursor.position,
  );
  const records = cursor.takeUpTo('records', recordsEnd);
  cursor.take('ID list', fileSize === recordsEnd + copySize ? 0 : recordCount * ID_SIZE);
  return { recordCount, offsetMap, records, copies: cursor.take('copy table', copySize) };
}

function takeRecords(cursor: BlockCursor, header: Db2Header): Omit<Section, 'recordCount'> {
  if (hasFlag(header, 'sparse')) {
    // Sparse files have no string block, and its size gives the offset map's position instead.
    const records = cursor.takeUpTo('records', header.recordCount > 0 ? header.stringSize : cursor.position);
    return { records, offsetMap: takeOffsetMap(cursor, header) };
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

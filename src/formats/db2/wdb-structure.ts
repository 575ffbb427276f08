import { damageNotice, type Notice } from '../../common/problem';
import { countOf } from '../../common/wording';
import { viewOf } from '../bytes';
import { checkCellCount } from '../limits';
import { createBlockCursor, readBits, wordColumn, type Block, type BlockCursor } from './blocks';
import { GENERATION, hasFlag, hasIdList, idSpan, type Db2Header } from './db2-header';
import { storageFromPositions, takeFieldStructure } from './field-storage';
import {
  ID_SIZE,
  OFFSET_MAP_ENTRY_SIZE,
  type CommonStorage,
  type Db2Structure,
  type Section,
} from './structure';

/** By the type byte that precedes each field's entries. */
const VALUE_TYPES: readonly CommonStorage['declared'][] = [
  { type: 'string', bits: 32 },
  { type: 'int', bits: 16 },
  { type: 'int', bits: 8 },
  { type: 'float', bits: 32 },
  { type: 'int', bits: 32 },
];

/** A 32-bit entry count and the type byte. */
const FIELD_HEADER_SIZE = 5;

const NO_WORDS: Uint32Array = new Uint32Array(0);
const UNREADABLE: CommonStorage = { kind: 'common', count: 1, ids: NO_WORDS, values: NO_WORDS, fallback: 0 };

/** Undefined unless the walk ends exactly at the table's end. */
function walk(table: Uint8Array, fieldCount: number, isPadded: boolean): CommonStorage[] | undefined {
  const view = viewOf(table);
  const fields: CommonStorage[] = [];
  // The table opens with the field count once more.
  let at = 4;
  while (fields.length < fieldCount && at + FIELD_HEADER_SIZE <= table.length) {
    const declared = VALUE_TYPES[view.getUint8(at + 4)];
    if (!declared) return undefined;
    const entrySize = ID_SIZE + (isPadded ? 4 : declared.bits / 8);
    const start = at + FIELD_HEADER_SIZE;
    at = start + view.getUint32(at, true) * entrySize;

    const ids = wordColumn(table.subarray(start, at), entrySize);
    const values = ids.map((_, entry) =>
      readBits(table, start + entry * entrySize + ID_SIZE, 0, declared.bits),
    );
    fields.push({ kind: 'common', count: 1, ids, values, fallback: 0, declared });
  }
  return fields.length === fieldCount && at === table.length ? fields : undefined;
}

/** The fields of a WDB6 file that exist only in its common data table. They follow the record's own. */
function readCommonTable(table: Uint8Array, header: Db2Header, notices: Notice[]): CommonStorage[] {
  const { fieldCount, totalFieldCount } = header;
  if (totalFieldCount <= fieldCount) return [];
  checkCellCount(totalFieldCount);
  const length = totalFieldCount - fieldCount;
  if (header.commonSize === 0) return Array.from({ length }, () => UNREADABLE);

  // Values have their own width in 7.2 and take four bytes from 7.3, and the header does not say which.
  const fields = walk(table, totalFieldCount, true) ?? walk(table, totalFieldCount, false);
  if (fields) return fields.slice(fieldCount);
  notices.push(
    damageNotice(
      `The common data table's ${countOf(table.length, 'byte')} do not add up to lists for ` +
        `${countOf(totalFieldCount, 'field')}. The last ${countOf(length, 'column')}, stored there, show 0.`,
    ),
  );
  return Array.from({ length }, () => UNREADABLE);
}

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

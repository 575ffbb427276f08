import { damageNotice } from '../../common/problem';
import { countOf, hexWord } from '../../common/wording';
import { magicOf, requireHeader, viewOf } from '../bytes';
import { countWholeRecords, openFixedTable } from '../fixed-table';
import type { FixedShape, TableFile, TableFormat, TableHeader } from '../table-file';
import { cutBlockError } from './blocks';

/** The WDBC header, then table hash, build and timestamp. */
const SHORT_HEADER_SIZE = 32;
const LAST_SHORT_HEADER_BUILD = 12_880;
/** Cataclysm's first; no client wrote a lower one into a WDB2 file. */
const FIRST_BUILD = 11_792;
/** Adds the lowest ID, the highest ID, the locale and an unused word. */
const LONG_HEADER_SIZE = 48;
/** A 32-bit row number and a 16-bit text length for each ID in the range. */
const INDEX_BYTES_PER_ID = 6;
/** Caches written before this build count their string block one byte short. */
const FIRST_EXACT_CACHE_BUILD = 12_942;

function claimedIndexSize(head: Uint8Array): number {
  const view = viewOf(head);
  const minId = view.getUint32(32, true);
  const maxId = view.getUint32(36, true);
  return maxId === 0 || maxId < minId ? 0 : INDEX_BYTES_PER_ID * (maxId - minId + 1);
}

/** Editors write meaningless builds and ID ranges, so the file's size outranks both. */
function findRecordsStart(head: Uint8Array, spareBytes: number, size: number): number {
  if (spareBytes === LONG_HEADER_SIZE) return LONG_HEADER_SIZE;
  const build = viewOf(head).getUint32(24, true);
  const isCredible = build >= FIRST_BUILD || spareBytes === SHORT_HEADER_SIZE;
  if (build <= LAST_SHORT_HEADER_BUILD && isCredible) return SHORT_HEADER_SIZE;
  requireHeader(head, LONG_HEADER_SIZE);
  const indexSize = claimedIndexSize(head);
  if (LONG_HEADER_SIZE + indexSize > size) {
    throw cutBlockError({ name: 'ID index', start: LONG_HEADER_SIZE, size: indexSize }, size);
  }
  return LONG_HEADER_SIZE + indexSize;
}

function readShape(head: Uint8Array, size: number): FixedShape {
  requireHeader(head, SHORT_HEADER_SIZE);
  const view = viewOf(head);
  const isCache = magicOf(head) === 'WCH2';
  const recordCount = view.getUint32(4, true);
  const recordSize = view.getUint32(12, true);
  const claimedStrings = view.getUint32(16, true);
  const spareBytes = size - recordCount * recordSize - claimedStrings;

  const isOldCache = isCache && view.getUint32(24, true) < FIRST_EXACT_CACHE_BUILD;
  const uncounted = isOldCache && [SHORT_HEADER_SIZE, LONG_HEADER_SIZE].includes(spareBytes - 1) ? 1 : 0;
  return {
    start: findRecordsStart(head, spareBytes - uncounted, size),
    recordCount,
    // A cache counts an array as one field, so its field count says nothing about its cells.
    cellCount: isCache ? Math.floor(recordSize / 4) : view.getUint32(8, true),
    recordSize,
    stringSize: claimedStrings + uncounted,
  };
}

function readHeader(head: Uint8Array, size: number): TableHeader {
  const shape = readShape(head, size);
  const view = viewOf(head);
  const format = magicOf(head);
  const rowCount = countWholeRecords(shape, size);
  return {
    format,
    matchBy: format === 'WCH2' ? 'size' : 'cells-and-size',
    rowCount,
    ...(rowCount < shape.recordCount && { claimedRows: shape.recordCount }),
    fieldCount: view.getUint32(8, true),
    recordSize: shape.recordSize,
    hasIdList: false,
    tableHash: hexWord(view.getUint32(20, true)),
    buildNumber: view.getUint32(24, true),
    ...(shape.start >= LONG_HEADER_SIZE && { localeMask: view.getUint32(40, true) }),
  };
}

function open(bytes: Uint8Array): TableFile {
  const shape = readShape(bytes, bytes.length);
  const table = openFixedTable(bytes, readHeader(bytes, bytes.length), shape);
  const indexSize = shape.start === LONG_HEADER_SIZE ? claimedIndexSize(bytes) : 0;
  if (indexSize === 0) return table;
  const notice = damageNotice(
    `The header calls for an ID index of ${countOf(indexSize, 'byte')}, and the file's size leaves 0 for it. ` +
      'The records are read as though there were none.',
  );
  return { ...table, notices: [notice, ...table.notices] };
}

export const wdb2: TableFormat = { readHeader, open };

import { requireHeader, viewOf } from './bytes';
import { countWholeRecords, openFixedTable } from './fixed-table';
import type { FixedShape, TableFormat, TableHeader } from './table-file';

/** The magic, then four 32-bit counts: records, cells a record, bytes a record, bytes of strings. */
const HEADER_SIZE = 20;

function readShape(head: Uint8Array): FixedShape {
  requireHeader(head, HEADER_SIZE);
  const view = viewOf(head);
  return {
    start: HEADER_SIZE,
    recordCount: view.getUint32(4, true),
    cellCount: view.getUint32(8, true),
    recordSize: view.getUint32(12, true),
    stringSize: view.getUint32(16, true),
  };
}

function readHeader(head: Uint8Array, size: number): TableHeader {
  const shape = readShape(head);
  const rowCount = countWholeRecords(shape, size);
  return {
    format: 'WDBC',
    matchBy: 'cells-and-size',
    rowCount,
    ...(rowCount < shape.recordCount && { claimedRows: shape.recordCount }),
    fieldCount: shape.cellCount,
    recordSize: shape.recordSize,
    hasIdList: false,
  };
}

export const wdbc: TableFormat = {
  readHeader,
  open: (bytes) => openFixedTable(bytes, readHeader(bytes, bytes.length), readShape(bytes)),
};

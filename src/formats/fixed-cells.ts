import { cellBytes } from './stored-fields';
import { type BitSpan, type CellReader, NO_STRING, type StoredField } from './table-file';

/** Records of one size, one after another. */
export interface FixedRecords {
  readonly view: DataView;
  readonly start: number;
  readonly recordSize: number;
  /** The string block lacks its leading zero, so offset 0 holds text. */
  readonly hasTextAtZero: boolean;
}

type Read = CellReader['read'];

/** The lengths of a localized string's array of slots. */
const LOCALE_SLOT_COUNTS: ReadonlySet<number> = new Set([8, 16]);

// Searches call these millions of times, so each width and sign has a closure of its own, with no branch.
function narrowReader(view: DataView, first: number, stride: number, bytes: number, signed: boolean): Read {
  if (bytes === 1) {
    if (signed) return (row) => view.getInt8(first + row * stride);
    return (row) => view.getUint8(first + row * stride);
  }
  if (bytes === 2) {
    if (signed) return (row) => view.getInt16(first + row * stride, true);
    return (row) => view.getUint16(first + row * stride, true);
  }
  if (signed) return (row) => view.getInt32(first + row * stride, true);
  return (row) => view.getUint32(first + row * stride, true);
}

function fixedCell(records: FixedRecords, field: StoredField, offset: number): CellReader {
  const { view, recordSize } = records;
  const first = records.start + offset;
  const bytes = cellBytes(field);
  const signed = field.type === 'int' && field.signed;
  const bits: BitSpan = { bitOffset: offset * 8, bitCount: bytes * 8 };
  const span = (): BitSpan => bits;

  if (bytes === 8) {
    const low = narrowReader(view, first, recordSize, 4, false);
    const high = narrowReader(view, first + 4, recordSize, 4, signed);
    return {
      read: (row) => high(row) * 2 ** 32 + low(row),
      readBig: (row) => (BigInt(high(row)) << 32n) + BigInt(low(row)),
      span,
    };
  }
  const read = narrowReader(view, first, recordSize, bytes, signed);
  // Unused locale slots hold 0, and would otherwise all show the block's first string.
  if (records.hasTextAtZero && field.type === 'string' && LOCALE_SLOT_COUNTS.has(field.count)) {
    return { read: (row) => read(row) || NO_STRING, span };
  }
  return { read, span };
}

/** The readers of a field that starts `offset` bytes into each record. */
export function fixedCells(records: FixedRecords, field: StoredField, offset: number): CellReader[] {
  if (field.type === 'padding') return [];
  return Array.from({ length: field.count }, (_, element) =>
    fixedCell(records, field, offset + element * cellBytes(field)),
  );
}

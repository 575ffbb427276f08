import { FileError } from '../common/errors';
import { damageNotice, trailingBytesNotice, type Notice } from '../common/problem';
import { countOf, formatCount } from '../common/wording';
import { viewOf } from './bytes';
import { checkCellCount, checkRowCount } from './limits';
import { cellBytes, checkFieldLimits, describeByTotals, packedOffsets } from './stored-fields';
import {
  NO_STRING,
  type BitSpan,
  type CellReader,
  type FixedShape,
  type RecordWords,
  type StoredField,
  type TableFile,
  type TableHeader,
} from './table-file';

/** Records of one size, one after another. */
interface FixedRecords {
  readonly view: DataView;
  readonly start: number;
  readonly recordSize: number;
  /** Undefined where records do not start on multiples of four bytes. */
  readonly asWords: RecordWords | undefined;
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
  const { view, recordSize, asWords } = records;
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
  const word =
    asWords && bytes === 4 && offset % 4 === 0 ? { records: asWords, position: offset / 4 } : undefined;
  // Unused locale slots hold 0, and would otherwise all show the block's first string.
  if (records.hasTextAtZero && field.type === 'string' && LOCALE_SLOT_COUNTS.has(field.count)) {
    return { read: (row) => read(row) || NO_STRING, span, word };
  }
  return { read, span, word };
}

/** The readers of a field that starts `offset` bytes into each record. */
function fixedCells(records: FixedRecords, field: StoredField, offset: number): CellReader[] {
  if (field.type === 'padding') return [];
  return Array.from({ length: field.count }, (_, element) =>
    fixedCell(records, field, offset + element * cellBytes(field)),
  );
}

interface Contents {
  readonly rowCount: number;
  readonly strings: Uint8Array;
  readonly notices: Notice[];
}

/** The whole records that a file of `size` bytes holds. Refuses a table that is past a limit. */
export function countWholeRecords(shape: FixedShape, size: number): number {
  const { start, recordCount, recordSize } = shape;
  if (recordCount === 0) return 0;
  if (recordSize === 0) {
    throw new FileError('damaged', `The header claims ${countOf(recordCount, 'record')} of 0 bytes each.`);
  }
  const count = Math.min(recordCount, Math.floor(Math.max(0, size - start) / recordSize));
  checkRowCount(count);
  if (count > 0 && shape.cellCount <= recordSize) checkCellCount(shape.cellCount);
  return count;
}

/** Zero at both ends and no empty string between, which the tail of a cut record seldom is. */
function isStringBlock(block: Uint8Array): boolean {
  if (block[0] !== 0 || block.at(-1) !== 0) return false;
  return block.every((byte, at) => at < 2 || byte !== 0 || block[at - 1] !== 0);
}

/** A file with fewer records than it claims was either cut, or is whole and has a wrong count. */
function salvageRecords(bytes: Uint8Array, shape: FixedShape, expected: number): Contents {
  const { start, recordCount, recordSize, stringSize } = shape;
  const disagreement =
    `The header and the file's size disagree: ${countOf(recordCount, 'record')} and their strings need ` +
    `${countOf(expected, 'byte')}, and the file has ${formatCount(bytes.length)}.`;

  const heldCount = (bytes.length - start - stringSize) / recordSize;
  const tail = bytes.subarray(Math.max(0, bytes.length - stringSize));
  if (heldCount >= 0 && Number.isInteger(heldCount) && isStringBlock(tail)) {
    const outcome = `Showing the ${countOf(heldCount, 'whole record')} before the string block.`;
    return { rowCount: heldCount, strings: tail, notices: [damageNotice(`${disagreement} ${outcome}`)] };
  }
  const rowCount = countWholeRecords(shape, bytes.length);
  const outcome = `It is cut short in the records, so its text is lost. Showing ${countOf(rowCount, 'whole record')}.`;
  return { rowCount, strings: bytes.subarray(0, 0), notices: [damageNotice(`${disagreement} ${outcome}`)] };
}

function findContents(bytes: Uint8Array, shape: FixedShape): Contents {
  const stringsStart = shape.start + shape.recordCount * shape.recordSize;
  const expected = stringsStart + shape.stringSize;
  if (bytes.length < stringsStart) return salvageRecords(bytes, shape, expected);

  const strings = bytes.subarray(stringsStart, expected);
  const notices: Notice[] = [];
  if (bytes.length < expected) {
    notices.push(
      damageNotice(
        `The file is cut short in its string block: the header calls for ${countOf(expected, 'byte')}, and ` +
          `the file has ${formatCount(bytes.length)}. Every record is shown, but some text is lost.`,
      ),
    );
  } else if (strings.at(-1)) {
    const message = 'The last string has no closing zero byte. It is read to the end of the string block.';
    notices.push({ kind: 'damage', severity: 'info', message });
  }
  if (bytes.length > expected) notices.push(trailingBytesNotice(expected, bytes.length));
  if (strings[0]) {
    notices.push(
      damageNotice(
        'The string block does not start with a zero byte, so offset 0 is not the empty string. It is ' +
          "shown as the block's first text, except in locale slots, where it stays empty.",
      ),
    );
  }
  return { rowCount: shape.recordCount, strings, notices };
}

function bindFixed(records: FixedRecords, fields: readonly StoredField[]): CellReader[][] {
  checkFieldLimits(fields);
  if (fields.some((field) => field.place !== 'record')) {
    throw new FileError('damaged', 'The layout has a column outside the records, and this file has none.');
  }
  const offsets = packedOffsets(fields, records.recordSize);
  return fields.map((field, index) => fixedCells(records, field, offsets[index] ?? 0));
}

export function openFixedTable(bytes: Uint8Array, header: TableHeader, shape: FixedShape): TableFile {
  const { start, recordSize } = shape;
  const { rowCount, strings, notices } = findContents(bytes, shape);
  const first = bytes.byteOffset + start;
  const stride = recordSize / 4;
  const isAligned = rowCount > 0 && first % 4 === 0 && recordSize % 4 === 0;
  const asWords = isAligned
    ? { words: new Int32Array(bytes.buffer, first, rowCount * stride), stride }
    : undefined;
  const records = { view: viewOf(bytes), start, recordSize, asWords, hasTextAtZero: Boolean(strings[0]) };
  return {
    header,
    rowCount,
    strings,
    notices,
    fixed: { bytes, shape },
    describe: () => describeByTotals(shape.cellCount, recordSize),
    bind: (fields) => bindFixed(records, fields),
    recordBytes: (row) => bytes.subarray(start + row * recordSize, start + (row + 1) * recordSize),
  };
}

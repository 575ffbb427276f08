import { FileError } from '../../common/errors';
import { countOf, formatCount } from '../../common/wording';
import { NO_STRING, type CellReader, type RecordIndex } from '../table-file';
import { readBits } from './blocks';
import { BAD_OFFSET, listedCell, notAString, numberCell, type RawCell } from './cells';
import { commonCell, extendsPlainSign } from './dense-cells';
import type { MatchedField } from './match-fields';
import type { Rows } from './rows';

/** Stands for a string's end in a record that ends first. Record lengths are 16 bits, so it is past any. */
const OVERRUN = 0x10000;

/**
 * A cell lies a fixed number of bytes after the last string before it. Where that string ends is kept
 * for each row, as a distance from the record's start.
 */
interface Position {
  readonly anchors: Uint32Array;
  readonly offset: number;
}

interface SparseRecords {
  readonly file: Uint8Array;
  readonly starts: Uint32Array;
  readonly lengths: Uint32Array;
}

function afterString({ file, starts, lengths }: SparseRecords, { anchors, offset }: Position): Position {
  const ends = anchors.map((anchor, row) => {
    const start = starts[row] ?? 0;
    const length = lengths[row] ?? 0;
    let at = anchor + offset;
    while (at < length && file[start + at] !== 0) at++;
    return at < length ? at + 1 : OVERRUN;
  });
  return { anchors: ends, offset: 0 };
}

function inlineString(
  { starts }: SparseRecords,
  { anchors, offset }: Position,
  { anchors: ends }: Position,
): CellReader {
  const startOf = (row: RecordIndex): number => (anchors[row] ?? 0) + offset;
  return {
    read(row) {
      const end = ends[row] ?? OVERRUN;
      if (end === OVERRUN) return BAD_OFFSET;
      return end === startOf(row) + 1 ? NO_STRING : (starts[row] ?? 0) + startOf(row);
    },
    span(row) {
      const end = ends[row] ?? OVERRUN;
      return end === OVERRUN
        ? undefined
        : { bitOffset: startOf(row) * 8, bitCount: (end - startOf(row)) * 8 };
    },
  };
}

function inlineNumber(
  records: SparseRecords,
  { anchors, offset }: Position,
  bitCount: number,
  extendsSign: boolean,
): RawCell {
  const { file, starts, lengths } = records;
  const startOf = (row: RecordIndex): number => (anchors[row] ?? 0) + offset;
  const isInside = (row: RecordIndex): boolean => startOf(row) + bitCount / 8 <= (lengths[row] ?? 0);
  function wordReader(bitOffset: number): CellReader['read'] {
    const size = Math.min(32, bitCount - bitOffset);
    return (row) => (isInside(row) ? readBits(file, (starts[row] ?? 0) + startOf(row), bitOffset, size) : 0);
  }
  return {
    low: wordReader(0),
    ...(bitCount > 32 && { high: wordReader(32) }),
    bitCount,
    extendsSign,
    span: (row) => (isInside(row) ? { bitOffset: startOf(row) * 8, bitCount } : undefined),
  };
}

/** A few short records are damage, and cost only their own cells. Most being short means a wrong layout. */
function checkFit({ lengths }: SparseRecords, { anchors, offset }: Position): void {
  const shortCount = lengths.filter((length, row) => (anchors[row] ?? 0) + offset > length).length;
  if (shortCount * 2 <= lengths.length) return;
  throw new FileError(
    'damaged',
    `The layout runs past the end of ${formatCount(shortCount)} of the file's ${countOf(lengths.length, 'record')}.`,
  );
}

/** The readers of each field of a table whose records vary in length and hold their own strings. */
export function sparseCells(file: Uint8Array, rows: Rows, fields: readonly MatchedField[]): CellReader[][] {
  const records = { file, starts: rows.starts, lengths: rows.lengths ?? new Uint32Array(0) };
  let position: Position = { anchors: new Uint32Array(rows.count), offset: 0 };

  function nextCell({ field, storage }: MatchedField): CellReader {
    if (storage.kind === 'common') {
      const raw = commonCell(storage, rows);
      return field.type === 'string' ? notAString(raw) : numberCell(raw, field);
    }
    const start = position;
    if (field.type === 'string') {
      position = afterString(records, start);
      checkFit(records, position);
      return inlineString(records, start, position);
    }
    position = { ...start, offset: start.offset + storage.bitCount / 8 };
    const raw = inlineNumber(records, start, storage.bitCount, extendsPlainSign(field));
    return field.isId ? listedCell(rows.ids, field, raw.span) : numberCell(raw, field);
  }

  const cells = fields.map((matched) => Array.from({ length: matched.field.count }, () => nextCell(matched)));
  checkFit(records, position);
  return cells;
}

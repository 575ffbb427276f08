import { joinBytes } from '../bytes';
import { NO_STRING, type CellReader, type RecordIndex, type StoredField } from '../table-file';
import { readBits } from './blocks';
import { GENERATION, hasFlag } from './db2-header';
import type { Rows } from './rows';
import type { Db2Structure } from './structure';

/** A cell as it is stored, before a definition says what it is. */
export interface RawCell {
  /** The low 32 bits, unsigned. */
  readonly low: CellReader['read'];
  /** Cells of more than 32 bits only. */
  readonly high?: CellReader['read'];
  readonly bitCount: number;
  /** The top stored bit is a sign. */
  readonly extendsSign: boolean;
  readonly span: CellReader['span'];
}

export function noSpan(): undefined {
  return undefined;
}

/** Bits at a fixed distance from a file offset that depends on the row. */
export function bitsAt(
  file: Uint8Array,
  starts: Uint32Array,
  bitOffset: number,
  bitCount: number,
): Pick<RawCell, 'low' | 'high' | 'bitCount'> {
  const lowCount = Math.min(bitCount, 32);
  const low = (row: RecordIndex): number => readBits(file, starts[row] ?? 0, bitOffset, lowCount);
  if (bitCount <= 32) return { low, bitCount };
  return { low, bitCount, high: (row) => readBits(file, starts[row] ?? 0, bitOffset + 32, bitCount - 32) };
}

function wideCell({ low, high, bitCount, extendsSign, span }: RawCell, signed: boolean): CellReader {
  function readBig(row: RecordIndex): bigint {
    const stored = (BigInt(high?.(row) ?? 0) << 32n) | BigInt(low(row));
    const value = extendsSign ? BigInt.asIntN(bitCount, stored) : stored;
    return signed ? BigInt.asIntN(64, value) : BigInt.asUintN(64, value);
  }
  return { read: (row) => Number(readBig(row)), readBig, span };
}

/** Keeps the bits of the field's own width: pallets and common data hold garbage above a narrow value. */
export function numberCell(raw: RawCell, field: StoredField): CellReader {
  const isInt = field.type === 'int';
  if (isInt && field.bits === 64) return wideCell(raw, field.signed);

  const { low, span } = raw;
  const extension = raw.extendsSign && raw.bitCount > 0 ? Math.max(0, 32 - raw.bitCount) : 0;
  const unused = isInt ? 32 - field.bits : 0;
  if (isInt && field.signed) {
    return { read: (row) => (((low(row) << extension) >> extension) << unused) >> unused, span };
  }
  return { read: (row) => (((low(row) << extension) >> extension) << unused) >>> unused, span };
}

/** A cell that is kept beside the records. It has all 32 bits, whatever width the definition declares. */
export function listedCell(
  values: Uint32Array | undefined,
  field: StoredField,
  span: CellReader['span'] = noSpan,
): CellReader {
  const raw = {
    low: (row: RecordIndex): number => values?.[row] ?? 0,
    bitCount: 32,
    extendsSign: false,
    span,
  };
  return numberCell(raw, { ...field, bits: field.bits === 64 ? 64 : 32 });
}

/** The bytes that string cells point into: the whole of a sparse file, or the sections' blocks as one. */
export function joinStrings({ file, header, sections }: Db2Structure): Uint8Array {
  if (hasFlag(header, 'sparse')) return file;
  const blocks = sections.flatMap(({ strings }) => (strings?.bytes.length ? [strings.bytes] : []));
  return blocks.length > 1 ? joinBytes(blocks) : (blocks[0] ?? file.subarray(0, 0));
}

/** Past the end of any table, so that it reads as a bad cell. */
export const BAD_OFFSET = 0xffff_ffff;

/** A cell that cannot hold a string, read as one. */
export function notAString({ low, span }: RawCell): CellReader {
  return { read: (row) => (low(row) === 0 ? NO_STRING : BAD_OFFSET), span };
}

/**
 * Up to WDC1 a cell is an offset into the string block. From WDC2 it is a distance from the cell itself,
 * measured as though the records of all sections came first, and then all their string blocks.
 */
export function stringCell(
  { header, sections }: Db2Structure,
  rows: Rows,
  raw: RawCell,
  byteOffset: number,
): CellReader {
  const { low, span } = raw;
  if (header.generation < GENERATION.WDC2) return { read: low, span };

  const { recordSize } = header;
  const { ordinals } = rows;
  const origin = byteOffset - recordSize * sections.reduce((sum, section) => sum + section.recordCount, 0);
  return {
    read(row) {
      const distance = low(row);
      if (distance === 0) return NO_STRING;
      const offset = origin + (ordinals[row] ?? 0) * recordSize + distance;
      return offset < 0 ? BAD_OFFSET : offset;
    },
    span,
  };
}

import { joinBytes } from '../bytes';
import { type CellReader, NO_STRING } from '../table-file';
import { GENERATION, hasFlag } from './db2-header';
import type { Rows } from './rows';
import type { Db2Structure } from './structure';
import type { RawCell } from './typed-cell';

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

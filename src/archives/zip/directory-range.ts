import type { ByteSource } from '../../formats/byte-source';
import { viewOf } from '../../formats/bytes';
import { FileError } from '../../formats/file-error';
import { figure } from '../../formats/wording';
import { damaged, getUint64, readExactly } from '../bytes';

export const ZipSignature = {
  localHeader: 0x04034b50,
  entry: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  end64Locator: 0x07064b50,
} as const;

export interface DirectoryRange {
  readonly position: number;
  readonly size: number;
  /** The length of a self-extractor's program, where the zip's offsets leave it out. */
  readonly base: number;
}

const END_BYTES = 22;
const END64_BYTES = 56;
const LOCATOR_BYTES = 20;
const MAX_COMMENT_BYTES = 0xffff;

/** The position of the record that ends a zip. Only a comment follows it. */
export async function findZipEnd(source: ByteSource): Promise<number | undefined> {
  const start = Math.max(0, source.size - END_BYTES - MAX_COMMENT_BYTES);
  const tail = viewOf(await source.read(start, source.size));
  for (let at = tail.byteLength - END_BYTES; at >= 0; at--) {
    if (tail.getUint32(at, true) !== ZipSignature.end) continue;
    if (at + END_BYTES + tail.getUint16(at + 20, true) <= tail.byteLength) return start + at;
  }
  return undefined;
}

function checkSinglePart(partIndex: number): void {
  if (partIndex === 0) return;
  throw new FileError('unsupported', 'It is one part of a split zip. Unpack the parts, and drop the files.');
}

async function readZip64Range(source: ByteSource, endPosition: number): Promise<DirectoryRange | undefined> {
  if (endPosition < LOCATOR_BYTES) return undefined;
  const locator = viewOf(
    await readExactly(source, endPosition - LOCATOR_BYTES, LOCATOR_BYTES, 'The zip64 locator'),
  );
  if (locator.getUint32(0, true) !== ZipSignature.end64Locator) return undefined;
  checkSinglePart(locator.getUint32(4, true));
  const position = getUint64(locator, 8);
  const end = viewOf(await readExactly(source, position, END64_BYTES, 'The zip64 record'));
  if (end.getUint32(0, true) !== ZipSignature.end64) {
    throw damaged(`Its zip64 record is not at byte ${figure(position)}, where it is declared.`);
  }
  return { position: getUint64(end, 48), size: getUint64(end, 40), base: 0 };
}

export async function readDirectoryRange(source: ByteSource, endPosition: number): Promise<DirectoryRange> {
  const zip64Range = await readZip64Range(source, endPosition);
  if (zip64Range) return zip64Range;

  const end = viewOf(await readExactly(source, endPosition, END_BYTES, 'The last record'));
  checkSinglePart(end.getUint16(4, true));
  const size = end.getUint32(12, true);
  const offset = end.getUint32(16, true);
  if (offset + size > endPosition) {
    throw damaged(
      `Its directory is declared to end at byte ${figure(offset + size)}, but must end by ${figure(endPosition)}.`,
    );
  }
  const position = endPosition - size;
  return { position, size, base: position - offset };
}

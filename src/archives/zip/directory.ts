import type { ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import { formatCount } from '../../common/wording';
import { viewOf } from '../../formats/bytes';
import { damaged, decodePath, getUint64, readExactly } from '../bytes';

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
    throw damaged(`Its zip64 record is not at byte ${formatCount(position)}, where it is declared.`);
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
      `Its directory is declared to end at byte ${formatCount(offset + size)}, but must end by ${formatCount(endPosition)}.`,
    );
  }
  const position = endPosition - size;
  return { position, size, base: position - offset };
}

export interface ZipEntry {
  readonly path: string;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly storedSize: number;
  /** Of the local header that comes before the data. */
  readonly position: number;
}

const ENTRY_BYTES = 46;
export const UTF8_NAME_FLAG = 0x800;
/** Of the systems that an entry can be made on. macOS and Linux write UTF-8, often without the flag. */
const UNIX = 3;
/**
 * Other names are in the writer's DOS code page, which the zip does not name. The format assumes 437, but 866 is the
 * only one that browsers have. Either gives each byte a letter of its own, so different names stay different.
 */
const DOS_NAMES = new TextDecoder('ibm866');
export const ZIP64_EXTRA_ID = 1;
/** In a 32-bit field, says that the value is in the zip64 extra field. */
export const SEE_ZIP64 = 0xffff_ffff;

/** Extra fields are a u16 ID, a u16 length and the data. The zip64 one has up to three u64. */
function readZip64Values(extra: DataView): number[] {
  for (let at = 0; at + 4 <= extra.byteLength; at += 4 + extra.getUint16(at + 2, true)) {
    if (extra.getUint16(at, true) !== ZIP64_EXTRA_ID) continue;
    const length = Math.min(extra.getUint16(at + 2, true), extra.byteLength - at - 4);
    return Array.from({ length: Math.min(3, length >> 3) }, (_, index) =>
      getUint64(extra, at + 4 + index * 8),
    );
  }
  return [];
}

/** Reads entries for as long as they make sense; `bytesRead` is short of the whole if one does not. */
export function parseDirectory(bytes: Uint8Array, base: number): { entries: ZipEntry[]; bytesRead: number } {
  const view = viewOf(bytes);
  const entries: ZipEntry[] = [];
  let at = 0;
  while (at + ENTRY_BYTES <= bytes.length && view.getUint32(at, true) === ZipSignature.entry) {
    const nameEnd = at + ENTRY_BYTES + view.getUint16(at + 28, true);
    const extraEnd = nameEnd + view.getUint16(at + 30, true);
    const commentEnd = extraEnd + view.getUint16(at + 32, true);
    if (commentEnd > bytes.length) break;

    const zip64Values = readZip64Values(viewOf(bytes.subarray(nameEnd, extraEnd)));
    const widen = (value: number): number => (value === SEE_ZIP64 ? (zip64Values.shift() ?? value) : value);
    const flags = view.getUint16(at + 8, true);
    const isUtf8 = (flags & UTF8_NAME_FLAG) !== 0 || view.getUint8(at + 5) === UNIX;
    entries.push({
      path: decodePath(bytes.subarray(at + ENTRY_BYTES, nameEnd), isUtf8 ? undefined : DOS_NAMES),
      isEncrypted: (flags & 1) !== 0,
      method: view.getUint16(at + 10, true),
      crc: view.getUint32(at + 16, true),
      // In the order of the zip64 values.
      size: widen(view.getUint32(at + 24, true)),
      storedSize: widen(view.getUint32(at + 20, true)),
      position: base + widen(view.getUint32(at + 42, true)),
    });
    at = commentEnd;
  }
  return { entries, bytesRead: at };
}

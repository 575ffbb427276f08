import { viewOf } from '../../formats/bytes';
import { decodePath, getUint64 } from '../bytes';
import { ZipSignature } from './directory-range';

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
    entries.push({
      path: decodePath(bytes.subarray(at + ENTRY_BYTES, nameEnd)),
      isEncrypted: (view.getUint16(at + 8, true) & 1) !== 0,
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

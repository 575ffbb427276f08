import type { ByteSource } from '../../formats/byte-source';
import { FileError } from '../../formats/file-error';
import { figure } from '../../formats/wording';
import { decodePath } from '../bytes';

export interface Listfile {
  /** The wanted names, as stored: a name is hashed by its bytes, in whatever code page it was written. */
  readonly names: readonly Uint8Array[];
  readonly lineCount: number;
}

export const LISTFILE_NAME = '(listfile)';
/** Room for half a million paths of the usual length. */
const MAX_LISTFILE_BYTES = 2 ** 25;

/** CR, LF or a semicolon. */
function isSeparator(byte: number | undefined): boolean {
  return byte === undefined || byte === 0x0d || byte === 0x0a || byte === 0x3b;
}

export async function readListfile(source: ByteSource, wants: (path: string) => boolean): Promise<Listfile> {
  if (source.size > MAX_LISTFILE_BYTES) {
    throw new FileError(
      'limit',
      `It has ${figure(source.size)} bytes, over the limit of ${figure(MAX_LISTFILE_BYTES)}.`,
    );
  }
  const bytes = await source.read(0, source.size);
  const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const names: Uint8Array[] = [];
  let lineCount = 0;
  let start = hasByteOrderMark ? 3 : 0;
  for (let end = start; end <= bytes.length; end++) {
    if (!isSeparator(bytes[end])) continue;
    if (end > start) {
      const name = bytes.subarray(start, end);
      if (wants(decodePath(name))) names.push(name);
      lineCount++;
    }
    start = end + 1;
  }
  return { names, lineCount };
}

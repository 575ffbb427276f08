import type { ByteSource } from '../formats/byte-source';
import { FileError } from '../formats/file-error';
import { MAX_TABLE_BYTES } from '../formats/limits';
import { figure } from '../formats/wording';

/** How much of an oversized member is unpacked, to tell a large table from a false size. */
const PROBED_BYTES = 2 ** 20;

function sizeRefusal(size: number): FileError {
  return new FileError(
    'limit',
    `The archive gives its size as ${figure(size)} bytes, over the limit of 1 GiB for a table.`,
  );
}

/** `readRange` is only asked for a range that lies within `size` and is not empty. */
export function memberSource(
  size: number,
  readRange: (start: number, end: number) => Promise<Uint8Array>,
): ByteSource {
  return {
    size,
    async read(start, end) {
      if (size > MAX_TABLE_BYTES) {
        await readRange(0, PROBED_BYTES);
        throw sizeRefusal(size);
      }
      const last = Math.min(end, size);
      return start < last ? readRange(start, last) : new Uint8Array();
    },
  };
}

export function refusedSource(size: number, kind: FileError['kind'], message: string): ByteSource {
  return { size, read: () => Promise.reject(new FileError(kind, message)) };
}

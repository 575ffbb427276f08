import type { ByteSource } from '../formats/byte-source';
import { FileError } from '../formats/file-error';
import { MAX_TABLE_BYTES } from '../formats/limits';
import { formatCount } from './bytes';

/** `readRange` is only asked for a range that lies within `size` and is not empty. */
export function memberSource(
  size: number,
  readRange: (start: number, end: number) => Promise<Uint8Array>,
): ByteSource {
  return {
    size,
    async read(start, end) {
      const last = Math.min(end, size);
      return start < last ? readRange(start, last) : new Uint8Array();
    },
  };
}

export function refusedSource(size: number, kind: FileError['kind'], message: string): ByteSource {
  return { size, read: () => Promise.reject(new FileError(kind, message)) };
}

export function checkMemberSize(size: number): void {
  if (size <= MAX_TABLE_BYTES) return;
  throw new FileError(
    'limit',
    `It unpacks to ${formatCount(size)} bytes, over the limit of 1 GiB (${formatCount(MAX_TABLE_BYTES)} bytes) for a table.`,
  );
}

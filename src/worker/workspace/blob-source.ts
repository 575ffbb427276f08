import type { ByteSource } from '../../formats/byte-source';
import { FileError } from '../../formats/file-error';

// Each slice is a round trip to the browser's process, which costs more than reading this much.
const SMALL_BYTES = 128 * 2 ** 10;

export function blobSource(blob: Blob): ByteSource {
  const { size } = blob;
  return {
    size,
    async read(start, end) {
      try {
        if (size > SMALL_BYTES) return new Uint8Array(await blob.slice(start, end).arrayBuffer());
        return new Uint8Array(await blob.arrayBuffer()).slice(start, end);
      } catch (error) {
        if (error instanceof RangeError)
          throw new FileError('limit', 'The browser has no memory left for this file.');
        throw new FileError(
          'unreadable',
          'The file was changed, moved or deleted after it was opened. Drop it again.',
        );
      }
    },
  };
}

import type { ByteSource } from '../../formats/byte-source';
import { FileError } from '../../formats/file-error';

export function blobSource(blob: Blob): ByteSource {
  const { size } = blob;
  return {
    size,
    async read(start, end) {
      try {
        return new Uint8Array(await blob.slice(start, end).arrayBuffer());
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

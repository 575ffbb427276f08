import { blobOf } from './byte-source';

export interface BlobBuilder {
  add(bytes: Uint8Array): void;
  finish(type?: string): Blob;
}

// A browser can move a blob to disk, so no more than this waits on the heap.
const PART_BYTES: number = 4 * 2 ** 20;

export function createBlobBuilder(): BlobBuilder {
  const parts: Blob[] = [];
  let waiting: Uint8Array[] = [];
  let waitingBytes = 0;
  return {
    add(bytes) {
      waiting.push(bytes);
      waitingBytes += bytes.length;
      if (waitingBytes < PART_BYTES) return;
      parts.push(blobOf(waiting));
      waiting = [];
      waitingBytes = 0;
    },
    finish: (type) => new Blob([...parts, blobOf(waiting)], { type }),
  };
}

export interface BlobBuilder {
  add(bytes: Uint8Array<ArrayBuffer>): void;
  finish(type: string): Blob;
}

// A browser can move a blob to disk, so no more than this waits on the heap.
const PART_BYTES: number = 4 * 2 ** 20;

export function createBlobBuilder(): BlobBuilder {
  const parts: Blob[] = [];
  let waiting: Uint8Array<ArrayBuffer>[] = [];
  let waitingBytes = 0;
  return {
    add(bytes) {
      waiting.push(bytes);
      waitingBytes += bytes.length;
      if (waitingBytes < PART_BYTES) return;
      parts.push(new Blob(waiting));
      waiting = [];
      waitingBytes = 0;
    },
    finish: (type) => new Blob([...parts, ...waiting], { type }),
  };
}

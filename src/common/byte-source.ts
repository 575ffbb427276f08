import { FileError } from './errors';

/** Bytes that are read by range: a dropped file, or a member of an archive. */
export interface ByteSource {
  readonly size: number;
  /** The bytes from `start` up to `end`, cut short at `size`. Rejects with a `FileError`. */
  read(start: number, end: number): Promise<Uint8Array>;
}

export function bytesSource(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (start, end) => Promise.resolve(bytes.subarray(start, end)) };
}

export function blobOf(parts: readonly Uint8Array[]): Blob {
  // No source reads into shared memory.
  return new Blob(parts as Uint8Array<ArrayBuffer>[]);
}

export function haveSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  const viewA = new DataView(a.buffer, a.byteOffset, a.length);
  const viewB = new DataView(b.buffer, b.byteOffset, b.length);
  const wordsEnd = a.length - (a.length % 4);
  for (let at = 0; at < wordsEnd; at += 4)
    if (viewA.getInt32(at, true) !== viewB.getInt32(at, true)) return false;
  return a.subarray(wordsEnd).every((byte, at) => byte === b[wordsEnd + at]);
}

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

/** In hex. */
export async function sha256(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

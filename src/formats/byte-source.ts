/** Bytes that are read by range: a dropped file, or a member of an archive. */
export interface ByteSource {
  readonly size: number;
  /** The bytes from `start` up to `end`, cut short at `size`. Rejects with a `FileError`. */
  read(start: number, end: number): Promise<Uint8Array>;
}

export function bytesSource(bytes: Uint8Array): ByteSource {
  return { size: bytes.length, read: (start, end) => Promise.resolve(bytes.subarray(start, end)) };
}

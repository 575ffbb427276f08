import type { TableFile, TableHeader } from './table-file';

/** One container format. Both functions throw nothing but a `FileError`. */
export interface TableFormat {
  /** `head` is the start of a file of `size` bytes. */
  readonly readHeader: (head: Uint8Array, size: number) => TableHeader;
  /** Keeps `bytes` and reads from them on demand. */
  readonly open: (bytes: Uint8Array) => TableFile;
}

import { open } from 'node:fs/promises';
import type { ByteSource } from '../../common/byte-source';

/** A file too large to hold in memory: `head`, then `gap` zeros, then `tail`. */
export interface SparseFile {
  readonly head: Uint8Array;
  readonly gap: number;
  readonly tail: Uint8Array;
}

export function sparseSource({ head, gap, tail }: SparseFile): ByteSource {
  const tailStart = head.length + gap;
  const size = tailStart + tail.length;
  return {
    size,
    read(start, end) {
      const bytes = new Uint8Array(Math.max(0, Math.min(end, size) - start));
      bytes.set(head.subarray(start, end));
      if (end > tailStart) {
        bytes.set(
          tail.subarray(Math.max(0, start - tailStart), end - tailStart),
          Math.max(0, tailStart - start),
        );
      }
      return Promise.resolve(bytes);
    },
  };
}

/** The gap takes no space on a file system that has sparse files. */
export async function saveSparseFile(path: string, { head, gap, tail }: SparseFile): Promise<void> {
  const file = await open(path, 'w');
  try {
    await file.write(head, 0, head.length, 0);
    await file.write(tail, 0, tail.length, head.length + gap);
  } finally {
    await file.close();
  }
}

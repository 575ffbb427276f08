import type { Archive } from '../../archives/archive';
import { openArchive } from '../../archives/open-archive';
import { type ByteSource, bytesSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';

export function openTables(
  input: Uint8Array | ByteSource,
  knownTables: readonly string[] = [],
): Promise<Archive> {
  const source = input instanceof Uint8Array ? bytesSource(input) : input;
  return openArchive(source, { knownTables, wants: (path) => /\.db[c2]$/i.test(path) });
}

/** Any failure but a `FileError` is thrown on. */
function describeRefusal(error: unknown): string {
  if (error instanceof FileError) return `${error.kind}: ${error.message}`;
  throw error;
}

/** By path, each member's bytes, or why they are refused. */
export async function readMembers({ members }: Archive): Promise<Record<string, Uint8Array | string>> {
  const results: Record<string, Uint8Array | string> = {};
  for (const { path, source } of members) {
    results[path] = await source.read(0, source.size).then((bytes) => new Uint8Array(bytes), describeRefusal);
  }
  return results;
}

export function countReads(source: ByteSource): ByteSource & { bytesRead: number } {
  return {
    size: source.size,
    bytesRead: 0,
    async read(start, end) {
      const bytes = await source.read(start, end);
      this.bytesRead += bytes.length;
      return bytes;
    },
  };
}

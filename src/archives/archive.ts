import type { ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import type { Notice } from '../common/problem';
import { formatCount } from '../common/wording';
import { MAX_TABLE_BYTES } from '../formats/limits';

export interface ArchiveMember {
  /** Inside the archive, with forward slashes. */
  readonly path: string;
  /** Unpacks on every read and keeps nothing. Unless `state` is `file`, reads reject with the reason. */
  readonly source: ByteSource;
  /** `deleted` hides the copies in earlier archives; `patch` is a difference from one of them. */
  readonly state: 'file' | 'deleted' | 'patch';
}

export interface Archive {
  readonly members: readonly ArchiveMember[];
  readonly notices: readonly Notice[];
  /** Whether the archive names its own files, as a zip always does. */
  readonly hasListfile: boolean;
  /** How many of its files have names that are not wanted. Files with no known name do not count. */
  readonly passedOver: number;
  /** Present where some of its files have no known name. */
  readonly find?: (path: string) => ArchiveMember | undefined;
}

export interface ArchiveOptions {
  /** Names without folder or extension. An MPQ can only be asked whether it holds a given name. */
  readonly knownTables: readonly string[];
  wants(path: string): boolean;
}

/** How much of an oversized member is unpacked, to tell a large table from a false size. */
const PROBED_BYTES = 2 ** 20;

function sizeRefusal(size: number): FileError {
  return new FileError(
    'limit',
    `The archive gives its size as ${formatCount(size)} bytes, over the limit of 1 GiB for a table.`,
  );
}

/** `readRange` is only asked for a range that lies within `size` and is not empty. */
export function memberSource(
  size: number,
  readRange: (start: number, end: number) => Promise<Uint8Array>,
): ByteSource {
  return {
    size,
    async read(start, end) {
      if (size > MAX_TABLE_BYTES) {
        await readRange(0, PROBED_BYTES);
        throw sizeRefusal(size);
      }
      const last = Math.min(end, size);
      return start < last ? readRange(start, last) : new Uint8Array();
    },
  };
}

export function refusedSource(size: number, kind: FileError['kind'], message: string): ByteSource {
  return { size, read: () => Promise.reject(new FileError(kind, message)) };
}

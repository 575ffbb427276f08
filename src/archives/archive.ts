import type { ByteSource } from '../formats/byte-source';
import type { Notice } from '../formats/notice';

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
  /** How many of its files are not among `members`. */
  readonly passedOver: number;
}

export interface ArchiveOptions {
  /** Names without folder or extension. An MPQ can only be asked whether it holds a given name. */
  readonly knownTables: readonly string[];
  wants(path: string): boolean;
}

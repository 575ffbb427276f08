import type { Notice } from '../../formats/notice';
import type { KnownTable } from '../../schema/definitions';

export type OriginKind = 'dropped' | 'served' | 'github';

/** What one load shares among its reads. */
export interface Visit {
  readonly signal: AbortSignal | undefined;
  readonly mayDownload: boolean;
  /** Set after a failure that the next request would meet too. */
  isHalted: boolean;
  readonly report: (problem: Problem) => void;
}

export interface Problem {
  /** A whole sentence. Problems with the same cause share a notice. */
  readonly cause: string;
  readonly path?: string;
  readonly severity?: Notice['severity'];
}

/** Reads bytes into a value, or throws a `FileError`. */
export type Parse<Value> = (bytes: Uint8Array) => Value;

/** A place that holds WoWDBDefs' files under their usual paths. */
export interface Origin {
  readonly kind: OriginKind;
  /** Its tables, where it can tell without a manifest. */
  readonly tables?: readonly KnownTable[];
  /** When its files were downloaded, in milliseconds since 1970. */
  readonly fetchedAt?: number;
  /** Undefined for a file that is not to be had; the visit is told why. */
  read<Value>(path: string, parse: Parse<Value>, visit: Visit): Promise<Value | undefined>;
}

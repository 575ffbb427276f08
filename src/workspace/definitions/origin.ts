import { FileError } from '../../common/errors';
import type { Notice } from '../../common/problem';
import type { KnownTable } from '../../schema/definitions';

export const MANIFEST_PATH = 'manifest.json';
export const MAPPING_PATH = 'meta/mapping.dbdm';

const DEFINITION_PATH = /\.dbd[efm]?$|(^|[\\/])manifest\.json$/i;

/** Whether a dropped file or an archive's member belongs to the definitions loader. */
export function isDefinitionPath(path: string): boolean {
  return DEFINITION_PATH.test(path);
}

export function tablePath(name: string): string {
  return `definitions/${name}.dbd`;
}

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

const MAX_NAMED_FILES = 3;

/** The message of a `FileError`. Any other error is a fault, or a cancellation, and is thrown on. */
export function causeOf(error: unknown): string {
  if (error instanceof FileError) return error.message;
  throw error;
}

function listFiles(paths: readonly string[]): string {
  const named = paths.slice(0, MAX_NAMED_FILES).join(', ');
  const others = paths.length - MAX_NAMED_FILES;
  return others > 0 ? `${named} and ${others} more` : named;
}

/** One notice for each cause, however many files it struck. */
export function problemNotices(problems: readonly Problem[]): Notice[] {
  const byCause = new Map(problems.map((problem) => [problem.cause, problem]));
  return [...byCause.values()].map(({ cause, severity = 'warning' }) => {
    const paths = problems.flatMap((problem) => (problem.cause === cause ? (problem.path ?? []) : []));
    const subject = paths.length > 0 ? `Could not load ${listFiles([...new Set(paths)].toSorted())}. ` : '';
    return { kind: 'definitions', severity, message: subject + cause };
  });
}

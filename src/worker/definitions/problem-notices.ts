import { FileError } from '../../formats/file-error';
import type { Notice } from '../../formats/notice';
import type { Problem } from './origin';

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

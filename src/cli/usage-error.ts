import { FilterError } from '../query/filter/syntax';

/** A mistake that the user can mend, shown without a stack trace. */
export class UsageError extends Error {
  /** Lines that follow the message. */
  readonly details: readonly string[];

  constructor(message: string, details: readonly string[] = []) {
    super(message);
    this.details = details;
  }
}

/** Runs work that reads `text`, a filter or assignments, and points at a mistake in it. */
export async function pointingAt<Result>(text: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof FilterError)) throw error;
    const { message, start, end, fix } = error;
    const marks = ' '.repeat(start) + '^'.repeat(Math.max(1, end - start));
    const lines = [text.replace(/\s/g, ' '), marks, ...(fix ? [`Try: ${fix.filter}`] : [])];
    throw new UsageError(
      message,
      lines.map((line) => `  ${line}`),
    );
  }
}

/** Exit codes: differences, faults or conflicts were found; the command could not do its work. */
export const FINDING = 1;
export const TROUBLE = 2;

import type { Span } from './syntax';

/** A whole filter with the mistake mended. */
export interface FilterFix {
  readonly label: string;
  readonly filter: string;
}

/** A mistake in a filter, which lies in the characters from `start` up to `end`. */
export class FilterError extends Error {
  override readonly name = 'FilterError';
  readonly start: number;
  readonly end: number;
  readonly fix?: FilterFix;

  constructor(message: string, span: Span, fix?: FilterFix) {
    super(message);
    this.start = span.start;
    this.end = span.end;
    this.fix = fix;
  }
}

export function replacing(filter: string, span: Span, text: string, label = `Use ${text}`): FilterFix {
  return { label, filter: filter.slice(0, span.start) + text + filter.slice(span.end) };
}

/** Compiles each item, passing over those that a term does not suit. It is a mistake when it suits none. */
export function compileSuitable<Item, Result>(
  items: readonly Item[],
  compile: (item: Item) => Result,
): Result[] {
  const results: Result[] = [];
  let firstError: FilterError | undefined;
  for (const item of items) {
    try {
      results.push(compile(item));
    } catch (error) {
      if (!(error instanceof FilterError)) throw error;
      firstError ??= error;
    }
  }
  if (firstError && results.length === 0) throw firstError;
  return results;
}

import { countOf, formatCount } from './wording';

export type ProblemKind =
  | 'refused'
  /** The file is cut short, too long, or at odds with its own header. */
  | 'damage'
  | 'encrypted'
  | 'other-build'
  /** The file has other columns than its build's client reads. */
  | 'wrong-size'
  /** The layout is a guess, or does not suit the file. */
  | 'layout'
  | 'duplicate-id'
  | 'string-offset'
  | 'invalid-text'
  | 'archive'
  /** Statements of a dump that are out of scope. */
  | 'not-applied'
  | 'definitions'
  | 'broken-key'
  | 'fallback-loop'
  | 'both-lists'
  | 'repeated-value'
  | 'too-high'
  | 'missing-row'
  | 'missing-item'
  | 'other-item'
  | 'server-differs'
  | 'row-order';

/** A stock client has no `fault` and no `doubt`, but many a `quirk`. */
export type Level = 'fault' | 'doubt' | 'quirk';

/**
 * Something to know about a file that opened all the same. A feature with kinds of its own names them as `Kind`.
 * What takes a pass over the rows starts as a `Finding` (query/checks.ts), which has no words until it is known which
 * of its rows are meant. The Problems view ranks both as a `Problem` (workspace/problems/problem.ts).
 */
export interface Notice<Kind extends string = ProblemKind> {
  readonly kind: Kind;
  readonly severity: 'info' | 'warning';
  /** Whole sentences: what happened and, where there is one, what to do next. */
  readonly message: string;
  /** Finds the rows concerned. */
  readonly filter?: string;
}

export function damageNotice(message: string): Notice {
  return { kind: 'damage', severity: 'warning', message };
}

export function trailingBytesNotice(expected: number, actual: number): Notice {
  return damageNotice(
    `The file has ${countOf(actual - expected, 'extra byte')} at its end: its header accounts for ` +
      `${countOf(expected, 'byte')}, and it has ${formatCount(actual)}. The extra bytes are ignored.`,
  );
}

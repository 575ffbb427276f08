/** The characters of a filter from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Operator = '=' | '!=' | '<' | '<=' | '>' | '>=' | ':' | '&';

/** One step of a path such as `Faction.ReputationIndex`. */
export interface Name extends Span {
  readonly text: string;
}

export interface Value extends Span {
  /** A `word` can be written without quotes, and may be a number or a range. */
  readonly kind: 'word' | 'phrase' | 'regex';
  readonly text: string;
}

export interface Comparison extends Span {
  readonly kind: 'comparison';
  readonly path: readonly Name[];
  readonly operator: Operator;
  /** Any of them may match. */
  readonly values: readonly Value[];
}

/** A node's span takes in the parentheses around it. An empty filter is an `and` of nothing. */
export type FilterNode =
  | Comparison
  | (Span & { readonly kind: 'search'; readonly value: Value })
  | (Span & { readonly kind: 'not'; readonly item: FilterNode })
  | (Span & { readonly kind: 'and' | 'or'; readonly items: readonly FilterNode[] });

/** Stands for the record index where a column's name would. */
export const RECORD_INDEX = '#';

const PLAIN_WORD = /^[\p{L}\p{N}_.+-][\p{L}\p{N}_.+|'-]*$/u;
const KEYWORD = /^(?:or|and)$/i;

export function isPlainWord(text: string): boolean {
  return PLAIN_WORD.test(text) && !KEYWORD.test(text);
}

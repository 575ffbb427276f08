import { parseNumber } from './numbers';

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

const PLAIN_NAME = /^(?:#|[\p{L}\p{N}_]+)$/u;
// The span of a node that was built, not parsed.
const NOWHERE = { start: 0, end: 0 };

export function quote(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export function printName(name: string): string {
  return PLAIN_NAME.test(name) ? name : quote(name);
}

/** Text as the value of a comparison, in quotes only where it needs them. */
export function printText(text: string): string {
  return isPlainWord(text) ? text : quote(text);
}

const LINE_BREAK = /[\r\n]/;

/** A regular expression's source that matches this very text, on one line. */
export function escapeRegex(text: string): string {
  return text
    .replace(/[$()*+./?[\\\]^{|}]/g, String.raw`\$&`)
    .replaceAll('\r', String.raw`\r`)
    .replaceAll('\n', String.raw`\n`);
}

/** As `printText`. A text box drops line breaks, so a text that has some becomes a regular expression. */
export function printExactText(text: string, isWhole = true): string {
  if (!LINE_BREAK.test(text)) return printText(text);
  return isWhole ? `/^${escapeRegex(text)}$/` : `/${escapeRegex(text)}/`;
}

/** The one text that a value stands for. Undefined for a regular expression that `printExactText` did not write. */
export function exactTextOf({ kind, text }: Value): string | undefined {
  if (kind !== 'regex') return text;
  const escapes: Readonly<Record<string, string>> = { r: '\r', n: '\n' };
  const plain = text.slice(1, -1).replace(/\\(.)/g, (_, sign: string) => escapes[sign] ?? sign);
  return printExactText(plain) === `/${text}/` ? plain : undefined;
}

function printValue({ kind, text }: Value): string {
  if (kind === 'regex') return `/${text}/`;
  return kind === 'word' ? text : quote(text);
}

function printGrouped(node: FilterNode): string {
  return node.kind === 'and' || node.kind === 'or' ? `(${printFilter(node)})` : printFilter(node);
}

/** The text that parses to this node. */
export function printFilter(node: FilterNode): string {
  if (node.kind === 'search') return printValue(node.value);
  if (node.kind === 'comparison') {
    const path = node.path.map((name) => printName(name.text)).join('.');
    return path + node.operator + node.values.map(printValue).join(',');
  }
  if (node.kind === 'not') {
    const item = printGrouped(node.item);
    // -72 would be a negative number.
    return parseNumber(`-${item}`) === undefined ? `-${item}` : `-(${item})`;
  }
  if (node.kind === 'and') return node.items.map(printGrouped).join(' ');
  return node.items
    .map((item) => (item.kind === 'and' ? printFilter(item) : printGrouped(item)))
    .join(' or ');
}

/** A term such as `Faction.Name="Booty Bay"`, with names and values quoted as needed. */
export function printComparison(
  path: readonly string[],
  operator: Operator,
  values: readonly string[],
): string {
  const comparison: Comparison = {
    kind: 'comparison',
    path: path.map((text) => ({ text, ...NOWHERE })),
    operator,
    values: values.map((text) => ({ kind: isPlainWord(text) ? 'word' : 'phrase', text, ...NOWHERE })),
    ...NOWHERE,
  };
  return printFilter(comparison);
}

/** The spans ascend and do not overlap. */
export function withReplacements(filter: string, replacements: readonly (Span & { text: string })[]): string {
  return replacements.reduceRight(
    (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
    filter,
  );
}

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

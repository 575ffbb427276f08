import { formatCount } from '../../common/wording';
import { replacing } from './mistakes';
import { parseNumber } from './numbers';
import {
  FilterError,
  isPlainWord,
  quote,
  type Comparison,
  type FilterNode,
  type Name,
  type Operator,
  type Span,
  type Value,
} from './syntax';

/** A place in a filter's text. The functions here move it past what they read. */
export interface Scanner {
  readonly text: string;
  at: number;
}

const SPACE = /\s+/y;
// A backslash is an ordinary character, as game paths are full of them. A quote is written twice.
const DOUBLE_QUOTED = /"((?:[^"]|"")*)"(?!")/y;
// Only a pair around a whole value quotes it, which leaves Kel'Thuzad and 'tis as words.
const SINGLE_QUOTED = /'((?:[^']|'')*)'(?=[\s(),]|$)/y;
const REGEX = /\/((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/i?(?=[\s(),]|$)/y;
// Tells an unfinished regular expression from text such as /dance.
const REGEX_START = /\/(?:\(|\S*[\^$[*+?|\\])/y;
const AFTER_QUOTE = /[^\s(),]/y;
const PLAIN_NAME = /#|([\p{L}\p{N}_]+)(?:\[(\d+)\])?/uy;
const DOT = /\./y;
const OPERATOR = /\s*(==|!=|<>|<=|>=|[=<>:]|&(?!&))/y;
const OPERATORS: Readonly<Record<string, Operator>> = {
  '=': '=',
  '==': '=',
  '!=': '!=',
  '<>': '!=',
  '<': '<',
  '<=': '<=',
  '>': '>',
  '>=': '>=',
  ':': ':',
  '&': '&',
};

export function peek(scanner: Scanner, pattern: RegExp): RegExpExecArray | undefined {
  pattern.lastIndex = scanner.at;
  return pattern.exec(scanner.text) ?? undefined;
}

export function take(scanner: Scanner, pattern: RegExp): RegExpExecArray | undefined {
  const match = peek(scanner, pattern);
  if (match) scanner.at += match[0].length;
  return match;
}

export function skipSpace(scanner: Scanner): boolean {
  return take(scanner, SPACE) !== undefined;
}

function takeDoubleQuoted(scanner: Scanner): string | undefined {
  return take(scanner, DOUBLE_QUOTED)?.[1]?.replaceAll('""', '"');
}

function takePlainName(scanner: Scanner): string | undefined {
  const [whole, array, element] = take(scanner, PLAIN_NAME) ?? [];
  // Other tools write Enemies_1 as Enemies[1].
  return element === undefined ? whole : `${array}_${element}`;
}

export function takeName(scanner: Scanner): Name | undefined {
  const start = scanner.at;
  const text = takeDoubleQuoted(scanner) ?? takePlainName(scanner);
  return text === undefined ? undefined : { text, start, end: scanner.at };
}

/** Reads a path and its operator, as in `Faction.Name:`. Stays in place when there is none. */
export function takeSubject(scanner: Scanner): { path: Name[]; operator: Operator } | undefined {
  const ahead = { ...scanner };
  const path: Name[] = [];
  do {
    const name = takeName(ahead);
    if (!name) return undefined;
    path.push(name);
  } while (take(ahead, DOT));

  const operator = OPERATORS[take(ahead, OPERATOR)?.[1] ?? ''];
  if (!operator) return undefined;
  scanner.at = ahead.at;
  return { path, operator };
}

function unclosedPhrase({ text, at }: Scanner): FilterError {
  const fix = { label: 'Close the quote', filter: `${text}"` };
  return new FilterError('This phrase has no closing quote.', { start: at, end: text.length }, fix);
}

/** Reads a quoted phrase, a regular expression, or else what `word` matches. */
export function takeValue(scanner: Scanner, word: RegExp): Value | undefined {
  const start = scanner.at;
  const phrase = takeDoubleQuoted(scanner) ?? take(scanner, SINGLE_QUOTED)?.[1]?.replaceAll("''", "'");
  if (phrase !== undefined) {
    if (!peek(scanner, AFTER_QUOTE)) return { kind: 'phrase', text: phrase, start, end: scanner.at };
    const message = 'A space must follow the closing quote. Write a quote inside a phrase twice: "".';
    throw new FilterError(message, { start: scanner.at - 1, end: scanner.at + 1 });
  }
  if (scanner.text[start] === '"') throw unclosedPhrase(scanner);

  const source = take(scanner, REGEX)?.[1];
  if (source !== undefined) return { kind: 'regex', text: source, start, end: scanner.at };
  if (peek(scanner, REGEX_START)) {
    const message = 'This regular expression is not finished. Write it between slashes, as in /^fly/.';
    throw new FilterError(message, { start, end: scanner.text.length });
  }

  const text = take(scanner, word)?.[0];
  if (text === undefined) return undefined;
  return { kind: isPlainWord(text) ? 'word' : 'phrase', text, start, end: scanner.at };
}

// A filter lives in the URL, and is parsed and run by recursion.
export const MAX_FILTER_LENGTH = 4096;
const MAX_LEVELS = 32;

const OR = /(?:or|\|\|?)(?=[\s()]|$)/iy;
const AND = /(?:and|&&)\s+(?=[^\s)])/iy;
const GROUP_END = /\)|$/y;
const TERM_END = /[\s)]|$/y;
const BARE_WORD = /[^\s()]+/y;
const LISTED_WORD = /[^\s(),=>][^\s(),]*/y;
const COMMA = /\s*,/y;
const STRAY_OPERATOR = /^(?:[:&>]|<(?!\p{L}))|=/u;

function checkLevel(level: number, span: Span): void {
  if (level > MAX_LEVELS) throw new FilterError(`A filter can be at most ${MAX_LEVELS} levels deep.`, span);
}

function parseValues(scanner: Scanner, start: number): Value[] {
  const values: Value[] = [];
  do {
    const end = scanner.at;
    // In `Faction= Flags=1` the value was forgotten; the next term is not it.
    const isNextTerm = skipSpace(scanner) && (peek(scanner, OR) ?? takeSubject({ ...scanner }));
    const value = isNextTerm ? undefined : takeValue(scanner, LISTED_WORD);
    if (!value)
      throw new FilterError(`A value must follow ${scanner.text.slice(start, end)}`, { start, end });
    values.push(value);
  } while (take(scanner, COMMA));
  return values;
}

function parseComparison(scanner: Scanner): Comparison | undefined {
  const start = scanner.at;
  const subject = takeSubject(scanner);
  if (!subject) return undefined;
  checkLevel(subject.path.length, { start, end: scanner.at });
  const values = parseValues(scanner, start);
  return { kind: 'comparison', ...subject, values, start, end: scanner.at };
}

function parseSearch(scanner: Scanner): FilterNode {
  const start = scanner.at;
  const value = takeValue(scanner, BARE_WORD);
  if (!value) throw new FilterError('A term is missing here.', { start, end: start });
  const isBare = value.end - start === value.text.length;
  if (isBare && STRAY_OPERATOR.test(value.text)) {
    const fix = replacing(scanner.text, value, quote(value.text), 'Search for this text');
    throw new FilterError("A column's name must come before the operator, as in ID=72.", value, fix);
  }
  return { kind: 'search', value, start, end: value.end };
}

function parseGroup(scanner: Scanner, level: number): FilterNode {
  const start = scanner.at++;
  const opening = { start, end: start + 1 };
  checkLevel(level, opening);
  const inner = parseAlternatives(scanner, level);
  if (scanner.text[scanner.at] !== ')') {
    const fix = { label: 'Close the parenthesis', filter: `${scanner.text})` };
    throw new FilterError('This parenthesis is never closed.', opening, fix);
  }
  const span = { start, end: ++scanner.at };
  if (isEmpty(inner)) throw new FilterError('There is nothing between these parentheses.', span);
  return { ...inner, ...span };
}

function parseNegation(scanner: Scanner, level: number): FilterNode {
  const start = scanner.at++;
  const sign = { start, end: start + 1 };
  checkLevel(level, sign);
  if (peek(scanner, TERM_END)) {
    throw new FilterError('Write the term to exclude right after the -, or put the - in quotes.', sign);
  }
  const item = parseTerm(scanner, scanner.text[scanner.at] === '-' ? level + 1 : level);
  return { kind: 'not', item, start, end: item.end };
}

function parseTerm(scanner: Scanner, level: number): FilterNode {
  const first = scanner.text[scanner.at];
  if (first === '(') return parseGroup(scanner, level + 1);
  const isNumber = parseNumber(peek(scanner, BARE_WORD)?.[0] ?? '') !== undefined;
  if (first === '-' && !isNumber) return parseNegation(scanner, level);
  return parseComparison(scanner) ?? parseSearch(scanner);
}

function joined(kind: 'and' | 'or', items: FilterNode[], at: number): FilterNode {
  const [first] = items;
  if (first && items.length === 1) return first;
  return { kind, items, start: first?.start ?? at, end: items.at(-1)?.end ?? at };
}

function isEmpty(node: FilterNode): boolean {
  return node.kind === 'and' && node.items.length === 0;
}

function parseTerms(scanner: Scanner, level: number): FilterNode {
  const items: FilterNode[] = [];
  skipSpace(scanner);
  while (!peek(scanner, GROUP_END) && !peek(scanner, OR)) {
    if (items.length > 0) take(scanner, AND);
    items.push(parseTerm(scanner, level));
    skipSpace(scanner);
  }
  return joined('and', items, scanner.at);
}

function parseAlternatives(scanner: Scanner, level: number): FilterNode {
  const items = [parseTerms(scanner, level)];
  for (let keyword = take(scanner, OR); keyword; keyword = take(scanner, OR)) {
    const span = { start: keyword.index, end: scanner.at };
    items.push(parseTerms(scanner, level));
    if (items.slice(-2).some(isEmpty)) {
      const fix = replacing(scanner.text, span, quote(keyword[0]), 'Search for this text');
      throw new FilterError(`"${keyword[0]}" needs a term on each side.`, span, fix);
    }
  }
  return joined('or', items, scanner.at);
}

/** Throws a `FilterError`. Names are not looked up here, so the result suits any table. */
export function parseFilter(text: string): FilterNode {
  if (text.length > MAX_FILTER_LENGTH) {
    const [limit, length] = [MAX_FILTER_LENGTH, text.length].map(formatCount);
    const message = `A filter can have at most ${limit} characters, and this one has ${length}.`;
    throw new FilterError(message, { start: MAX_FILTER_LENGTH, end: text.length });
  }
  const scanner = { text, at: 0 };
  const root = parseAlternatives(scanner, 0);
  if (scanner.at === text.length) return root;
  const span = { start: scanner.at, end: scanner.at + 1 };
  throw new FilterError('This parenthesis closes nothing.', span, replacing(text, span, '', 'Remove it'));
}

/** Undefined for a filter with a mistake. */
export function tryParse(filter: string): FilterNode | undefined {
  try {
    return parseFilter(filter);
  } catch (error) {
    if (error instanceof FilterError) return undefined;
    throw error;
  }
}

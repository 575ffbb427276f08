import { figure } from '../../formats/wording';
import { FilterError, replacing } from './filter-error';
import { parseNumber } from './numbers';
import { quote } from './print-filter';
import { peek, skipSpace, take, takeSubject, takeValue, type Scanner } from './scanner';
import type { Comparison, FilterNode, Span, Value } from './syntax';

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
    const [limit, length] = [MAX_FILTER_LENGTH, text.length].map(figure);
    const message = `A filter can have at most ${limit} characters, and this one has ${length}.`;
    throw new FilterError(message, { start: MAX_FILTER_LENGTH, end: text.length });
  }
  const scanner = { text, at: 0 };
  const root = parseAlternatives(scanner, 0);
  if (scanner.at === text.length) return root;
  const span = { start: scanner.at, end: scanner.at + 1 };
  throw new FilterError('This parenthesis closes nothing.', span, replacing(text, span, '', 'Remove it'));
}

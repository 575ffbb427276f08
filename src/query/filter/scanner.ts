import { FilterError } from './filter-error';
import { isPlainWord, type Name, type Operator, type Value } from './syntax';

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

/** Reads a path and its operator, as in `Faction.Name:`. Stays in place when there is none. */
export function takeSubject(scanner: Scanner): { path: Name[]; operator: Operator } | undefined {
  const ahead = { ...scanner };
  const path: Name[] = [];
  do {
    const start = ahead.at;
    const text = takeDoubleQuoted(ahead) ?? takePlainName(ahead);
    if (text === undefined) return undefined;
    path.push({ text, start, end: ahead.at });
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

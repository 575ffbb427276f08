import { peek, skipSpace, take, takeSubject, type Scanner } from './scanner';
import type { Span } from './syntax';

/** The name or value that the caret is in. The span is the whole of it, also past the caret. */
export interface Typing extends Span {
  readonly kind: 'name' | 'value';
  /** The steps before this name, or all those before this value. */
  readonly path: readonly string[];
  /** The part before the caret, without quotes. */
  readonly typed: string;
}

// Unlike the parser's, these accept what is unfinished or wrong.
const BETWEEN_TERMS = /[\s()-]*/y;
const NAME = /"(?:[^"]|"")*"?|\/[^/]*\/|[^\s().]*/y;
const VALUE = /"(?:[^"]|"")*"?|\/[^/]*\/|[^\s(),|]*/y;
const NEXT_NAME = /\./y;
const NEXT_VALUE = /[,|]/y;
const REST_OF_WORD = /[^\s().,|=!<>:&]*/y;
const REST_OF_PHRASE = /(?:[^"=<>&]*"(?=[\s(),.=!<>:&]|$))?/y;

function unquote(text: string): string {
  return text.startsWith('"') ? text.replace(/^"|"$/g, '').replaceAll('""', '"') : text;
}

/** Reads one term, and returns its last name or value. */
function readTerm(scanner: Scanner): Typing {
  const subject = takeSubject(scanner);
  const path = subject?.path.map((name) => name.text) ?? [];
  for (;;) {
    if (subject) skipSpace(scanner);
    const start = scanner.at;
    const typed = unquote(take(scanner, subject ? VALUE : NAME)?.[0] ?? '');
    if (!take(scanner, subject ? NEXT_VALUE : NEXT_NAME)) {
      return { kind: subject ? 'value' : 'name', path, typed, start, end: scanner.at };
    }
    if (!subject) path.push(typed);
  }
}

export function typingAt(filter: string, caret: number): Typing {
  const scanner = { text: filter.slice(0, Math.max(0, caret)), at: 0 };
  let typing: Typing;
  do {
    take(scanner, BETWEEN_TERMS);
    typing = readTerm(scanner);
  } while (scanner.at < scanner.text.length);

  const quoteCount = filter.slice(typing.start, typing.end).split('"').length - 1;
  const rest = peek({ text: filter, at: typing.end }, quoteCount % 2 === 1 ? REST_OF_PHRASE : REST_OF_WORD);
  return { ...typing, end: typing.end + (rest?.[0].length ?? 0) };
}

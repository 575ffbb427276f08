import { foldName } from '../../common/names';
import { bitHex, maskOf } from '../flag-bits';
import { maskGroups } from '../mask-groups';
import { readingsOf, serverNamesOf, targetTables, type Column, type Links, type Table } from '../table';
import { chosenTarget, columnsNamed, isConditional } from './columns-named';
import { spellingsOf, termsAndConstantsOf } from './match-names';
import { peek, skipSpace, take, takeSubject, type Scanner } from './parse-filter';
import { printName, printText, type Span } from './syntax';

/** The name or value that the caret is in. The span is the whole of it, also past the caret. */
interface Typing extends Span {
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

function typingAt(filter: string, caret: number): Typing {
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

interface CompletionOption {
  readonly label: string;
  readonly insert: string;
  readonly detail: string;
}

/** The chosen option's `insert` replaces the characters from `start` up to `end`. */
export interface Completions {
  readonly start: number;
  readonly end: number;
  readonly options: readonly CompletionOption[];
}

interface Candidate extends CompletionOption {
  /** The names by which it is found. */
  readonly spellings: readonly string[];
}

/** Where a path has led: to the columns of its last step, and on to the tables that those point into. */
interface Place {
  readonly columns: readonly Column[];
  readonly tables: readonly Table[];
}

// More than a list shows without much scrolling; the next letter narrows it.
const MAX_OPTIONS = 100;
const TYPE_NAMES = { int: 'integer', float: 'float', string: 'text' } as const;

function follow(root: Table, path: readonly string[], links: Links): Place {
  let place: Place = { columns: [], tables: [root] };
  for (const [depth, step] of path.entries()) {
    const columns = place.tables.flatMap((table) => columnsNamed(table, step));
    const chosen = depth > 0 ? chosenTarget(place.columns, step) : undefined;
    const names = chosen ? [chosen] : targetTables(columns);
    place = { columns, tables: names.flatMap((name) => links.table(name) ?? []) };
  }
  return place;
}

function kindOf(column: Column): string {
  const { reading } = column.meaning;
  if (isConditional(column)) return `depends on ${column.meaning.cases?.[0]?.column}`;
  if (reading && 'table' in reading) return `${reading.kind} into ${reading.table}`;
  return reading?.kind ?? TYPE_NAMES[column.type];
}

function nameCandidate(name: string, detail: string, aliases: readonly string[] = []): Candidate {
  return { label: name, insert: printName(name), detail, spellings: [name, ...aliases] };
}

/** Array elements and locale slots would bury the fields, so they wait until their field is typed. */
function columnCandidates(table: Table, typed: string): Candidate[] {
  return table.columns.flatMap((column) => {
    const { field, role, element, meaning } = column;
    const isFirst = (role === 'value' || role === 'position') && element === 0;
    const isWanted = column.name !== field.name && typed.startsWith(foldName(field.name));
    const fieldKind = field.isArray ? `${field.count} × ${kindOf(column)}` : kindOf(column);
    const serverNames = serverNamesOf(column);
    const aliases = [meaning.wikiName ?? [], serverNames].flat();
    return [
      ...(isFirst ? [nameCandidate(field.name, [fieldKind, ...serverNames].join(' · '), aliases)] : []),
      ...(isWanted ? [nameCandidate(column.name, kindOf(column))] : []),
    ];
  });
}

function nameCandidates({ columns, tables }: Place, typed: string): Candidate[] {
  const choices = columns.some(isConditional) ? tables : [];
  return [
    ...choices.map((table) => nameCandidate(table.name, 'table')),
    ...tables.flatMap((table) => columnCandidates(table, typed)),
  ];
}

/** Such as Horde. They go by the build, which the tables along a path share. */
function groupCandidates({ columns }: Place, table: Table, links: Links): Candidate[] {
  return columns
    .flatMap(readingsOf)
    .flatMap((reading) => maskGroups(reading, table, links))
    .map(({ name, bits }) => ({
      label: name,
      insert: printText(name),
      detail: `0x${maskOf(bits).toString(16)} · group`,
      spellings: [name],
    }));
}

function valueCandidates({ columns }: Place, links: Links): Candidate[] {
  return [...new Set(columns.flatMap(readingsOf))].flatMap((reading) =>
    termsAndConstantsOf(reading, links).map(({ number, term }) => {
      const spellings = spellingsOf(term);
      const value = reading.kind === 'flags' || reading.kind === 'mask' ? bitHex(number) : String(number);
      const constants = spellings.filter((spelling) => spelling !== term.name);
      return {
        label: term.name,
        insert: printText(term.name),
        detail: [value, ...constants].join(' · '),
        spellings,
      };
    }),
  );
}

/** Those that start with the typed text, then those that contain it, each once. */
function bestOptions(candidates: readonly Candidate[], typed: string): CompletionOption[] {
  const starting = candidates.filter(({ label }) => foldName(label).startsWith(typed));
  const holding = candidates.filter(({ spellings }) =>
    spellings.some((name) => foldName(name).includes(typed)),
  );
  const options = new Map<string, CompletionOption>();
  for (const { label, insert, detail } of [...starting, ...holding]) {
    if (!options.has(insert)) options.set(insert, { label, insert, detail });
  }
  return [...options.values()].slice(0, MAX_OPTIONS);
}

/** The chain of columns before the caret, whose tables the links of `completeFilter` must hold. */
export function pathAt(filter: string, caret: number): readonly string[] {
  return typingAt(filter, caret).path;
}

/** The column, flag or enum names that could go at the caret. Takes any text, however unfinished. */
export function completeFilter(table: Table, filter: string, caret: number, links: Links): Completions {
  const { kind, path, typed, start, end } = typingAt(filter, caret);
  const place = follow(table, path, links);
  const folded = foldName(typed);
  const candidates =
    kind === 'name'
      ? nameCandidates(place, folded)
      : [...groupCandidates(place, table, links), ...valueCandidates(place, links)];
  return { start, end, options: bestOptions(candidates, folded) };
}

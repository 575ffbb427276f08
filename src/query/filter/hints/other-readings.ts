/** Filters that parse, or nearly, and that people often mean otherwise. Each function gives whole filters. */
import { readingsOf, type Column, type Table } from '../../table';
import { columnsNamed } from '../columns-named';
import { MAX_FILTER_LENGTH, tryParse } from '../parse-filter';
import { printName, quote, RECORD_INDEX, withReplacements, type Comparison } from '../syntax';
import { inOtherLayout, outsideQuotes } from './other-notations';
import { comparedColumn, termsIn } from './terms';

const COMPARED_NUMBERS =
  /(?<![\w.])([a-z_#][\w.]*)(\s*(?:[<>!=]?=|[<>:])\s*)(-?\d(?:[\d.,;'’-]|\s+(?:or\s+)?(?=\d))*)(?=[\s)]|$)/gi;
const THOUSANDS = /^-?[1-9]\d{0,2}([,.'’\s])\d{3}(?:\1\d{3})*(?=$|(?!\1)[.,]\d+$)/;

/** `3,000`, `3.000`, `1 234,5` or `0,25` as a spreadsheet writes it in some language. */
function plainNumber(text: string, isFloat: boolean): string {
  if (isFloat && /^-?\d+[.,]\d+$/.test(text)) return text.replace(',', '.');
  const [whole] = THOUSANDS.exec(text) ?? [];
  return whole ? whole.replace(/[^\d-]/g, '') + text.slice(whole.length).replace(',', '.') : text;
}

function isListOfNames(column: Column): boolean {
  return column.field.isId || readingsOf(column).some(({ kind }) => kind === 'key' || kind === 'enum');
}

function meantNumbers(column: Column | undefined, text: string): string {
  if (column?.type === 'string') return text;
  // `ID=1,200` is a list, and `ID=1,000` is not.
  const isList = column && isListOfNames(column) && /^\d+(?:[,\s][1-9]\d*)+$/.test(text);
  const plain = isList
    ? text
    : text
        .split('..')
        .map((end) => plainNumber(end, column?.type === 'float'))
        .join('..');
  if (plain !== text) return plain;
  if (/^\d+(?:-|\.{3})\d+$/.test(text)) return text.replace(/\D+/, '..');
  const items = text.split(/\s+or\s+|[\s,;]+/i).filter(Boolean);
  return items.join(',') === text.replace(/\s*,\s*/g, ',') ? text : items.join(',');
}

/** With decimal commas, thousands, ranges such as `1-5` and lists such as `1;2` or `1 or 2` as they were meant. */
export function withPlainNumbers(table: Table, filter: string): string {
  return outsideQuotes(filter, (masked) =>
    masked.replace(COMPARED_NUMBERS, (_, name: string, operator: string, numbers: string) => {
      return name + operator + meantNumbers(columnsNamed(table, name)[0], numbers);
    }),
  );
}

function asRanges(ids: readonly number[]): string {
  const sorted = [...new Set(ids)].toSorted((a, b) => a - b);
  const runs: number[][] = [];
  for (const [place, id] of sorted.entries()) {
    if (sorted[place - 1] === id - 1) runs.at(-1)?.splice(1, 1, id);
    else runs.push([id]);
  }
  return runs.map((run) => run.join('..')).join(',');
}

const ID_IN_LINK = /\|H\w+:(\d+)|^\s*https?:\/\/\S*?[/?&]\w+=(\d+)|^\s*(?:#|id\s+)(\d+)\s*$/i;

/** A pasted column of numbers, with or without its heading, or the ID in a chat link or a database site's address. */
export function asIdList(table: Table, filter: string): string | undefined {
  const key = table.idColumn ? 'ID' : RECORD_INDEX;
  const linked = ID_IN_LINK.exec(filter)?.slice(1).join('');
  if (linked) return `${key}=${linked}`;
  const words = filter.split(/[\s,;()[\]"']+/).filter(Boolean);
  const heading = /^[a-z]\w*$/i.test(words[0] ?? '') ? words.shift() : undefined;
  if (words.length < 2 || !words.every((word) => /^\d+$/.test(word))) return undefined;
  const isKnown = heading !== undefined && columnsNamed(table, heading).length > 0;
  if (heading !== undefined && !isKnown && words.length < 3) return undefined;
  const subject = `${isKnown ? printName(heading) : key}=`;
  const list = subject + words.join(',');
  return list.length > MAX_FILTER_LENGTH ? subject + asRanges(words.map(Number)) : list;
}

/** A filter worth offering only if `evidence` finds rows. */
export interface Guess {
  readonly filter: string;
  readonly evidence: string;
}

const UNQUOTED_VALUE = /(?<![^\s(-])([\w.#]+)(\s*(?:!?=|:)\s*)(?=[^\s"'/])/g;
const NEXT_TERM = /\s+(?:(?:or|and)\s+)?[(-]*[\w.#]+(?:\s*(?:!?=|[<>&])|:\S)|\s*$/i;
const SHORTER_RUNS = 3;

/** `Name=Amber Bay` with the words after the value as part of it, the longest run first. */
export function withWholeValues(table: Table, filter: string): Guess[] {
  return [...filter.matchAll(UNQUOTED_VALUE)].flatMap(
    ({ 0: subject, 1: name = '', 2: operator = '', index }) => {
      if (columnsNamed(table, name.split('.')[0] ?? '').length === 0) return [];
      const start = index + subject.length;
      const rest = filter.slice(start);
      const run = rest.slice(0, rest.search(NEXT_TERM));
      const words = (run.includes('(') ? run : run.replace(/\)+$/, '')).split(' ');
      return Array.from({ length: Math.min(SHORTER_RUNS, words.length) }, (_, dropped) =>
        words.slice(0, words.length - dropped).join(' '),
      )
        .filter((value) => /[\s(,]/.test(value) && /\p{L}/u.test(value) && !value.includes('"'))
        .map((value) => ({
          filter: withReplacements(filter, [{ start, end: start + value.length, text: quote(value) }]),
          evidence: name + operator.replace('!', '') + quote(value),
        }));
    },
  );
}

/** The text between a filter's comparisons as one phrase, as when a name is typed as the grid shows it. */
export function asPhrases(filter: string): string[] {
  const parts = filter.trim().split(/((?<!\S)-?[\w.#]+(?:!?=|[<>]=?|[&:])\S+)/);
  const phrased = parts.map((part, place) =>
    place % 2 === 1 || !/\S\s+\S/.test(part) ? part.trim() : quote(part.trim()),
  );
  return [phrased.filter(Boolean).join(' '), quote(filter.trim())];
}

/** More readings, for a filter that finds nothing. */
export function lastResorts(filter: string): string[] {
  const terms = termsIn(tryParse(filter));
  const subjects = new Set(
    terms.map((term) =>
      term.kind === 'comparison' ? filter.slice(term.start, term.values[0]?.start).toLowerCase() : '',
    ),
  );
  const isOneColumn = terms.length > 1 && subjects.size === 1 && !subjects.has('');
  const names = filter.split(/\s*[,;]\s+|\t|\r?\n/).filter(Boolean);
  const fileName = /[\\/]([^\\/]+?)(?:\.\w{2,4})?"?\s*$/.exec(filter)?.[1];
  return [
    filter.replace(/(?<![^\s(])(?:not\s+|!)(?=\S)/gi, '-'),
    filter.replace(/^\s*([a-z]\w*)\s+(\d+)\s*$/i, '$1=$2'),
    isOneColumn ? terms.map(({ start, end }) => filter.slice(start, end)).join(' or ') : filter,
    names.length > 1 ? names.map(quote).join(' or ') : filter,
    filter.replace(/^\s*\[(.+)\]\s*$/, (_, name: string) => quote(name)),
    filter.replace(/[а-яё]+(?=\s*[=<>:&!])/gi, inOtherLayout),
    inOtherLayout(filter),
    fileName ? quote(fileName) : filter,
  ];
}

/** The filter with the rows whose mask is 0 where that means all, and the names of those columns. */
export function withEmptyMasks(table: Table, filter: string): { filter: string; columns: string[] } {
  const comparisons = termsIn(tryParse(filter)).filter((term) => term.kind === 'comparison');
  const namesZero = (term: Comparison): boolean => term.values.some(({ text }) => text === '0');
  const masks = comparisons.flatMap((term) => {
    const column = comparedColumn(table, term);
    const reading = column?.meaning.reading;
    if (!column || !reading || !('zeroIsAll' in reading) || !':&='.includes(term.operator)) return [];
    // Some element of an array is nearly always 0.
    if (columnsNamed(table, term.path[0]?.text ?? '').length > 1) return [];
    if (comparisons.some((other) => comparedColumn(table, other) === column && namesZero(other))) return [];
    return {
      ...term,
      name: column.name,
      text: `(${filter.slice(term.start, term.end)} or ${printName(column.name)}=0)`,
    };
  });
  return { filter: withReplacements(filter, masks), columns: [...new Set(masks.map(({ name }) => name))] };
}

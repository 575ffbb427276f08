/** Other ways to write one term that finds nothing. */
import type { Task } from '../../../common/task';
import { labelColumns } from '../../row-label';
import { readingsOf, targetTables, type Links, type Table } from '../../table';
import { spellingsIn } from '../accents';
import { spellingsOf, termsAndConstantsOf } from '../match-names';
import { patternOf } from '../match-text';
import { closeName } from '../mistakes';
import { parseNumber } from '../numbers';
import { escapeRegex, printExactText, printText, quote, type Value } from '../syntax';
import { inOtherLayout, wildcardValue } from './other-notations';
import { comparedColumn, type Term } from './terms';

/** How the table, and those that give it names, spell a text. */
function spellingsInFiles(table: Table, text: string, links: Links, task: Task): Promise<string[]> {
  const open = (names: string[]): Table[] => names.flatMap((name) => links.table(name) ?? []);
  const targets = open(targetTables(table.columns));
  const tables = new Set([table, ...targets, ...open(targetTables(targets.flatMap(labelColumns)))]);
  return spellingsIn(tables, text, task);
}

/** Tables name a model .mdx or .mdl where the file is .m2, and a picture without its .blp. */
function asStoredPaths(text: string): string[] {
  const path = text.replace(/\/|\\\\/g, '\\');
  const stem = path.replace(/\.(?:m2|mdx|mdl|blp|tga|png|jpg|wav|mp3|ogg)$/i, '');
  return [path, ...(/\.m2$/i.test(path) ? [`${stem}.mdx`, `${stem}.mdl`] : []), stem];
}

const CODE_WORDS: Readonly<Record<string, string>> = { true: '1', false: '0', null: '0' };

function asPlainValues(text: string): string[] {
  return [
    CODE_WORDS[text.toLowerCase()] ?? text,
    // A literal from C++, a decimal comma, and what a sentence leaves on a word.
    text.replace(/(?<=\d)(?:f|u|ul|ull)$/i, ''),
    text.replace(/^(-?\d+),(\d+)$/, '$1.$2'),
    text.replace(/^[\s[<*]+|[\s\]>*.,;!?]+$/g, ''),
  ];
}

/** All that the flags or enum values of a term's column are called. */
function namesFor(table: Table, term: Term, links: Links): string[] {
  const column = term.kind === 'comparison' ? comparedColumn(table, term) : undefined;
  const names = column && readingsOf(column).flatMap((reading) => termsAndConstantsOf(reading, links));
  return names?.flatMap((entry) => spellingsOf(entry.term)) ?? [];
}

/** The column of a term that asks for a flag or an enum value by a name that none has. */
export function columnWithoutName(table: Table, term: Term, links: Links): string | undefined {
  if (term.kind !== 'comparison' || term.operator !== ':') return undefined;
  const column = comparedColumn(table, term);
  const names = namesFor(table, term, links);
  if (!column || names.length === 0 || readingsOf(column).some(({ kind }) => kind === 'key'))
    return undefined;
  const isKnown = (value: Value): boolean =>
    parseNumber(value.text) !== undefined || names.some(patternOf(value).test);
  return term.values.some(isKnown) ? undefined : column.field.name;
}

/** The likeliest first. Each is one term, so it can stand where the old one did. */
export async function* otherSpellings(
  table: Table,
  filter: string,
  term: Term,
  links: Links,
  task: Task,
): AsyncGenerator<string> {
  const [value, second] = term.kind === 'search' ? [term.value] : term.values;
  if (!value || second || value.kind === 'regex') return;
  const { text } = value;
  const subject = filter.slice(term.start, value.start);
  const containing = subject.replace(/\s*==?\s*$/, ':');
  const print = (other: string): string =>
    subject === '' && other.startsWith('-') ? quote(other) : printText(other);

  const wildcard = ['*', '%'].find((sign) => text.includes(sign));
  const pattern = wildcard && wildcardValue(text, wildcard, '?');
  if (pattern) yield containing + pattern;
  if (/\w\|\w/.test(text)) {
    yield subject.replace(/=+\s*$/, '&') + text;
    yield `${containing}/${text.split('|').map(escapeRegex).join('|')}/`;
  }
  for (const other of [...asStoredPaths(text), ...asPlainValues(text)])
    if (other) yield subject + print(other);
  if (/^null$/i.test(text) && subject) yield `${subject}""`;
  if (/^\d+$/.test(text)) return;

  const spellings = text.trim() ? await spellingsInFiles(table, text, links, task) : [];
  for (const start of spellings.length > 0 ? new Set([subject, containing]) : []) {
    const values = spellings.map((spelling) => printExactText(spelling, start.trim().endsWith('=')));
    if (start || values.length === 1) yield start + values.join(',');
    else yield `(${values.join(' or ')})`;
  }
  yield containing + filter.slice(value.start, value.end);
  const names = namesFor(table, term, links);
  const near = closeName(text, [...names, ...names.flatMap((name) => name.split(' '))]);
  if (near) yield subject + print(near);
  yield subject + print(inOtherLayout(text));
}

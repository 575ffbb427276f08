import type { Task } from '../common/task';
import type { RecordIndex } from '../formats/table-file';
import { cellValue, shownName } from './cell-value';
import { spellingsIn } from './filter/accents';
import { rowsPassing, searchTester } from './filter/filter-rows';
import { foldText } from './filter/match-text';
import { parseNumber } from './filter/numbers';
import type { RowTest } from './filter/row-test';
import { isPlainWord, printFilter, type Value } from './filter/syntax';
import { addressOf, type RowAddress } from './keys';
import { rowLabel } from './row-label';
import { storedColumns, type Column, type Links, type Table } from './table';

export interface SearchHit {
  readonly address: RowAddress;
  readonly label: string;
  /** The first column that matches. */
  readonly column: string;
  readonly excerpt: string;
  /** Where the query stands in the excerpt, if it does: its start and its end. */
  readonly match?: readonly [number, number];
}

export interface TableMatches {
  readonly count: number;
  readonly hits: readonly SearchHit[];
  /** Gives exactly the counted rows. */
  readonly filter: string;
}

// An excerpt fills about one line of a result list, with a few words ahead of the match.
const EXCERPT_LENGTH = 120;
const EXCERPT_LEAD = 30;

/** The query is plain text: nothing in it is syntax, except quotes around the whole. */
function queryValue(query: string): Value {
  const trimmed = query.trim();
  const text = /^"(.+)"$/s.exec(trimmed)?.[1] ?? trimmed;
  const isExclusion = text.startsWith('-') && parseNumber(text) === undefined;
  const isWord = text === trimmed && isPlainWord(text) && !isExclusion;
  return { kind: isWord ? 'word' : 'phrase', text, start: 0, end: query.length };
}

function around(text: string, part: string): string {
  const position = text.length > EXCERPT_LENGTH ? foldText(text).indexOf(foldText(part)) : 0;
  const from = Math.max(0, position - EXCERPT_LEAD);
  const to = from + EXCERPT_LENGTH;
  const excerpt = text.slice(from, to).replace(/\s+/g, ' ');
  return `${from > 0 ? '…' : ''}${excerpt}${to < text.length ? '…' : ''}`;
}

function excerptOf(table: Table, column: Column, row: RecordIndex, links: Links, part: string): string {
  const value = cellValue(table, column, row, links);
  const name = around(shownName(value), part);
  if (value.kind === 'text') return name;
  return name ? `${name} (${value.stored})` : value.stored;
}

function matchIn(excerpt: string, part: string): SearchHit['match'] {
  const start = foldText(excerpt).indexOf(foldText(part));
  return start < 0 ? undefined : [start, start + part.length];
}

/** A locale slot goes by the name of its field's column while that shows the same text. */
function shownColumn(table: Table, column: Column, row: RecordIndex): Column {
  const [shown] = column.role === 'slot' ? table.find(column.field.name) : [];
  return shown?.cell.read(row) === column.cell.read(row) ? shown : column;
}

/** Finds a word, phrase or number in a table's cells and resolved names, with the first `limit` hits. */
export async function searchTable(
  table: Table,
  query: string,
  links: Links,
  task: Task,
  limit: number,
): Promise<TableMatches> {
  const value = queryValue(query);
  const filter = printFilter({ kind: 'search', value, start: value.start, end: value.end });
  if (value.text === '') return { count: 0, hits: [], filter };

  const columns = storedColumns(table);
  const testOver = searchTester(table, value, links);
  const rows = await rowsPassing(table, testOver(columns), task);

  const columnTests: RowTest[] = [];
  const hits = [...rows.subarray(0, limit)].flatMap((row): SearchHit[] => {
    const column = columns.find((candidate, position) =>
      (columnTests[position] ??= testOver([candidate]))(row),
    );
    if (!column) return [];
    const address = addressOf(table, row);
    const excerpt = excerptOf(table, column, row, links, value.text);
    return [
      {
        address,
        label: rowLabel(table, row, links),
        column: shownColumn(table, column, row).name,
        excerpt,
        match: matchIn(excerpt, value.text),
      },
    ];
  });
  return { count: rows.length, hits, filter };
}

/** The query as this table spells it with other accents. */
export async function otherQueries(table: Table, query: string, task: Task): Promise<string[]> {
  const { text } = queryValue(query);
  // A letter or two have accented forms in any French table, and nobody means those.
  const isWordLike = /\p{L}/u.test(text) && text.length > 2;
  return isWordLike ? spellingsIn([table], text, task) : [];
}

/** Says how a filter was read and what it more likely means. A hint never changes what a filter matches. */
import type { Task } from '../../../common/task';
import type { Links, Table } from '../../table';
import { MAX_FILTER_LENGTH, tryParse } from '../parse-filter';
import { FilterError, printFilter, withReplacements, type FilterNode } from '../syntax';
import { columnWithoutName, otherSpellings } from './other-spellings';
import { fromSql, plainCharacters } from './other-notations';
import {
  asIdList,
  asPhrases,
  lastResorts,
  withEmptyMasks,
  withPlainNumbers,
  withWholeValues,
} from './other-readings';
import { describeFilter, termsIn, type Term } from './terms';

interface FilterOffer {
  readonly filter: string;
  readonly count: number;
  /** Says what it does, where the filter itself does not. */
  readonly label?: string;
}

export interface FilterHints {
  /** Whole sentences. */
  readonly notes: readonly string[];
  /** The likeliest first. */
  readonly offers: readonly FilterOffer[];
}

export interface HintScope {
  readonly table: Table;
  readonly links: Links;
  readonly task: Task;
  /** The rows that a filter would show. Rejects with a `FilterError`. */
  readonly count: (filter: string) => Promise<number>;
}

// Each try is a pass over the table.
const MAX_TERMS = 8;
const MAX_GUESSES = 12;
// A pasted column of IDs may be longer than a filter, and still fit once it is written with ranges.
const MAX_PASTED_LENGTH = 100_000;
const NO_HINTS: FilterHints = { notes: [], offers: [] };

/** Undefined for a filter with a mistake. */
type Counter = (filter: string) => Promise<number | undefined>;

function createCounter({ count }: HintScope): Counter {
  const known = new Map<string, number | undefined>();
  return async (filter) => {
    try {
      if (!known.has(filter)) known.set(filter, filter.trim() === '' ? undefined : await count(filter));
    } catch (error) {
      if (!(error instanceof FilterError)) throw error;
      known.set(filter, undefined);
    }
    return known.get(filter);
  };
}

/** Whether a term that matches nothing would leave the whole with no rows. */
function needsEveryTerm(node: FilterNode): boolean {
  if (node.kind === 'and') return node.items.every(needsEveryTerm);
  return node.kind === 'search' || (node.kind === 'comparison' && node.operator !== '!=');
}

/** The filter with another spelling for each term that matches nothing, and the terms for which none was found. */
async function respellTerms(
  scope: HintScope,
  count: Counter,
  filter: string,
): Promise<{ filter: string; unmatched: Term[] }> {
  const root = tryParse(filter);
  const isSound = root && needsEveryTerm(root) && (await count(filter));
  const respelled: (Term & { text: string })[] = [];
  const unmatched: Term[] = [];
  for (const term of isSound ? [] : termsIn(root).slice(0, MAX_TERMS)) {
    // `Name!=foret` is respelled as `Name=foret` is.
    const isNegated = term.kind === 'comparison' && term.operator === '!=';
    const alone = printFilter(isNegated ? { ...term, operator: '=' } : term);
    const [parsed] = termsIn(tryParse(alone));
    if (!parsed || (await count(alone))) continue;
    let found: string | undefined;
    for await (found of otherSpellings(scope.table, alone, parsed, scope.links, scope.task)) {
      if (await count(found)) break;
      found = undefined;
    }
    if (found !== undefined) respelled.push({ ...term, text: isNegated ? `-${found}` : found });
    else if (!isNegated) unmatched.push(term);
  }
  return { filter: withReplacements(filter, respelled), unmatched };
}

/** Other filters that the text may stand for, and the terms that match nothing however they are spelt. */
async function likelyMeanings(
  scope: HintScope,
  count: Counter,
  typed: string,
): Promise<{ offers: FilterOffer[]; unmatched: Term[] }> {
  const { table } = scope;
  const typedCount = await count(typed);
  const offers: FilterOffer[] = [];

  /** A sure reading is offered whatever it finds. A guess must find rows that no other offer does. */
  async function offer(filter: string | undefined, isSure = false): Promise<void> {
    if (filter === undefined || filter === typed) return;
    const rows = await count(filter);
    if (rows === undefined || offers.some((other) => other.count === rows)) return;
    if (isSure || (rows > 0 && rows !== typedCount)) offers.push({ filter, count: rows });
  }

  if (typed.length > MAX_FILTER_LENGTH) {
    await offer(asIdList(table, typed), true);
    return { offers, unmatched: [] };
  }

  const plain = plainCharacters(typed);
  const translated = withPlainNumbers(table, fromSql(table, plain));
  await offer(translated, translated !== plain || !typedCount);
  const base = offers.length > 0 || !typedCount ? translated : typed;
  const findsRows = Boolean(await count(base));

  const isFound = (): boolean => offers.some((other) => other.count > 0);
  const respell = async (filter: string): Promise<string> =>
    (await respellTerms(scope, count, filter)).filter;

  await offer(asIdList(table, plain));
  for (const guess of withWholeValues(table, base).slice(0, MAX_GUESSES)) {
    if (isFound()) break;
    if (await count(guess.evidence)) await offer(guess.filter);
    else if (!findsRows) await offer(await respell(guess.filter));
  }
  // A colon or a dash between words makes terms of a name.
  const phrases = !findsRows || /\w: | -\S+ /.test(typed) ? [...asPhrases(typed), ...asPhrases(plain)] : [];
  for (const phrased of phrases) if (!isFound()) await offer(phrased);
  const respelled = isFound() ? undefined : await respellTerms(scope, count, base);
  await offer(respelled?.filter);
  for (const filter of findsRows ? [] : lastResorts(base)) if (!isFound()) await offer(filter);
  for (const phrased of findsRows ? [] : phrases) if (!isFound()) await offer(await respell(phrased));
  return {
    offers: offers.toSorted((a, b) => Number(a.count === 0) - Number(b.count === 0)),
    unmatched: base === typed ? (respelled?.unmatched ?? []) : [],
  };
}

/** Nothing for a filter that finds rows and has no form that is often meant otherwise. */
export async function findHints(scope: HintScope, filter: string): Promise<FilterHints> {
  if (filter.trim() === '' || filter.length > MAX_PASTED_LENGTH) return NO_HINTS;
  const { table } = scope;
  const count = createCounter(scope);
  const { offers, unmatched } = await likelyMeanings(scope, count, filter);
  const [root, rows] = [tryParse(filter), await count(filter)];
  if (!root || rows === undefined) return { notes: [], offers };

  const notes = offers.length > 0 || rows === 0 ? [`Read as: ${describeFilter(table, root)}.`] : [];
  const [firstUnmatched] = unmatched;
  if (firstUnmatched && offers.length === 0) {
    const column = columnWithoutName(table, firstUnmatched, scope.links);
    if (column) notes.push(`No flag or value of ${column} has that name.`);
    else if (rows === 0 && termsIn(root).length > 1)
      notes.push(`No row matches ${printFilter(firstUnmatched)}.`);
  }
  const masks = withEmptyMasks(table, filter);
  const withMasks = await count(masks.filter);
  if (withMasks !== undefined && withMasks !== rows) {
    notes.push(`In ${masks.columns.join(' and ')}, 0 means all.`);
    const label = withMasks > rows ? 'Include those rows' : 'Leave out those rows';
    offers.push({ filter: masks.filter, count: withMasks, label });
  }
  return { notes, offers };
}

/** The single terms of a filter: finding them, replacing them, and saying in words what they ask. */
import { shorten } from '../../../common/wording';
import { readingsOf, type Column, type Table } from '../../table';
import { columnsNamed } from '../columns-named';
import { parseNumber, parseRange } from '../numbers';
import type { Comparison, FilterNode, Operator, Value } from '../syntax';

/** A comparison or a search. Its span leaves out the parentheses around it. */
export type Term = Exclude<FilterNode, { kind: 'and' | 'or' | 'not' }>;

export function termsIn(node: FilterNode | undefined): Term[] {
  if (!node) return [];
  if (node.kind === 'search') return [{ ...node, start: node.value.start, end: node.value.end }];
  if (node.kind === 'comparison')
    return [{ ...node, start: node.path[0]?.start ?? 0, end: node.values.at(-1)?.end ?? 0 }];
  return node.kind === 'not' ? termsIn(node.item) : node.items.flatMap(termsIn);
}

/** The table's own column that a term compares; of an array, the first element. */
export function comparedColumn(table: Table, { path: [name, next] }: Comparison): Column | undefined {
  return name && !next ? columnsNamed(table, name.text)[0] : undefined;
}

const VERBS: Readonly<Record<Operator, string>> = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is below',
  '<=': 'is at most',
  '>': 'is above',
  '>=': 'is at least',
  ':': 'contains',
  '&': 'has the bits',
};
const LISTED = 6;
const QUOTED_LENGTH = 60;

function describeValue({ kind, text }: Value): string {
  if (kind === 'regex') return `a match of /${shorten(text, QUOTED_LENGTH)}/`;
  return (parseNumber(text) ?? parseRange(text)) === undefined ? `“${shorten(text, QUOTED_LENGTH)}”` : text;
}

function listed(parts: readonly string[], word: string): string {
  const rest = parts.length > LISTED ? [`${parts.length - LISTED} more`] : [];
  return [...parts.slice(0, LISTED), ...rest].join(` ${word} `);
}

/** As in `Name is “Amber” and some cell has “Bay”`. */
export function describeFilter(table: Table, node: FilterNode): string {
  const grouped = (item: FilterNode): string =>
    'items' in item ? `(${describeFilter(table, item)})` : describeFilter(table, item);
  if (node.kind === 'search') return `some cell has ${describeValue(node.value)}`;
  if (node.kind === 'not') return `not (${describeFilter(table, node.item)})`;
  if (node.kind === 'and' && node.items.every((item) => item.kind === 'search')) {
    return `a row has each of ${listed(
      node.items.map(({ value }) => describeValue(value)),
      'and',
    )}`;
  }
  if (node.kind !== 'comparison') return listed(node.items.map(grouped), node.kind);
  const column = comparedColumn(table, node);
  const hasFlags =
    column && readingsOf(column).every(({ kind }) => kind === 'flags') && column.meaning.reading;
  const verb = hasFlags && node.operator === ':' ? 'has a flag named like' : VERBS[node.operator];
  return `${node.path.map(({ text }) => text).join('.')} ${verb} ${listed(node.values.map(describeValue), 'or')}`;
}

import { bitHex, bitWidth, maskOf, setBits } from '../flag-bits';
import type { Column, Table } from '../table';
import { columnsNamed } from './columns-named';
import { cellReadings, parseInteger, parseRange } from './numbers';
import { tryParse } from './parse-filter';
import {
  exactTextOf,
  printComparison,
  printExactText,
  printFilter,
  printName,
  quote,
  type Comparison,
  type FilterNode,
} from './syntax';

/** What a header menu can say about its column. All of it must hold. */
export interface ColumnFilter {
  /** Bit numbers. */
  readonly bitsSet: readonly number[];
  readonly bitsClear: readonly number[];
  /** Any one of these. */
  readonly values: readonly string[];
  /** Or any of these, each a value with what gives it one of its meanings: `Asset_ID=72 Type=46`. */
  readonly meanings?: readonly string[];
  readonly min?: string;
  readonly max?: string;
  readonly contains?: string;
}

export type CellTerm = { readonly column: string; readonly exclude: boolean } & (
  | { readonly value: string; readonly isText: boolean }
  | { readonly bitsHex: string }
);

/** One of the terms that must all hold, as typed. Text that does not parse is one term with no node. */
interface Term {
  readonly text: string;
  readonly node?: FilterNode;
}

type Aspect = keyof ColumnFilter;

export const NO_TERMS: ColumnFilter = { bitsSet: [], bitsClear: [], values: [] };
/** The parts of a `ColumnFilter` that are written together. */
const ASPECT_GROUPS: readonly (readonly Aspect[])[] = [
  ['bitsSet'],
  ['bitsClear'],
  ['values', 'meanings'],
  ['min', 'max'],
  ['contains'],
];

function isInParentheses(node: FilterNode): boolean {
  return 'items' in node && node.start < (node.items[0]?.start ?? 0);
}

export function splitTerms(filter: string): Term[] {
  const root = tryParse(filter);
  if (!root) return [{ text: filter.trim() }];
  const nodes = root.kind === 'and' && !isInParentheses(root) ? root.items : [root];
  return nodes.map((node) => ({ text: filter.slice(node.start, node.end), node }));
}

function joinTerms(terms: readonly Term[]): string {
  const texts = terms.map(({ text, node }) => {
    const isBareOr = node?.kind === 'or' && !isInParentheses(node);
    return isBareOr && terms.length > 1 ? `(${text})` : text;
  });
  return texts.join(' ');
}

function bitsOf(column: Column, { operator, values }: Comparison): number[] {
  const integer = operator === '&' && values.length === 1 ? parseInteger(values[0]?.text ?? '') : undefined;
  const [, mask = 0n] = integer === undefined ? [] : cellReadings(integer, bitWidth(column));
  return setBits(mask);
}

function readComparison(column: Column, comparison: Comparison): Partial<ColumnFilter> {
  const { operator, values } = comparison;
  const texts = values.flatMap((value) => exactTextOf(value) ?? []);
  if (texts.length < values.length || (operator !== '=' && values[0]?.kind === 'regex')) return {};
  const hasRange = column.type !== 'string' && texts.some((text) => parseRange(text));
  if (operator === '=' && !hasRange) return { values: texts };

  const [text, ...others] = texts;
  if (text === undefined || others.length > 0) return {};
  if (operator === ':') return { contains: text };
  if (operator === '>=') return { min: text };
  if (operator === '<=') return { max: text };
  if (operator === '=') {
    const [min, max] = text.split('..');
    return { ...(min && { min }), ...(max && { max }) };
  }
  const bitsSet = bitsOf(column, comparison);
  return bitsSet.length > 0 ? { bitsSet } : {};
}

/** Whether a term compares this column and no other. */
export function isAbout(table: Table, column: Column, { path }: Comparison): boolean {
  const named = columnsNamed(table, path[0]?.text ?? '');
  return path.length === 1 && named.length === 1 && named[0]?.index === column.index;
}

/** The columns on which this one's meaning depends. */
export function decidingColumns(table: Table, column: Column): Column[] {
  const deciding = (column.meaning.cases ?? []).flatMap(({ column: name }) => {
    const elements = table.find(name);
    return elements[elements.length > 1 ? column.element : 0] ?? [];
  });
  return [...new Set(deciding)].filter((other) => other !== column);
}

/** Values and meanings joined by `or`. */
function readTicks(table: Table, column: Column, node: FilterNode): Partial<ColumnFilter> {
  const deciding = decidingColumns(table, column);
  const isDeciding = (item: FilterNode): boolean =>
    'items' in item
      ? item.items.every(isDeciding)
      : item.kind === 'comparison' && deciding.some((other) => isAbout(table, other, item));
  const valuesIn = (item: FilterNode | undefined): readonly string[] | undefined =>
    item?.kind === 'comparison' && isAbout(table, column, item)
      ? readComparison(column, item).values
      : undefined;
  const isMeaning = (item: FilterNode): boolean =>
    item.kind === 'and' && valuesIn(item.items[0])?.length === 1 && item.items.slice(1).every(isDeciding);

  const items = node.kind === 'or' ? node.items : [node];
  if (!items.every((item) => valuesIn(item) ?? isMeaning(item))) return {};
  const meanings = items.filter(isMeaning).map(printFilter);
  return { values: items.flatMap((item) => valuesIn(item) ?? []), ...(meanings.length > 0 && { meanings }) };
}

/** The one term for all that is ticked in a list of values. */
export function tickedTerm(
  column: Column,
  { values, meanings = [] }: Pick<ColumnFilter, 'values' | 'meanings'>,
): string | undefined {
  const list =
    values.length > 0
      ? `${printName(column.name)}=${values.map((text) => printExactText(text)).join(',')}`
      : undefined;
  return meanings.length > 0 ? `(${[list ?? [], meanings].flat().join(' or ')})` : list;
}

/** What one term says of the column, if a menu can show it. */
function readTerm(table: Table, column: Column, node: FilterNode | undefined): Partial<ColumnFilter> {
  if (node && 'items' in node) return readTicks(table, column, node);
  const comparison = node?.kind === 'not' ? node.item : node;
  if (comparison?.kind !== 'comparison' || !isAbout(table, column, comparison)) return {};
  if (comparison === node) return readComparison(column, comparison);
  // With several bits it means "not all of them", which no checkbox says.
  const bitsClear = bitsOf(column, comparison);
  return bitsClear.length === 1 ? { bitsClear } : {};
}

function ascending(bits: readonly number[]): number[] {
  return [...new Set(bits)].toSorted((a, b) => a - b);
}

function merge(parts: readonly Partial<ColumnFilter>[]): ColumnFilter {
  let merged = NO_TERMS;
  for (const part of parts) merged = { ...merged, ...part };
  return {
    ...merged,
    bitsSet: ascending(parts.flatMap((part) => part.bitsSet ?? [])),
    bitsClear: ascending(parts.flatMap((part) => part.bitsClear ?? [])),
  };
}

function boundTerms(path: readonly string[], min = '', max = ''): string[] {
  const range = min && max ? parseRange(`${min}..${max}`) : undefined;
  if (range && range.from <= range.to) return [printComparison(path, '=', [`${min}..${max}`])];
  return [
    ...(min ? [printComparison(path, '>=', [min])] : []),
    ...(max ? [printComparison(path, '<=', [max])] : []),
  ];
}

/** The terms for one group of aspects, which is known by its first. */
function writeTerms(column: Column, filter: ColumnFilter, aspect: Aspect | undefined): string[] {
  const path = [column.name];
  const { bitsSet, bitsClear, min, max, contains } = filter;
  switch (aspect) {
    case 'bitsSet':
      return bitsSet.length > 0 ? [printComparison(path, '&', [`0x${maskOf(bitsSet).toString(16)}`])] : [];
    case 'bitsClear':
      return ascending(bitsClear).map((bit) => `-${printComparison(path, '&', [bitHex(bit)])}`);
    case 'values':
      return [tickedTerm(column, filter) ?? []].flat();
    case 'contains':
      return contains ? [printComparison(path, ':', [contains])] : [];
    default:
      return boundTerms(path, min?.trim(), max?.trim());
  }
}

/** The part of a filter that a column's header menu shows. Empty while the filter does not parse. */
export function readColumnFilter(table: Table, filter: string, column: Column): ColumnFilter {
  return merge(splitTerms(filter).map(({ node }) => readTerm(table, column, node)));
}

/** Rewrites, where they stand, the terms that `next` changes. Every other term stays as typed. */
export function writeColumnFilter(table: Table, filter: string, column: Column, next: ColumnFilter): string {
  const current = readColumnFilter(table, filter, column);
  const original = splitTerms(filter);
  let terms = original;
  for (const aspects of ASPECT_GROUPS) {
    const written = writeTerms(column, next, aspects[0]);
    if (written.join(' ') === writeTerms(column, current, aspects[0]).join(' ')) continue;
    const isReplaced = ({ node }: Term): boolean =>
      aspects.some((aspect) => aspect in readTerm(table, column, node));
    const position = terms.findIndex(isReplaced);
    const kept = terms.filter((term) => !isReplaced(term));
    terms = kept.toSpliced(position < 0 ? kept.length : position, 0, ...written.map((text) => ({ text })));
  }
  return terms === original ? filter : joinTerms(terms);
}

function cellTermText(term: CellTerm, exclude: boolean): string {
  if ('bitsHex' in term) return (exclude ? '-' : '') + printComparison([term.column], '&', [term.bitsHex]);
  const operator = exclude ? '!=' : '=';
  if (term.isText) {
    const exact = printExactText(term.value);
    return printName(term.column) + operator + (exact === term.value ? quote(exact) : exact);
  }
  return printComparison([term.column], operator, [term.value]);
}

/** Narrows a filter to a cell's value or a badge's bits, or away from them, dropping the opposite term. */
export function addTerm(filter: string, term: CellTerm): string {
  const added = cellTermText(term, term.exclude);
  const opposite = cellTermText(term, !term.exclude);
  const kept = splitTerms(filter).filter(({ text }) => text !== opposite);
  return joinTerms(kept.some(({ text }) => text === added) ? kept : [...kept, { text: added }]);
}

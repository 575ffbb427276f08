import { bitHex, bitWidth, setBits } from '../flag-bits';
import type { Column, Table } from '../table';
import { columnsNamed } from './columns-named';
import { maskOf } from './match-numbers';
import { cellReadings, parseInteger, parseRange } from './numbers';
import { parseFilter } from './parse-filter';
import { FilterError, printComparison, printName, quote, type Comparison, type FilterNode } from './syntax';

/** What a header menu can say about its column. All of it must hold. */
export interface ColumnFilter {
  /** Bit numbers. */
  readonly bitsSet: readonly number[];
  readonly bitsClear: readonly number[];
  /** Any one of these. */
  readonly values: readonly string[];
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

const NO_FILTER: ColumnFilter = { bitsSet: [], bitsClear: [], values: [] };
/** The parts of a `ColumnFilter` that are written together. */
const ASPECT_GROUPS: readonly (readonly Aspect[])[] = [
  ['bitsSet'],
  ['bitsClear'],
  ['values'],
  ['min', 'max'],
  ['contains'],
];

function splitTerms(filter: string): Term[] {
  try {
    const root = parseFilter(filter);
    const nodes = root.kind === 'and' ? root.items : [root];
    return nodes.map((node) => ({ text: filter.slice(node.start, node.end), node }));
  } catch (error) {
    if (!(error instanceof FilterError)) throw error;
    return [{ text: filter.trim() }];
  }
}

function joinTerms(terms: readonly Term[]): string {
  const texts = terms.map(({ text, node }) => {
    const isBareOr = node?.kind === 'or' && node.start === node.items[0]?.start;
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
  if (values.some((value) => value.kind === 'regex')) return {};
  const texts = values.map((value) => value.text);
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

/** What one term says of the column, if a menu can show it. */
function readTerm(table: Table, column: Column, node: FilterNode | undefined): Partial<ColumnFilter> {
  const comparison = node?.kind === 'not' ? node.item : node;
  if (comparison?.kind !== 'comparison' || comparison.path.length > 1) return {};
  const named = columnsNamed(table, comparison.path[0]?.text ?? '');
  if (named.length > 1 || named[0]?.index !== column.index) return {};
  if (comparison === node) return readComparison(column, comparison);
  // With several bits it means "not all of them", which no checkbox says.
  const bitsClear = bitsOf(column, comparison);
  return bitsClear.length === 1 ? { bitsClear } : {};
}

function ascending(bits: readonly number[]): number[] {
  return [...new Set(bits)].toSorted((a, b) => a - b);
}

function merge(parts: readonly Partial<ColumnFilter>[]): ColumnFilter {
  let merged = NO_FILTER;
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
  const { bitsSet, bitsClear, values, min, max, contains } = filter;
  switch (aspect) {
    case 'bitsSet':
      return bitsSet.length > 0 ? [printComparison(path, '&', [`0x${maskOf(bitsSet).toString(16)}`])] : [];
    case 'bitsClear':
      return ascending(bitsClear).map((bit) => `-${printComparison(path, '&', [bitHex(bit)])}`);
    case 'values':
      return values.length > 0 ? [printComparison(path, '=', values)] : [];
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
  if (term.isText) return printName(term.column) + operator + quote(term.value);
  return printComparison([term.column], operator, [term.value]);
}

/** Narrows a filter to a cell's value or a badge's bits, or away from them, dropping the opposite term. */
export function addTerm(filter: string, term: CellTerm): string {
  const added = cellTermText(term, term.exclude);
  const opposite = cellTermText(term, !term.exclude);
  const kept = splitTerms(filter).filter(({ text }) => text !== opposite);
  return joinTerms(kept.some(({ text }) => text === added) ? kept : [...kept, { text: added }]);
}

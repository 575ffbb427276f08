import { parseNumber } from './numbers';
import { isPlainWord, type Comparison, type FilterNode, type Operator, type Value } from './syntax';

const PLAIN_NAME = /^(?:#|[\p{L}\p{N}_]+)$/u;
// The span of a node that was built, not parsed.
const NOWHERE = { start: 0, end: 0 };

export function quote(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export function printName(name: string): string {
  return PLAIN_NAME.test(name) ? name : quote(name);
}

/** Text as the value of a comparison, in quotes only where it needs them. */
export function printText(text: string): string {
  return isPlainWord(text) ? text : quote(text);
}

function printValue({ kind, text }: Value): string {
  if (kind === 'regex') return `/${text}/`;
  return kind === 'word' ? text : quote(text);
}

function printGrouped(node: FilterNode): string {
  return node.kind === 'and' || node.kind === 'or' ? `(${printFilter(node)})` : printFilter(node);
}

/** The text that parses to this node. */
export function printFilter(node: FilterNode): string {
  if (node.kind === 'search') return printValue(node.value);
  if (node.kind === 'comparison') {
    const path = node.path.map((name) => printName(name.text)).join('.');
    return path + node.operator + node.values.map(printValue).join(',');
  }
  if (node.kind === 'not') {
    const item = printGrouped(node.item);
    // -72 would be a negative number.
    return parseNumber(`-${item}`) === undefined ? `-${item}` : `-(${item})`;
  }
  if (node.kind === 'and') return node.items.map(printGrouped).join(' ');
  return node.items
    .map((item) => (item.kind === 'and' ? printFilter(item) : printGrouped(item)))
    .join(' or ');
}

/** A term such as `Faction.Name="Booty Bay"`, with names and values quoted as needed. */
export function printComparison(
  path: readonly string[],
  operator: Operator,
  values: readonly string[],
): string {
  const comparison: Comparison = {
    kind: 'comparison',
    path: path.map((text) => ({ text, ...NOWHERE })),
    operator,
    values: values.map((text) => ({ kind: isPlainWord(text) ? 'word' : 'phrase', text, ...NOWHERE })),
    ...NOWHERE,
  };
  return printFilter(comparison);
}

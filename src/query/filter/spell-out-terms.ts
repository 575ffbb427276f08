/** Turns a column's typed terms, such as `Flags:guard` or `Faction=Stormwind`, into those that its menu ticks. */
import { groupBy } from '../../common/collections';
import type { RecordIndex } from '../../formats/table-file';
import { cellValue, shownName } from '../cell-value';
import { bitWidth, maskOf } from '../flag-bits';
import { readingsOf, storedText, type Column, type Links, type Table } from '../table';
import { decidingColumns, isAbout, splitTerms, tickedTerm } from './column-terms';
import { compileFilter } from './filter-rows';
import { bitsTest, shownTest } from './match-column';
import { parseRange } from './numbers';
import { printComparison, withReplacements, type FilterNode } from './syntax';

// More would make a long filter of a short one.
const MAX_TICKS = 60;

/** `Asset_ID=72 Type=46` for a row whose number other rows show under another name. Otherwise undefined. */
export function meaningTerm(
  table: Table,
  column: Column,
  row: RecordIndex,
  links: Links,
): string | undefined {
  const deciding = decidingColumns(table, column);
  if (deciding.length === 0) return undefined;
  const { read } = column.cell;
  const value = read(row);
  const states = (other: RecordIndex): string => deciding.map(({ cell }) => cell.read(other)).join();
  // One row for each state of the deciding columns in which the number occurs.
  const samples = new Map<string, RecordIndex>();
  for (let other = 0; other < table.rowCount; other++)
    if (read(other) === value) samples.set(states(other), other);

  const nameAt = (other: RecordIndex): string => shownName(cellValue(table, column, other, links));
  const byLikeness = groupBy([...samples.values()], (other) => nameAt(other) === nameAt(row));
  const [alike = [], unlike] = [byLikeness.get(true), byLikeness.get(false)];
  if (!unlike) return undefined;

  const oneOf = (subject: Column, rows: readonly RecordIndex[]): string =>
    printComparison([subject.name], '=', [
      ...new Set(rows.map((other) => storedText(table, subject, other))),
    ]);
  const telling = deciding.find(
    ({ cell }) => !alike.some((one) => unlike.some((other) => cell.read(one) === cell.read(other))),
  );
  if (telling) return `${oneOf(column, [row])} ${oneOf(telling, alike)}`;
  const each = alike.map((other) => deciding.map((subject) => oneOf(subject, [other])).join(' '));
  return `${oneOf(column, [row])} ${each.length > 1 ? `(${each.join(' or ')})` : each.join()}`;
}

/** `Flags&0x4` for a term that asks for exactly some bits. It is tried on every bit but one, for each bit. */
function asBits(table: Table, column: Column, node: FilterNode, links: Links): string | undefined {
  if (node.kind === 'not') {
    const bits = asBits(table, column, node.item, links);
    return bits && `-${bits}`;
  }
  if (node.kind !== 'comparison' || !isAbout(table, column, node) || !':&'.includes(node.operator))
    return undefined;
  const [value, second] = node.values;
  if (!value || second) return undefined;
  let tried = 0n;
  const cell = { ...column.cell, read: () => Number(tried), readBig: () => tried };
  const test = (node.operator === '&' ? bitsTest : shownTest)(
    { table, column: { ...column, cell }, links, filter: '' },
    value,
  );
  const holdsFor = (bits: bigint): boolean => {
    tried = bits;
    return test(0);
  };
  const every = Array.from({ length: bitWidth(column) }, (_, bit) => bit);
  const needed = every.filter((bit) => !holdsFor(maskOf(every) ^ maskOf([bit])));
  if (needed.length === 0 || !holdsFor(maskOf(needed)) || !holdsFor(maskOf(every))) return undefined;
  return printComparison([column.name], '&', [`0x${maskOf(needed).toString(16)}`]);
}

function namesValues(table: Table, column: Column, node: FilterNode): boolean {
  if (node.kind === 'or') return node.items.every((item) => namesValues(table, column, item));
  if (node.kind !== 'comparison' || !isAbout(table, column, node)) return false;
  if (node.operator === ':') return readingsOf(column).some(({ kind }) => kind === 'key' || kind === 'enum');
  return node.operator === '=' && (node.values.length > 1 || !parseRange(node.values[0]?.text ?? ''));
}

/** The list of the values that a term matches in the table. */
function asValues(
  table: Table,
  column: Column,
  node: FilterNode,
  text: string,
  links: Links,
): string | undefined {
  const varies = decidingColumns(table, column).length > 0;
  const isPlain = node.kind === 'comparison' && node.values.every((value) => /^\d+$/.test(value.text));
  if (!namesValues(table, column, node) || (isPlain && !varies)) return undefined;
  const test = compileFilter(table, text, links);
  const samples = new Map<string, RecordIndex>();
  for (let row = 0; row < table.rowCount && samples.size <= MAX_TICKS; row++) {
    if (!test(row)) continue;
    const value = cellValue(table, column, row, links);
    samples.set(`${value.stored} ${shownName(value)}`, row);
  }
  if (samples.size > MAX_TICKS) return undefined;
  const ticks = [...samples.values()].map((row) => ({
    row,
    meaning: meaningTerm(table, column, row, links),
  }));
  return tickedTerm(column, {
    values: ticks.flatMap(({ row, meaning }) => (meaning ? [] : storedText(table, column, row))),
    meanings: ticks.flatMap(({ meaning }) => meaning ?? []),
  });
}

/** A filter with the same rows. Throws a `FilterError` for a term that does not suit the column. */
export function spellOutTerms(table: Table, column: Column, filter: string, links: Links): string {
  if (column.type === 'string') return filter;
  const hasBits =
    !column.meaning.cases?.length && ['flags', 'mask'].includes(column.meaning.reading?.kind ?? '');
  const replacements = splitTerms(filter).flatMap(({ node, text: typed }) => {
    const text =
      node && (hasBits ? asBits(table, column, node, links) : asValues(table, column, node, typed, links));
    return node && text ? { start: node.start, end: node.end, text } : [];
  });
  return withReplacements(filter, replacements);
}

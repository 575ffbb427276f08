import type { KeyReading, Reading, Term } from '../../schema/meaning';
import { bitNames, bitWidth } from '../flag-bits';
import { followKey } from '../keys';
import { rowLabel } from '../row-label';
import type { Column, Links, Table } from '../table';
import { anyBitTest, equalityTest } from './number-tests';
import { byReading, NEVER, remembered, type RowTest } from './row-test';
import type { TextPattern } from './text-pattern';

/** A flag with its bit number, or an enum's label with its value. */
export interface NumberedTerm {
  readonly number: number;
  readonly term: Term;
}

const labelTests = new WeakMap<TextPattern, WeakMap<Table, RowTest>>();

export function termsOf(reading: Reading, links: Links): NumberedTerm[] {
  if (reading.kind === 'enum') return [...reading.values].map(([number, term]) => ({ number, term }));
  if (reading.kind !== 'flags' && reading.kind !== 'mask') return [];
  return [...bitNames(reading, links)].map(([number, term]) => ({ number, term }));
}

/** All that a filter may call a flag or an enum value. */
export function spellingsOf(term: Term): string[] {
  return [term.name, term.constant, term.wiki?.constant].filter((name) => name !== undefined);
}

/** The bits or values that a reading has a matching name or constant for. */
export function numbersNamed(reading: Reading, pattern: TextPattern, links: Links): number[] {
  return termsOf(reading, links)
    .filter(({ term }) => spellingsOf(term).some(pattern.test))
    .map(({ number }) => number);
}

/** Whether a key leads to a row that passes `targetTest`. Each distinct value is followed once. */
export function keyTest(column: Column, reading: KeyReading, targetTest: RowTest, links: Links): RowTest {
  if (targetTest === NEVER) return NEVER;
  const { read } = column.cell;
  const leadsToMatch = remembered((value) => {
    const target = followKey(reading, value, bitWidth(column), links);
    return target.state === 'found' && targetTest(target.row);
  });
  return (row) => leadsToMatch(read(row));
}

function labelTest(target: Table, pattern: TextPattern, links: Links): RowTest {
  const byTarget = labelTests.get(pattern) ?? new WeakMap<Table, RowTest>();
  const test =
    byTarget.get(target) ?? remembered((row) => pattern.test(rowLabel(target, row, links)), target.rowCount);
  labelTests.set(pattern, byTarget.set(target, test));
  return test;
}

/**
 * Whether a cell's target, enum label or one of its flags has a matching name. `numbersFor` picks the
 * enum values or bits that count.
 */
export function nameTest(
  column: Column,
  pattern: TextPattern,
  links: Links,
  numbersFor: (reading: Reading) => number[],
): RowTest {
  return byReading(column, (reading) => {
    if (reading.kind === 'enum') return equalityTest(column, numbersFor(reading));
    if (reading.kind !== 'key') return anyBitTest(column, numbersFor(reading));
    const target = links.table(reading.table);
    return target ? keyTest(column, reading, labelTest(target, pattern, links), links) : NEVER;
  });
}

import type { Reading, Term } from '../../schema/meaning';
import { bitNames } from '../flag-bits';
import type { Column, Links } from '../table';
import { keyTest, labelTest } from './match-keys';
import { anyBitTest, equalityTest } from './match-numbers';
import { byReading, NEVER, type RowTest } from './row-test';
import type { TextPattern } from './text-pattern';

/** A flag with its bit number, or an enum's label with its value. */
export interface NumberedTerm {
  readonly number: number;
  readonly term: Term;
}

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

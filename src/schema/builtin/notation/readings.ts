import type {
  EnumReading,
  Flag,
  FlagsReading,
  KeyReading,
  MaskReading,
  Reading,
  ReadingCase,
  Term,
} from '../../meaning';
import { ROW_CONSTANTS } from './row-constants';

/**
 * Names by value. A string is a name, or a name and the servers' constant: `'Passive = SPELL_ATTR0_PASSIVE'`.
 * More constants may follow as aliases, each in full.
 */
export type Terms = Readonly<Record<number, string | Term>>;

export const MILLISECONDS: Reading = { kind: 'milliseconds' };
export const SECONDS: Reading = { kind: 'seconds' };
export const MONEY: Reading = { kind: 'copper' };

function parseTerm(text: string): Term {
  const [name = '', constants] = text.split(' = ');
  if (constants === undefined) return { name };
  const [constant, ...aliases] = constants.split(' ');
  return aliases.length > 0 ? { name, constant, aliases } : { name, constant };
}

function termEntries(terms: Terms): [number, Term][] {
  return Object.entries(terms).map(([value, term]) => [
    Number(value),
    typeof term === 'string' ? parseTerm(term) : term,
  ]);
}

/** States once how a list's constants begin, as in `prefixed('SPELL_ATTR0_', { 0x40: 'Passive = PASSIVE' })`. */
export function prefixed(prefix: string, terms: Terms): Terms {
  return Object.fromEntries(
    termEntries(terms).map(([value, term]) => [
      value,
      term.constant === undefined ? term : { ...term, constant: prefix + term.constant },
    ]),
  );
}

function toFlags(terms: Terms): Flag[] {
  return termEntries(terms).map(([value, term]) => {
    const bit = Math.round(Math.log2(value));
    if (value < 1 || 2 ** bit !== value) {
      throw new Error(`The flag "${term.name}" is 0x${value.toString(16)}, which is not a single bit.`);
    }
    return { bit, ...term };
  });
}

/** Flags by their value, as in `flags({ 0x40: 'Passive' })`. Bits that are left out show as hex. */
export function flags(terms: Terms = {}): FlagsReading {
  return { kind: 'flags', flags: toFlags(terms) };
}

export function enumOf(terms: Terms): EnumReading {
  return { kind: 'enum', values: new Map(termEntries(terms)) };
}

export function key(table: string, options: Omit<KeyReading, 'kind' | 'table'> = {}): KeyReading {
  return { kind: 'key', table, constants: options.column ? undefined : ROW_CONSTANTS[table], ...options };
}

/** Bits that stand for the rows of a table, with the names to use while it is not open. */
export function mask(
  table: string,
  defaults: Terms,
  options: Pick<MaskReading, 'bitColumn' | 'aliasColumn' | 'groups'> = {},
): MaskReading {
  return { kind: 'mask', table, flags: toFlags(defaults), constants: ROW_CONSTANTS[table], ...options };
}

/** For a column in which 0 means all, as it sets no condition. */
export function orAll(reading: FlagsReading | MaskReading): FlagsReading | MaskReading {
  return { ...reading, zeroIsAll: true };
}

/** An enum's values as a mask: value n is bit n. */
export function flagsOfValues(terms: Terms): FlagsReading {
  return { kind: 'flags', flags: termEntries(terms).map(([bit, term]) => ({ bit, ...term })) };
}

/** A reading that holds while `column` has one of these values. */
export function when(column: string, values: readonly number[], reading: Reading): ReadingCase {
  return { column, values, reading };
}

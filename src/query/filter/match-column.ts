import type { Reading } from '../../schema/meaning';
import { bitWidth, maskOf } from '../flag-bits';
import { maskGroups } from '../mask-groups';
import { openTargets } from '../keys';
import { readingsOf, storedText, targetTables, type Column, type Table } from '../table';
import { formatUnit, isUnit, parseUnit, rgbOf } from '../units';
import { nameTest, numbersNamed, spellingPattern, termsOf } from './match-names';
import { allBitsTest, anyBitTest, equalityTest, orderTest, type Ordering } from './match-numbers';
import { equalToAny, patternOf, type TextPattern } from './match-text';
import { closedTable, replacing, unknownValue } from './mistakes';
import {
  cellReadings,
  parseFloatValue,
  parseInteger,
  parseNumber,
  parseRange,
  type Numeric,
} from './numbers';
import { allOf, anyOf, byReading, NEVER, remembered, type FilterContext, type RowTest } from './row-test';
import { FilterError, type Value } from './syntax';

/** A column of numbers, with all that testing it needs. */
export interface Subject extends FilterContext {
  readonly table: Table;
  readonly column: Column;
}

function numberIn({ column }: Subject, value: Value): Numeric | undefined {
  if (value.kind === 'regex') return undefined;
  if (column.type === 'float') return parseFloatValue(value.text);
  const money = readingsOf(column).find(({ kind }) => kind === 'copper');
  return parseNumber(value.text) ?? (isUnit(money) ? parseUnit(money, value.text) : undefined);
}

function hasBits({ kind }: Reading): boolean {
  return kind === 'flags' || kind === 'mask';
}

function hasOpenKey({ column, links }: Subject): boolean {
  return readingsOf(column).some(
    (reading) => reading.kind === 'key' && openTargets(reading, links).length > 0,
  );
}

/** Whether the column's values have names. Throws when they would, were their table open. */
function requireNames(subject: Subject, value: Value): boolean {
  const { table, column, links } = subject;
  if (column.type !== 'int') return false;
  if (hasOpenKey(subject) || readingsOf(column).some((reading) => termsOf(reading, links).length > 0))
    return true;
  const spelling = spellingPattern(column, value, links);
  if (readingsOf(column).some((reading) => numbersNamed(reading, spelling, links).length > 0)) return true;
  const closed = targetTables([column]).filter((name) => !links.table(name));
  if (closed.length > 0) throw closedTable(table, column, closed, value);
  return false;
}

/** Whether a number that is shown as a time, a date, a price or a colour matches in that form. */
function writtenFormTest(column: Column, { test }: TextPattern): RowTest {
  const { read } = column.cell;
  return byReading(column, (reading) => {
    if (reading.kind === 'color') return (row) => test(`#${rgbOf(read(row))}`);
    if (!isUnit(reading)) return NEVER;
    const matches = remembered((value) => {
      const text = formatUnit(reading, value);
      return text !== '' && test(text);
    });
    return (row) => matches(read(row));
  });
}

/** The masks of the groups, such as Alliance, whose names match. */
function groupMasks({ table, links }: Subject, reading: Reading, { test }: TextPattern): bigint[] {
  return maskGroups(reading, table, links).flatMap(({ name, bits }) => (test(name) ? maskOf(bits) : []));
}

/** Whether all the bits of a matching group are set. */
function groupTest(subject: Subject, pattern: TextPattern): RowTest {
  const { column } = subject;
  return byReading(column, (reading) =>
    anyOf(groupMasks(subject, reading, pattern).map((mask) => allBitsTest(column, mask))),
  );
}

/** `Column:value` */
export function shownTest(subject: Subject, value: Value): RowTest {
  const { table, column, links } = subject;
  const number = numberIn(subject, value);
  const isNamed = readingsOf(column).some((reading) => reading.kind !== 'color' && !isUnit(reading));
  if (number === undefined && isNamed) requireNames(subject, value);

  const pattern = patternOf(value);
  const spelling = spellingPattern(column, value, links);
  const isFlags = ['flags', 'mask'].includes(column.meaning.reading?.kind ?? '');
  // A bit with no name is shown as its hex value.
  const isShownBit = isFlags && typeof number === 'bigint' && /^0x/i.test(value.text);
  return anyOf([
    isShownBit ? bitsTest(subject, value) : equalityTest(column, number === undefined ? [] : [number]),
    isNamed
      ? nameTest(column, pattern, links, (reading) => numbersNamed(reading, spelling, links))
      : (row) => pattern.test(storedText(table, column, row)),
    writtenFormTest(column, pattern),
    groupTest(subject, pattern),
  ]);
}

function namedValueTest(subject: Subject, value: Value): RowTest {
  const { column, links } = subject;
  if (!requireNames(subject, value)) throw unknownValue(column, value, subject);
  const pattern = equalToAny([value.text]);
  const byTerm = byReading(column, (reading) => {
    const numbers = numbersNamed(reading, pattern, links);
    if (!hasBits(reading)) return equalityTest(column, numbers);
    return equalityTest(column, [
      ...numbers.map((bit) => maskOf([bit])),
      ...groupMasks(subject, reading, pattern),
    ]);
  });
  if (byTerm === NEVER && !hasOpenKey(subject)) throw unknownValue(column, value, subject);
  return anyOf([byTerm, nameTest(column, pattern, links, () => [])]);
}

function rangeOrNameTest(subject: Subject, value: Value): RowTest {
  if (value.kind === 'regex') return shownTest(subject, value);
  const range = parseRange(value.text);
  if (!range) return namedValueTest(subject, value);
  if (range.from > range.to) {
    const fix = replacing(subject.filter, value, value.text.split('..').toReversed().join('..'));
    throw new FilterError('A range goes from the lower number to the higher.', value, fix);
  }
  return allOf([orderTest(subject.column, '>=', range.from), orderTest(subject.column, '<=', range.to)]);
}

/** `Column=a,b,c`, each a number, a range or a name. */
export function listTest(subject: Subject, values: readonly Value[]): RowTest {
  const numbers = values.flatMap((value) => numberIn(subject, value) ?? []);
  const others = values.filter((value) => numberIn(subject, value) === undefined);
  return anyOf([
    equalityTest(subject.column, numbers),
    ...others.map((value) => rangeOrNameTest(subject, value)),
  ]);
}

/** `Column<value` and the like. An enum's label stands for its value. */
export function boundTest(subject: Subject, ordering: Ordering, value: Value): RowTest {
  const { column, links } = subject;
  const { reading } = column.meaning;
  const [named] = reading?.kind === 'enum' ? numbersNamed(reading, equalToAny([value.text]), links) : [];
  const bound = numberIn(subject, value) ?? named;
  if (bound !== undefined) return orderTest(column, ordering, bound);
  throw new FilterError(`${ordering} needs a number, and "${value.text}" is not one.`, value);
}

function bitsPartTest(subject: Subject, value: Value): RowTest {
  const { column, links } = subject;
  const integer = parseInteger(value.text);
  if (integer !== undefined) {
    const [, mask] = cellReadings(integer, bitWidth(column));
    if (mask !== undefined) return allBitsTest(column, mask);
    throw new FilterError(
      `${column.field.name} has ${bitWidth(column)} bits, too few for ${value.text}.`,
      value,
    );
  }
  if (!readingsOf(column).some(hasBits)) {
    throw new FilterError(`& needs a whole number such as 0x1000, and "${value.text}" is not one.`, value);
  }
  requireNames(subject, value);
  const pattern = equalToAny([value.text]);
  const byBit = byReading(column, (reading) => {
    const bits = hasBits(reading) ? numbersNamed(reading, pattern, links) : [];
    return anyBitTest(column, bits);
  });
  const test = anyOf([byBit, groupTest(subject, pattern)]);
  if (test === NEVER) throw unknownValue(column, value, subject);
  return test;
}

/** `Column&value`: a mask, a flag's name, or several joined by `|` as in server code. */
export function bitsTest(subject: Subject, value: Value): RowTest {
  const { column } = subject;
  if (column.type !== 'int')
    throw new FilterError(`${column.field.name} holds floats, which have no flags.`, value);
  const parts = value.kind === 'word' ? value.text.split('|') : [value.text];
  return allOf(parts.map((text) => bitsPartTest(subject, { ...value, text })));
}

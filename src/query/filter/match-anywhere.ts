import type { Reading } from '../../schema/meaning';
import { readingsOf, type Column, type Links, type Table } from '../table';
import { nameTest, termsOf } from './match-names';
import { anyEqualTest } from './match-numbers';
import { parseNumber } from './numbers';
import { anyOf, NEVER, type RowTest } from './row-test';
import type { Value } from './syntax';
import { patternOf } from './text-pattern';
import { textTest } from './match-text';
import { anySifted } from './match-wide';

/** Prepares a term that names no column, and gives its test over any of the table's columns. */
export function searchTester(
  table: Table,
  value: Value,
  links: Links,
): (columns: readonly Column[]) => RowTest {
  const pattern = patternOf(value);
  const number = value.kind === 'word' ? parseNumber(value.text) : undefined;
  const numberType = typeof number === 'bigint' ? 'int' : 'float';

  // Constants are left out: a row should show why it matched, and FLAG is in nearly all of them.
  function shownNumbers(reading: Reading): number[] {
    return termsOf(reading, links).flatMap((entry) => (pattern.test(entry.term.name) ? entry.number : []));
  }

  function zeroMayMatch(reading: Reading): boolean {
    if (reading.kind === 'key') return reading.zeroIsRow === true;
    return reading.kind === 'enum' && shownNumbers(reading).includes(0);
  }

  function anyNameTest(columns: readonly Column[]): RowTest {
    const tests = columns.map((column) => ({
      column,
      word: 0,
      test: nameTest(column, pattern, links, shownNumbers),
    }));
    const unsifted = tests.filter(({ column }) => readingsOf(column).some(zeroMayMatch));
    const sifted = tests.filter((entry) => !unsifted.includes(entry));
    return anyOf([...unsifted.map(({ test }) => test), anySifted(table, sifted)]);
  }

  return (columns) => {
    const ofType = (type: Column['type']): Column[] => columns.filter((column) => column.type === type);
    return anyOf([
      number === undefined ? NEVER : anyEqualTest(table, ofType(numberType), number),
      textTest(table, ofType('string'), pattern),
      anyNameTest(ofType('int')),
    ]);
  };
}

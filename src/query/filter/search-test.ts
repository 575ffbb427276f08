import type { Reading } from '../../schema/meaning';
import type { Column, Links, Table } from '../table';
import { nameTest, termsOf } from './name-tests';
import { anyEqualTest } from './number-tests';
import { parseNumber } from './numbers';
import { anyOf, NEVER, type RowTest } from './row-test';
import type { Value } from './syntax';
import { patternOf } from './text-pattern';
import { textTest } from './text-tests';

/** Every column but the shown text of a localized string, which repeats one of its slots. */
export function storedColumns(table: Table): Column[] {
  return table.columns.filter(
    (column, index) => column.role !== 'value' || table.columns[index + 1]?.role !== 'slot',
  );
}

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

  return (columns) => {
    const ofType = (type: Column['type']): Column[] => columns.filter((column) => column.type === type);
    return anyOf([
      number === undefined ? NEVER : anyEqualTest(ofType(numberType), number),
      textTest(table, ofType('string'), pattern),
      ...ofType('int').map((column) => nameTest(column, pattern, links, shownNumbers)),
    ]);
  };
}

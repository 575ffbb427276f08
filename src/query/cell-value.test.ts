import { expect, test } from 'vitest';
import { enumOf, tableOf } from '../testing/tables';
import { sharedCellValues, shownName } from './cell-value';
import { NO_LINKS } from './table';

test('cells share an object only where both their value and its reading are the same', () => {
  const cases = [{ column: 'Kind', values: [1], reading: enumOf({ 7: 'Frost', 8: 'Shadow' }) }];
  const table = tableOf('Spell', { Kind: 'int', Value: { cases, reading: enumOf({ 7: 'Mana' }) } }, [
    { Kind: 1, Value: 7 },
    { Kind: 2, Value: 7 },
    { Kind: 1, Value: 8 },
    { Kind: 1, Value: 7 },
  ]);
  const cells = [0, 1, 2, 3].map(sharedCellValues(table, table.find('Value')[0], NO_LINKS));
  expect(cells.map(shownName)).toEqual(['Frost', 'Mana', 'Shadow', 'Frost']);
  expect(cells[3]).toBe(cells[0]);
});

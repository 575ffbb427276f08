import { expect, test } from 'vitest';
import { enumOf, tableOf } from '../testing/tables';

test('a cell is read by the first case that holds in its row, whichever column that asks', () => {
  const [first, repeated, negative, other, late, own] = Array.from({ length: 6 }, () => enumOf({}));
  const cases = [
    { column: 'Effect', values: [1], reading: first },
    { column: 'Effect', values: [1, 2], reading: repeated },
    { column: 'Missing', values: [0], reading: other },
    { column: 'Value', values: [], isNegative: true, reading: negative },
    { column: 'Aura', values: [5], reading: other },
    { column: 'Effect', values: [3], reading: late },
  ];
  const rows = [
    [{ Effect: 1, Aura: 5 }, first],
    [{ Effect: 2, Value: -1 }, repeated],
    [{ Aura: 5, Value: -1 }, negative],
    [{ Effect: 3, Aura: 5 }, other],
    [{ Effect: 3 }, late],
    [{ Effect: 4 }, own],
  ];
  const fields = { Effect: 'int', Aura: 'int', Value: { cases, reading: own } };
  const [{ readingAt }] = tableOf(
    'Spell',
    fields,
    rows.map(([row]) => row),
  ).find('Value');
  for (const [row, [, reading]] of rows.entries()) expect(readingAt(row)).toBe(reading);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createQueryWorld } from '../../testing/query-world';
import { tableOf } from '../../testing/tables';
import { UNWATCHED } from '../../common/task';
import { countUp } from './radix-order';
import { keepRanks, sortRows } from './sort-rows';

const { units, links } = createQueryWorld();

/** Keys as in the URL: `-` for descending. */
async function sorted(table, names, { byName = false, rows = countUp(table.rowCount) } = {}) {
  const keys = names.map((name) => {
    return { column: table.find(name.replace('-', ''))[0], descending: name.startsWith('-'), byName };
  });
  return [...(await sortRows(table, rows, keys, links, UNWATCHED))];
}

describe('sortRows', () => {
  it('gives the same order from ranks made ahead, for all rows or some, however often', async () => {
    const table = createQueryWorld().units;
    const orders = () =>
      Promise.all([sorted(table, ['-Name']), sorted(table, ['Name'], { rows: Uint32Array.of(0, 2, 4) })]);
    const expected = await orders();
    await keepRanks(table, table.find('Name')[0], UNWATCHED);
    expect([await orders(), await orders()]).toEqual([expected, expected]);
  });

  it.each([
    [['-ID'], [4, 3, 2, 1, 0]],
    [['Level'], [0, 2, 3, 4, 1]],
    [['Speed'], [2, 1, 3, 0, 4]],
    [['-Guid'], [4, 1, 0, 2, 3]],
    [['-Clan'], [3, 0, 2, 1, 4]],
    [
      ['Clan', '-ID'],
      [4, 1, 2, 0, 3],
    ],
    [['Name'], [4, 3, 0, 1, 2]],
  ])('sorts by %s', async (names, rows) => {
    expect(await sorted(units, names)).toEqual(rows);
  });

  it('sorts by resolved name, after the cells that have none', async () => {
    expect(await sorted(units, ['Clan'], { byName: true })).toEqual([4, 3, 0, 2, 1]);
    expect(await sorted(units, ['Misc_0'], { byName: true })).toEqual([0, 1, 3, 2, 4]);
  });

  it('sorts a part of the rows, and leaves its input alone', async () => {
    const rows = Uint32Array.of(1, 2, 4);
    expect(await sorted(units, ['-ID'], { rows })).toEqual([4, 2, 1]);
    expect([...rows]).toEqual([1, 2, 4]);
  });

  it.each([
    [['', '_old', '7', 'Rank 2', 'rank 10', 'Rank 10a', 'RANK 99999999999999999999']],
    [['eau', 'Écaille', 'effet', 'épée', 'ode', 'Œil', 'or', 'peche', 'pêche', 'Zèle']],
    [['Zed', 'ежевика', 'Ёжик', 'Ель', 'жук', 'Ирис', 'йети', 'Яд']],
  ])('orders text as %j', async (texts) => {
    const rows = texts.toReversed().map((Text) => ({ Text }));
    const order = await sorted(tableOf('T', { Text: 'string' }, rows), ['Text']);
    expect(order.map((row) => rows[row].Text)).toEqual(texts);
  });

  it('agrees with a naive model', async () => {
    const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'accent' });
    const compare = (a, b) =>
      typeof a === 'string' ? collator.compare(a, b) : Number(a > b) - Number(a < b);
    const fields = { Small: 'int8', Int: 'int', Word: 'uint', Big: 'int64', Float: 'float', Text: 'string' };
    const anyRow = fc.record({
      Small: fc.integer({ min: -1, max: 1 }),
      Int: fc.integer(),
      Word: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
      Big: fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
      Float: fc.float({ noNaN: true }),
      Text: fc.string({ unit: fc.constantFrom(...'eEéÉzийЯ 019'.split('')), maxLength: 4 }),
    });
    const anyKeys = fc.array(fc.tuple(fc.constantFrom('', '-'), fc.constantFrom(...Object.keys(fields))), {
      maxLength: 3,
    });

    const property = fc.asyncProperty(fc.array(anyRow, { size: 'medium' }), anyKeys, async (rows, keys) => {
      const expected = [...rows.keys()].toSorted((a, b) => {
        const outcomes = keys.map(([sign, name]) => (sign ? -1 : 1) * compare(rows[a][name], rows[b][name]));
        return outcomes.find((outcome) => outcome !== 0) ?? 0;
      });
      expect(
        await sorted(
          tableOf('T', fields, rows),
          keys.map((key) => key.join('')),
        ),
      ).toEqual(expected);
    });
    await fc.assert(property, { seed: 335, numRuns: 200 });
  });
});

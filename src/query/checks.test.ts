import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../common/task';
import { linksOf, tableOf } from '../testing/tables';
import { brokenKeys, checkTable, filterFor, keyFields } from './checks';
import { filterRows } from './filter/filter-rows';

async function shownBy(table, { filter }) {
  return [...(await filterRows(table, filter, linksOf(), UNWATCHED))];
}

describe('within a table', () => {
  const named = (rows, options?) => tableOf('Lamp', { ID: 'id', Name: 'string' }, rows, options);

  test('finds nothing in a sound one', async () => {
    expect(await checkTable(named([{ ID: 1, Name: 'Éclat' }, { ID: 2 }]), UNWATCHED)).toEqual([]);
  });

  test('finds every row of a duplicate ID', async () => {
    const table = named([7, 2 ** 31 + 1, 3, 7, 2 ** 31 + 1].map((ID) => ({ ID })));
    const [finding] = await checkTable(table, UNWATCHED);
    expect(finding.describe(finding.rows)).toContain('2 IDs occur more than once (7, 2147483649)');
    expect(finding.describe([0, 3])).toContain('ID 7 occurs twice');
    expect(filterFor(finding).filter).toBe('ID=7,2147483649');
    expect(await shownBy(table, filterFor(finding))).toEqual([0, 1, 3, 4]);
    expect(await shownBy(table, filterFor(finding, [0, 3]))).toEqual([0, 3]);
  });

  test('tells a bad offset from invalid text, which another encoding cures', async () => {
    const rows = [
      { ID: 1, Name: 'Deja' },
      { ID: 2, Name: 9000 },
      { ID: 3, Name: 'Vu' },
    ];
    const found = async (encoding) => {
      const table = named(rows, { encoding });
      table.text.bytes[2] = 0xe9;
      return (await checkTable(table, UNWATCHED)).map((finding) => [finding.kind, finding.rows]);
    };
    expect(await found('utf-8')).toEqual([
      ['string-offset', [1]],
      ['invalid-text', [0]],
    ]);
    expect(await found('windows-1252')).toEqual([['string-offset', [1]]]);
  });

  test('links to as many rows as fit in a filter, and says how many', async () => {
    const table = named(
      Array.from({ length: 5000 }, (_, ID) => ({ ID, Name: ID < 1000 || ID % 2 ? 9000 : 0 })),
    );
    const [finding] = await checkTable(table, UNWATCHED);
    const link = filterFor(finding);
    expect(link.filter).toMatch(/^#=0\.\.999,1001,1003,/);
    expect(link.count).toBeLessThan(3000);
    expect(await shownBy(table, link)).toEqual(finding.rows.slice(0, link.count));
  });
});

describe('keys', () => {
  const oil = tableOf('Oil', { ID: 'id' }, [{ ID: 1 }]);
  const reading = { kind: 'key', table: 'Oil' };

  async function check(fields, rows) {
    const table = tableOf('Lamp', fields, rows);
    const finding = await brokenKeys(table, keyFields(table)[0], oil, UNWATCHED);
    return (
      finding && { message: finding.describe(finding.rows), rows: await shownBy(table, filterFor(finding)) }
    );
  }

  test('that mean none are not broken', async () => {
    const rows = [0, 1, 255].map((Fuel) => ({ Fuel }));
    expect(await check({ Fuel: { type: 'uint8', reading } }, rows)).toBeUndefined();
  });

  test('in an array are one finding', async () => {
    const rows = [{ Fuel: [1, -1] }, { Fuel: [1, 9] }, { Fuel: [-3, 9] }];
    expect(await check({ Fuel: { count: 2, reading } }, rows)).toEqual({
      message: '2 rows have a key in Fuel that Oil has no row for: -3, 9',
      rows: [1, 2],
    });
  });

  test('count only in the rows where the cell is one', async () => {
    const fields = { Kind: 'int', Value: { cases: [{ column: 'Kind', values: [1], reading }] } };
    const rows = [
      { Kind: 0, Value: 9 },
      { Kind: 1, Value: 9 },
    ];
    expect((await check(fields, rows)).rows).toEqual([1]);
  });
});

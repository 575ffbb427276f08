import { describe, expect, test } from 'vitest';
import { runSqlite, testsSqlite } from '../../testing/exports/databases';
import { AWKWARD_TEXTS, exportedText, madeTable } from '../../testing/exports/made-tables';

const load = async (table, query = 'SELECT * FROM Odd') =>
  runSqlite(`${await exportedText(table, 'sql-sqlite')}${query};`);
const [INT, BIG] = madeTable('Int Big:i64', []).schema.fields;

describe.runIf(testsSqlite)('in SQLite', () => {
  test('text reads back equal, and a bad offset as NULL', async () => {
    const texts = [...AWKWARD_TEXTS, 'Длинный\r\n'.repeat(30_000)];
    const rows = await load(
      madeTable(
        'ID Text:string',
        [...texts, 99_999_999].map((text, id) => [id, text]),
      ),
    );
    expect(rows.map((row) => row.Text)).toEqual([...texts, null]);
  });

  test.each([
    ['SQLite_master', '_SQLite_master'],
    ['Odd\0One', 'Odd_One'],
  ])('the table %j loads as %s', async (table, name) => {
    expect(await load(madeTable('ID', [[7]], { table }), `SELECT * FROM ${name}`)).toEqual([{ ID: 7 }]);
  });

  test('every locale is kept, beside the chosen one', async () => {
    const table = madeTable('ID Name_lang', [[1, ['One', '', 'Un'], 0xff01fe]]);
    expect((await load(table))[0]).toMatchObject({
      Name_lang: 'One',
      Name_lang_frFR: 'Un',
      Name_lang_mask: 0xff01fe,
    });
  });

  test('64-bit integers keep every digit, as text where they pass the signed range', async () => {
    const fields = [BIG, { ...BIG, name: 'Mask', signed: false }];
    const table = madeTable(fields, [
      [-(2n ** 63n), 2n ** 64n - 1n],
      [2n ** 63n - 1n, 1n],
    ]);
    expect(await load(table, 'SELECT quote(Big) AS big, quote(Mask) AS mask FROM Odd')).toEqual([
      { big: '-9223372036854775808', mask: "'18446744073709551615'" },
      { big: '9223372036854775807', mask: "'1'" },
    ]);
  });

  test('floats read back equal, infinities too, and NaN as NULL', async () => {
    const values = [0.1, -1e-45, 3.4028234e38, 16_777_216, Infinity, -Infinity];
    const table = madeTable(
      'Value:float',
      [...values, NaN].map((value) => [value]),
    );
    const rows = await load(table, 'SELECT CAST(Value AS TEXT) AS text FROM Odd');
    const read = rows.map(({ text }) => text && Math.fround(Number(text.replace('Inf', 'Infinity'))));
    expect(read).toEqual([...values.map(Math.fround), null]);
  });

  test.each([
    [
      'unique IDs',
      'ID Base',
      [
        [1, 5],
        [2 ** 31 + 1, 6],
      ],
      1,
    ],
    [
      'repeated IDs',
      'ID Base',
      [
        [1, 5],
        [1, 6],
      ],
      0,
    ],
    [
      'no ID',
      'Race Base',
      [
        [1, 5],
        [1, 5],
      ],
      0,
    ],
    ['no rows', 'ID Base', [], 1],
  ])('a table with %s loads whole', async (_, columns, rows, keys) => {
    const table = madeTable(columns, rows);
    expect((await load(table)).map(Object.values)).toEqual(rows);
    expect(await load(table, "SELECT sum(pk) AS keys FROM pragma_table_info('Odd')")).toEqual([{ keys }]);
  });

  test('names that need quoting, or repeat, all load', async () => {
    const fields = ['Order', 'a"b', 'order'].map((name) => ({ ...INT, name }));
    const table = madeTable(fields, [[1, 2, 3]], { table: 'My "Group" (1)' });
    expect(await load(table, 'SELECT * FROM [My "Group" (1)]')).toEqual([{ Order: 1, 'a"b': 2, order_2: 3 }]);
  });

  test('the widest table loads, over several statements', async () => {
    const table = madeTable(
      'Cell[2000]',
      Array.from({ length: 200 }, () => [Array(2000).fill(7)]),
    );
    expect((await exportedText(table, 'sql-sqlite')).match(/INSERT/g)).toHaveLength(4);
    expect(await load(table, 'SELECT sum(Cell_1999) AS total FROM Odd')).toEqual([{ total: 1400 }]);
  });
});

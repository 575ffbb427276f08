import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startMariaDb, testsMariaDb } from '../../testing/exports/databases';
import { AWKWARD_TEXTS, exportedText, madeTable } from '../../testing/exports/made-tables';
import { rowAsSql } from './clipboard';
import { mysqlColumnLimit } from './mysql';

const [INT] = madeTable('Int', []).schema.fields;

describe.runIf(testsMariaDb)('in MariaDB', () => {
  let server;
  beforeAll(async () => {
    server = await startMariaDb();
  }, 120_000);
  afterAll(() => server?.stop(), 120_000);

  async function load(table, query = 'SELECT * FROM Odd', before = '') {
    return server.run(`${before}${await exportedText(table, 'sql-mysql')}${query};`);
  }

  test.each([
    ['Odd\0One', 'Odd_One'],
    ['表'.repeat(64), '表'.repeat(50)],
  ])('the table %j loads', async (table, name) => {
    expect(await load(madeTable('ID', [[7]], { table }), `SELECT * FROM ${name}`)).toHaveLength(1);
  });

  test.each(['STRICT_ALL_TABLES', 'ANSI_QUOTES,NO_BACKSLASH_ESCAPES,STRICT_ALL_TABLES'])(
    'text reads back equal under %s, and the mode is put back',
    async (mode) => {
      const texts = [...AWKWARD_TEXTS, 'Длинный\r\n'.repeat(30_000)];
      const table = madeTable(
        'ID Text:string',
        [...texts, 99_999_999].map((text, id) => [id, text]),
      );
      const rows = await load(table, 'SELECT Text FROM Odd; SELECT @@sql_mode', `SET sql_mode = '${mode}';`);
      expect(rows.flat()).toEqual([...texts, 'NULL', mode]);
    },
  );

  test('integers of every width and sign keep their extremes', async () => {
    const flags = { reading: { kind: 'flags', flags: [] } };
    const columns = 'ID A:i8 B:u8 C:i16 D:u16 E F:u32 G:i64 Flags Wide:i64 Name_lang';
    const numbers = [
      2 ** 32 - 1,
      -128,
      255,
      -32_768,
      65_535,
      -(2 ** 31),
      2 ** 32 - 1,
      -(2n ** 63n),
      2 ** 31,
      2n ** 64n - 1n,
    ];
    const table = madeTable(columns, [[...numbers, ['Орда'], 2 ** 32 - 1]], {
      meanings: { Flags: flags, Wide: flags },
    });
    const [row] = await load(table);
    expect(row).toEqual([...numbers, 'Орда', 'Орда', ...Array(15).fill(''), 2 ** 32 - 1].map(String));
  });

  test('floats read back equal, and those that MySQL lacks as NULL', async () => {
    const table = madeTable('Value[7]:float', [
      [[0.1, 1e-45, -3.4028234e38, 16_777_215, NaN, Infinity, -Infinity]],
    ]);
    expect(await load(table)).toEqual([
      ['0.1', '1e-45', '-3.4028235e38', '16777215', 'NULL', 'NULL', 'NULL'],
    ]);
  });

  test.each([
    [
      'unique IDs',
      'ID Base',
      [
        [0, 5],
        [1, 6],
      ],
      'PRI',
    ],
    [
      'repeated IDs',
      'ID Base',
      [
        [1, 5],
        [1, 6],
      ],
      'MUL',
    ],
    [
      'no ID',
      'Race Base',
      [
        [1, 5],
        [1, 5],
      ],
      '',
    ],
    ['no rows', 'ID Base', [], 'PRI'],
  ])('a table with %s loads whole', async (_, columns, rows, key) => {
    const table = madeTable(columns, rows);
    expect(await load(table)).toEqual(rows.map((row) => row.map(String)));
    expect((await load(table, 'SHOW COLUMNS FROM Odd'))[0][3]).toBe(key);
  });

  test('names that need quoting, repeat or are too long all load', async () => {
    const long = 'x'.repeat(70);
    const fields = ['Order', 'a`b', 'order', long, `${long}y`, '🐸 '].map((name) => ({ ...INT, name }));
    const rows = await load(
      madeTable(fields, [[1]], { table: 'Group (1)' }),
      'SHOW COLUMNS FROM `Group (1)`',
    );
    expect(rows.map(([name]) => name)).toEqual([
      'Order',
      'a`b',
      'order_2',
      'x'.repeat(64),
      `${'x'.repeat(62)}_2`,
      '___',
    ]);
  });

  test.each([
    ['ID Cell[190]:string', 'x'.repeat(40), 190],
    ['ID Cell[190]:string', 'x'.repeat(300), 190],
    ['ID Cell[400]:string', 'x'.repeat(40), 400],
    ['ID Cell[1016]', 7, 1016],
    ['ID Cell[1016]:float', 0.5, 1016],
  ])('the wide table %s stays within the row size limit', async (columns, value, count) => {
    const cells = Array(count).fill(value);
    expect(await load(madeTable(columns, [[1, cells]]))).toEqual([[1, ...cells].map(String)]);
  });

  test.each(['C', 'SomeMuchLongerName'])(
    'the widest table on offer loads, of columns named %s',
    async (name) => {
      const count = mysqlColumnLimit(madeTable(`${name}[4096]`, []));
      const cells = Array(count).fill('x');
      expect(await load(madeTable(`${name}[${count}]:string`, [[cells]]))).toEqual([cells]);
    },
  );

  test("a copied row goes into the export's table", async () => {
    const table = madeTable('ID Text:string', [[1, AWKWARD_TEXTS.join()]]);
    const rows = await load(table, `DELETE FROM Odd; ${rowAsSql(table, 0)} SELECT * FROM Odd`);
    expect(rows).toEqual([['1', AWKWARD_TEXTS.join()]]);
  });
});

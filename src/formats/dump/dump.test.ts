import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { ODD_SQL } from '../../testing/dumps/odd-sql';
import { listDump, rowsOf } from '../../testing/dumps/read-dump';
import { openDump } from './open-dump';
import { packTable } from './pack-table';

const CREATE = 'CREATE TABLE t (id int NOT NULL, name text, PRIMARY KEY (id));\n';
const ROWS = `${CREATE}INSERT INTO t VALUES (1,'a'),(2,NULL),(3,'it''s');\n`;

async function read(sql: string | Uint8Array, key: string[] = []) {
  const { tables, skipped } = await listDump({ 'a.sql': sql });
  const [table] = tables;
  return { table, skipped, rows: await rowsOf(table, key), cut: table?.files[0]?.cut?.message };
}

describe('a dump', () => {
  it.each(['\n', '\r\n', '\r'])('ends comments and counts lines at %j', async (end) => {
    const sql = `-- one\n${CREATE}# two\nINSERT INTO t VALUES\n(1,'a'), -- three\n(2,'b');\n/*\n*/\nUPDATE t SET id=3;\n`;
    const { rows, skipped } = await read(sql.replaceAll('\n', end));
    expect(rows).toEqual([
      [1, 'a'],
      [2, 'b'],
    ]);
    expect(skipped.map(({ line }) => line)).toEqual([9]);
  });

  it('keeps NULL, doubles, 64 bits and keys of several columns', async () => {
    const { tables, skipped } = await listDump({ 'odd.sql': ODD_SQL });
    const [lamps, wicks] = await Promise.all(tables.map((table) => rowsOf(table)));
    expect(lamps?.map(([id]) => id)).toEqual([1, 2, 3, 10, 11, 21, 31, 33, 20]);
    expect(lamps?.slice(0, 3)).toEqual([
      [
        1,
        "a'b'c\"d\\e\n\r\t\x1a\\%\\_q",
        'pad',
        2 ** 32 - 1,
        -(2n ** 63n),
        2n ** 64n - 1n,
        1e-7,
        0.1 + 0.2,
        1.01,
        0,
      ],
      [2, 'Ёж "x" \'y\'\nz 🦔', '1.50', 16, 2n ** 53n + 1n, 0n, -0.5, -1.5e300, 12.35, 1],
      [3, null, 'AB', 123, null, null, 3, 123456789.12345679, 0, 0],
    ]);
    expect(wicks).toEqual([
      [2, 0, ''],
      [1, 0, 'b'],
      [3, 0, 'first'],
      [3, 1, '$$'],
    ]);
    expect(skipped.map(({ line, text }) => `${line} ${text}`)).toEqual([
      '43 CREATE PROCEDURE never',
      '48 INSERT after ELSE',
    ]);
  });

  it('lists each statement that it does not apply, with its line', async () => {
    const { rows, skipped, table } = await read(`${ROWS}SET NAMES utf8;
      UPDATE t SET name = 'x;
      y' WHERE id = 1;
      SET @ID := 7;
      INSERT INTO t VALUES (4,'a'), (@ID + 1,'b');
      INSERT INTO t VALUES (5,'a') ON DUPLICATE KEY UPDATE name = 'b';
      INSERT INTO t SELECT * FROM t;
      DELETE FROM t WHERE id = 1 OR id = 2;
      DELETE FROM t WHERE id = 5--3;
      DELETE FROM t WHERE id > 0 LIMIT 1;
      INSERT INTO t (id, age) VALUES (6, 1);
      INSERT INTO t VALUES (7);
      ALTER TABLE t DROP name;
      INSERT INTO t VALUES (8,'last');`);
    expect(rows.map(([id]) => id)).toEqual([1, 2, 3, 8]);
    expect(skipped.map(({ line }) => line)).toEqual([4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    expect(table?.skipped).toHaveLength(10);
    expect(skipped.flatMap(({ reason }) => reason ?? [])).toEqual([
      'The table has no column age.',
      'It has 1 value a row for 2 columns.',
    ]);
  });

  it('gives the rows before a cut at any byte, and says so', async () => {
    const { rows: whole } = await read(ROWS);
    for (let end = ROWS.indexOf('(1,'); end < ROWS.length - 1; end++) {
      const { rows, cut } = await read(ROWS.slice(0, end));
      expect(rows).toEqual(whole.slice(0, ROWS.slice(CREATE.length, end).split(')').length - 1));
      expect(cut).toMatch(/cut short.*line 2/);
    }
    expect((await read(`-- MySQL dump 10.13\n${ROWS}`)).cut).toMatch(/lacks the line/);
    expect((await read(`-- MySQL dump 10.13\n${ROWS}-- Dump completed`)).cut).toBeUndefined();
  });

  it('reads rows, strings and comments that cross a window', async () => {
    const names = Array.from({ length: 600 }, (_, id) => "é'\n".repeat(id === 9 ? 220_000 : id % 300));
    const statements = names.map(
      (name, id) => `INSERT INTO t VALUES (${id},'${name.replaceAll("'", "''")}'); /* ; */\n`,
    );
    const sql = `${CREATE}${statements.join('')}UPDATE t SET id = 0;`;
    const { rows, table, skipped } = await read(sql);
    expect(rows).toEqual(names.map((name, id) => [id, name]));
    expect(table?.steps).toHaveLength(1);
    expect(skipped[0]?.line).toBe(sql.split('\n').length);
  });

  it('is the same packed, in UTF-16, or with a byte order mark and CR LF', async () => {
    const { rows } = await read(ROWS);
    const twoMembers = Buffer.concat([gzipSync(CREATE), gzipSync(ROWS.slice(CREATE.length))]);
    for (const form of [
      gzipSync(ROWS),
      twoMembers,
      Buffer.from(`\ufeff${ROWS}`, 'utf16le'),
      `\ufeff${ROWS.replaceAll('\n', '\r\n')}`,
    ]) {
      expect(await read(form)).toMatchObject({ rows, cut: undefined, skipped: [] });
    }
    const cut = await read(gzipSync(ROWS).subarray(0, -14));
    expect(cut).toMatchObject({ rows: rows.slice(0, 2), cut: expect.stringMatching(/cut short or damaged/) });
  });

  it('finds types without CREATE TABLE, and does not guess names', async () => {
    const named = await read(
      `INSERT INTO t (id, a, b, c) VALUES ('1', 1, '007', 4000000000), (2, 0.1, '8', 1);
       REPLACE INTO t (ID, d) VALUES (1, 'x'); INSERT INTO t VALUES (3, 3, 3, 3, 3);`,
      ['id'],
    );
    expect(named.rows).toEqual([
      [2, 0.1, '8', 1, null],
      [1, null, null, null, 'x'],
    ]);
    expect(named.skipped[0]?.reason).toMatch(/names no columns/);
    expect((await read('REPLACE INTO t VALUES (1, 2);')).table).toMatchObject({
      hasNames: false,
      isWhole: false,
    });
  });

  it('says what a server would refuse', async () => {
    const { table } = await read(`${ROWS}INSERT INTO t VALUES\n(1,'again'),\n(1e10,'far');`);
    const file = table && (await packTable(table, [], UNWATCHED));
    expect(file?.notices.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^1 value does not fit.* id on line 5 of a\.sql/),
      expect.stringMatching(/^1 row repeats the key.* line 4 of a\.sql/),
    ]);
  });

  it('applies files in order, with the declaration first', async () => {
    const { tables } = await listDump({
      '1.sql': "INSERT INTO t VALUES (1,'old'),(2,'kept');",
      '2.sql': 'DELETE FROM `acore_world`.`t` WHERE `id`=1; INSERT INTO t (id) VALUES (1);',
      'schema.sql': `DROP TABLE IF EXISTS t; ${CREATE}`,
    });
    expect(await rowsOf(tables[0])).toEqual([
      [2, 'kept'],
      [1, null],
    ]);
    const both = await listDump({ 'all.sql': `USE live; ${ROWS} USE test; ${ROWS}` });
    expect(both.tables.map(({ name, insertedRows }) => `${name} ${insertedRows}`)).toEqual([
      't 3',
      'test.t 3',
    ]);
  });

  it.each([
    ['entry,name,scale\n1,"Boar, old",1.5\n2,NULL,\n3,007,\\N\n'],
    ['\ufeffsep=;\r\nentry;name;scale\r\n1;Boar, old;1,5\r\n;;\r\n2;NULL;\r\n3;007;NULL'],
    ['My creatures\t\t\n\nentry\tname\tscale\t\n1\tBoar, old\t 1.5\t\n2\tNULL\t\t\n3\t007\t\t\n'],
    [
      'Creatures, all\n\nentry, name, scale\n1, "Boar, old", 1.5\nentry, name, scale\n2, NULL, NULL\n3, 007, NULL\n',
    ],
  ])('can be one table in CSV: %j', async (csv) => {
    const { tables } = await listDump({ 'out/creature_template_202601311200.csv': csv });
    expect(tables).toMatchObject([{ name: 'creature_template', columns: ['entry', 'name', 'scale'] }]);
    expect(await rowsOf(tables[0])).toEqual([
      [1, 'Boar, old', 1.5],
      [2, null, null],
      [3, '007', null],
    ]);
  });

  it('reads back the CSV that a table was exported as', async () => {
    const { tables } = await listDump({ 'world.quest (1).csv': "entry,Title\n1,'=A\n2,'Tis" });
    expect(tables).toMatchObject([{ name: 'quest' }]);
    expect(await rowsOf(tables[0])).toEqual([
      [1, '=A'],
      [2, "'Tis"],
    ]);
  });

  it('refuses a CSV that it would have to guess at', async () => {
    await expect(listDump({ 't.csv': '1,a\n2,b' })).rejects.toThrow(/no row of column names/);
    await expect(listDump({ 't.csv': 'a,b\n1,2\n3,4,5\n6,7' })).rejects.toThrow(/Line 3 has 3 cells/);
    await expect(listDump({ 't.csv': 'a;b\n1,5;12.000\n2;7' })).rejects.toThrow(
      /b holds 12.000, which may be/,
    );
    await expect(listDump({ 't.csv': 'a,b\n1,"2\n3,4' })).rejects.toThrow(/Line 2 .*quote/);
    await expect(listDump({ 't.csv': 'a,b\n1,2\n3' })).rejects.toThrow(/Line 3 has 1 cell/);
    const latin = Buffer.from('a,b\n1,Forêt', 'latin1');
    await expect(listDump({ 't.csv': latin })).rejects.toThrow(/Line 2 is not UTF-8/);
  });

  it('refuses what is no dump, and one past the limit without reading it', async () => {
    await expect(read('Dear diary; nothing happened.')).rejects.toThrow(/no SQL that makes or fills a table/);
    await expect(read('')).rejects.toThrow('It is empty.');
    const huge = { size: 2 ** 32 + 1, read: () => Promise.reject(new Error('It was read.')) };
    await expect(openDump('a.sql', huge, UNWATCHED)).rejects.toThrow(/limit of 4 GiB/);
  });
});

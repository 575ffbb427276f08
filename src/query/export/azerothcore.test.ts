import { existsSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bitsOfFloat } from '../../formats/float-bits';
import { wdbc } from '../../formats/wdbc';
import { covers, parseBuild } from '../../schema/build';
import { BUILTIN_TABLES } from '../../schema/builtin';
import { resolveSchema } from '../../schema/resolve-schema';
import { BUILTIN_ONLY } from '../../testing/corpus';
import { startMariaDb, testsMariaDb } from '../../testing/exports/databases';
import { asStock, allRows, AWKWARD_TEXTS, exportedText, madeTable } from '../../testing/exports/made-tables';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { createTable } from '../create-table';
import { storedColumns } from '../table';
import { tooLongNote } from './azerothcore';
import { AZEROTHCORE_TABLES, textWidth } from './azerothcore-tables';
import { rowForAzerothCore } from './clipboard';

const WRATH = parseBuild('3.3.5.12340');
const SQL_TYPES = { int: 'INT', uint: 'INT UNSIGNED', float: 'FLOAT', string: 'TEXT' };
const SERVED = [...AZEROTHCORE_TABLES.keys()];
// MySQL has none.
const NEGATIVE_ZERO = bitsOfFloat(-0);
const wrathLayout = (definition) => definition.layouts.find((layout) => covers(layout.builds, WRATH));

/** Each table of the server's own schema: its statement, and its columns' names and types. */
function serverSchema() {
  const sql = readFileSync(
    sharedPath('data', 'server-dumps', 'azerothcore', 'dbc-tables-schema.sql'),
    'utf8',
  );
  const tables = [...sql.matchAll(/^CREATE TABLE `(\w+)_dbc`.*?;$/gms)].map(([create, name]) => {
    const columns = [...create.matchAll(/^ +(`\w+`) (\w+)/gm)];
    const types = columns.map(([, , type]) => (/char|text/.test(type) ? 'string' : type));
    return [name, { create, types, names: columns.map(([, column]) => column) }];
  });
  return Object.fromEntries(tables);
}

function open(name, file) {
  const folder = { build: WRATH, ties: [{ from: WRATH, to: WRATH }] };
  return createTable(file, resolveSchema(file, name, { definitions: BUILTIN_ONLY, folder }));
}

/** Rows in which every integer has its top bit set, and every text is awkward. */
function extremeTable(name) {
  const { fields } = wrathLayout(BUILTIN_TABLES.find((table) => table.name === name));
  const rows = AWKWARD_TEXTS.map((text, row) =>
    fields.flatMap(({ type, isId, bits, count }, position) => {
      if (type === 'locstring') return [Array(16).fill(text), 2 ** 31 + row];
      const value = { int: 2 ** bits - 1 - position, float: -0.1 * position, string: text }[type];
      return type === 'padding' ? [] : [isId ? row + 1 : Array(count).fill(value)];
    }),
  );
  return open(name, madeTable(fields, rows).file);
}

/** What the server should read from each row: a text, or the bits of a number. The last of an ID wins. */
function expectedRows(table, types) {
  const columns = storedColumns(table);
  const byId = new Map();
  for (const row of allRows(table)) {
    const words = columns.map(({ cell, field }) =>
      field.bits === 8 ? cell.read(row) & 0xff : cell.read(row),
    );
    if (!table.idColumn) words.unshift(row);
    const cells = words.map((word, at) => {
      if (types[at] === 'string') return table.text.at(word);
      return types[at] === 'float' && word >>> 0 === NEGATIVE_ZERO ? 0 : word >>> 0;
    });
    byId.set(words[0] | 0, cells);
  }
  return [...byId.keys()].toSorted((a, b) => a - b).map((id) => byId.get(id));
}

describe.runIf(testsMariaDb)('in MariaDB', () => {
  let server;
  beforeAll(async () => {
    server = await startMariaDb();
  }, 120_000);
  afterAll(() => server?.stop(), 120_000);

  async function loadInto({ create, names, types }, table, times = 1) {
    // A FLOAT prints six digits unless it is made a DOUBLE.
    const cells = names.map((name, at) => (types[at] === 'float' ? `${name} + 0e0` : name));
    const script = (await exportedText(table, 'sql-azerothcore')).repeat(times);
    const select = `SELECT ${cells.join()} FROM ${table.name.toLowerCase()}_dbc ORDER BY ${names[0]};`;
    return server.run(`${create}\n${script}${select}`);
  }

  function load(table, types, times?) {
    const names = types.map((_, at) => `c${at}`);
    const columns = types.map((type, at) => `${names[at]} ${SQL_TYPES[type]} NOT NULL`);
    const create = `CREATE TABLE ${table.name.toLowerCase()}_dbc (${columns.join()}, PRIMARY KEY (c0)) CHARSET=utf8mb4;`;
    return loadInto({ create, names, types }, table, times);
  }

  async function expectRoundTrip(serverTable, table) {
    const { types } = serverTable;
    const asRead = { string: String, float: (text) => bitsOfFloat(Number(text) || 0) };
    const readers = types.map((type) => asRead[type] ?? ((text) => Number(text) >>> 0));
    const read = (row) => row?.map((text, at) => readers[at](text));
    const rows = await loadInto(serverTable, table);
    const expected = expectedRows(table, types);
    expect(rows).toHaveLength(expected.length);
    const wrong = rows.findIndex((row, at) =>
      read(row).some((cell, column) => cell !== expected[at][column]),
    );
    expect(read(rows[wrong])).toEqual(expected[wrong]);
  }

  test("values take the server's signs and types, and a script can run twice", async () => {
    const flags = { reading: { kind: 'flags', flags: [] } };
    const table = madeTable('ID Flags ShapeshiftMask[2] Category:i8', [[1, -1, [-1, -1], 200]], {
      meanings: { Flags: flags },
      ...asStock('Spell'),
    });
    expect(await exportedText(table, 'sql-azerothcore')).toContain('REPLACE INTO spell_dbc VALUES');
    expect(await load(table, ['int', 'int', 'uint', 'int', 'uint'], 2)).toEqual([
      ['1', '-1', '4294967295', '-1', '200'],
    ]);
    const classes = madeTable('ID PetNameToken:string', [[1, 'PET']], asStock('ChrClasses'));
    expect(await load(classes, ['int', 'int'])).toEqual([['1', '1']]);
  });

  test('a table with no ID is keyed by record index, and odd floats load as the nearest', async () => {
    const values = [[3.4028234e38], [-Infinity], [NaN]];
    const table = madeTable('Data:float', values, asStock('Item'));
    expect(await load(table, ['int', 'float'])).toEqual([
      ['0', '3.4028234663852886e38'],
      ['1', '-3.4028234663852886e38'],
      ['2', '0'],
    ]);
    expect(await exportedText(table, 'sql-azerothcore', Uint32Array.of(2))).toContain('(2,0 /* NaN */);');
  });

  test('a repeated ID is pointed out, and its last row wins', async () => {
    const table = madeTable(
      'ID Base',
      [
        [1, 5],
        [1, 6],
      ],
      asStock('Item'),
    );
    expect(await exportedText(table, 'sql-azerothcore')).toContain('more than once');
    expect(await load(table, ['int', 'int'])).toEqual([['1', '6']]);
  });

  describe.runIf(hasShared)("the server's own tables", () => {
    let schema;
    beforeAll(() => {
      schema = serverSchema();
    });

    test('all 110 are offered, and no other', () => {
      expect(SERVED).toHaveLength(110);
      expect(SERVED.map((name) => name.toLowerCase()).toSorted()).toEqual(Object.keys(schema).toSorted());
    });

    test.each(SERVED)('%s reads back equal', { timeout: 120_000 }, async (name) => {
      const real = ['3.3.5', '3.3.5-spell', '3.3.5-ruRU']
        .map((set) => sharedPath('corpus', set, `${name}.dbc`))
        .filter((path) => existsSync(path))
        .map((path) => open(name, wdbc.open(readFileSync(path))));
      // The corpus has no ItemDisplayInfo of this build.
      expect(real.length > 0).toBe(name !== 'ItemDisplayInfo');
      for (const table of [extremeTable(name), ...real])
        await expectRoundTrip(schema[name.toLowerCase()], table);
    });
  });
});

test.runIf(hasShared)("the widths of text are those of the server's columns", () => {
  const schema = serverSchema();
  const asSql = ({ width, isInBytes }) =>
    isInBytes ? { 255: 'tinytext', 65_535: 'text' }[width] : `varchar(${width})`;
  for (const name of SERVED) {
    const { create, types } = schema[name.toLowerCase()];
    const columns = storedColumns(extremeTable(name));
    const widths = columns
      .filter((_, at) => types.at(at - columns.length) === 'string')
      .map(({ field, element }) => asSql(textWidth(name, field.name, element)));
    expect([name, ...widths]).toEqual([name, ...(create.match(/(?<=` )(varchar\(\d+\)|\w*text)/g) ?? [])]);
  }
});

test('text that is too long for its column is named, counted in characters', () => {
  const texts = ['я'.repeat(100), '😀'.repeat(100), 'x'.repeat(101)];
  const rows = texts.map((text, row) => [7 + row, [text], 0]);
  const table = madeTable('ID Name_lang', rows, asStock('CreatureType'));
  expect(tooLongNote(table, Uint32Array.of(0, 1))).toBeUndefined();
  expect(tooLongNote(table, allRows(table))).toContain(
    'creaturetype_dbc: Name_lang_enUS of row 9 (101 characters, with room for 100).',
  );
});

test('a copied row names its columns, and only a table of the server can be copied', () => {
  const table = madeTable('ID Pos[3] Name_lang', [[7, [1, 2, 3], ["It's"], 0]], asStock('TaxiNodes'));
  expect(rowForAzerothCore(table, 0).split('\n')).toEqual([
    expect.stringMatching(
      /^-- Columns: ID, Pos_0\.\.Pos_2, Name_lang_enUS\.\.Name_lang_\w+, Name_lang_mask$/,
    ),
    'REPLACE INTO taxinodes_dbc VALUES',
    `(7,1,2,3,'It''s',${"'',".repeat(15)}0);`,
    '',
  ]);
  expect(() => rowForAzerothCore(madeTable('ID', [[1]]), 0)).toThrow('cannot be exported');
});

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
import { writeSpellShape } from '../../testing/spell-shape';
import { createTable } from '../create-table';
import { storedColumns } from '../table';
import { AZEROTHCORE_TABLES } from './azerothcore-tables';

const WRATH = parseBuild('3.3.5.12340');
const SQL_TYPES = { int: 'INT', uint: 'INT UNSIGNED', float: 'FLOAT', string: 'TEXT' };
const SERVED = [...AZEROTHCORE_TABLES.keys()];
const wrathLayout = (definition) => definition.layouts.find((layout) => covers(layout.builds, WRATH));

function listedColumns() {
  const listed = JSON.parse(readFileSync(sharedPath('expected', 'azerothcore-columns.json'), 'utf8'));
  // The list has an older, 13-column form. Today's server has the file's 14 columns, all signed.
  return { ...listed, skilllineability: Array.from({ length: 14 }, () => ['', 'int']) };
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
    const words = [...(table.idColumn ? [] : [row]), ...columns.map((column) => column.cell.read(row))];
    const cells = words.map((word, at) => (types[at] === 'string' ? table.text.at(word) : word >>> 0));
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

  async function load(table, types, times = 1) {
    const name = `${table.name.toLowerCase()}_dbc`;
    const columns = types.map((type, at) => `c${at} ${SQL_TYPES[type]} NOT NULL`);
    const create = `CREATE TABLE ${name} (${columns.join()}, PRIMARY KEY (c0)) CHARSET=utf8mb4;\n`;
    // A FLOAT prints six digits unless it is made a DOUBLE.
    const cells = types.map((type, at) => (type === 'float' ? `c${at} + 0e0` : `c${at}`));
    const script = (await exportedText(table, 'sql-azerothcore')).repeat(times);
    return server.run(`${create}${script}SELECT ${cells.join()} FROM ${name} ORDER BY c0;`);
  }

  async function expectRoundTrip(table) {
    const types = listedColumns()[table.name.toLowerCase()].map(([, type]) => type);
    const asRead = { string: String, float: (text) => bitsOfFloat(Number(text) || 0) };
    const rows = (await load(table, types)).map((row) =>
      row.map((text, at) => asRead[types[at]]?.(text) ?? Number(text) >>> 0),
    );
    // MySQL has no negative zero.
    const expected = expectedRows(table, types).map((row) =>
      row.map((cell, at) => (types[at] === 'float' && cell === bitsOfFloat(-0) ? 0 : cell)),
    );
    expect(rows).toHaveLength(expected.length);
    const wrong = rows.findIndex((row, at) => row.some((cell, column) => cell !== expected[at][column]));
    expect(rows[wrong]).toEqual(expected[wrong]);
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
    test('exactly the built-in tables that the server has are offered', () => {
      const listed = listedColumns();
      const inServer = BUILTIN_TABLES.filter(
        (table) => wrathLayout(table) && table.name.toLowerCase() in listed,
      );
      expect(SERVED.toSorted()).toEqual(inServer.map((table) => table.name).toSorted());
    });

    test.each(SERVED)('%s reads back equal', async (name) => {
      await expectRoundTrip(extremeTable(name));
      for (const set of ['3.3.5', '3.3.5-ruRU', '3.3.5-modded']) {
        const path = sharedPath('corpus', set, `${name}.dbc`);
        if (existsSync(path)) await expectRoundTrip(open(name, wdbc.open(readFileSync(path))));
      }
      if (name === 'Spell') await expectRoundTrip(open(name, wdbc.open(writeSpellShape(1000))));
    });
  });
});

import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { covers, parseBuild } from '../../schema/build';
import { BUILTIN_TABLES } from '../../schema/builtin';
import { BUILTIN_ONLY, openFolder, resolveFolder } from '../../testing/corpus';
import { allRows, asStock, AWKWARD_TEXTS, madeTable } from '../../testing/exports/made-tables';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { createTable } from '../create-table';
import { bitWidth } from '../flag-bits';
import { NO_LINKS } from '../table';
import { exportTable } from './export-table';
import { wdbxColumns } from './wdbx';

/** As the editor reads it: a line is a record. */
async function exported(table, form = 'csv-wdbx', rows = allRows(table)) {
  const { blob, notes, fileName } = await exportTable(table, rows, form, NO_LINKS, UNWATCHED);
  const text = await blob.text();
  const [header, ...records] = parse(text);
  expect(text.split(/\r\n|\r|\n/)).toHaveLength(records.length + 2);
  return { header, records, notes, fileName };
}

const builtin = (name) => ({ ...asStock(name), source: 'builtin' });

test('line breaks become a space, and the cells are counted', async () => {
  const texts = [...AWKWARD_TEXTS, 'a\r\nb', 'a\r\nb'];
  const { records, notes } = await exported(
    madeTable(
      'Text:string',
      texts.map((text) => [text]),
    ),
  );
  expect(records.flat()).toEqual(texts.map((text) => text.replace(/[\r\n]+/g, ' ')));
  expect(notes).toEqual([expect.stringMatching(/^5 cells lost line breaks/)]);
});

test('the decimal comma is offered, and touches floats alone', async () => {
  const table = madeTable('ID X:float Name:string', [[1, -8840.56, 'a.b']]);
  expect(await exported(table)).toMatchObject({
    records: [['1', '-8840.56', 'a.b']],
    notes: [expect.stringContaining('decimal comma')],
    fileName: 'Odd.wdbx.csv',
  });
  expect(await exported(table, 'csv-wdbx-comma')).toMatchObject({
    records: [['1', '-8840,56', 'a.b']],
    notes: [],
  });
});

test("cells take the editor's signs and widths", async () => {
  const spell = madeTable(
    'ID ShapeshiftMask[2] SchoolMask PowerType',
    [[1, [2 ** 31, 1], 2 ** 31, -2]],
    builtin('Spell'),
  );
  expect(await exported(spell)).toMatchObject({
    header: ['ID', 'ShapeshiftMask', 'SchoolMask', 'PowerType'],
    records: [['1', '6442450944', '2147483648', '-2']],
  });
});

test('a table without an ID gets the number that the editor gives the row', async () => {
  const table = madeTable('Data:float', [[5], [6]], builtin('gtCombatRatings'));
  expect(await exported(table, 'csv-wdbx', Uint32Array.of(1))).toMatchObject({
    header: ['ID', 'Data'],
    records: [['2', '6']],
  });
});

test('text that the editor takes for a number is its offset, with a warning', async () => {
  const { records, notes } = await exported(
    madeTable('ID PetNameToken:string', [[1, 'PET']], builtin('ChrClasses')),
  );
  expect(records).toEqual([['1', '1']]);
  expect(notes).toEqual([expect.stringContaining('wrong type for PetNameToken')]);
});

const BYTES = { made: 0, byte: 1, bool: 1, int: 4, uint: 4, float: 4, string: 4, ulong: 8 };
const BUILDS = { '1.12.1': '1.12.1.5875', '2.4.3': '2.4.3.8606', '3.3.5': '3.3.5.12340' };
const slotsIn = (version) => (version === '1.12.1' ? 8 : 16);

/** The type of each of the editor's columns, by table in lower case. */
function editorsLists(version) {
  const xml = readFileSync(sharedPath('data', 'wdbx-definitions', `${version}.xml`), 'utf8');
  const typesOf = ([field]) => {
    const type = field.includes('AutoGenerate="true"') ? 'made' : /Type="(\w+)"/.exec(field)[1];
    const cells = type === 'loc' ? [...Array(slotsIn(version)).fill('string'), 'uint'] : [type];
    return Array(Number(/ArraySize="(\d+)"/.exec(field)?.[1] ?? 1))
      .fill(cells)
      .flat();
  };
  const tables = [...xml.matchAll(/<Table Name="(\w+)"(.*?)<\/Table>/gs)];
  return new Map(
    tables.map(([, name, body]) => [
      name.toLowerCase(),
      [...body.matchAll(/<Field [^>]*>/g)].flatMap(typesOf),
    ]),
  );
}

const fits = (types, table) =>
  types.reduce((sum, type) => sum + BYTES[type], 0) === table.file.header.recordSize;

/** What the editor shows for a record of the game's file. */
function shownByEditor(table, types, row) {
  const record = Buffer.from(table.file.recordBytes(row));
  let at = 0;
  const readers = {
    made: () => row + 1,
    byte: () => record.readUInt8(at),
    int: () => record.readInt32LE(at),
    uint: () => record.readUInt32LE(at),
    ulong: () => record.readBigUInt64LE(at),
    float: () => record.readFloatLE(at),
    string: () => table.text.at(record.readUInt32LE(at)).replace(/[\r\n]+/g, ' '),
  };
  return types.map((type) => {
    const value = readers[type]();
    at += BYTES[type];
    return value;
  });
}

function imported(type, text) {
  if (type === 'string') return text;
  if (type === 'float') return Math.fround(Number(text));
  return type === 'ulong' ? BigInt(text) : Number(BigInt(text));
}

describe.runIf(hasShared)("against the editor's lists", () => {
  test.each([
    ['1.12.1', 154, 0],
    ['2.4.3', 178, 7],
    ['3.3.5', 242, 3],
  ])('every table of %s', async (version, fitting, misfits) => {
    const lists = editorsLists(version);
    const build = parseBuild(BUILDS[version]);
    const counts = { fitting: 0, misfits: 0 };
    for (const { name, layouts } of BUILTIN_TABLES) {
      const types = lists.get(name.toLowerCase());
      const layout = layouts.find(({ builds }) => covers(builds, build));
      if (!types || !layout) continue;
      const table = madeTable(layout.fields, [], { ...builtin(name), build, localeSlots: slotsIn(version) });
      const { notes } = await exported(table);
      expect(notes.length === 0, name).toBe(fits(types, table));
      counts[fits(types, table) ? 'fitting' : 'misfits']++;
      if (!fits(types, table)) continue;
      const ours = wdbxColumns(table).map(({ type, cells: [cell] }) => {
        if (!cell) return 'made';
        return type === 'uint' && bitWidth(cell) === 8 ? 'byte' : type;
      });
      expect(ours, name).toEqual(types);
    }
    expect(counts).toEqual({ fitting, misfits });
  });

  test.each([
    ['1.12', '1.12.1'],
    ['2.4.3-frFR', '2.4.3'],
    ['3.3.5', '3.3.5'],
    ['3.3.5-spell', '3.3.5'],
  ])('the files of %s import as the editor reads them itself', async (folder, version) => {
    const lists = editorsLists(version);
    const { resolved } = resolveFolder((await openFolder('corpus', folder)).files, BUILTIN_ONLY);
    const tables = resolved.map(({ file, schema }) => createTable(file, schema));
    const listed = tables.filter((table) => fits(lists.get(table.name.toLowerCase()) ?? [], table));
    expect(listed.length).toBeGreaterThan(tables.length * 0.8);
    for (const table of listed) {
      const types = lists.get(table.name.toLowerCase());
      const rows = allRows(table).filter((row) => row % Math.ceil(table.rowCount / 50) === 0);
      const { records } = await exported(table, 'csv-wdbx', rows);
      const read = records.map((cells) => cells.map((text, place) => imported(types[place], text)));
      expect(read, table.name).toEqual(Array.from(rows, (row) => shownByEditor(table, types, row)));
    }
  });
});

import { describe, expect, it } from 'vitest';
import { intField } from '../formats/stored-fields';
import { seedPatch, seedTable } from '../testing/archives/seed-archives';
import { writeMpq } from '../testing/archives/write-mpq';
import { writeZip } from '../testing/archives/write-zip';
import { dropOf, openDrops } from '../testing/open-drops';
import { writeWdb2 } from '../testing/writers/wdb2-writer';

// Each copy is known by its number of rows.
const CLIENT = {
  'Data/patch-4.MPQ': seedPatch({ 'Camp.dbc': 4 }),
  'Data/enUS/patch-enUS-Z.MPQ': seedPatch({ 'CAMP.DBC': 3, 'Well.dbc': 3 }),
  'Data/enUS/locale-enUS.MPQ': seedPatch({ 'Camp.dbc': 1, 'Well.dbc': 1, 'Gate.dbc': 1 }),
};
const CAMP_DBD = new TextEncoder().encode('COLUMNS\nint ID\n');
const nameOf = (copy) => copy.header?.rowCount ?? copy.state;

async function campOf(drops, choices) {
  const { active, copies } = (
    await openDrops(
      drops.map((files) => dropOf(files)),
      choices,
    )
  ).parts.main.entries.get('camp');
  return { active: nameOf(active), copies: copies.map(nameOf) };
}

describe('which copy wins', () => {
  it('follows the client’s load order, in any letter case and order of dropping', async () => {
    const oneByOne = Object.entries(CLIENT).map(([path, bytes]) => ({ [path]: bytes }));
    for (const drops of [[CLIENT], oneByOne])
      expect(await campOf(drops)).toEqual({ active: 4, copies: [4, 3, 1] });
  });

  it('follows the user’s order, and the user’s pick of a copy', async () => {
    expect((await campOf([CLIENT], { archiveOrder: Object.keys(CLIENT) })).copies).toEqual([1, 3, 4]);
    const shown = { camp: '0/Data/enUS/locale-enUS.MPQ/DBFilesClient/Camp.dbc' };
    expect(await campOf([CLIENT], { shown })).toEqual({ active: 1, copies: [4, 3, 1] });
  });

  it('puts a loose file above every archive, and above a zip that came with it', async () => {
    expect((await campOf([{ 'Camp.dbc': seedTable(9) }, CLIENT])).copies).toEqual([9, 4, 3, 1]);
    const zip = writeZip([{ path: 'Camp.dbc', bytes: seedTable(8) }]);
    expect((await campOf([{ 'old.zip': zip, 'mod/dbc/new/Camp.dbc': seedTable(9) }])).copies).toEqual([9, 8]);
  });

  it('lets a later drop replace a file or a whole archive, but not by an empty file', async () => {
    const first = { 'Camp.dbc': seedTable(7) };
    expect((await campOf([first, { 'Camp.dbc': seedTable(8) }])).copies).toEqual([8]);
    expect((await campOf([first, { 'Camp.dbc': new Uint8Array() }])).copies).toEqual([7]);
    expect((await campOf([CLIENT, { 'Data/patch-4.MPQ': seedPatch({ 'Well.dbc': 4 }) }])).copies).toEqual([
      3, 1,
    ]);
  });

  it.each([
    'Camp - Copy.dbc',
    'Camp (1).dbc',
    'Camp.bak.dbc',
    'Camp.dbc.bak',
    'Camp — копия.dbc',
    'Camp-副本.dbc',
    'A Camp.dbc',
  ])('puts the exact name above %s, unless that is dropped later by itself', async (name) => {
    const [own, other] = [{ 'dbc/new/Camp.dbc': seedTable(8) }, { [name]: seedTable(9) }];
    const campWith = async (...drops) => (await campOf([{ 'Camp.dbd': CAMP_DBD }, ...drops])).copies;
    expect(await campWith({ ...own, ...other })).toEqual([8, 9]);
    expect(await campWith({ ...CLIENT, ...other })).toEqual([4, 3, 1, 9]);
    expect(await campWith(own, { [`mod/${name}`]: seedTable(9) })).toEqual([8, 9]);
    expect(await campWith(own, other)).toEqual([9]);
  });

  it('ranks a client’s cache last, whenever it is dropped', async () => {
    const cache = writeWdb2({
      format: 'WCH2',
      table: 'Camp',
      build: 15_595,
      fields: [intField()],
      rows: [[1], [1]],
    });
    const files = { 'Cache/ADB/enUS/Camp.adb': cache };
    expect((await campOf([{ ...CLIENT, ...files }])).copies).toEqual([4, 3, 1, 2]);
    expect((await campOf([{ 'Camp.db2': seedTable(9) }, files])).copies).toEqual([9, 2]);
    expect((await campOf([files])).active).toBe(2);
  });

  it('lets a rebuilt patch replace the old one from any folder, and take its place in the user’s order', async () => {
    const client = Object.fromEntries(Object.entries(CLIENT).map(([path, bytes]) => [`wow/${path}`, bytes]));
    const rebuilt = { 'Patch-4.mpq': seedPatch({ 'Camp.dbc': 5 }) };
    expect((await campOf([client, rebuilt])).copies).toEqual([5, 3, 1]);
    expect((await campOf([client, { 'patch-4.MPQ': seedPatch({ 'Well.dbc': 4 }) }])).copies).toEqual([3, 1]);
    expect((await campOf([client, rebuilt], { archiveOrder: Object.keys(client) })).copies).toEqual([
      1, 3, 5,
    ]);
    const compared = await openDrops([dropOf(client), dropOf(rebuilt)], {
      baselineBelow: 'wow/Data/patch-4.MPQ',
    });
    expect(nameOf(compared.entry('Camp', 'baseline').active)).toBe(3);
  });

  it('puts a mod on top of earlier loose files if asked, and compares it with them', async () => {
    const [stock, mod] = [{ 'Camp.dbc': seedTable(9) }, { 'patch-M.MPQ': seedPatch({ 'Camp.dbc': 5 }) }];
    const choices = { looseBelow: 'patch-M.MPQ', baselineBelow: 'patch-M.MPQ' };
    expect((await campOf([stock, mod])).copies).toEqual([9, 5]);
    expect((await campOf([stock, mod], choices)).copies).toEqual([5, 9]);
    expect((await campOf([stock, mod, { 'Camp.dbc': seedTable(7) }], choices)).copies).toEqual([7, 5]);
    const compared = await openDrops([dropOf(stock), dropOf(mod)], choices);
    expect(nameOf(compared.entry('Camp', 'baseline').active)).toBe(9);
  });

  it('opens a renamed MPQ, below the archives that a client loads', async () => {
    const backup = { 'Data/patch-4.MPQ.bak': seedPatch({ 'Camp.dbc': 6 }) };
    expect((await campOf([{ ...CLIENT, ...backup }])).copies).toEqual([4, 3, 1, 6]);
  });

  it('takes a folder named like an archive, and an MPQ inside a zip, as archives', async () => {
    const zip = writeZip([{ path: 'patch-5.MPQ', bytes: seedPatch({ 'Camp.dbc': 5 }) }]);
    const more = { 'mod.zip': zip, 'Data/patch-2.MPQ/DBFilesClient/Camp.dbc': seedTable(2) };
    expect((await campOf([CLIENT, more])).copies).toEqual([5, 4, 2, 3, 1]);
  });

  it('ranks last a table outside DBFilesClient, which no client reads', async () => {
    const patch = writeMpq([{ path: 'World/Camp.dbc', bytes: seedTable(9) }]);
    expect((await campOf([CLIENT, { 'patch-Z.MPQ': patch }])).copies).toEqual([4, 3, 1, 9]);
  });

  it('uses one language folder: the fullest, or the one chosen', async () => {
    const both = { ...CLIENT, 'Data/ruRU/patch-ruRU-2.MPQ': seedPatch({ 'Camp.dbc': 7 }) };
    expect((await campOf([both])).copies).toEqual([4, 3, 1]);
    expect((await campOf([both], { localeFolder: 'ruRU' })).copies).toEqual([7, 4]);
  });

  it.each([
    [{ 'Camp.dbc': 'deleted' }, 'deleted'],
    [{ 'Camp.dbc': 'deleted', 'Camp.db2': 6 }, 6],
    [{ 'Camp.dbc': 'patch' }, 4],
  ])('under %j shows %s', async (tables, active) => {
    expect((await campOf([CLIENT, { 'Data/patch-6.MPQ': seedPatch(tables) }])).active).toBe(active);
  });
});

it.each([
  ['*', { camp: 3, well: 1 }],
  ['Data/patch-4.MPQ', { camp: 3, gate: 1, well: 3 }],
  ['Data/enUS/patch-enUS-Z.MPQ', { camp: 1, gate: 1, well: 1 }],
  ['Data/closed.MPQ', {}],
])('makes a baseline of the copies below %s', async (baselineBelow, expected) => {
  const { entries } = (await openDrops([dropOf(CLIENT)], { baselineBelow })).parts.baseline;
  expect(Object.fromEntries([...entries].map(([key, { active }]) => [key, nameOf(active)]))).toEqual(
    expected,
  );
});

it('spells a table that the user names as its definition does', async () => {
  const files = { '0/backup7.dbc': { table: 'factiongroup' } };
  const { entries } = (await openDrops([dropOf({ 'backup7.dbc': seedTable(7) })], { files })).parts.main;
  expect([...entries.values()].map(({ name }) => name)).toEqual(['FactionGroup']);
});

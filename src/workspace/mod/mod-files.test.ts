import { strToU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeMpq } from '../../archives/mpq/write-mpq';
import { UNWATCHED } from '../../common/task';
import { floatField, idField, intField, stringField, uintField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import { dropOf, openSession } from '../../testing/open-drops';
import { modDownload, modFiles } from './mod-files';
import { introducedProblems } from './plan-mod';

const SPEC = { before: 'baseline' } as const;

function numbers(width, rows) {
  const fields = [idField(), ...Array.from({ length: width - 1 }, () => intField())];
  return writeWdbc(
    fields,
    rows.map((row) => fields.map((_, at) => row[at] ?? 0)),
  );
}

/** Text in one slot. The count of slots tells the build. */
function groups(slot, name = 'Player', length = 16) {
  const slots = Array.from({ length }, (_, at) => (at === slot ? name : ''));
  const fields = [idField(), intField(), stringField(), stringField(length), uintField()];
  return { 'FactionGroup.dbc': writeWdbc(fields, [[1, 0, 'Player', slots, 0]]) };
}

const templates = (flags) => ({ 'FactionTemplate.dbc': numbers(14, [[1, 0, flags], [2]]) });
const items = (subclass) => ({ 'Item.dbc': numbers(8, [[25, 2, subclass]]) });
const ratings = (value) => ({ 'gtCombatRatings.dbc': writeWdbc([floatField()], [[1.5], [value], [3.5]]) });
const create = (name) => `CREATE TABLE ${name} (ID int NOT NULL, Other int, PRIMARY KEY (ID));`;

async function modOf(same, open, stock, request = {}) {
  const session = await openSession([
    dropOf({ ...same, ...open }),
    dropOf({ ...same, ...stock }, 'baseline'),
  ]);
  const { files, notes } = await modFiles(session, { ...SPEC, ...request }, UNWATCHED);
  const text = (path) => files.find((file) => file.path === path).blob.text();
  return { session, paths: files.map(({ path }) => path), notes: notes.join(' '), text };
}

test('a comparison gives the tables that differ, named for the client', async () => {
  const { session, paths, notes } = await modOf(groups(8), { ...templates(4), ...items(1) }, templates(0));
  expect(paths).toEqual([
    'README.txt',
    'changes.json',
    'client/Data/ruRU/patch-ruRU-A.MPQ',
    'server/dbc/FactionTemplate.dbc',
    'server/sql/FactionTemplate.sql',
    'server/sql/revert/FactionTemplate.sql',
  ]);
  expect(notes).toMatch(/leaves out Item.*overrides every stock row/);
  const nameOf = async (request) => (await modDownload(session, { ...SPEC, ...request }, UNWATCHED)).fileName;
  expect(await nameOf({ part: 'dbc' })).toBe('FactionTemplate.dbc');
  expect(await nameOf({ part: 'dbc', areWhole: true })).toBe('mod-dbc.zip');
  expect(await nameOf({ part: 'changes' })).toBe('changes.json');

  const textures = await writeMpq([{ path: 'World/Rock.blp', bytes: strToU8('rock') }], UNWATCHED);
  const beside = await modOf({ 'patch-a.mpq': textures }, templates(4), templates(0), { part: 'patch' });
  expect(beside.paths).toEqual(['client/Data/patch-B.MPQ']);
  await expect(modOf(groups(0), {}, {})).rejects.toThrow('No open table differs');
});

test('a Chinese 1.12 has no locale folder, no SQL and no word of AzerothCore', async () => {
  const { paths, text } = await modOf(groups(4, '玩家', 8), templates(4), templates(0));
  expect(paths.slice(2)).toEqual(['client/Data/patch-A.MPQ', 'server/dbc/FactionTemplate.dbc']);
  expect(await text('README.txt')).not.toContain('AzerothCore');
});

test('an open dump tells which changed rows the server overrides', async () => {
  const sql = `${create('item_dbc')} INSERT INTO item_dbc VALUES (25, 1), (26, 1);
    ${create('factiontemplate_dbc')} INSERT INTO factiontemplate_dbc VALUES (2, 1);`;
  const open = { ...templates(4), ...items(1), 'world.sql': strToU8(sql) };
  const { notes } = await modOf(groups(0), open, { ...templates(0), ...items(0) });
  expect(notes).toContain('item_dbc overrides 1 changed row');
  expect(notes).not.toContain('factiontemplate_dbc');
});

test('SQL finds the rows of a table without IDs by position', async () => {
  const { text, notes } = await modOf(groups(0), ratings(9.5), ratings(2.5));
  expect(await text('server/sql/gtCombatRatings.sql')).toMatch(/ID IN \(1\).*VALUES\n\(1,9\.5\);/s);
  expect(notes).toContain('gtcombatratings_dbc overrides');
});

test('SQL that the server would refuse is told of, for the changed rows alone', async () => {
  const fields = [idField(), stringField(16), uintField(), intField()];
  const row = (id, name) => [id, Array(16).fill('').fill(name, 0, 1), 0, 0];
  const types = (name) => ({
    'CreatureType.dbc': writeWdbc(fields, [row(1, 'a'.repeat(200)), row(2, name)]),
  });
  expect((await modOf(groups(0), types('b'.repeat(100)), types('Beast'))).notes).not.toContain('too long');
  expect((await modOf(groups(0), types('b'.repeat(101)), types('Beast'))).notes).toMatch(
    /CreatureType fails with "Data too long".*: Name_lang_enUS of row 2 \(101 characters/,
  );
});

test('text that SQL cannot carry is told of', async () => {
  const types = (name) => {
    const row = [2, Array(16).fill('').fill(name, 0, 1), 0, 0];
    const bytes = writeWdbc([idField(), stringField(16), uintField(), intField()], [row]);
    return { 'CreatureType.dbc': bytes.map((byte) => (byte === 0x7e ? 0xea : byte)) };
  };
  expect((await modOf(groups(0), types('Bête \ufffd'), types('Beast'))).notes).not.toContain('garble');
  expect((await modOf(groups(0), types('B~te'), types('Beast'))).notes).toContain(
    'CreatureType 2 has text that is not UTF-8',
  );
});

test('the zip holds each file, deflated but for the patch', async () => {
  const many = (flags) => ({
    'FactionTemplate.dbc': numbers(
      14,
      Array.from({ length: 20_000 }, (_, id) => [id + 1, 0, id ? 0 : flags]),
    ),
  });
  const { session, paths } = await modOf(groups(0), many(4), many(0));
  const { blob } = await modDownload(session, SPEC, UNWATCHED);
  const members = unzipSync(new Uint8Array(await blob.arrayBuffer()));
  const loose = members['server/dbc/FactionTemplate.dbc'];
  expect(Object.keys(members)).toEqual(paths);
  expect(Buffer.compare(loose, many(4)['FactionTemplate.dbc'])).toBe(0);
  expect(blob.size).toBeLessThan(loose.length / 4);
});

test('new faults and blank text are told', async () => {
  const open = { 'FactionTemplate.dbc': numbers(14, [[1], [2], [2]]), ...groups(0, 'Hero') };
  const { session, notes } = await modOf({}, open, { ...templates(0), ...groups(0, '') });
  expect(notes).toContain('1 new text in FactionGroup will be blank');
  expect(await introducedProblems(session.workspace, SPEC, UNWATCHED)).toMatchObject([
    { kind: 'duplicate-id', level: 'fault' },
  ]);
  expect(await introducedProblems(session.workspace, { before: 'original' }, UNWATCHED)).toEqual([]);
});

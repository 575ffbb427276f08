import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { createTask, UNWATCHED } from '../../common/task';
import { cellValue, shownName } from '../../query/cell-value';
import { diffTables } from '../../query/compare/diff-tables';
import { serverTable } from '../../query/export/azerothcore';
import { exportTable } from '../../query/export/export-table';
import { rowOfId } from '../../query/keys';
import { recordFields } from '../../query/record-fields';
import { rowLabel } from '../../query/row-label';
import { NO_LINKS, storedText } from '../../query/table';
import { idField, intField, stringField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import { parseBuild } from '../../schema/build';
import { dropOf, openDrops, openSession, syncSession } from '../../testing/open-drops';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { compareSets } from '../compare/overview';
import { filesInUse } from '../files-in-use';
import { findProblems } from '../problems/find-problems';
import { findReferences } from '../references';
import { sampleFiles } from '../sample/sample-files';
import { SERVER_DUMP } from '../sample/server-dump';
import { openView } from '../views';
import { itemChanges, serverRowChanges } from './server-edits';
import { compareServerRows } from './server-rows';

const bytesOf = (text) => new TextEncoder().encode(text);
const sql = (files, side) =>
  dropOf(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])), side);
const CLIENT = dropOf(Object.fromEntries(sampleFiles().map(({ name, bytes }) => [name, bytes])));
const WORLD = sql({ 'world.sql': SERVER_DUMP });
const ODD = sql({
  'odd.sql': `CREATE TABLE t (a int, b int, n int, d double, s text, PRIMARY KEY (a, b));
    INSERT INTO t VALUES (1,1,0,0.1,''), (1,2,NULL,0.10000000001,NULL), (2,1,-1,NULL,'NULL'), (2,2,5,-3,'x');`,
});

async function rowsOf(workspace, table, filter, sort = []) {
  return [...(await openView(workspace, { table, filter, sort }, UNWATCHED)).rows];
}

async function shown(workspace, name, row, column) {
  const { table, links } = await workspace.linked(name);
  return shownName(cellValue(table, table.find(column)[0], row, links));
}

async function withEdit(session, drops, changeset) {
  const input = {
    drops: drops.map((drop, id) => ({ ...drop, id: String(id) })),
    choices: { files: {}, shown: {}, closed: [] },
    edits: [changeset],
  };
  await session.sync(
    input,
    createTask(() => undefined),
  );
  return session.workspace;
}

async function messages(session) {
  return (await findProblems(session, [], UNWATCHED)).problems.flatMap(({ subject, message }) =>
    subject === 'AnimationData' ? [] : message,
  );
}

describe("a server's tables", () => {
  it('tell how far their packing has got', async () => {
    const workspace = await openDrops([ODD]);
    const report = vi.fn();
    const { server } = workspace.entry('world.t').active;
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    await server.watch(createTask(report), workspace.table('world.t')).finally(() => clock.mockRestore());
    expect(report).toHaveBeenCalled();
  });

  it('say which files are of different cores', async () => {
    const mixedIn = async (files) => (await openDrops([sql(files)])).parts.main.server.mixedCores;
    const trinity = { 'vendor.sql': 'INSERT INTO npc_vendor (entry, VerifiedBuild) VALUES (1, 0);' };
    const azeroth = { 'ac.sql': 'CREATE TABLE creature_template (entry int, speed_swim float);' };
    const mangos = { 'quests.sql': 'INSERT INTO quest_template (entry, zoneorsort) VALUES (1, 2);' };
    const vmangos = { 'v.sql': 'INSERT INTO creature_template (entry, level_min) VALUES (1, 2);' };
    expect(await mixedIn({ ...trinity, ...azeroth })).toBeUndefined();
    expect(await mixedIn({ ...mangos, ...vmangos })).toBeUndefined();
    expect(await mixedIn({ ...trinity, ...azeroth, ...mangos })).toContain(
      'different cores: AzerothCore (ac.sql); MaNGOS (quests.sql).',
    );
    expect(await messages(await openSession([sql({ ...trinity, ...vmangos })]))).toEqual([
      expect.stringContaining('vMaNGOS (v.sql); AzerothCore or TrinityCore (vendor.sql).'),
    ]);
  });

  it('do not lie on a file if their rows name the columns in another order', async () => {
    const prices = dropOf({ 'BankBagSlotPrices.dbc': writeWdbc([idField(), intField()], [[2, 10]]) });
    const rowsFor = async (values) => {
      const workspace = await openDrops(
        [prices, sql({ 'a.sql': `INSERT INTO bankbagslotprices_dbc ${values};` })],
        { build: parseBuild('3.3.5.12340') },
      );
      return compareServerRows(
        await workspace.fileTable('BankBagSlotPrices'),
        await workspace.table('world.bankbagslotprices_dbc'),
      );
    };
    expect(await rowsFor('(ID, Cost) VALUES (2, 500)')).toMatchObject({ differences: [{ id: 2, row: 0 }] });
    expect((await rowsFor('(Cost, ID) VALUES (500, 2)')).refusal).toContain('Cost as column 1');
  });

  it('tell vMaNGOS from AzerothCore, though both have a detection range', async () => {
    const creatures = 'INSERT INTO creature_template (entry, patch, detection_range) VALUES (1, 0, 18);';
    const workspace = await openDrops([sql({ 'v.sql': creatures })]);
    expect((await workspace.table('world.creature_template')).schema.buildLabel).toBe('vMaNGOS');
  });

  it('have NULL among a record’s empty fields, but not the text NULL', async () => {
    const table = await (await openDrops([ODD])).table('world.t');
    const empty = (row) =>
      recordFields(table, row, NO_LINKS).flatMap(({ isEmpty, column }) => (isEmpty ? column.name : []));
    expect([empty(1), empty(2)]).toEqual([['n', 's'], ['d']]);
  });

  it('open from a zip, packed or as CSV, after the client’s and with no vote on the build', async () => {
    const zip = zipSync({
      'db/world.sql.gz': gzipSync(bytesOf(SERVER_DUMP)),
      'db/game_tele.csv': bytesOf('id,name\n1,Home'),
      'db/notes.csv': bytesOf('a\n1'),
    });
    const workspace = await openDrops([CLIENT, dropOf({ 'all.zip': zip })]);
    expect(workspace.tableNames().slice(6)).toEqual([
      'world.creature_template',
      'world.game_tele',
      'world.item_template',
      'world.npc_vendor',
    ]);
    expect(workspace.parts.main.detection).toEqual((await openDrops([CLIENT])).parts.main.detection);
    expect(await shown(workspace, 'world.creature_template', 0, 'faction')).toBe('Bramblewick');
    expect(await shown(workspace, 'world.npc_vendor', 0, 'item')).toBe("Yesterday's Bun");
  });

  it.each([
    ['n=NULL', [1]],
    ['n=0', [0]],
    ['n<1', [0, 2]],
    ['n=null,5', [1, 3]],
    ['d!=NULL', [0, 1, 3]],
    ['d=0.1', [0]],
    ['d>0.1', [1]],
    ['s=NULL', [1]],
    ['s="NULL"', [2]],
    ['s=""', [0]],
  ])('tell NULL and doubles apart in %s', async (filter, rows) => {
    expect(await rowsOf(await openDrops([ODD]), 'world.t', filter)).toEqual(rows);
  });

  it('sort NULL first, and export what they hold', async () => {
    const workspace = await openDrops([ODD]);
    expect(await rowsOf(workspace, 'world.t', '', [{ column: 'd' }])).toEqual([2, 3, 0, 1]);
    const { table, links } = await workspace.linked('world.t');
    const text = async (form) =>
      (await exportTable(table, Uint32Array.of(0, 1, 2, 3), form, links, UNWATCHED)).blob.text();
    expect(JSON.parse(await text('json'))[1]).toEqual({ a: 1, b: 2, n: null, d: 0.10000000001, s: null });
    const script = await text('sql-mysql');
    expect(script).toContain('PRIMARY KEY (`a`, `b`)');
    const again = await (await openDrops([sql({ 'again.sql': script })])).table('world.t');
    expect((await diffTables({ before: table, after: again }, {}, UNWATCHED)).counts).toMatchObject({
      added: 0,
      removed: 0,
      changed: 0,
    });
  });

  it('compare by a key of several columns', async () => {
    const update = sql({
      'u.sql':
        "DELETE FROM t WHERE a=1 AND b=1; REPLACE INTO t VALUES (1,2,0,0.10000000001,NULL), (3,1,0,0,'');",
    });
    const workspace = await openDrops([ODD, update, { ...ODD, side: 'baseline' }]);
    const tables = {
      before: await workspace.table('world.t', 'baseline'),
      after: await workspace.table('world.t'),
    };
    expect((await diffTables(tables, {}, UNWATCHED)).counts).toMatchObject({
      added: 1,
      removed: 1,
      changed: 1,
    });
  });

  it('differ from a baseline although the last file of both is the same', async () => {
    const last = 'INSERT INTO t (a) VALUES (9);';
    const workspace = await openDrops([
      sql({ 'a.sql': 'INSERT INTO t (a) VALUES (1);', 'z.sql': last }),
      sql({ 'z.sql': last }, 'baseline'),
    ]);
    expect(await compareSets(workspace, [], {}, UNWATCHED)).toMatchObject([
      { status: 'changed', counts: { added: 1 } },
    ]);
  });

  it('point at each other and at the client, whichever way the sign goes', async () => {
    const quests = sql({
      'q.sql':
        "INSERT INTO quest_template (ID, LogTitle, RequiredNpcOrGo1) VALUES (1,'Hunt',106), (2,'Open',-106); INSERT INTO gameobject_template (entry, name) VALUES (106,'Chest');",
    });
    const workspace = await openDrops([CLIENT, WORLD, quests]);
    const users = async (table, id) =>
      (await findReferences(workspace, { table, address: { id } }, UNWATCHED)).map(
        (found) => `${found.table}.${found.column} ${found.count}`,
      );
    expect(await users('FactionTemplate', 61)).toEqual(['world.creature_template.faction 2']);
    expect(await users('world.item_template', 502)).toEqual(['world.npc_vendor.item 1']);
    expect(await users('world.gameobject_template', 106)).toEqual([
      'world.quest_template.RequiredNpcOrGo1 1',
    ]);
    expect(await shown(workspace, 'world.quest_template', 0, 'RequiredNpcOrGo1')).toBe('Grizzled Howler');
    expect(await rowsOf(workspace, 'world.quest_template', 'chest')).toEqual([1]);
  });

  it('are stored and closed, but never those of players', async () => {
    const players = sql({
      'chars/characters.sql': 'INSERT INTO characters (guid) VALUES (1);',
      'chars/worldstates.sql': 'INSERT INTO worldstates (a) VALUES (1);',
    });
    const session = await openSession([WORLD, ODD, players]);
    expect(filesInUse(session).flatMap(({ files }) => files.map(({ path }) => path))).toEqual([
      'world.sql',
      'odd.sql',
    ]);
    const closed = ['world.t', 'world.npc_vendor'].flatMap((name) => session.workspace.entry(name).fileIds);
    const before = await session.workspace.table('world.item_template');
    const workspace = await syncSession(session, [WORLD, ODD], { closed });
    expect(workspace.tableNames()).toEqual(['world.creature_template', 'world.item_template']);
    expect(await workspace.table('world.item_template')).toBe(before);
  });
});

describe('what the server gives', () => {
  const OVERLAY = sql({
    'f.sql':
      'REPLACE INTO factiontemplate_dbc VALUES (11,0,0,0,0,0,0,0,0,0,0,0,0,0), (900,21,0,0,0,0,0,0,0,0,0,0,0,0);',
  });

  it('lays _dbc rows on top, until they are switched off or taken in as edits', async () => {
    const drops = [CLIENT, OVERLAY];
    const session = await openSession(drops);
    const factionsOf = (table) =>
      [11, 900]
        .map((id) => rowOfId(table, id))
        .map((row) => (row === undefined ? row : table.find('Faction')[0].cell.read(row)));
    const own = factionsOf(await session.workspace.fileTable('FactionTemplate'));
    expect(factionsOf(await session.workspace.table('FactionTemplate'))).toEqual([0, 21]);
    expect(await messages(session)).toEqual([
      expect.stringMatching(/other values in world.factiontemplate_dbc.*: 11$/),
    ]);
    const off = await syncSession(session, drops, {
      files: { '0/FactionTemplate.dbc': { hidesServerRows: true } },
    });
    expect(factionsOf(await off.table('FactionTemplate'))).toEqual(own);

    const edited = await withEdit(session, drops, await serverRowChanges(off, 'FactionTemplate', UNWATCHED));
    expect(factionsOf(await edited.fileTable('FactionTemplate'))).toEqual([0, 21]);
    expect(await messages(session)).toEqual([]);
  });

  it('shows the server’s text on top of a file in another encoding', async () => {
    const file = writeWdbc([idField(), stringField(16), intField()], [[1, ['Arrows'], 0]]);
    const rows = `REPLACE INTO itembagfamily_dbc VALUES (2,'Стрелы 表',${"'',".repeat(15)}0);`;
    const workspace = await openDrops([dropOf({ 'ItemBagFamily.dbc': file }), sql({ 'b.sql': rows })], {
      files: { '0/ItemBagFamily.dbc': { encoding: 'windows-1251' } },
    });
    expect(await shown(workspace, 'ItemBagFamily', 0, 'Name')).toBe('Arrows');
    expect(await shown(workspace, 'ItemBagFamily', 1, 'Name')).toBe('Стрелы ?');
  });

  it('finds the items that Item lacks or contradicts, and makes their rows', async () => {
    const item = writeWdbc(
      [idField(), ...Array.from({ length: 7 }, () => intField())],
      [
        [500, 0, 5, -1, 0, 0, 0, 0],
        [502, 2, 7, -1, 1, 0, 13, 3],
        [56806, 0, 0, -1, 0, 0, 0, 0],
      ],
    );
    const drops = [CLIENT, WORLD, dropOf({ 'Item.dbc': item })];
    const session = await openSession(drops);
    expect(await messages(session)).toEqual([
      expect.stringMatching(/red question mark: 501, 503$/),
      expect.stringMatching(/in SubclassID: 502$/),
    ]);
    const edited = await withEdit(
      session,
      drops,
      await itemChanges(session.workspace, 'missing-item', UNWATCHED),
    );
    const table = await edited.table('Item');
    expect(table.columns.map((column) => storedText(table, column, 3)).join()).toBe('503,4,1,-1,0,0,10,0');
    expect(await messages(session)).toHaveLength(1);
    expect(await itemChanges(edited, 'other-item', UNWATCHED)).toMatchObject({
      label: 'Take 1 row of world.item_template into Item',
    });
  });
});

describe.skipIf(!hasShared)('the known answers', { timeout: 60_000 }, () => {
  function folder(...parts) {
    const path = sharedPath(...parts);
    return dropOf(
      Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(`${path}/${name}`)])),
    );
  }
  const sessions = new Map();
  function open(dumps) {
    const corpus = dumps === 'mangoszero' ? '1.12-modded' : '3.3.5';
    if (!sessions.has(dumps))
      sessions.set(dumps, openDrops([folder('corpus', corpus), folder('data/server-dumps', dumps)]));
    return sessions.get(dumps);
  }

  it.each([
    ['mangostwo', 'creature_template', 'FactionAlliance', 'FactionTemplate', 15239, 521, 0],
    ['mangostwo', 'creature_template', 'Family', 'CreatureFamily', 601, 35, 6],
    ['mangostwo', 'quest_template', 'RewRepFaction1', 'Faction', 1549, 29, 0],
    ['mangostwo', 'quest_template', 'ZoneOrSort', 'AreaTable', 2086, 76, 0],
    ['mangostwo', 'quest_template', 'ZoneOrSort', 'QuestSort', 477, 21, 0],
    ['mangoszero', 'creature_template', 'FactionAlliance', 'FactionTemplate', 9113, 252, 0],
    ['mangoszero', 'gameobject_template', 'faction', 'FactionTemplate', 1052, 47, 28],
    ['azerothcore/base', 'gameobject_template_addon', 'faction', 'FactionTemplate', 3483, 89, 0],
    ['azerothcore/base', 'gameobject_template', 'displayId', 'GameObjectDisplayInfo', 21260, 3431, 406],
    ['azerothcore/base', 'creature_onkill_reputation', 'RewOnKillRepFaction1', 'Faction', 2034, 34, 0],
    [
      'azerothcore/base',
      'creature_template_model',
      'CreatureDisplayID',
      'CreatureDisplayInfo',
      40206,
      21380,
      0,
    ],
    ['azerothcore/base', 'npc_vendor', 'ExtendedCost', 'ItemExtendedCost', 13250, 779, 0],
    ['azerothcore/base', 'game_tele', 'map', 'Map', 1989, 84, 0],
  ])('%s %s.%s leads into %s', async (dumps, name, columnName, target, set, distinct, broken) => {
    const { table, links } = await (await open(dumps)).linked(`world.${name}`);
    const [column] = table.find(columnName);
    const keys = Array.from({ length: table.rowCount }, (_, row) =>
      cellValue(table, column, row, links),
    ).filter((cell) => (cell.link?.table ?? cell.table) === target);
    const counts = [
      keys.length,
      new Set(keys.map(({ stored }) => stored)).size,
      keys.filter(({ kind }) => kind === 'broken-key').length,
    ];
    expect(counts).toEqual([set, distinct, broken]);
  });

  it.each([
    ['mangostwo', 'MaNGOS for 3.3.5a', 4003, 'Vendor, Repair'],
    ['mangoszero', 'MaNGOS Zero', 1141, 'Vendor, Repair'],
  ])('%s has its guard, its commonest template and its own flags', async (dumps, core, count, services) => {
    const workspace = await open(dumps);
    const { table, links } = await workspace.linked('world.creature_template');
    expect([table.schema.buildLabel, rowLabel(table, rowOfId(table, 68), links)]).toEqual([
      core,
      'Stormwind City Guard',
    ]);
    expect(await rowsOf(workspace, table.name, 'Entry=68 FactionAlliance=11')).toHaveLength(1);
    expect(await rowsOf(workspace, table.name, 'FactionAlliance=35')).toHaveLength(count);
    expect(await shown(workspace, table.name, rowOfId(table, 54), 'NpcFlags')).toBe(services);
  });

  it('AzerothCore has its apostrophes, references and four other templates', async () => {
    const workspace = await open('azerothcore/base');
    expect(await rowsOf(workspace, 'world.gameobject_template', 'name:"\'"')).toHaveLength(1125);
    expect(await rowsOf(workspace, 'world.npc_trainer', 'SpellID<0')).toHaveLength(1247);
    expect(await rowsOf(workspace, 'world.npc_vendor', 'item<0')).toHaveLength(3);
    const rows = compareServerRows(
      await workspace.fileTable('FactionTemplate'),
      await workspace.table('world.factiontemplate_dbc'),
    );
    expect(rows.differences.map(({ id }) => id)).toEqual([80, 83, 96, 714]);
  });

  it('every table agrees with its own SQL for AzerothCore, loaded into that server’s columns', async () => {
    const client = folder('corpus', '3.3.5');
    const files = await openDrops([client]);
    const scripts = {
      'schema.sql': readFileSync(sharedPath('data/server-dumps/azerothcore/dbc-tables-schema.sql'), 'utf8'),
    };
    for (const name of files.tableNames()) {
      const table = await files.table(name);
      if (!serverTable(table)) continue;
      const rows = Uint32Array.from({ length: Math.min(300, table.rowCount) }, (_, row) => row);
      scripts[`${name}.sql`] = await (
        await exportTable(table, rows, 'sql-azerothcore', NO_LINKS, UNWATCHED)
      ).blob.text();
    }
    const workspace = await openDrops([client, sql(scripts)]);
    const found = [];
    for (const name of Object.keys(scripts)
      .slice(1)
      .map((path) => path.slice(0, -4))) {
      const server = await workspace.table(`world.${name}_dbc`);
      // As without CREATE TABLE, so that the order of the server's own names is judged too.
      const partial = { ...server, schema: { ...server.schema, isPartial: true } };
      const { refusal, differences } = compareServerRows(await workspace.fileTable(name), partial);
      if (refusal || differences.length > 0 || server.rowCount === 0)
        found.push([
          name,
          refusal,
          differences[0]?.id,
          differences[0]?.cells[0]?.column.name,
          server.rowCount,
        ]);
    }
    expect(Object.keys(scripts).length).toBeGreaterThan(100);
    expect([...found, ...workspace.parts.main.server.skipped]).toEqual([]);
  });

  it('finds a spell that only spell_dbc has, on top of the file or beside it', async () => {
    const dump = (path) => dropOf({ [path]: readFileSync(sharedPath('data/server-dumps', path)) });
    const spells = dropOf({
      'Spell.dbc': writeWdbc(
        [idField(), ...Array.from({ length: 233 }, () => intField())],
        [Array.from({ length: 234 }, (_, at) => Number(at === 0))],
      ),
    });
    for (const [path, target] of [
      ['azerothcore/base/spell_dbc.sql', 'Spell'],
      ['trinitycore/spell_dbc.sql', 'world.spell_dbc'],
    ]) {
      const session = await openSession([
        spells,
        dump(path),
        sql({ 'r.sql': 'INSERT INTO spell_ranks (first_spell_id, spell_id) VALUES (19, 999999);' }),
      ]);
      const { table, links } = await session.workspace.linked('world.spell_ranks');
      expect(cellValue(table, table.columns[0], 0, links).link).toEqual({
        table: target,
        address: { id: 19 },
      });
      expect((await messages(session)).filter((text) => text.includes('spell_id'))).toEqual([
        expect.stringMatching(/in spell_id .*999999$/),
      ]);
    }
  });

  it('names the tokens of a price, with or without Item', async () => {
    const costs = readFileSync(sharedPath('corpus/3.3.5/ItemExtendedCost.dbc'));
    const items = sql({
      'i.sql': "INSERT INTO item_template (entry, name) VALUES (49426, 'Emblem of Frost');",
    });
    for (const client of [dropOf({ 'ItemExtendedCost.dbc': costs }), folder('corpus', '3.3.5')]) {
      const workspace = await openDrops([client, items]);
      const { table, links } = await workspace.linked('ItemExtendedCost');
      expect(rowLabel(table, rowOfId(table, 2740), links)).toBe('60 × Emblem of Frost');
      expect(await rowsOf(workspace, table.name, 'ID=2740 ItemID:emblem')).toHaveLength(1);
    }
  });
});

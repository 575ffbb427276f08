import { gzipSync, zipSync } from 'fflate';
import { describe, expect, it, vi } from 'vitest';
import { createTask, UNWATCHED } from '../../common/task';
import { diffTables } from '../../query/compare/diff-tables';
import { exportTable } from '../../query/export/export-table';
import { recordFields } from '../../query/record-fields';
import { NO_LINKS } from '../../query/table';
import { idField, intField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import { parseBuild } from '../../schema/build';
import { dropOf, openDrops, openSession, syncSession } from '../../testing/open-drops';
import { bytesOf, CLIENT, messages, rowsOf, shown, sql, WORLD } from '../../testing/server-drops';
import { compareSets } from '../compare/overview';
import { filesInUse } from '../files-in-use';
import { findReferences } from '../references';
import { SERVER_DUMP } from '../sample/server-dump';
import { compareServerRows } from './server-rows';

const ODD = sql({
  'odd.sql': `CREATE TABLE t (a int, b int, n int, d double, s text, PRIMARY KEY (a, b));
    INSERT INTO t VALUES (1,1,0,0.1,''), (1,2,NULL,0.10000000001,NULL), (2,1,-1,NULL,'NULL'), (2,2,5,-3,'x');`,
});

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

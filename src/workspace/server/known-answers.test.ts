import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { cellValue } from '../../query/cell-value';
import { serverTable } from '../../query/export/azerothcore';
import { exportTable } from '../../query/export/export-table';
import { rowOfId } from '../../query/keys';
import { rowLabel } from '../../query/row-label';
import { NO_LINKS } from '../../query/table';
import { idField, intField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import { dropOf, openDrops, openSession } from '../../testing/open-drops';
import { messages, rowsOf, shown, sql } from '../../testing/server-drops';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { compareServerRows } from './server-rows';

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

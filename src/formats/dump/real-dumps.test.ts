import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { ODD_SQL } from '../../testing/dumps/odd-sql';
import { cellsOf, listDump } from '../../testing/dumps/read-dump';
import { startMariaDb, testsMariaDb, type MariaDb } from '../../testing/exports/databases';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import type { DumpTable } from './dump-tables';
import { packTable } from './pack-table';

const ROW_COUNTS = {
  'azerothcore/base': `achievement_dbc 3 areatrigger 1217 areatrigger_teleport 274 creature_onkill_reputation 2035
    creature_template_addon 11958 creature_template_model 40206 creature_template_spell 9555 faction_dbc 0
    factiontemplate_dbc 841 game_graveyard 685 game_tele 1989 gameobject_template 21581
    gameobject_template_addon 21493 graveyard_zone 704 gtchancetomeleecrit_dbc 1100 map_dbc 0 npc_trainer 4934
    npc_vendor 37585 playercreateinfo 62 quest_template_addon 9464 reputation_spillover_template 26 spell_area 702
    spell_dbc 4491 spell_linked_spell 611 spell_ranks 3502 spelldifficulty_dbc 444`,
  'azerothcore-2017': 'game_tele 1433',
  trinitycore: `creature_default_trainer 818 creature_onkill_reputation 2029 gameobject_template_addon 21509
    spell_dbc 4511 trainer 138 trainer_spell 8489`,
  mangostwo: 'creature_template 15239 quest_template 2564',
  mangoszero: `creature_onkill_reputation 442 creature_template 9113 game_tele 222 gameobject_template 10534
    npc_trainer 27308`,
  turtle: 'creature_onkill_reputation 624 faction 202 faction_template 331 game_tele 622',
};

function filesIn(folder: string) {
  const path = sharedPath('data/server-dumps', folder);
  return Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(`${path}/${name}`)]));
}

async function open(files: Record<string, string | Buffer>) {
  const { tables, skipped } = await listDump(files);
  return {
    files,
    tables,
    skipped,
    packed: await Promise.all(tables.map((table) => packTable(table, [], UNWATCHED))),
  };
}

const folders = new Map<string, ReturnType<typeof open>>();

function openFolder(folder: string) {
  const opened = folders.get(folder) ?? open(filesIn(folder));
  folders.set(folder, opened);
  return opened;
}

describe.skipIf(!hasShared)('real dumps', { timeout: 60_000 }, () => {
  it.each(Object.entries(ROW_COUNTS))('%s has the rows that MariaDB counts', async (folder, counts) => {
    const { tables, skipped, packed: files } = await openFolder(folder);
    expect(tables.flatMap(({ name }, at) => [name, `${files[at]?.rowCount}`])).toEqual(counts.split(/\s+/));
    const cuts = tables.flatMap((table) => table.files.flatMap(({ cut }) => cut ?? []));
    expect([...skipped, ...cuts, ...files.flatMap(({ notices }) => notices)]).toEqual([]);
  });

  it('takes the literal rows out of update files, and lists the rest', async () => {
    const { tables, skipped } = await listDump({ ...filesIn('azerothcore/updates'), ...filesIn('vmangos') });
    expect(tables.find(({ name }) => name === 'item_template')?.insertedRows).toBeGreaterThan(7500);
    expect(skipped.filter(({ path }) => path === '2025_07_26_01.sql')).toMatchObject([
      { text: expect.stringMatching(/^UPDATE `spell_dbc`/) },
    ]);
  });
});

describe.skipIf(!testsMariaDb)('every cell equals what MariaDB loads', { timeout: 120_000 }, () => {
  let server: MariaDb;
  beforeAll(async () => void (server = await startMariaDb()), 120_000);
  afterAll(() => server.stop());

  /** A dump of rows alone is loaded into columns of the types that the scanner found for it. */
  async function expectSameCells(opened: ReturnType<typeof open>) {
    const { files, tables, packed } = await opened;
    const types = packed.map((file) => file.describe());
    const declare = ({ name, columns, declaration }: DumpTable, at: number) => {
      const sqlTypes = { int: 'bigint', float: 'double', string: 'text', padding: '' };
      const list = columns.map(
        (column, index) => `\`${column}\` ${sqlTypes[types[at]?.[index]?.type ?? 'string']}`,
      );
      return declaration ? '' : `CREATE TABLE ${name} (${list.join()}) ENGINE=MyISAM CHARSET=utf8mb4;`;
    };
    const select = ({ name, columns }: DumpTable, at: number) => {
      const forms = {
        int: '? + 0',
        float: 'CAST(? AS DOUBLE)',
        string: 'HEX(CONVERT(? USING utf8mb4))',
        padding: '',
      };
      const list = columns.map((column, index) =>
        forms[types[at]?.[index]?.type ?? 'string'].replace('?', `\`${column}\``),
      );
      return `SELECT ${at}, ${list.join()} FROM ${name};`;
    };
    const script = [
      'SET NAMES utf8mb4;',
      ...tables.map(declare),
      ...Object.values(files),
      ...tables.map(select),
    ];
    const loaded = server.run(script.join('\n'));

    for (const [at, file] of packed.entries()) {
      const fields = types[at] ?? [];
      const theirs = loaded
        .filter(([table]) => table === String(at))
        .map((row) =>
          row
            .slice(1)
            .map((cell, index) => (fields[index]?.type === 'float' && cell !== 'NULL' ? Number(cell) : cell))
            .join(),
        );
      const ours = cellsOf(file).map((row) =>
        row
          .map((cell, index) => {
            if (typeof cell === 'string') return Buffer.from(cell).toString('hex').toUpperCase();
            const isSingle = fields[index]?.type === 'float' && fields[index].bits === 32;
            return cell === null ? 'NULL' : isSingle ? Math.fround(Number(cell)) : cell;
          })
          .join(),
      );
      const [mine, expected] = [ours.toSorted(), theirs.toSorted()];
      const first = expected.findIndex((row, index) => row !== mine[index]);
      expect([tables[at]?.name, mine.length, mine[first]]).toEqual([
        tables[at]?.name,
        expected.length,
        expected[first],
      ]);
    }
  }

  it('from every form that is in scope', () => expectSameCells(open({ 'odd.sql': ODD_SQL })));
  it.skipIf(!hasShared).each(Object.keys(ROW_COUNTS))('from %s', (folder) =>
    expectSameCells(openFolder(folder)),
  );
});

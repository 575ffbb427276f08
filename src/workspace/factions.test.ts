import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../common/task';
import { hostilityToward, standingChanges } from '../game/factions/hostility';
import { CELL_KINDS } from '../game/factions/matrix/cell-codes';
import { countCells } from '../game/factions/matrix/whole-rows';
import { shownCsv } from '../game/factions/matrix/matrix-csv';
import { DEFAULT_RULE } from '../game/factions/rules';
import { dropOf, openDrops } from '../testing/open-drops';
import { hasShared, sharedPath } from '../testing/shared-folder';
import { matrixFor, readFilter, worldOf } from './factions';

const TABLES = ['FactionTemplate', 'Faction', 'FactionGroup', 'ChrRaces', 'ChrClasses'];
const GROUPED = {
  rules: '',
  rowFilter: '',
  columnFilter: '',
  order: 'name',
  byFaction: true,
  hidesNeutral: false,
};

const filesOf = (set, tables) =>
  Object.fromEntries(
    tables.map((table) => [`${table}.dbc`, readFileSync(sharedPath('corpus', set, `${table}.dbc`))]),
  );
const stock = (tables = TABLES) => filesOf('3.3.5', tables);
const modded = (tables = TABLES.slice(0, 2)) => filesOf('3.3.5-faction-free', tables);
const idsOf = (rows) => rows.map(({ template }) => template.id);

async function open(main, baseline) {
  const workspace = await openDrops([dropOf(main), ...(baseline ? [dropOf(baseline, 'baseline')] : [])]);
  return { workspace, task: UNWATCHED };
}

async function worlds(main, baseline) {
  const { workspace } = await open(main, baseline);
  return [await worldOf(workspace), await worldOf(workspace, 'baseline')];
}

describe.skipIf(!hasShared)('a cross-faction mod against 3.3.5', () => {
  test('grouped changes are mixed where an unchanged template disagrees', async () => {
    const request = await open(modded(), stock());
    const spec = { ...GROUPED, changesFrom: 'baseline' };
    const matrix = await matrixFor(request, spec);
    const countMixed = async (counted) =>
      (await countCells(counted, UNWATCHED)).reduce(
        (sum, count, code) => sum + (CELL_KINDS[code].reaction === 'mixed' ? count : 0),
        0,
      );
    // In 1,140 of them the changed pairs alone agree.
    expect([await countMixed(matrix), await countMixed({ ...matrix, fullCoder: undefined })]).toEqual([
      1222, 82,
    ]);

    const { byKey } = await worldOf(request.workspace);
    const one = { ...spec, rowFilter: `Faction=${byKey.get('1621').faction}`, columnFilter: 'ID=2' };
    expect(await (await shownCsv(await matrixFor(request, one), true, UNWATCHED)).text()).toMatch(/,M\r\n$/);
  });

  test('who is still hostile to the Horde includes reputation, and every race', async () => {
    const [world, before] = await worlds(modded(), stock());
    const still = (question) => hostilityToward(world, before, DEFAULT_RULE, question).still;
    const byRuleToOrcs = idsOf(still({ race: 2, countsReputation: false }));
    const missed = still({ side: 'horde', countsReputation: true }).filter(
      ({ template }) => !byRuleToOrcs.includes(template.id),
    );
    expect(byRuleToOrcs).toHaveLength(298);
    expect(idsOf(missed.filter(({ only }) => !only))).toEqual([97, 108, 776, 1601, 1824, 1850, 2107, 2112]);
    expect(
      missed.filter(({ only }) => only).map(({ template, only }) => `${template.name}: ${only}`),
    ).toEqual(Array(7).fill('The Aldor: Blood Elf'));
  });

  test.each([
    ['a whole baseline', TABLES],
    ['a baseline of Faction alone', ['Faction']],
  ])('a mod of Faction alone is a change against %s', async (_, tables) => {
    const [world, before] = await worlds({ ...stock(), ...modded(['Faction']) }, stock(tables));
    const { noLonger } = hostilityToward(world, before, DEFAULT_RULE, {
      side: 'horde',
      countsReputation: true,
    });
    expect(idsOf(noLonger)).toContain(11);
    const stormwind = standingChanges(world, before, DEFAULT_RULE).find(({ faction }) => faction.id === 72);
    expect(stormwind.changes).toEqual(['Orc, Undead, Tauren, Troll, Blood Elf: Hated (at war) to Friendly']);
    expect(standingChanges(before, before, DEFAULT_RULE)).toEqual([]);
  });
});

describe.skipIf(!hasShared)('factions by name in 3.3.5', () => {
  test.each([
    ['Stormwind, Orgrimmar', 'Faction=72,76', []],
    ['thunder bluff; Troll, Bloodscalp, Orgrimar', 'Faction=81,26', ['Orgrimar']],
    ['Gnoll - Redridge', 'Faction=17', []],
  ])('%s stands for its factions', async (text, filter, unknown) => {
    const request = await open(stock());
    const { templates, reading } = await readFilter(request, text);
    expect(reading.byName).toMatchObject({ filter, unknown });
    expect(templates).toEqual((await readFilter(request, filter)).templates);
  });

  test('one name still finds those who list it, and offers the faction alone', async () => {
    const { templates, reading } = await readFilter(await open(stock()), 'Stormwind');
    expect(reading.byName).toMatchObject({ filter: 'Faction=72', count: 5, others: templates.length - 5 });
  });

  test('eight capitals are eight lines as shown', async () => {
    const capitals =
      'Stormwind, Ironforge, Darnassus, Exodar, Orgrimmar, Undercity, Thunder Bluff, Silvermoon City';
    const matrix = await matrixFor(await open(stock()), {
      ...GROUPED,
      rowFilter: capitals,
      columnFilter: capitals,
    });
    const lines = (await (await shownCsv(matrix, true, UNWATCHED)).text()).trim().split('\r\n');
    expect(lines[0].split(',').slice(1)).toEqual(capitals.split(', ').sort());
    expect(lines.slice(1).map((line) => line.split(',').length)).toEqual(Array(8).fill(9));
  });
});

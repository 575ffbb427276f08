import { describe, expect, test } from 'vitest';
import { worldFrom } from '../../testing/faction-worlds';
import { templateFile } from '../../testing/template-file';
import { sampleFiles } from '../../workspace/sample/sample-files';
import { tableOf } from '../../testing/tables';
import { templateChanges } from './changes';
import { differences } from './differences';
import { audiences, findTemplates } from './finder';
import { hostilityToward } from './hostility';
import { factionsNamed, lookUp } from './lookup';
import { noticesOf } from './notices';
import { profileOf } from './profile';
import { readFactions } from './read-tables';
import { playerOf, standingWith } from './reputation';
import { DEFAULT_RULE, RULES } from './rules';

const sample = await worldFrom(sampleFiles());
const template = (id) => sample.byKey.get(String(id));
const keysOf = (found) => found.map((entry) => (entry.template ?? entry).key);

const HUMAN = { id: 1, faction: 1, factionGroup: 3, enemyGroup: 12 };
const ORC = { id: 2, faction: 2, factionGroup: 5, enemyGroup: 10 };

describe('reading', () => {
  test('20,000 templates are read, and one more is refused by the limit', async () => {
    const rows = Array.from({ length: 20_001 }, (_, id) => ({ id }));
    expect((await worldFrom([templateFile(rows.slice(1))])).templates).toHaveLength(20_000);
    await expect(worldFrom([templateFile(rows)])).rejects.toThrow(
      '20,001 templates, and the matrix is limited to 20,000',
    );
  });

  test('each row of a repeated ID has its own key and address', async () => {
    const { templates } = await worldFrom([templateFile([ORC, HUMAN, ORC])]);
    expect(templates.map(({ ref }) => [ref.key, ref.address])).toEqual([
      ['1', { id: 1 }],
      ['2', { row: 0 }],
      ['2.2', { row: 2 }],
    ]);
  });

  test('with FactionTemplate alone, the classic races that have a template are offered', async () => {
    const world = await worldFrom([templateFile([HUMAN, ORC])]);
    expect(playerOf(world, 2, 1)).toMatchObject({ race: { name: 'Orc' }, playerClass: { name: 'Warrior' } });
    expect(playerOf(world, 6)?.race.name).toBe('Human');
    expect(noticesOf(world, () => false).map(({ message }) => message.split(',')[0])).toEqual(
      ['Faction', 'FactionGroup', 'ChrRaces', 'ChrClasses'].map((table) => `${table} is not open`),
    );
  });

  test('a Faction that does not exist is noticed on a list too', async () => {
    const world = await worldFrom([
      ...sampleFiles().slice(1),
      templateFile([HUMAN, { ...ORC, friends: [999] }]),
    ]);
    expect(noticesOf(world, () => true)[0]).toMatchObject({
      message: expect.stringContaining('999'),
      filter: 'ID=2',
    });
  });

  test('a race mask in two words, as from 12.0.5, is read whole', () => {
    const table = tableOf(
      'Faction',
      { ID: 'id', ReputationIndex: 'int', ReputationBase: { count: 2 }, ReputationRaceMasks1: { count: 2 } },
      [{ ID: 7, ReputationRaceMasks1: [-1, 2] }],
    );
    expect(
      readFactions(table)
        .get(7)
        .slots.map(({ races }) => races),
    ).toEqual([0n, 0x2_ffff_ffffn]);
  });
});

describe('reputation', () => {
  const player = playerOf(sample, 2, 3);
  const slot = (fields) => ({ races: 0n, classes: 0n, base: 0, flags: 0, ...fields });
  const standing = (slots, rule = DEFAULT_RULE) =>
    standingWith({ ...sample, factions: new Map([[9, { slots: slots.map(slot) }]]) }, rule, 9, player);

  test.each([
    [-50_000, 'Hated', 'hostile'],
    [-6001, 'Hated', 'hostile'],
    [-3001, 'Hostile', 'hostile'],
    [-3000, 'Unfriendly', 'neutral'],
    [2999, 'Neutral', 'neutral'],
    [3000, 'Friendly', 'friendly'],
    [9000, 'Honored', 'friendly'],
    [21_000, 'Revered', 'friendly'],
    [42_000, 'Exalted', 'friendly'],
  ])('%i is %s, and %s', (base, rank, reaction) => {
    expect(standing([{ races: 2n, base }])).toMatchObject({ rank, reaction });
  });

  test('war leaves a friendly rank neutral', () => {
    expect(standing([{ races: 2n, base: 9000, flags: 2 }])).toMatchObject({
      rank: 'Honored',
      reaction: 'neutral',
    });
  });

  test('the first slot that fits both race and class decides', () => {
    const slots = [{ races: 1n }, { races: 2n, classes: 1n }, { classes: 4n }, { races: 2n }];
    expect(standing(slots).slot).toBe(2);
  });

  test('an empty slot fits under vmangos and cmangos alone', () => {
    expect(standing([{ base: 3000 }])).toMatchObject({ slot: undefined, value: 0 });
    const fitting = RULES.filter((rule) => standing([{ base: 3000 }], rule).value === 3000);
    expect(fitting.map(({ id }) => id)).toEqual(['vmangos', 'cmangos']);
  });
});

describe('finding', () => {
  const find = (criteria) =>
    findTemplates(sample, DEFAULT_RULE, sample.templates, {
      wishes: [],
      withFlags: 0,
      withoutFlags: 0,
      ...criteria,
    });

  test('by reaction and by flags', () => {
    expect(Object.values(audiences(sample)).map(({ ref }) => ref.id)).toEqual([1, 2, 65]);
    expect(keysOf(find({ withFlags: 0x1000 }).matches)).toEqual(['18', '37', '46', '48']);
    expect(keysOf(find({ withFlags: 0x1000, withoutFlags: 0x800 }).matches)).toEqual(['46', '48']);
    const wishes = [
      { toward: '2', wanted: 'not-hostile' },
      { toward: '65', wanted: 'hostile' },
      { toward: '404' },
    ];
    const { matches, unknown } = find({ withFlags: 0x1000, wishes });
    expect([keysOf(matches), unknown]).toEqual([['37', '46'], ['404']]);
  });

  test('the nearest comes first, with exactly what differs', () => {
    expect(find({ like: '83' }).matches[0]).toMatchObject({
      template: { id: 84 },
      differences: [{ column: 'Flags', gained: [], lost: ['Flee from call for help'] }],
    });
    expect(differences(sample, template(81), template(82)).at(-1).gained).toEqual(['a first entry of 0']);
  });

  test('a list of names takes whole names, then parts, and tells what it could not place', () => {
    const { factions, unknown } = factionsNamed(sample, '“bramblewick”; croak, nobody,');
    expect([factions[0].id, factions[1].name, unknown]).toEqual([21, 'Croakmire', ['nobody']]);
    for (const text of ['Faction:croak', '-croak', '1,2', 'nobody'])
      expect(factionsNamed(sample, text)).toBeUndefined();
  });

  test('a number is a template first and then a Faction; a name matches in any case', () => {
    expect(keysOf(lookUp(sample, '21'))).toEqual(['21', '10', '11', '12']);
    expect(keysOf(lookUp(sample, ' BRÂMBLEwick'))).toEqual(['10', '11', '12']);
  });
});

test('a profile lists a faction that a list names first, and survives a loop of parents', () => {
  const factions = new Map([...sample.factions, [10, { ...sample.factions.get(10), parent: 21 }]]);
  const { lineage, relations } = profileOf({ ...sample, factions }, DEFAULT_RULE, template(11));
  expect(lineage.map(({ id }) => id)).toEqual([21, 10]);
  expect(relations.attacks[0].reasons).toEqual([
    { reason: `${template(60).ref.name} is on the Enemies list.`, templates: [template(60).ref] },
  ]);
});

test('after a mod, those who still take a side come before the monsters', async () => {
  const [monster, guard] = [
    { id: 13, enemyGroup: 1 },
    { id: 14, enemyGroup: 4 },
  ];
  const baseline = await worldFrom([templateFile([HUMAN, ORC, monster, guard, { id: 15 }])]);
  const world = await worldFrom([
    templateFile([{ ...HUMAN, enemyGroup: 8 }, ORC, monster, guard, { ...guard, id: 16 }]),
  ]);
  const { still, newly, noLonger } = hostilityToward(world, baseline, DEFAULT_RULE, {
    race: 2,
    countsReputation: false,
  });
  expect([still, newly, noLonger].map(keysOf)).toEqual([['14', '13'], ['16'], ['1']]);
  expect(templateChanges(world, baseline)).toMatchObject({
    changed: 1,
    added: [{ id: 16 }],
    removed: [{ id: 15 }],
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UNWATCHED } from '../common/task';
import { filterRows } from '../query/filter/filter-rows';
import { findHints } from '../query/filter/hints/find-hints';
import { dropOf, openDrops } from '../testing/open-drops';
import { hasShared, sharedPath } from '../testing/shared-folder';
import { linksOf, tableOf } from '../testing/tables';
import { filterHints } from './filter-hints';

const FLAGS = {
  kind: 'flags',
  flags: [
    { bit: 0, name: 'Search for enemies: high' },
    { bit: 1, name: 'Guard' },
  ],
};
const table = tableOf(
  'Place',
  {
    ID: 'id',
    Name: 'string',
    Mod: 'float',
    Base: 'int',
    Flags: { reading: FLAGS },
    Races: { reading: { ...FLAGS, zeroIsAll: true } },
    Model: 'string',
  },
  [
    { ID: 1, Name: 'Amber Bay', Mod: 0.25, Base: 3000, Flags: 1, Races: 2, Model: 'Creature\\Cat\\Cat.mdx' },
    { ID: 2, Name: 'Forêt Grise', Base: 3, Flags: 3, Races: 1, Model: 'Icons\\Ability_Kick' },
    { ID: 3, Name: 'Gnoll - Redridge', Flags: 2, Mod: 1234.5 },
    { ID: 4, Name: 'Old Keep: Upper Halls', Base: -42_000 },
    { ID: 5, Name: 'Штормград', Model: 'One\r\nTwo' },
    { ID: 6, Name: "Cœur de Kel'Zor" },
  ],
);
const links = linksOf(table);
const count = async (filter) => (await filterRows(table, filter, links, UNWATCHED)).length;
const hintsFor = (filter) => findHints({ table, links, count, task: UNWATCHED }, filter);

describe('the likeliest meaning', () => {
  it.each([
    // Spreadsheets
    ['Mod=0,25', 'Mod=0.25', 1],
    ['Mod>0,2', 'Mod>0.2', 2],
    ['Mod=0,2..0,3', 'Mod=0.2..0.3', 1],
    ['Mod=1.234,5', 'Mod=1234.5', 1],
    ['Mod=1,234.5', 'Mod=1234.5', 1],
    ['Base=3,000', 'Base=3000', 1],
    ['Base=4,000', 'Base=4000', 0],
    ['Base=3.000', 'Base=3000', 1],
    ['Base=3\u202f000', 'Base=3000', 1],
    ['Base=−42,000', 'Base=-42000', 1],
    ['0,25', '0.25', 1],
    ['1 2 4', 'ID=1,2,4', 3],
    ['ID\r\n1\r\n2\r\n', 'ID=1,2', 2],
    ['1, 2, 4,', 'ID=1,2,4', 3],
    ['Base 3000', 'Base=3000', 1],
    ['Flags=0x1|0x2', 'Flags&0x1|0x2', 1],
    ['amber|gnoll', '/amber|gnoll/', 2],
    ['ID=1 2 4', 'ID=1,2,4', 3],
    ['ID=1;2', 'ID=1,2', 2],
    ['ID=1 or 2', 'ID=1,2', 2],
    ['ID=2-4', 'ID=2..4', 3],
    ['ID=1 and ID=2', 'ID=1 or ID=2', 2],
    ['Amber Bay, Old Keep', '"Amber Bay" or "Old Keep"', 2],
    // Word processors, chat and other keyboards
    ['Name=“Amber Bay”', 'Name="Amber Bay"', 1],
    ['Name=„Amber Bay“', 'Name="Amber Bay"', 1],
    ['Name=«\u00a0Amber Bay\u00a0»', 'Name="Amber Bay"', 1],
    ['Name=‘Amber Bay’', 'Name="Amber Bay"', 1],
    ['ID=2–4', 'ID=2..4', 3],
    ['–ID=1', '-ID=1', 5],
    ['ＩＤ＝１，２', 'ID=1,2', 2],
    ['ID≥5', 'ID>=5', 2],
    ['amber\u200b', 'amber', 1],
    ['`ID=1`', 'ID=1', 1],
    ['ID&gt;4', 'ID>4', 2],
    ['ШВ=1', 'ID=1', 1],
    ['Тфьу=Штормград', 'Name=Штормград', 1],
    ['фьиук', 'amber', 1],
    ['injhv', 'шторм', 1],
    ['|cff71d5ff|Hspell:3|h[Gnoll]|h|r', 'ID=3', 1],
    ['https://example.org/wotlk/spell=3/gnoll', 'ID=3', 1],
    ['[Amber Bay]', 'Amber Bay', 1],
    // SQL and code
    ['not ID=1', '-ID=1', 5],
    ['!(ID=1 or ID=2)', '-(ID=1 or ID=2)', 4],
    ['not amber', '-amber', 5],
    ['ID in (1,2)', 'ID=1,2', 2],
    ['ID NOT IN (1, 2)', 'ID!=1,2', 4],
    ["Name IN ('Amber Bay', 'a, b')", "Name='Amber Bay','a, b'", 1],
    ['ID=>3', 'ID>=3', 4],
    ['ID === 3', 'ID = 3', 1],
    ['1 < ID <= 3', '(ID>1 ID<=3)', 2],
    ["Name LIKE '%bay%'", 'Name:bay', 1],
    ["Name NOT LIKE 'a_ber%'", '-Name:/^a.ber/', 5],
    ["Name LIKE '%Kel\\'Zor%'", "Name:Kel'Zor", 1],
    ["Name REGEXP '^(a|g)'", 'Name:/^(a|g)/', 2],
    ['Model IS NULL', 'Model=""', 3],
    ['Base is not null', 'Base!=0', 3],
    ['(Flags & 3) <> 0', 'Flags&0x1,0x2', 3],
    ['Flags & 2 = 0', '-Flags&0x2', 4],
    ['ID>1&&ID<4', 'ID>1 ID<4', 2],
    ['Mod=0.25f', 'Mod=0.25', 1],
    [
      'SELECT * FROM place p WHERE p.`ID` BETWEEN 1 AND 3 AND NOT `Base` = 3 ORDER BY ID;',
      'ID=1..3 AND -Base = 3',
      2,
    ],
    ['WHERE Name = “foret grise”;', 'Name="forêt grise"', 1],
    // Names
    ['Name=Amber Bay', 'Name="Amber Bay"', 1],
    ['Name!=Amber Bay ID<4', 'Name!="Amber Bay" ID<4', 2],
    ['Name=Old Keep: Upper Halls', 'Name="Old Keep: Upper Halls"', 1],
    ['Name=Amber', 'Name:Amber', 1],
    ['Gnoll - Redridge', '"Gnoll - Redridge"', 1],
    ['Gnoll – Redridge', '"Gnoll - Redridge"', 1],
    ['ID>1 Gnoll - Redridge', 'ID>1 "Gnoll - Redridge"', 1],
    ['Search for enemies: high', '"Search for enemies: high"', 2],
    ['Flags:Search for enemies: high', 'Flags:"Search for enemies: high"', 2],
    ['Flags:gaurd', 'Flags:Guard', 2],
    ['amber*', '/^amber/', 1],
    ['Name=*bay', 'Name:/bay$/', 1],
    ['-%bay%', '-bay', 5],
    ['foret', 'forêt', 1],
    ['amber or coeur', 'amber or cœur', 2],
    ['Name=Foret Grise', 'Name="forêt grise"', 1],
    ['Model="one two"', 'Model=/^one\\r\\ntwo$/', 1],
    ['creature/cat/cat.m2', '"creature\\cat\\cat.mdx"', 1],
    ['Model=Icons\\\\Ability_Kick.blp', 'Model="Icons\\Ability_Kick"', 1],
    ['C:\\Work\\Creature\\Cat\\Cat.M2', '"Cat"', 1],
  ])('of %j is %s', async (typed, filter, rows) => {
    expect((await hintsFor(typed)).offers[0]).toEqual({ filter, count: rows });
  });

  it('of more IDs than a filter holds has ranges', async () => {
    const pasted = Array.from({ length: 3000 }, (_, id) => id + 3).join(' ');
    expect((await hintsFor(pasted)).offers).toEqual([{ filter: 'ID=3..3002', count: 4 }]);
  });
});

it.each([
  'amber',
  'amber bay',
  'ID=1,2',
  'ID=1, 2',
  'ID=1,200',
  "Name='Amber Bay' AND ID = 1",
  'Mod=0.25,0.5',
  'Name:/a|b/',
  '-Flags&2',
  'Flags:guard gnoll',
  '"keep: upper"',
  'Races=0',
  'Name!=x amber',
])('%s needs no hint', async (filter) => expect(await hintsFor(filter)).toEqual({ notes: [], offers: [] }));

it.each([
  ['Name=Amber Bay', ['Read as: Name is “Amber” and some cell has “Bay”.']],
  ['ID in (1,2)', ['Read as: a row has each of “ID” and “in” and “1,2”.']],
  ['Mod=0,25', ['Read as: Mod is 0 or 25.']],
  [
    'Flags:nosuchflag',
    ['Read as: Flags has a flag named like “nosuchflag”.', 'No flag or value of Flags has that name.'],
  ],
  ['-Flags:nosuchflag', ['No flag or value of Flags has that name.']],
  ['ID<3 zebra', ['Read as: ID is below 3 and some cell has “zebra”.', 'No row matches zebra.']],
])('says how %s was read', async (filter, notes) => {
  expect((await hintsFor(filter)).notes).toEqual(notes);
});

it('offers the rows whose mask of 0 means all', async () => {
  expect(await hintsFor('ID>0 Races:guard')).toEqual({
    notes: ['In Races, 0 means all.'],
    offers: [{ filter: 'ID>0 (Races:guard or Races=0)', count: 5, label: 'Include those rows' }],
  });
  expect((await hintsFor('ID>0 (Races:guard or Races=0)')).offers).toEqual([]);
});

it.each([`ID=1${';1'.repeat(99)}x`, `${'*e'.repeat(99)}z`])(
  'comes to an end with nothing for %s',
  async (typed) => {
    expect((await hintsFor(typed)).offers).toEqual([]);
  },
);

it('takes any text, and every offer gives its count', async () => {
  const pieces = [
    ...Array.from('"\'`()[]-–*%\\/,;.:=<>&!“”ßé^ \ue000я🐸'),
    'ID',
    'Name',
    'Mod',
    ' in ',
    ' like ',
    'not ',
    '1',
    '000',
    'amber',
  ];
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: fc.constantFrom(...pieces) }), async (typed) => {
      for (const offer of (await hintsFor(typed)).offers) expect(await count(offer.filter)).toBe(offer.count);
    }),
    { numRuns: 400, seed: 14 },
  );
});

describe.runIf(hasShared)('with real files', () => {
  const drop = (folder, names, side) =>
    dropOf(
      Object.fromEntries(
        (names ?? readdirSync(sharedPath(folder))).map((name) => [
          name,
          readFileSync(sharedPath(folder, name)),
        ]),
      ),
      side,
    );
  const wrath = (side) =>
    drop(
      'corpus/3.3.5',
      ['Faction', 'FactionTemplate', 'CreatureModelData', 'SkillLineAbility'].map((name) => `${name}.dbc`),
      side,
    );

  it.each([
    ['FactionTemplate', 'Search for enemies: high', 122],
    ['Faction', 'Gnoll - Redridge', 1],
    ['CreatureModelData', 'creature/murloc/murloc.m2', 1],
    ['SkillLineAbility', 'RaceMask:Orc', 10_129],
  ])('%s: %s', async (name, filter, rows) => {
    const { offers } = await filterHints(await openDrops([wrath()]), { table: name, filter }, UNWATCHED);
    expect(offers[0].count).toBe(rows);
  });

  it('counts among the rows of a comparison', async () => {
    const workspace = await openDrops([
      drop('corpus/3.3.5-faction-free', ['FactionTemplate.dbc']),
      wrath('baseline'),
    ]);
    const diff = { diff: { table: 'FactionTemplate' }, filter: '', sort: [] };
    const { offers } = await filterHints(
      workspace,
      { table: 'FactionTemplate', filter: 'ID between 1 and 20', diff },
      UNWATCHED,
    );
    expect(offers).toEqual([{ filter: 'ID=1..20', count: 9 }]);
  });
});

import type { Links, Table } from '../query/table';
import type { ColumnMeaning, FlagsReading, KeyReading, MaskReading } from '../schema/meaning';
import { enumOf, linksOf, tableOf } from './tables';

export interface QueryWorld {
  readonly groups: Table;
  readonly clans: Table;
  readonly units: Table;
  readonly links: Links;
}

const CLAN: KeyReading = { kind: 'key', table: 'Clan' };
const GROUPS: MaskReading = {
  kind: 'mask',
  table: 'Group',
  bitColumn: 'Bit',
  aliasColumn: 'Code',
  flags: [],
};
const UNIT_FLAGS: FlagsReading = {
  kind: 'flags',
  flags: [
    { bit: 0, name: 'Calls for help' },
    { bit: 12, name: 'Guard', constant: 'UNIT_FLAG_SENTRY' },
    { bit: 31, name: 'Hidden', wiki: { constant: 'UNIT_FLAG_UNK32', meaning: 'Unknown' } },
  ],
};
const MISC: ColumnMeaning = {
  cases: [
    { column: 'Effect', values: [6], reading: enumOf({ 1: 'Fire', 72: 'Frost' }) },
    { column: 'Effect', values: [7], reading: CLAN },
    { column: 'Effect', values: [8], reading: GROUPS },
  ],
};

function createUnits(): Table {
  const fields = {
    ID: 'id',
    Name_lang: 'locstring',
    Clan: { reading: CLAN, wikiName: 'm_clan' },
    Flags: { reading: UNIT_FLAGS },
    Hates: { reading: GROUPS },
    Enemies: { count: 2, reading: CLAN },
    Effect: { count: 2, reading: enumOf({ 6: 'Apply aura', 7: 'Reputation', 8: 'Truce' }) },
    Misc: { count: 2, ...MISC },
    Speed: 'float',
    Level: 'int',
    Guid: 'uint64',
    'Odd name': 'uint8',
  } as const;
  return tableOf('Unit', fields, [
    {
      ID: 1,
      Name_lang: 'Stand',
      Clan: 72,
      Flags: 0x1001,
      Hates: 0x4,
      Speed: 0.1,
      Level: -1,
      Guid: 2n ** 53n,
    },
    { ID: 2, Name_lang: 'Stand Up', Clan: 5, Hates: 0x6, Enemies: [0, 72], Level: 72, Guid: 2n ** 53n + 1n },
    { ID: 3, Name_lang: ['Sword', '', 'Épée d’été'], Clan: 72, Effect: [6, 7], Misc: [72, 5], Speed: -2.5 },
    {
      ID: 4,
      Name_lang: ['', '', 'Kel\'Zor "le Gris"'],
      Clan: 99,
      Effect: [0, 7],
      Misc: [0, 72],
      'Odd name': 255,
    },
    {
      ID: 2_147_483_649,
      Flags: 0x8000_0000,
      Effect: [8],
      Misc: [0x2],
      Speed: Number.NaN,
      Guid: 2n ** 64n - 1n,
    },
  ]);
}

/** Three small tables with a column of every kind. Tests name the units by record index, 0 to 4. */
export function createQueryWorld(): QueryWorld {
  const groups = tableOf('Group', { ID: 'id', Name_lang: 'locstring', Code: 'string', Bit: 'int' }, [
    { ID: 1, Name_lang: 'Долина', Code: 'Valley', Bit: 1 },
    { ID: 2, Name_lang: 'Горы', Code: 'Peaks', Bit: 2 },
  ]);
  const clans = tableOf(
    'Clan',
    { ID: 'id', Name_lang: 'locstring', Parent: { reading: CLAN }, Rank: 'int' },
    [
      { ID: 5, Name_lang: 'Ёжики', Rank: -1 },
      { ID: 72, Name_lang: 'Stormhold', Parent: 5, Rank: 3 },
    ],
  );
  const units = createUnits();
  return { groups, clans, units, links: linksOf(groups, clans, units) };
}

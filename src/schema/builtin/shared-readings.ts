import { parseBuildRanges } from '../build';
import type { MaskGroup, MaskReading, Reading } from '../meaning';
import { BURNING_CRUSADE, growing, VANILLA, WRATH, type EraTerms } from './eras';
import type { ColumnSpecs, MeaningSpec } from './notation/define-table';
import { enumOf, flagsOfValues, key, mask, prefixed, type Terms } from './notation/readings';

export const EXPANSION: Reading = enumOf(
  prefixed('EXPANSION_', {
    0: 'Classic = CLASSIC',
    1: 'The Burning Crusade = THE_BURNING_CRUSADE',
    2: 'Wrath of the Lich King = WRATH_OF_THE_LICH_KING',
    3: 'Cataclysm',
    4: 'Mists of Pandaria',
    5: 'Warlords of Draenor',
    6: 'Legion',
    7: 'Battle for Azeroth',
    8: 'Shadowlands',
    9: 'Dragonflight',
    10: 'The War Within',
    11: 'Midnight',
  }),
);

export const POWER_TYPES: EraTerms = growing(
  prefixed('POWER_', {
    [-2]: 'Health = HEALTH',
    0: 'Mana = MANA',
    1: 'Rage = RAGE',
    2: 'Focus = FOCUS',
    3: 'Energy = ENERGY',
    4: 'Happiness = HAPPINESS',
  }),
  {},
  prefixed('POWER_', {
    5: 'Runes = RUNE',
    6: 'Runic power = RUNIC_POWER',
  }),
);

const SCHOOL_NAMES: Terms = {
  0: 'Physical = NORMAL',
  1: 'Holy = HOLY',
  2: 'Fire = FIRE',
  3: 'Nature = NATURE',
  4: 'Frost = FROST',
  5: 'Shadow = SHADOW',
  6: 'Arcane = ARCANE',
};

export const SCHOOLS: Terms = prefixed('SPELL_SCHOOL_', SCHOOL_NAMES);
export const SCHOOL_MASK: Reading = flagsOfValues(prefixed('SPELL_SCHOOL_MASK_', SCHOOL_NAMES));

export const COMBAT_RATINGS: Terms = prefixed('CR_', {
  0: 'Weapon skill = WEAPON_SKILL',
  1: 'Defense = DEFENSE_SKILL',
  2: 'Dodge = DODGE',
  3: 'Parry = PARRY',
  4: 'Block = BLOCK',
  5: 'Melee hit = HIT_MELEE',
  6: 'Ranged hit = HIT_RANGED',
  7: 'Spell hit = HIT_SPELL',
  8: 'Melee crit = CRIT_MELEE',
  9: 'Ranged crit = CRIT_RANGED',
  10: 'Spell crit = CRIT_SPELL',
  11: 'Melee hit taken = HIT_TAKEN_MELEE',
  12: 'Ranged hit taken = HIT_TAKEN_RANGED',
  13: 'Spell hit taken = HIT_TAKEN_SPELL',
  14: 'Melee crit taken = CRIT_TAKEN_MELEE',
  15: 'Ranged crit taken = CRIT_TAKEN_RANGED',
  16: 'Spell crit taken = CRIT_TAKEN_SPELL',
  17: 'Melee haste = HASTE_MELEE',
  18: 'Ranged haste = HASTE_RANGED',
  19: 'Spell haste = HASTE_SPELL',
  20: 'Main-hand skill = WEAPON_SKILL_MAINHAND',
  21: 'Off-hand skill = WEAPON_SKILL_OFFHAND',
  22: 'Ranged skill = WEAPON_SKILL_RANGED',
  23: 'Expertise = EXPERTISE',
  24: 'Armor penetration = ARMOR_PENETRATION',
});

export const REPUTATION_RANK: Reading = enumOf(
  prefixed('REP_', {
    0: 'Hated = HATED',
    1: 'Hostile = HOSTILE',
    2: 'Unfriendly = UNFRIENDLY',
    3: 'Neutral = NEUTRAL',
    4: 'Friendly = FRIENDLY',
    5: 'Honored = HONORED',
    6: 'Revered = REVERED',
    7: 'Exalted = EXALTED',
  }),
);

export const SEX: Reading = enumOf({ 0: 'Male = GENDER_MALE', 1: 'Female = GENDER_FEMALE' });

export const FACTION_GROUP_MASK: Reading = mask(
  'FactionGroup',
  prefixed('FACTION_MASK_', {
    0x1: { name: 'Player', about: 'All players and their pets.', constant: 'PLAYER' },
    0x2: { name: 'Alliance', about: 'Alliance players and their pets.', constant: 'ALLIANCE' },
    0x4: { name: 'Horde', about: 'Horde players and their pets.', constant: 'HORDE' },
    0x8: { name: 'Monster', about: 'Whatever is neither a player nor a pet.', constant: 'MONSTER' },
  }),
  { bitColumn: 'MaskID', aliasColumn: 'InternalName' },
);

export const SPELL_FAMILY: Reading = enumOf(
  prefixed('SPELLFAMILY_', {
    0: 'Generic = GENERIC',
    1: 'Events = UNK1',
    3: 'Mage = MAGE',
    4: 'Warrior = WARRIOR',
    5: 'Warlock = WARLOCK',
    6: 'Priest = PRIEST',
    7: 'Druid = DRUID',
    8: 'Rogue = ROGUE',
    9: 'Hunter = HUNTER',
    10: 'Paladin = PALADIN',
    11: 'Shaman = SHAMAN',
    12: 'Silence resistance = UNK2',
    13: 'Potion = POTION',
    15: 'Death Knight = DEATHKNIGHT',
    17: 'Pet = PET',
  }),
);

/** Animation 0 is Stand. */
export const ANIMATION: Reading = key('AnimationData', { zeroIsRow: true });

/** Map 0 is the Eastern Kingdoms. */
export const MAP_KEY: Reading = key('Map', { zeroIsRow: true });

/** An item's ID, which is a link from 2.x on: earlier clients have no Item table. */
export function itemId(about: string): MeaningSpec[] {
  return [{ builds: '2.0.0.5610-', about, reading: key('Item') }, { about }];
}

/** Legion replaced SoundEntries with SoundKit. */
export function soundId(about?: string): MeaningSpec[] {
  return [
    { builds: '-6.2.4.21742', about, reading: key('SoundEntries') },
    { about, reading: key('SoundKit') },
  ];
}

/** A description for each element of an array, which all have one reading. */
export function describeEach(
  column: string,
  describe: (part: string) => string,
  parts: readonly string[],
  reading?: Reading,
): ColumnSpecs {
  return Object.fromEntries(parts.map((part, at) => [`${column}_${at}`, { about: describe(part), reading }]));
}

/** A group with its stock bits by run of builds. */
function group(name: string, where: MaskGroup['where'], masks: Readonly<Record<string, number>>): MaskGroup {
  return {
    name,
    where,
    stock: Object.entries(masks).map(([builds, bits]) => ({ builds: parseBuildRanges(builds), mask: bits })),
  };
}

const PLAYABLE = { column: 'Flags', mask: 0x1, value: 0 };

// Servers tell a race's side by its language: Common or Orcish.
const RACE_GROUPS = [
  group('All playable', [PLAYABLE], { [VANILLA]: 0xff, [BURNING_CRUSADE]: 0x6ff, [WRATH]: 0x6ff }),
  group('Alliance', [PLAYABLE, { column: 'BaseLanguage', value: 7 }], {
    [VANILLA]: 0x4d,
    [BURNING_CRUSADE]: 0x44d,
    [WRATH]: 0x44d,
  }),
  group('Horde', [PLAYABLE, { column: 'BaseLanguage', value: 1 }], {
    [VANILLA]: 0xb2,
    [BURNING_CRUSADE]: 0x2b2,
    [WRATH]: 0x2b2,
  }),
];

export const RACE_MASK: MaskReading = mask(
  'ChrRaces',
  {
    0x1: 'Human',
    0x2: 'Orc',
    0x4: 'Dwarf',
    0x8: 'Night Elf',
    0x10: 'Undead',
    0x20: 'Tauren',
    0x40: 'Gnome',
    0x80: 'Troll',
    0x200: 'Blood Elf',
    0x400: 'Draenei',
  },
  { bitColumn: 'PlayableRaceBit', aliasColumn: 'ClientFileString', groups: RACE_GROUPS },
);

export const CLASS_MASK: MaskReading = mask(
  'ChrClasses',
  {
    0x1: 'Warrior',
    0x2: 'Paladin',
    0x4: 'Hunter',
    0x8: 'Rogue',
    0x10: 'Priest',
    0x20: 'Death Knight',
    0x40: 'Shaman',
    0x80: 'Mage',
    0x100: 'Warlock',
    0x400: 'Druid',
  },
  {
    aliasColumn: 'Filename',
    groups: [group('All classes', [], { [VANILLA]: 0x5df, [BURNING_CRUSADE]: 0x5df, [WRATH]: 0x5ff })],
  },
);

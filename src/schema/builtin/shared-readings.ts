import type { MaskReading, Reading } from '../meaning';
import { growing, type EraTerms } from './eras';
import type { ColumnSpecs, MeaningSpec } from './notation/define-table';
import { enumOf, key, mask, type Terms } from './notation/readings';

export const EXPANSION: Reading = enumOf({
  0: 'Classic',
  1: 'The Burning Crusade',
  2: 'Wrath of the Lich King',
  3: 'Cataclysm',
  4: 'Mists of Pandaria',
  5: 'Warlords of Draenor',
  6: 'Legion',
  7: 'Battle for Azeroth',
  8: 'Shadowlands',
  9: 'Dragonflight',
  10: 'The War Within',
  11: 'Midnight',
});

export const POWER_TYPES: EraTerms = growing(
  { [-2]: 'Health', 0: 'Mana', 1: 'Rage', 2: 'Focus', 3: 'Energy', 4: 'Happiness' },
  {},
  { 5: 'Runes', 6: 'Runic power' },
);

export const SCHOOLS: Terms = {
  0: 'Physical',
  1: 'Holy',
  2: 'Fire',
  3: 'Nature',
  4: 'Frost',
  5: 'Shadow',
  6: 'Arcane',
};

export const SEX: Reading = enumOf({ 0: 'Male = GENDER_MALE', 1: 'Female = GENDER_FEMALE' });

export const REPUTATION_RANK: Reading = enumOf({
  0: 'Hated',
  1: 'Hostile',
  2: 'Unfriendly',
  3: 'Neutral',
  4: 'Friendly',
  5: 'Honored',
  6: 'Revered',
  7: 'Exalted',
});

export const FACTION_GROUP_MASK: Reading = mask(
  'FactionGroup',
  {
    0x1: { name: 'Player', about: 'All players and their pets.' },
    0x2: { name: 'Alliance', about: 'Alliance players and their pets.' },
    0x4: { name: 'Horde', about: 'Horde players and their pets.' },
    0x8: { name: 'Monster', about: 'Whatever is neither a player nor a pet.' },
  },
  { bitColumn: 'MaskID', aliasColumn: 'InternalName' },
);

export const SPELL_FAMILY: Reading = enumOf({
  0: 'Generic',
  1: 'Events',
  3: 'Mage',
  4: 'Warrior',
  5: 'Warlock',
  6: 'Priest',
  7: 'Druid',
  8: 'Rogue',
  9: 'Hunter',
  10: 'Paladin',
  11: 'Shaman',
  13: 'Potion',
  15: 'Death Knight',
  17: 'Pet',
});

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
  { bitColumn: 'PlayableRaceBit', aliasColumn: 'ClientFileString' },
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
  { aliasColumn: 'Filename' },
);

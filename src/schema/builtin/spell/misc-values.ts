import type { MaskReading, ReadingCase } from '../../meaning';
import { type Era, growing } from '../eras';
import { enumOf, flagsOfValues, key, mask, when } from '../notation/readings';
import { POWER_TYPES, SCHOOLS } from '../shared-readings';
import { AURAS } from './auras';
import { EFFECTS } from './effects';

export const CREATURE_TYPE_MASK: MaskReading = mask('CreatureType', {
  0x1: 'Beast',
  0x2: 'Dragonkin',
  0x4: 'Demon',
  0x8: 'Elemental',
  0x10: 'Giant',
  0x20: 'Undead',
  0x40: 'Humanoid',
  0x80: 'Critter',
  0x100: 'Mechanical',
  0x200: 'Not specified',
  0x400: 'Totem',
});

const STATS = enumOf({
  [-1]: 'All stats',
  0: 'Strength',
  1: 'Agility',
  2: 'Stamina',
  3: 'Intellect',
  4: 'Spirit',
});

const MODIFIED_PROPERTIES = growing(
  {
    0: 'Damage or healing',
    1: 'Duration',
    2: 'Threat',
    3: 'Effect 1',
    4: 'Charges',
    5: 'Range',
    6: 'Radius',
    7: 'Crit chance',
    8: 'All effects',
    9: 'Pushback',
    10: 'Cast time',
    11: 'Cooldown',
    14: 'Cost',
    15: 'Crit damage',
    16: 'Hit chance',
    17: 'Chain targets',
    18: 'Proc chance',
    19: 'Tick period',
    20: 'Chain falloff',
    21: 'Global cooldown',
    22: 'Periodic amount',
    24: 'Bonus coefficient',
    27: 'Amplitude',
    28: 'Dispel resistance',
  },
  {
    12: 'Effect 2',
    23: 'Effect 3',
  },
  {
    26: 'Procs per minute',
    30: 'Refund on miss',
  },
);

const RATINGS = flagsOfValues({
  0: 'Weapon skill',
  1: 'Defense',
  2: 'Dodge',
  3: 'Parry',
  4: 'Block',
  5: 'Melee hit',
  6: 'Ranged hit',
  7: 'Spell hit',
  8: 'Melee crit',
  9: 'Ranged crit',
  10: 'Spell crit',
  11: 'Melee hit taken',
  12: 'Ranged hit taken',
  13: 'Spell hit taken',
  14: 'Melee crit taken',
  15: 'Ranged crit taken',
  16: 'Spell crit taken',
  17: 'Melee haste',
  18: 'Ranged haste',
  19: 'Spell haste',
  20: 'Main-hand skill',
  21: 'Off-hand skill',
  22: 'Ranged skill',
  23: 'Expertise',
  24: 'Armor penetration',
});

const SCHOOL_AURAS = [
  10, 13, 14, 22, 39, 40, 69, 71, 72, 73, 74, 79, 81, 83, 87, 97, 101, 115, 118, 123, 135, 136, 142, 143, 153,
  174, 179, 186,
];

// A case is tried on the same effect's column, and the numbers are those of AURAS and EFFECTS.
function commonCases(era: Era): ReadingCase[] {
  const power = enumOf(POWER_TYPES[era]);
  return [
    when('Effect', [8, 30, 62], power),
    when('Effect', [33], key('LockType')),
    when('Effect', [38], key('SpellDispelType')),
    when('Effect', [39], key('Languages')),
    when('Effect', [44, 118], key('SkillLine')),
    when('Effect', [53, 54, 92], key('SpellItemEnchantment')),
    when('Effect', [103], key('Faction')),
    when('Effect', [108], key('SpellMechanic')),
    when('Effect', [123], key('TaxiPath')),
    when('EffectAura', SCHOOL_AURAS, flagsOfValues(SCHOOLS)),
    when('EffectAura', [24, 35, 64, 85, 110, 132, 162], power),
    when('EffectAura', [29, 80, 137], STATS),
    when('EffectAura', [30, 98], key('SkillLine')),
    when('EffectAura', [36], key('SpellShapeshiftForm')),
    when('EffectAura', [37], enumOf(EFFECTS[era])),
    when('EffectAura', [38], enumOf(AURAS[era])),
    when('EffectAura', [41, 178], key('SpellDispelType')),
    when('EffectAura', [44], key('CreatureType')),
    when('EffectAura', [45], key('LockType')),
    when('EffectAura', [59, 102, 131, 168, 169, 180], CREATURE_TYPE_MASK),
    when('EffectAura', [75], key('Languages')),
    when('EffectAura', [77, 117], key('SpellMechanic')),
    when('EffectAura', [107, 108], enumOf(MODIFIED_PROPERTIES[era])),
    when('EffectAura', [139, 190], key('Faction')),
  ];
}

const SINCE_BURNING_CRUSADE = [
  when('Effect', [131, 132], key('SoundEntries')),
  when('EffectAura', [189, 220], RATINGS),
  when('EffectAura', [212, 219], STATS),
  when('EffectAura', [232, 234], key('SpellMechanic')),
  when('EffectAura', [243], key('FactionTemplate')),
];

const SINCE_WRATH = [
  when('Effect', [74], key('GlyphProperties')),
  when('Effect', [154], key('TaxiNodes')),
  when('Effect', [156], key('SpellItemEnchantment')),
  when('EffectAura', [245, 246], key('SpellDispelType')),
  when('EffectAura', [255], key('SpellMechanic')),
  when('EffectAura', [260], key('ScreenEffect')),
  when('EffectAura', [268], STATS),
  when('EffectAura', [293], key('OverrideSpellData')),
  when('EffectAura', [296], key('Vehicle')),
];

const ADDED_CASES: Readonly<Record<Era, readonly ReadingCase[]>> = {
  vanilla: [],
  burningCrusade: SINCE_BURNING_CRUSADE,
  wrath: [...SINCE_BURNING_CRUSADE, ...SINCE_WRATH],
};

/** What EffectMiscValue stands for under each effect and aura. */
export function miscValueCases(era: Era): ReadingCase[] {
  return [...commonCases(era), ...ADDED_CASES[era]];
}

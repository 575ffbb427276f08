import type { MaskReading, ReadingCase } from '../../meaning';
import { type Era, growing } from '../eras';
import { enumOf, flagsOfValues, key, mask, prefixed, when } from '../notation/readings';
import { COMBAT_RATINGS, POWER_TYPES, SCHOOL_MASK } from '../shared-readings';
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

const STATS = enumOf(
  prefixed('STAT_', {
    [-1]: 'All stats',
    0: 'Strength = STRENGTH',
    1: 'Agility = AGILITY',
    2: 'Stamina = STAMINA',
    3: 'Intellect = INTELLECT',
    4: 'Spirit = SPIRIT',
  }),
);

const MODIFIED_PROPERTIES = growing(
  prefixed('SPELLMOD_', {
    0: 'Damage or healing = DAMAGE',
    1: 'Duration = DURATION',
    2: 'Threat = THREAT',
    3: 'Attack power',
    4: 'Charges = CHARGES',
    5: 'Range = RANGE',
    6: 'Radius = RADIUS',
    7: 'Crit chance = CRITICAL_CHANCE',
    8: 'All effects = ALL_EFFECTS',
    9: 'Pushback = NOT_LOSE_CASTING_TIME',
    10: 'Cast time = CASTING_TIME',
    11: 'Cooldown = COOLDOWN',
    12: 'Speed',
    14: 'Cost = COST',
    15: 'Crit damage = CRIT_DAMAGE_BONUS',
    16: 'Hit chance = RESIST_MISS_CHANCE',
    17: 'Chain targets = JUMP_TARGETS',
    18: 'Proc chance = CHANCE_OF_SUCCESS',
    19: 'Tick period = ACTIVATION_TIME',
    20: 'Chain falloff = DAMAGE_MULTIPLIER',
    21: 'Global cooldown = GLOBAL_COOLDOWN',
    22: 'Periodic amount = DOT',
    23: 'Haste',
    24: 'Bonus coefficient = BONUS_MULTIPLIER',
    27: 'Amplitude = VALUE_MULTIPLIER',
    28: 'Dispel resistance = RESIST_DISPEL_CHANCE',
  }),
  prefixed('SPELLMOD_', {
    3: 'Effect 1 = EFFECT1',
    12: 'Effect 2 = EFFECT2',
    23: 'Effect 3 = EFFECT3',
  }),
  prefixed('SPELLMOD_', {
    13: 'Ignore armor = IGNORE_ARMOR',
    26: 'Procs per minute = PROC_PER_MINUTE',
    29: 'Crit damage (2) = CRIT_DAMAGE_BONUS_2',
    30: 'Refund on miss = SPELL_COST_REFUND_ON_FAIL',
  }),
);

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
    when('EffectAura', SCHOOL_AURAS, SCHOOL_MASK),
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
  when('EffectAura', [189, 220], flagsOfValues(COMBAT_RATINGS)),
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

/** What is amiss in the game's own files, and so no news in a mod's. */

import { parseBuildRanges, type BuildRange } from '../build';

/** The builds whose built-in tables were held against stock files, key by key. */
export const SURVEYED_BUILDS: readonly BuildRange[] = parseBuildRanges('1.0.0.3980-3.3.5.12340');

/** The builds of which no stock file was at hand, so that nothing is known of the keys in it and into it. */
export const UNSURVEYED_TABLES: ReadonlyMap<string, readonly BuildRange[]> = new Map([
  ['Spell', parseBuildRanges('2.0.0.5610-2.4.3.8606')],
  ['ItemDisplayInfo', parseBuildRanges('2.0.0.5610-3.3.5.12340')],
]);

/** The fields in which stock clients of those builds point at rows that are gone. */
export const LOOSE_KEYS: Readonly<Record<string, string | undefined>> = {
  Achievement: 'IconID',
  Achievement_Criteria: 'Achievement_ID Asset_ID Fail_asset Timer_asset_ID',
  AreaTable: 'ContinentID IntroSound',
  AreaTrigger: 'ContinentID',
  CreatureDisplayInfo: 'ExtendedDisplayInfoID',
  CreatureModelData: 'SoundID',
  CreatureSoundData: `SoundDeathID SoundAlertID LoopSoundID SoundExertionCriticalID SoundInjuryID
    SoundInjuryCriticalID SoundStunID SoundStandID SoundFidget`,
  CreatureSpellData: 'Spells',
  CurrencyTypes: 'CategoryID',
  GameObjectDisplayInfo: 'Sound',
  GemProperties: 'Enchant_ID',
  GroundEffectTexture: 'DoodadID',
  ItemGroupSounds: 'Sound',
  ItemVisuals: 'Slot',
  LiquidType: 'SpellID',
  MapDifficulty: 'MapID',
  MovieVariation: 'MovieID',
  NPCSounds: 'SoundID',
  SkillLineAbility: 'Spell SupercededBySpell',
  SkillRaceClassInfo: 'SkillID',
  SoundEntriesAdvanced: 'SoundEntryID',
  Spell: `CasterAuraSpell ExcludeCasterAuraSpell ExcludeTargetAuraSpell EffectMiscValue
    EffectTriggerSpell SpellMissileID Difficulty`,
  SpellDifficulty: 'DifficultySpellID',
  SpellItemEnchantment: 'EffectArg',
  SpellVisual: 'PrecastKit ImpactKit MissileModel MissileMotion AreaModel',
  SpellVisualKit: 'BaseEffect RightHandEffect BreathEffect RightWeaponEffect SpecialEffect SoundID',
  Talent: 'PrereqTalent',
  TaxiNodes: 'ContinentID',
  TaxiPathNode: 'PathID',
  UISoundLookups: 'SoundID',
  VehicleSeat: 'EnterUISoundID ExitUISoundID',
  VocalUISounds: 'NormalSoundID PissedSoundID',
  WMOAreaTable: 'SoundProviderPref ZoneMusic IntroSound',
  WorldStateZoneSounds: 'SoundAmbienceID',
  ZoneMusic: 'Sounds',
};

interface OddRows {
  readonly table: string;
  /** The kind of problem that they have. */
  readonly kind: string;
  readonly ids: readonly number[];
  /** Left out where it is so in every stock client that has the rows. */
  readonly builds?: readonly BuildRange[];
}

export const ODD_ROWS: readonly OddRows[] = [
  // Close and Open, FlyClose and FlyOpen.
  { table: 'AnimationData', kind: 'fallback-loop', ids: [146, 148, 375, 377] },
  {
    table: 'AreaTable',
    kind: 'repeated-value',
    ids: [2817, 3428, 3429, 3446, 3447, 3456, 3459, 3478],
    builds: parseBuildRanges('1.12.0.5595-1.12.3.6141'),
  },
  { table: 'FactionTemplate', kind: 'both-lists', ids: [1681, 2128] },
  { table: 'TaxiPath', kind: 'missing-row', ids: [472, 793, 872, 873, 874, 1055, 1247] },
];

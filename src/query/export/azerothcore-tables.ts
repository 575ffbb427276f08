/** The client tables that AzerothCore can override from its world database. */

/** How AzerothCore's `<name>_dbc` table differs from the 3.3.5a layout, by field or cell name. */
export interface ServerTable {
  /** Integers that the server declares unsigned. All others are signed. */
  readonly unsigned: readonly string[];
  /** Cells that the server takes as the stored integer although they are text or floats. */
  readonly asInteger?: readonly string[];
}

const words = (text: string): string[] => text.split(/\s+/);

const ALL_SIGNED =
  words(`Achievement Achievement_Criteria AreaTable CharTitles ChrRaces CreatureDisplayInfo CreatureFamily
  CreatureModelData CreatureType Emotes Faction FactionTemplate Item ItemSet Lock Map SkillLine
  SkillLineAbility SkillRaceClassInfo SoundEntries SpellCastTimes SpellCategory SpellDuration
  SpellItemEnchantment SpellRadius SpellRange Talent TalentTab TaxiNodes TaxiPath`);

const SPELL_UNSIGNED =
  words(`Category DispelType Mechanic Attributes AttributesEx AttributesExB AttributesExC AttributesExD
  AttributesExE AttributesExF AttributesExG ShapeshiftMask_0 ShapeshiftExclude_0 Targets
  TargetCreatureType RequiresSpellFocus FacingCasterFlags CasterAuraState TargetAuraState
  ExcludeCasterAuraState ExcludeTargetAuraState CasterAuraSpell TargetAuraSpell
  ExcludeCasterAuraSpell ExcludeTargetAuraSpell CastingTimeIndex RecoveryTime CategoryRecoveryTime
  InterruptFlags AuraInterruptFlags ChannelInterruptFlags ProcTypeMask ProcChance ProcCharges
  MaxLevel BaseLevel SpellLevel DurationIndex ManaCost ManaCostPerLevel ManaPerSecond
  ManaPerSecondPerLevel RangeIndex ModalNextSpell CumulativeAura Totem Effect EffectMechanic
  ImplicitTargetA ImplicitTargetB EffectRadiusIndex EffectAura EffectAuraPeriod EffectChainTargets
  EffectItemType EffectTriggerSpell EffectSpellClassMaskA EffectSpellClassMaskB
  EffectSpellClassMaskC SpellVisualID SpellIconID ActiveIconID SpellPriority ManaCostPct
  StartRecoveryCategory StartRecoveryTime MaxTargetLevel SpellClassSet SpellClassMask MaxTargets
  DefenseType PreventionType StanceBarOrder MinFactionID MinReputation RequiredAuraVision
  RequiredTotemCategoryID SchoolMask RuneCostID SpellMissileID DescriptionVariablesID Difficulty`);

export const AZEROTHCORE_TABLES: ReadonlyMap<string, ServerTable> = new Map<string, ServerTable>([
  ...ALL_SIGNED.map((name): [string, ServerTable] => [name, { unsigned: [] }]),
  ['ChrClasses', { unsigned: [], asInteger: ['PetNameToken'] }],
  ['Spell', { unsigned: SPELL_UNSIGNED }],
]);

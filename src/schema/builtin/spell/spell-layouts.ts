import type { ServerTable } from '../../table-definition';
import type { LayoutSpec } from '../notation/define-table';

const ATTRIBUTES = 'DispelType Mechanic Attributes AttributesEx AttributesExB AttributesExC AttributesExD';
const TARGETS = 'Targets TargetCreatureType RequiresSpellFocus';
const STATES =
  'FacingCasterFlags CasterAuraState TargetAuraState ExcludeCasterAuraState ExcludeTargetAuraState';
const TIMING = `CastingTimeIndex RecoveryTime CategoryRecoveryTime InterruptFlags AuraInterruptFlags
  ChannelInterruptFlags`;
const COSTS = `ProcChance ProcCharges MaxLevel BaseLevel SpellLevel DurationIndex PowerType ManaCost
  ManaCostPerLevel ManaPerSecond ManaPerSecondPerLevel RangeIndex Speed:float ModalNextSpell CumulativeAura
  Totem[2] Reagent[8] ReagentCount[8] EquippedItemClass EquippedItemSubclass EquippedItemInvTypes`;
const DICE = 'Effect[3] EffectDieSides[3] EffectBaseDice[3] EffectDicePerLevel[3]';
const EFFECTS = `EffectRealPointsPerLevel[3]:float EffectBasePoints[3] EffectMechanic[3] ImplicitTargetA[3]
  ImplicitTargetB[3] EffectRadiusIndex[3] EffectAura[3] EffectAuraPeriod[3] EffectAmplitude[3]:float
  EffectChainTargets[3] EffectItemType[3] EffectMiscValue[3]`;
const TRIGGERS = 'EffectTriggerSpell[3] EffectPointsPerCombo[3]:float';
const DISPLAY = `SpellVisualID[2] SpellIconID ActiveIconID SpellPriority Name_lang NameSubtext_lang
  Description_lang AuraDescription_lang ManaCostPct StartRecoveryCategory StartRecoveryTime MaxTargetLevel
  SpellClassSet`;
const LIMITS = `MaxTargets DefenseType PreventionType StanceBarOrder EffectChainAmplitude[3]:float MinFactionID
  MinReputation RequiredAuraVision`;
const PLACE_AND_SCHOOL = 'RequiredTotemCategoryID[2] RequiredAreasID SchoolMask';

export const SPELL_LAYOUTS: readonly LayoutSpec[] = [
  {
    builds: '1.12.0.5595-1.12.3.6141',
    columns: `ID School Category CastUI ${ATTRIBUTES} ShapeshiftMask ShapeshiftExclude ${TARGETS}
      CasterAuraState TargetAuraState ${TIMING} ProcFlags ${COSTS} ${DICE} ${EFFECTS} ${TRIGGERS} ${DISPLAY}
      SpellClassMask[2] ${LIMITS}`,
  },
  {
    builds: '2.4.3.8606',
    columns: `ID Category CastUI ${ATTRIBUTES} AttributesExE AttributesExF ShapeshiftMask ShapeshiftExclude
      ${TARGETS} ${STATES} ${TIMING} ProcTypeMask ${COSTS} ${DICE} ${EFFECTS} EffectMiscValueB[3] ${TRIGGERS}
      ${DISPLAY} SpellClassMask[2] ${LIMITS} ${PLACE_AND_SCHOOL}`,
  },
  {
    builds: '3.3.3.11685-3.3.5.12340',
    columns: `ID Category ${ATTRIBUTES} AttributesExE AttributesExF AttributesExG ShapeshiftMask[2]
      ShapeshiftExclude[2] ${TARGETS} ${STATES} CasterAuraSpell TargetAuraSpell ExcludeCasterAuraSpell
      ExcludeTargetAuraSpell ${TIMING} ProcTypeMask ${COSTS} Effect[3] EffectDieSides[3] ${EFFECTS}
      EffectMiscValueB[3] ${TRIGGERS} EffectSpellClassMaskA[3] EffectSpellClassMaskB[3] EffectSpellClassMaskC[3]
      ${DISPLAY} SpellClassMask[3] ${LIMITS} ${PLACE_AND_SCHOOL} RuneCostID SpellMissileID PowerDisplayID
      EffectBonusCoefficient[3]:float DescriptionVariablesID Difficulty`,
  },
];

export const SPELL_ON_AZEROTHCORE: ServerTable = {
  unsigned: `Category ${ATTRIBUTES} AttributesExE AttributesExF AttributesExG ShapeshiftMask_0
    ShapeshiftExclude_0 ${TARGETS} ${STATES} CasterAuraSpell TargetAuraSpell ExcludeCasterAuraSpell
    ExcludeTargetAuraSpell ${TIMING} ProcTypeMask ProcChance ProcCharges MaxLevel BaseLevel SpellLevel
    DurationIndex ManaCost ManaCostPerLevel ManaPerSecond ManaPerSecondPerLevel RangeIndex ModalNextSpell
    CumulativeAura Totem Effect EffectMechanic ImplicitTargetA ImplicitTargetB EffectRadiusIndex EffectAura
    EffectAuraPeriod EffectChainTargets EffectItemType EffectTriggerSpell EffectSpellClassMaskA
    EffectSpellClassMaskB EffectSpellClassMaskC SpellVisualID SpellIconID ActiveIconID SpellPriority ManaCostPct
    StartRecoveryCategory StartRecoveryTime MaxTargetLevel SpellClassSet SpellClassMask MaxTargets DefenseType
    PreventionType StanceBarOrder MinFactionID MinReputation RequiredAuraVision RequiredTotemCategoryID SchoolMask
    RuneCostID SpellMissileID DescriptionVariablesID Difficulty`.split(/\s+/),
};

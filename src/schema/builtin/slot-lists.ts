/** Parallel arrays, whose elements of one number belong together. A layout may lack some of them. */
export interface SlotList {
  /** What the slots are, in the plural. */
  readonly title: string;
  /** The arrays, separated by spaces, in the order in which to read them. */
  readonly arrays: string;
  /** Arrays that each belong whole to one slot, from the first slot on. */
  readonly wholeArrays?: string;
}

const LIGHT_BAND: readonly SlotList[] = [{ title: 'Times of day', arrays: 'Time Data' }];

/** By table. Arrays of one length are not always parallel: FactionTemplate's Enemies and Friend are two lists. */
export const SLOT_LISTS: Readonly<Record<string, readonly SlotList[]>> = {
  CharStartOutfit: [{ title: 'Items', arrays: 'ItemID DisplayItemID InventoryType' }],
  CreatureSpellData: [{ title: 'Spells', arrays: 'Spells Availability' }],
  Faction: [
    {
      title: 'Starting reputations',
      arrays: 'ReputationRaceMask ReputationClassMask ReputationBase ReputationMax ReputationFlags',
    },
  ],
  GroundEffectTexture: [{ title: 'Doodads', arrays: 'DoodadID DoodadWeight' }],
  Holidays: [{ title: 'Stages', arrays: 'Duration CalendarFlags' }],
  ItemDisplayInfo: [{ title: 'Models', arrays: 'ModelName ModelTexture' }],
  ItemExtendedCost: [{ title: 'Tokens', arrays: 'ItemID ItemCount' }],
  ItemRandomSuffix: [{ title: 'Enchantments', arrays: 'Enchantment AllocationPct' }],
  ItemSet: [{ title: 'Bonuses', arrays: 'SetSpellID SetThreshold' }],
  LightFloatBand: LIGHT_BAND,
  LightIntBand: LIGHT_BAND,
  LoadingScreenTaxiSplines: [{ title: 'Points', arrays: 'Locx Locy' }],
  Lock: [{ title: 'Ways to open it', arrays: 'Type Index Skill Action' }],
  ParticleColor: [{ title: 'Emitters', arrays: 'Start MID End' }],
  PetPersonality: [{ title: 'Moods', arrays: 'HappinessThreshold HappinessDamage DamageModifier' }],
  ScalingStatDistribution: [{ title: 'Stats', arrays: 'StatID Bonus' }],
  SkillTiers: [{ title: 'Steps', arrays: 'Value Cost' }],
  SoundEntries: [{ title: 'Files', arrays: 'File Freq' }],
  Spell: [
    { title: 'Reagents', arrays: 'Reagent ReagentCount' },
    {
      title: 'Effects',
      arrays: `Effect EffectAura EffectBasePoints EffectDieSides EffectBaseDice EffectDicePerLevel
        EffectRealPointsPerLevel EffectPointsPerCombo EffectBonusCoefficient EffectAuraPeriod EffectAmplitude
        EffectMechanic EffectMiscValue EffectMiscValueB EffectItemType EffectTriggerSpell ImplicitTargetA
        ImplicitTargetB EffectRadiusIndex EffectChainTargets EffectChainAmplitude`,
      wholeArrays: 'EffectSpellClassMaskA EffectSpellClassMaskB EffectSpellClassMaskC',
    },
  ],
  SpellItemEnchantment: [{ title: 'Effects', arrays: 'Effect EffectArg EffectPointsMin EffectPointsMax' }],
  SpellItemEnchantmentCondition: [
    { title: 'Conditions', arrays: 'Lt_operandType Lt_operand Operator Rt_operandType Rt_operand Logic' },
  ],
  SpellRange: [{ title: 'Ranges', arrays: 'RangeMin RangeMax' }],
  SpellVisualKit: [
    { title: 'Character effects', arrays: 'CharProc CharParamZero CharParamOne CharParamTwo CharParamThree' },
  ],
  Talent: [{ title: 'Prerequisites', arrays: 'PrereqTalent PrereqRank' }],
  ZoneMusic: [{ title: 'Day and night', arrays: 'Sounds SilenceIntervalMin SilenceIntervalMax' }],
};

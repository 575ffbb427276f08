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
  words(`Achievement Achievement_Category Achievement_Criteria AreaGroup AreaPOI AreaTable AuctionHouse
  BankBagSlotPrices BarberShopStyle BattlemasterList CharTitles ChatChannels ChrRaces CinematicCamera
  CinematicSequences CreatureDisplayInfo CreatureFamily CreatureModelData CreatureSpellData CreatureType
  CurrencyTypes DestructibleModelData DungeonEncounter DurabilityCosts DurabilityQuality Emotes EmotesText
  Faction FactionTemplate GameObjectDisplayInfo GemProperties GlyphProperties GlyphSlot gtBarberShopCostBase
  gtChanceToMeleeCrit gtChanceToMeleeCritBase gtChanceToSpellCrit gtChanceToSpellCritBase gtCombatRatings
  gtNPCManaCostScaler gtOCTClassCombatRatingScalar gtOCTRegenHP gtRegenHPPerSpt gtRegenMPPerSpt Holidays Item
  ItemBagFamily ItemDisplayInfo ItemExtendedCost ItemLimitCategory ItemRandomProperties ItemRandomSuffix
  ItemSet LFGDungeons Light LiquidType Lock MailTemplate Map MapDifficulty Movie OverrideSpellData
  PvpDifficulty QuestFactionReward QuestSort QuestXP RandPropPoints ScalingStatDistribution ScalingStatValues
  SkillLine SkillLineAbility SkillRaceClassInfo SkillTiers SoundEntries SpellCastTimes SpellCategory
  SpellDuration SpellFocusObject SpellItemEnchantment SpellRadius SpellRange SpellRuneCost SpellShapeshiftForm
  SpellVisual StableSlotPrices SummonProperties Talent TalentTab TaxiNodes TaxiPath TaxiPathNode
  TeamContributionPoints TotemCategory TransportAnimation TransportRotation Vehicle VehicleSeat WMOAreaTable
  WorldMapArea WorldMapOverlay`);

const DISPLAY_EXTRA_UNSIGNED = words(
  `ID DisplayRaceID DisplaySexID SkinID FaceID HairStyleID HairColorID FacialHairID NPCItemDisplay Flags`,
);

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
  ['CharStartOutfit', { unsigned: words('RaceID ClassID SexID OutfitID') }],
  ['ChrClasses', { unsigned: [], asInteger: ['PetNameToken'] }],
  ['CreatureDisplayInfoExtra', { unsigned: DISPLAY_EXTRA_UNSIGNED }],
  ['GameObjectArtKit', { unsigned: [], asInteger: words('TextureVariation AttachModel') }],
  ['NamesProfanity', { unsigned: ['ID'] }],
  ['NamesReserved', { unsigned: ['ID'] }],
  ['PowerDisplay', { unsigned: words('Red Green Blue') }],
  ['Spell', { unsigned: SPELL_UNSIGNED }],
  ['SpellDifficulty', { unsigned: ['DifficultySpellID_3'] }],
  ['SpellItemEnchantmentCondition', { unsigned: words('Lt_operandType Operator Rt_operandType Logic') }],
]);

/** A TINYTEXT and a TEXT hold this many bytes. Any other width is a VARCHAR's, in characters. */
const [TINYTEXT, TEXT] = [255, 65_535];
const USUAL_WIDTH = 100;
const LAST_SLOT = 15;

/** The text fields that are wider than usual, and the width of their last locale slot if that is too. */
const WIDTHS: Readonly<Record<string, readonly [width: number, lastSlot?: number]>> = {
  'Achievement.Description_lang': [200],
  'Faction.Description_lang': [300],
  'GameObjectDisplayInfo.ModelName': [200],
  'LFGDungeons.Name_lang': [TEXT, TEXT],
  'LFGDungeons.TextureFilename': [TEXT],
  'LFGDungeons.Description_lang': [TEXT, TEXT],
  'MailTemplate.Body_lang': [500],
  'Map.MapDescription0_lang': [TEXT],
  'Map.MapDescription1_lang': [TEXT],
  'MapDifficulty.Message_lang': [200],
  'NamesProfanity.Name': [TINYTEXT],
  'NamesReserved.Name': [TINYTEXT],
  'SkillLine.Description_lang': [300],
  'Spell.Description_lang': [TEXT, TEXT],
  'Spell.AuraDescription_lang': [550],
  'SpellRange.DisplayName_lang': [TEXT, TEXT],
  'SpellRange.DisplayNameShort_lang': [TEXT, TEXT],
};

/** How much text the server's column for a field's locale slot holds. */
export function textWidth(table: string, field: string, slot: number): { width: number; isInBytes: boolean } {
  const width = WIDTHS[`${table}.${field}`]?.[Number(slot === LAST_SLOT)] ?? USUAL_WIDTH;
  return { width, isInBytes: width === TINYTEXT || width === TEXT };
}

/** The stock database holds these whole, so the server starts without their files. */
export const FILLED_IN_DATABASE: RegExp = /^(gt|FactionTemplate$)/;
/** More than a patch has, or a client of an earlier build. */
const WHOLE_FOLDER_SHARE = 0.9;

/** The files that the server needs besides these tables. None unless they are nearly its whole folder. */
export function missingServerFiles(tables: readonly string[]): string[] {
  const open = new Set(tables.map((name) => name.toLowerCase()));
  const needed = [...AZEROTHCORE_TABLES.keys()].filter((name) => !FILLED_IN_DATABASE.test(name));
  const missing = needed.filter((name) => !open.has(name.toLowerCase()));
  const isWholeFolder = needed.length - missing.length >= needed.length * WHOLE_FOLDER_SHARE;
  return isWholeFolder ? missing.map((name) => `${name}.dbc`).toSorted() : [];
}

import type { TableDefinition } from '../../schema';
import { BURNING_CRUSADE, byEra, enumByEra, flagsByEra, untilWrath, WRATH } from '../eras';
import { ARMOR, ARMOR_KINDS, INVENTORY_TYPES, ITEM_CLASSES, WEAPON, WEAPON_KINDS } from '../items/item-kinds';
import { defineTable, type ColumnSpecs, type LayoutSpec } from '../notation/define-table';
import {
  enumOf,
  flags,
  flagsOfValues,
  key,
  mask,
  MILLISECONDS,
  orAll,
  prefixed,
  when,
} from '../notation/readings';
import { itemId, POWER_TYPES, SCHOOL_MASK, SCHOOLS, SPELL_FAMILY } from '../shared-readings';
import {
  ATTRIBUTES,
  ATTRIBUTES_EX,
  ATTRIBUTES_EX_B,
  ATTRIBUTES_EX_C,
  ATTRIBUTES_EX_D,
  ATTRIBUTES_EX_E,
  ATTRIBUTES_EX_F,
  ATTRIBUTES_EX_G,
} from './attributes';
import { AURAS } from './auras';
import { EFFECTS } from './effects';
import { CREATURE_TYPE_MASK, miscValueCases } from './misc-values';
import { IMPLICIT_TARGETS, TARGET_FLAGS } from './targets';
import { AURA_INTERRUPTS, AURA_STATES, CAST_INTERRUPTS, PROC_EVENTS } from './triggers';

const ATTRIBUTE_CELLS =
  'DispelType Mechanic Attributes AttributesEx AttributesExB AttributesExC AttributesExD';
const TARGETS = 'Targets TargetCreatureType RequiresSpellFocus';
const STATES =
  'FacingCasterFlags CasterAuraState TargetAuraState ExcludeCasterAuraState ExcludeTargetAuraState';
const TIMING = `CastingTimeIndex RecoveryTime CategoryRecoveryTime InterruptFlags AuraInterruptFlags
  ChannelInterruptFlags`;
const COSTS = `ProcChance ProcCharges MaxLevel BaseLevel SpellLevel DurationIndex PowerType ManaCost
  ManaCostPerLevel ManaPerSecond ManaPerSecondPerLevel RangeIndex Speed:float ModalNextSpell CumulativeAura
  Totem[2] Reagent[8] ReagentCount[8] EquippedItemClass EquippedItemSubclass EquippedItemInvTypes`;
const DICE = 'Effect[3] EffectDieSides[3] EffectBaseDice[3] EffectDicePerLevel[3]';
const EFFECT_CELLS = `EffectRealPointsPerLevel[3]:float EffectBasePoints[3] EffectMechanic[3] ImplicitTargetA[3]
  ImplicitTargetB[3] EffectRadiusIndex[3] EffectAura[3] EffectAuraPeriod[3] EffectAmplitude[3]:float
  EffectChainTargets[3] EffectItemType[3] EffectMiscValue[3]`;
const TRIGGERS = 'EffectTriggerSpell[3] EffectPointsPerCombo[3]:float';
const DISPLAY = `SpellVisualID[2] SpellIconID ActiveIconID SpellPriority Name_lang NameSubtext_lang
  Description_lang AuraDescription_lang ManaCostPct StartRecoveryCategory StartRecoveryTime MaxTargetLevel
  SpellClassSet`;
const LIMITS = `MaxTargets DefenseType PreventionType StanceBarOrder EffectChainAmplitude[3]:float MinFactionID
  MinReputation RequiredAuraVision`;
const PLACE_AND_SCHOOL = 'RequiredTotemCategoryID[2] RequiredAreasID SchoolMask';

const SPELL_LAYOUTS: readonly LayoutSpec[] = [
  {
    builds: '1.12.0.5595-1.12.3.6141',
    columns: `ID School Category CastUI ${ATTRIBUTE_CELLS} ShapeshiftMask ShapeshiftExclude ${TARGETS}
      CasterAuraState TargetAuraState ${TIMING} ProcFlags ${COSTS} ${DICE} ${EFFECT_CELLS} ${TRIGGERS} ${DISPLAY}
      SpellClassMask[2] ${LIMITS}`,
  },
  {
    builds: '2.4.3.8606',
    columns: `ID Category CastUI ${ATTRIBUTE_CELLS} AttributesExE AttributesExF ShapeshiftMask ShapeshiftExclude
      ${TARGETS} ${STATES} ${TIMING} ProcTypeMask ${COSTS} ${DICE} ${EFFECT_CELLS} EffectMiscValueB[3] ${TRIGGERS}
      ${DISPLAY} SpellClassMask[2] ${LIMITS} ${PLACE_AND_SCHOOL}`,
  },
  {
    builds: '3.3.3.11685-3.3.5.12340',
    columns: `ID Category ${ATTRIBUTE_CELLS} AttributesExE AttributesExF AttributesExG ShapeshiftMask[2]
      ShapeshiftExclude[2] ${TARGETS} ${STATES} CasterAuraSpell TargetAuraSpell ExcludeCasterAuraSpell
      ExcludeTargetAuraSpell ${TIMING} ProcTypeMask ${COSTS} Effect[3] EffectDieSides[3] ${EFFECT_CELLS}
      EffectMiscValueB[3] ${TRIGGERS} EffectSpellClassMaskA[3] EffectSpellClassMaskB[3] EffectSpellClassMaskC[3]
      ${DISPLAY} SpellClassMask[3] ${LIMITS} ${PLACE_AND_SCHOOL} RuneCostID SpellMissileID PowerDisplayID
      EffectBonusCoefficient[3]:float DescriptionVariablesID Difficulty`,
  },
];

const SUMMON = 28;
// These auras keep the SpellClassMask that they affect in EffectItemType. 3.x has it there as a leftover.
const MODIFIER_AURAS = [107, 108, 109, 112];
const CREATE_ITEM = 24;
const ITEM_ON_DEATH = 86;

/** The columns that each of a spell's three effects has. */
const EFFECT_COLUMNS: ColumnSpecs = {
  Effect: enumByEra('What the effect does.', EFFECTS),
  EffectDieSides: 'The effect adds a roll of 1 to this number to its base points.',
  EffectBaseDice: 'The lowest roll of the die.',
  EffectDicePerLevel: 'Added to the die for each level of the caster.',
  EffectRealPointsPerLevel: "Added to the amount for each of the caster's levels past the spell's.",
  EffectBasePoints: 'The amount before the roll is added, so usually one less than the tooltip says.',
  EffectMechanic: { about: 'The mechanic of this effect alone.', reading: key('SpellMechanic') },
  ImplicitTargetA: enumByEra('Whom or where the effect hits.', IMPLICIT_TARGETS),
  ImplicitTargetB: enumByEra('A second target, often those around the place that A chose.', IMPLICIT_TARGETS),
  EffectRadiusIndex: { about: 'The size of its area.', reading: key('SpellRadius') },
  EffectAura: enumByEra('The aura, where the effect applies one.', AURAS),
  EffectAuraPeriod: {
    about: 'The time between ticks. Server code calls this one EffectAmplitude.',
    reading: MILLISECONDS,
  },
  EffectAmplitude:
    'A multiplier, such as the health gained for each point drained. For the time between ticks, see EffectAuraPeriod.',
  EffectChainTargets: 'How many targets a chain hits.',
  EffectChainAmplitude: 'What the amount is multiplied by at each jump of a chain.',
  EffectItemType: byEra(
    'The item that it creates. For a spell modifier, the SpellClassMask bits that it affects.',
    (era) => {
      const modifiers = when('EffectAura', MODIFIER_AURAS, flags());
      const items = [
        when('Effect', [CREATE_ITEM], key('Item')),
        when('EffectAura', [ITEM_ON_DEATH], key('Item')),
      ];
      return {
        vanilla: { cases: [modifiers] },
        burningCrusade: { cases: [modifiers, ...items] },
        wrath: { cases: [modifiers], reading: key('Item') },
      }[era];
    },
  ),
  EffectMiscValue: byEra(
    "An argument that depends on the effect or aura: a school, a stat, a skill, a server's creature …",
    (era) => ({ cases: miscValueCases(era) }),
  ),
  EffectMiscValueB: byEra('A second argument; for a summon, how the creature behaves.', () => ({
    cases: [when('Effect', [SUMMON], key('SummonProperties'))],
  })),
  EffectTriggerSpell: { about: 'The spell that it casts, procs or teaches.', reading: key('Spell') },
  EffectPointsPerCombo: 'Added to the amount for each combo point.',
  EffectSpellClassMaskA: untilWrath('The three SpellClassMask words that the first effect affects.', flags()),
  EffectSpellClassMaskB: untilWrath(
    'The three SpellClassMask words that the second effect affects.',
    flags(),
  ),
  EffectSpellClassMaskC: untilWrath('The three SpellClassMask words that the third effect affects.', flags()),
  EffectBonusCoefficient: "The share of the caster's spell power that is added.",
};

const FORMS = mask('SpellShapeshiftForm', {
  0x1: 'Cat Form',
  0x2: 'Tree Form',
  0x4: 'Travel Form',
  0x8: 'Aquatic Form',
  0x10: 'Bear Form',
  0x80: 'Dire Bear Form',
  0x8000: 'Ghost Wolf',
  0x10000: 'Battle Stance',
  0x20000: 'Defensive Stance',
  0x40000: 'Berserker Stance',
  0x8000000: 'Shadowform',
  0x20000000: 'Stealth',
  0x40000000: 'Moonkin Form',
  0x80000000: 'Spirit of Redemption',
});

// Stock spells have −2 in slots that they do not use, and servers pass over all that is not above 0.
const NO_REAGENT = when('Reagent', [-2], enumOf({ [-2]: 'None' }));

const HIGH_WORD = { about: 'The high word of the mask, for forms past 32.', reading: flags() };

/** The columns that say when a spell can be cast. */
const REQUIREMENT_COLUMNS: ColumnSpecs = {
  ShapeshiftMask: untilWrath('The forms and stances that it can be cast in.', FORMS),
  ShapeshiftMask_1: HIGH_WORD,
  ShapeshiftExclude: untilWrath('The forms and stances that it cannot be cast in.', FORMS),
  ShapeshiftExclude_1: HIGH_WORD,
  Targets: flagsByEra('What the player must pick to cast it.', TARGET_FLAGS),
  TargetCreatureType: untilWrath(
    'The kinds of creature that it works on. 0 is all.',
    orAll(CREATURE_TYPE_MASK),
  ),
  RequiresSpellFocus: { about: 'What must be near, such as an anvil.', reading: key('SpellFocusObject') },
  FacingCasterFlags: untilWrath(
    'Where the target must be.',
    flags({ 0x1: 'In front of caster = SPELL_FACING_FLAG_INFRONT' }),
  ),
  CasterAuraState: enumByEra('A state that the caster must be in.', AURA_STATES),
  TargetAuraState: enumByEra('A state that the target must be in.', AURA_STATES),
  ExcludeCasterAuraState: enumByEra('A state that the caster must not be in.', AURA_STATES),
  ExcludeTargetAuraState: enumByEra('A state that the target must not be in.', AURA_STATES),
  CasterAuraSpell: { about: 'An aura that the caster must have.', reading: key('Spell') },
  TargetAuraSpell: { about: 'An aura that the target must have.', reading: key('Spell') },
  ExcludeCasterAuraSpell: { about: 'An aura that the caster must not have.', reading: key('Spell') },
  ExcludeTargetAuraSpell: { about: 'An aura that the target must not have.', reading: key('Spell') },
  Totem: itemId('A tool that must be in the bags, and is not used up.'),
  Reagent: itemId('An item that is used up.').map((meaning) => ({ ...meaning, cases: [NO_REAGENT] })),
  ReagentCount: 'How many of each reagent are used up.',
  EquippedItemClass: untilWrath(
    'The class of item that must be equipped, or that it can enchant.',
    enumOf({ [-1]: 'None', ...ITEM_CLASSES }),
  ),
  EquippedItemSubclass: byEra('The kinds of that class that will do.', () => ({
    cases: [
      when('EquippedItemClass', [WEAPON], flagsOfValues(WEAPON_KINDS)),
      when('EquippedItemClass', [ARMOR], flagsOfValues(ARMOR_KINDS)),
    ],
  })),
  EquippedItemInvTypes: untilWrath('The slots that the item may be for.', flagsOfValues(INVENTORY_TYPES)),
  MaxTargetLevel: 'The highest level of target that it works on. 0 is any.',
  MinFactionID: { about: 'A faction that the caster needs standing with.', reading: key('Faction') },
  MinReputation: 'The rank needed with that faction, from 0 for Hated to 7 for Exalted.',
  RequiredTotemCategoryID: {
    about: 'A kind of tool that must be in the bags.',
    reading: key('TotemCategory'),
  },
  RequiredAreasID: [
    { builds: BURNING_CRUSADE, about: 'The area where it can be cast.', reading: key('AreaTable') },
    { builds: WRATH, about: 'The areas where it can be cast.', reading: key('AreaGroup') },
  ],
};

const PROCS = flagsByEra('The events that make its aura proc.', PROC_EVENTS);

export const SPELL: TableDefinition = defineTable({
  name: 'Spell',
  about: 'Every spell, ability, aura and recipe, each with up to three effects.',
  label: ['{Name_lang} ({NameSubtext_lang})', '{Name_lang}'],
  layouts: SPELL_LAYOUTS,
  columns: {
    ...REQUIREMENT_COLUMNS,
    ...EFFECT_COLUMNS,
    School: untilWrath('Its school of magic.', enumOf(SCHOOLS)),
    SchoolMask: { about: 'Its schools of magic.', reading: SCHOOL_MASK },
    Category: { about: 'The spells that it shares a cooldown with.', reading: key('SpellCategory') },
    DispelType: { about: 'What can dispel it.', reading: key('SpellDispelType') },
    Mechanic: {
      about: 'The mechanic that immunities look at, such as a stun.',
      reading: key('SpellMechanic'),
    },
    Attributes: untilWrath('Flags, word 0: SPELL_ATTR0 in server code.', ATTRIBUTES),
    AttributesEx: untilWrath('Flags, word 1: SPELL_ATTR1 in server code.', ATTRIBUTES_EX),
    AttributesExB: untilWrath('Flags, word 2: AttributesEx2 or SPELL_ATTR2 in server code.', ATTRIBUTES_EX_B),
    AttributesExC: untilWrath('Flags, word 3: AttributesEx3 or SPELL_ATTR3 in server code.', ATTRIBUTES_EX_C),
    AttributesExD: flagsByEra('Flags, word 4: AttributesEx4 or SPELL_ATTR4 in server code.', ATTRIBUTES_EX_D),
    AttributesExE: untilWrath('Flags, word 5: AttributesEx5 or SPELL_ATTR5 in server code.', ATTRIBUTES_EX_E),
    AttributesExF: flagsByEra('Flags, word 6: AttributesEx6 or SPELL_ATTR6 in server code.', ATTRIBUTES_EX_F),
    AttributesExG: untilWrath('Flags, word 7: AttributesEx7 or SPELL_ATTR7 in server code.', ATTRIBUTES_EX_G),
    CastingTimeIndex: { about: 'How long it takes to cast.', reading: key('SpellCastTimes') },
    RecoveryTime: { about: 'Its own cooldown.', reading: MILLISECONDS },
    CategoryRecoveryTime: {
      about: 'The cooldown that it puts on its whole category.',
      reading: MILLISECONDS,
    },
    StartRecoveryCategory: { about: 'Which global cooldown it is on.', reading: key('SpellCategory') },
    StartRecoveryTime: { about: 'The global cooldown that it starts.', reading: MILLISECONDS },
    InterruptFlags: untilWrath('What stops or delays the cast.', CAST_INTERRUPTS),
    AuraInterruptFlags: flagsByEra('What removes its aura.', AURA_INTERRUPTS),
    ChannelInterruptFlags: flagsByEra('What stops the channel.', AURA_INTERRUPTS),
    ProcFlags: PROCS,
    ProcTypeMask: PROCS,
    ProcChance: 'The chance to proc, in percent. Spells that do not roll usually have 101.',
    ProcCharges: 'How many procs use the aura up. 0 is no limit.',
    MaxLevel: 'The level at which it stops growing with the caster.',
    BaseLevel: 'The level from which it grows with the caster.',
    SpellLevel: 'The level of the spell itself.',
    DurationIndex: { about: 'How long it lasts.', reading: key('SpellDuration') },
    PowerType: enumByEra('The resource that it costs.', POWER_TYPES),
    ManaCost: 'Its cost, in any resource. Rage and runic power are stored in tenths.',
    ManaCostPerLevel: 'Added to the cost for each level.',
    ManaCostPct: "Its cost as a percentage of the caster's base mana or health.",
    ManaPerSecond: 'Its cost for each second that it lasts.',
    ManaPerSecondPerLevel: 'Added to the cost per second for each level.',
    RangeIndex: { about: 'How far it reaches.', reading: key('SpellRange') },
    Speed: "Its missile's speed in yards a second. 0 hits at once.",
    ModalNextSpell: { about: 'What the client casts next, such as Auto Shot.', reading: key('Spell') },
    CumulativeAura: 'How many times its aura stacks.',
    SpellVisualID: { about: 'How it looks and sounds.', reading: key('SpellVisual') },
    SpellIconID: key('SpellIcon'),
    ActiveIconID: { about: 'Its icon while it is active.', reading: key('SpellIcon') },
    NameSubtext_lang: 'The line under its name, usually the rank.',
    Description_lang:
      "Its tooltip. The client fills in $s1 (the first effect's amount), $d (the duration) and the like.",
    AuraDescription_lang: 'The tooltip of its aura.',
    SpellClassSet: untilWrath('Its family: the class whose talents can modify it.', SPELL_FAMILY),
    SpellClassMask: untilWrath('The bits by which modifiers of the same family pick it.', flags()),
    MaxTargets: 'The most targets that it hits. 0 is no limit.',
    DefenseType: untilWrath(
      'Which rules decide hits and crits: DmgClass in server code.',
      enumOf(
        prefixed('SPELL_DAMAGE_CLASS_', {
          0: 'None = NONE',
          1: 'Magic = MAGIC',
          2: 'Melee = MELEE',
          3: 'Ranged = RANGED',
        }),
      ),
    ),
    PreventionType: untilWrath(
      'What keeps it from being cast.',
      enumOf(
        prefixed('SPELL_PREVENTION_TYPE_', {
          0: 'None = NONE',
          1: 'Silence = SILENCE',
          2: 'Pacify = PACIFY',
        }),
      ),
    ),
    StanceBarOrder: 'Its place in the stance bar.',
    RuneCostID: { about: 'The runes that it costs.', reading: key('SpellRuneCost') },
    SpellMissileID: { about: 'The arc of an aimed missile.', reading: key('SpellMissile') },
    PowerDisplayID: { about: "How a vehicle's resource is shown.", reading: key('PowerDisplay') },
    DescriptionVariablesID: { about: 'Formulas for its tooltip.', reading: key('SpellDescriptionVariables') },
    Difficulty: {
      builds: WRATH,
      about: 'Its versions for each dungeon difficulty.',
      reading: key('SpellDifficulty'),
    },
  },
  serverNames: {
    DispelType: 'Dispel',
    AttributesExB: 'AttributesEx2',
    AttributesExC: 'AttributesEx3',
    AttributesExD: 'AttributesEx4',
    AttributesExE: 'AttributesEx5',
    AttributesExF: 'AttributesEx6',
    AttributesExG: 'AttributesEx7',
    ShapeshiftMask: 'Stances',
    ShapeshiftExclude: 'StancesNot',
    ExcludeCasterAuraState: 'CasterAuraStateNot',
    ExcludeTargetAuraState: 'TargetAuraStateNot',
    ProcTypeMask: 'ProcFlags',
    CumulativeAura: 'StackAmount',
    EquippedItemSubclass: 'EquippedItemSubClassMask',
    EquippedItemInvTypes: 'EquippedItemInventoryTypeMask',
    EffectDieSides: 'DieSides',
    EffectRealPointsPerLevel: 'RealPointsPerLevel',
    EffectBasePoints: 'BasePoints',
    ImplicitTargetA: 'EffectImplicitTargetA TargetA',
    ImplicitTargetB: 'EffectImplicitTargetB TargetB',
    EffectAura: 'EffectApplyAuraName ApplyAuraName',
    EffectAuraPeriod: 'Amplitude',
    EffectAmplitude: 'EffectValueMultiplier ValueMultiplier EffectMultipleValue',
    EffectChainTargets: 'EffectChainTarget ChainTarget',
    EffectItemType: 'ItemType',
    EffectMiscValue: 'MiscValue',
    EffectMiscValueB: 'MiscValueB',
    EffectTriggerSpell: 'TriggerSpell',
    EffectPointsPerCombo: 'EffectPointsPerComboPoint PointsPerComboPoint',
    EffectSpellClassMaskA: 'EffectSpellClassMask',
    EffectSpellClassMaskB: 'EffectSpellClassMask',
    EffectSpellClassMaskC: 'EffectSpellClassMask',
    SpellVisualID: 'SpellVisual',
    Name_lang: 'SpellName',
    NameSubtext_lang: 'Rank',
    AuraDescription_lang: 'ToolTip',
    ManaCostPct: 'ManaCostPercentage',
    SpellClassSet: 'SpellFamilyName',
    SpellClassMask: 'SpellFamilyFlags',
    MaxTargets: 'MaxAffectedTargets',
    DefenseType: 'DmgClass',
    EffectChainAmplitude: 'EffectDamageMultiplier DamageMultiplier',
    RequiredTotemCategoryID: 'TotemCategory',
    RequiredAreasID: 'AreaGroupId',
    EffectBonusCoefficient: 'EffectBonusMultiplier BonusMultiplier',
    DescriptionVariablesID: 'SpellDescriptionVariableID',
    Difficulty: 'SpellDifficultyId',
  },
});

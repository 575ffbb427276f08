import type { TableDefinition } from '../../table-definition';
import { enumByEra, flagsByEra, untilWrath, WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, flagsOfValues, key, MILLISECONDS } from '../notation/readings';
import { POWER_TYPES, SCHOOLS, SPELL_FAMILY } from '../shared-readings';
import { ATTRIBUTES, ATTRIBUTES_EX, ATTRIBUTES_EX_B, ATTRIBUTES_EX_C } from './attributes-0-to-3';
import { ATTRIBUTES_EX_D, ATTRIBUTES_EX_E, ATTRIBUTES_EX_F, ATTRIBUTES_EX_G } from './attributes-4-to-7';
import { EFFECT_COLUMNS } from './effect-columns';
import { REQUIREMENT_COLUMNS } from './requirement-columns';
import { SPELL_LAYOUTS, SPELL_ON_AZEROTHCORE } from './spell-layouts';
import { AURA_INTERRUPTS, CAST_INTERRUPTS, PROC_EVENTS } from './triggers';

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
    SchoolMask: { about: 'Its schools of magic.', reading: flagsOfValues(SCHOOLS) },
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
      enumOf({ 0: 'None', 1: 'Magic', 2: 'Melee', 3: 'Ranged' }),
    ),
    PreventionType: untilWrath(
      'What keeps it from being cast.',
      enumOf({ 0: 'None', 1: 'Silence', 2: 'Pacify' }),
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
  azerothCore: SPELL_ON_AZEROTHCORE,
});

import type { TableDefinition } from '../../schema';
import { enumByEra, untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, MILLISECONDS, prefixed } from '../notation/readings';
import { POWER_TYPES, soundId } from '../shared-readings';

const FORM = 'ID BonusActionBar Name_lang Flags CreatureType AttackIconID';

const FORM_FLAGS = flags(
  prefixed('SHAPESHIFT_FLAG_', {
    0x1: { name: 'Stance', about: 'Does not count as being shapeshifted.', constant: 'STANCE' },
    0x2: 'Cannot be toggled off = NOT_TOGGLEABLE',
    0x4: 'Persists through death = PERSIST_ON_DEATH',
    0x8: 'Can talk to NPCs = CAN_NPC_INTERACT',
    0x10: 'Uses no weapon = DONT_USE_WEAPON',
    0x20: 'Attack power from agility = AGILITY_ATTACK_BONUS',
    0x40: 'Can use equipped items = CAN_USE_EQUIPPED_ITEMS',
    0x80: 'Can use items = CAN_USE_ITEMS',
    0x100: 'Never left automatically = DONT_AUTO_UNSHIFT',
    0x200: {
      name: 'Counts as dead (doubtful)',
      about: 'So the constant says, but stock 3.3.5a sets it on cat, bear and moonkin.',
      constant: 'CONSIDERED_DEAD',
    },
    0x400: "Only the form's spells = CAN_ONLY_CAST_SHAPESHIFT_SPELLS",
    0x800: 'Ends at flight master = STANCE_CANCEL_AT_FLIGHTMASTER',
    0x1000: 'No emote sounds = NO_EMOTE_SOUNDS',
    0x2000: 'No teleport by area trigger = NO_TRIGGER_TELEPORT',
    0x4000: 'Cannot change equipment = CANNOT_CHANGE_EQUIPPED_ITEMS',
    0x8000: 'Pets return afterwards = RESUMMON_PETS_ON_UNSHIFT',
    0x10000: 'Cannot use objects = CANNOT_USE_GAME_OBJECTS',
  }),
);

const SUMMON_FLAGS = flags(
  prefixed('SUMMON_PROP_FLAG_', {
    0x1: 'Attacks summoner = ATTACK_SUMMONER',
    0x2: 'Joins the fight = ASSIST_COMBAT_SUMMON',
    0x4: 'Level is offset = USE_LEVEL_OFFSET',
    0x8: 'Gone when summoner dies = DESPAWN_ON_SUMMONER_DEATH',
    0x10: 'Seen by summoner only = ONLY_VISIBLE_TO_SUMMONER',
    0x20: 'Cannot be dismissed = CANNOT_DISMISS_PET',
    0x40: 'Demon timeout = USE_DEMON_TIMEOUT',
    0x80: 'Any number at once = UNLIMITED_SUMMONS',
    0x100: 'Keeps its own level = USE_CREATURE_LEVEL',
    0x200: "Joins summoner's spawn group = JOIN_SUMMONER_SPAWN_GROUP",
    0x400: 'Recasting does not dismiss = DO_NOT_TOGGLE',
    0x800: 'Gone when time is up = DESPAWN_WHEN_EXPIRED',
    0x1000: "Takes summoner's faction = USE_SUMMONER_FACTION",
    0x2000: 'Does not follow a rider = DO_NOT_FOLLOW_MOUNTED_SUMMONER',
    0x4000: 'Autocast is saved = SAVE_PET_AUTOCAST',
    0x8000: "Ignores summoner's phase = IGNORE_SUMMONER_PHASE",
  }),
);

const GLYPH_KINDS = enumOf({ 0: 'Major', 1: 'Minor' });

const GEM_COLOURS = enumOf({ 0: 'None', 1: 'Meta', 2: 'Red', 3: 'Yellow', 4: 'Blue' });

/** The tables that say what a spell needs, costs and brings about. */
export const SPELL_RULE_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'SpellShapeshiftForm',
    about: 'The forms and stances that a shapeshift aura can give.',
    label: ['{Name_lang}'],
    layouts: [
      { builds: '0.9.0.3807-1.12.2.6005', columns: FORM },
      {
        builds: '2.3.0.7561-3.3.5.12340',
        columns: `${FORM} CombatRoundTime CreatureDisplayID[4] PresetSpellID[8]`,
      },
    ],
    columns: {
      ID: "A form's bit in Spell's ShapeshiftMask is 1 << (ID − 1).",
      BonusActionBar: 'The action bar that replaces the main one. 0 keeps it.',
      Flags: untilWrath('What one can do in it.', FORM_FLAGS),
      CreatureType: {
        about: 'What one counts as in it. 0 and −1 change nothing.',
        reading: key('CreatureType'),
      },
      AttackIconID: { about: 'The icon of Attack while in it.', reading: key('SpellIcon') },
      CombatRoundTime: { about: "The time between its swings. 0 is the weapon's.", reading: MILLISECONDS },
      CreatureDisplayID: {
        about: "How it looks: the first for all, unless the second gives the Horde's.",
        reading: key('CreatureDisplayInfo'),
      },
      PresetSpellID: { about: 'The spells on its action bar.', reading: key('Spell') },
    },
    serverNames: {
      Flags: 'flags1',
      CombatRoundTime: 'attackSpeed',
      CreatureDisplayID_0: 'modelID_A',
      CreatureDisplayID_1: 'modelID_H',
      PresetSpellID: 'stanceSpell',
    },
  }),
  defineTable({
    name: 'SummonProperties',
    about: "How a summoned creature behaves. A Summon effect picks one in Spell's EffectMiscValueB.",
    label: ['{Control}, title: {Title}'],
    layouts: [{ builds: '2.4.3.8606-3.3.5.12340', columns: 'ID Control Faction Title Slot Flags' }],
    columns: {
      Control: untilWrath(
        'Who commands it.',
        enumOf(
          prefixed('SUMMON_CATEGORY_', {
            0: 'Wild = WILD SUMMON_PROP_GROUP_NONE',
            1: 'Ally = ALLY SUMMON_PROP_GROUP_GUARDIAN',
            2: 'Pet = PET SUMMON_PROP_GROUP_PETS',
            3: 'Possessed = PUPPET SUMMON_PROP_GROUP_CONTROLLABLE',
            4: 'Vehicle = VEHICLE SUMMON_PROP_GROUP_VEHICLE',
          }),
        ),
      ),
      Faction: {
        about: 'A template that replaces its own. This is not a Faction ID.',
        reading: key('FactionTemplate'),
      },
      Title: untilWrath(
        "What it is called under its name, as in Jaina's Guardian. Servers choose its behaviour by this too.",
        enumOf(
          prefixed('SUMMON_TYPE_', {
            0: 'None = NONE',
            1: 'Pet = PET',
            2: 'Guardian = GUARDIAN',
            3: 'Minion = MINION',
            4: 'Totem = TOTEM',
            5: 'Companion = MINIPET',
            6: 'Runeblade = GUARDIAN2',
            7: 'Construct = WILD2',
            8: 'Opponent = WILD3',
            9: 'Vehicle = VEHICLE',
            10: 'Mount = VEHICLE2',
            11: 'Lightwell = LIGHTWELL',
            12: 'Butler = JEEVES',
          }),
        ),
      ),
      Slot: untilWrath(
        'A new summon replaces the one in its slot.',
        enumOf({
          [-1]: 'Any free totem slot',
          0: 'None',
          1: 'Fire totem',
          2: 'Earth totem',
          3: 'Water totem',
          4: 'Air totem',
          5: 'Companion',
          6: 'Quest',
        }),
      ),
      Flags: untilWrath('How it lives and ends.', SUMMON_FLAGS),
    },
    serverNames: { Control: 'Category', Title: 'Type' },
  }),
  defineTable({
    name: 'SpellDifficulty',
    about: 'The versions of one spell for each difficulty of a dungeon or raid.',
    label: ['{DifficultySpellID}'],
    layouts: [{ builds: '3.3.0.10958-3.3.5.12340', columns: 'ID DifficultySpellID[4]' }],
    columns: {
      DifficultySpellID: {
        about: 'In a dungeon: normal, heroic. In a raid: 10, 25, 10 heroic, 25 heroic.',
        reading: key('Spell'),
      },
    },
    serverNames: { DifficultySpellID: 'SpellID' },
  }),
  defineTable({
    name: 'SpellDescriptionVariables',
    about: "Named formulas that a spell's tooltip uses as $<name>.",
    label: ['{Variables}'],
    layouts: [{ builds: '3.2.0.10192-3.3.5.12340', columns: 'ID Variables:string' }],
    columns: { Variables: 'One $name=formula on each line.' },
  }),
  defineTable({
    name: 'SpellFocusObject',
    about:
      "What a spell can need nearby, such as an anvil. The server's game objects say which one they are.",
    label: ['{Name_lang}'],
    layouts: [{ builds: '0.5.3.3368-3.3.5.12340', columns: 'ID Name_lang' }],
    columns: {},
  }),
  defineTable({
    name: 'SpellRuneCost',
    about: "The runes that a death knight's spell costs, and the runic power that it gives.",
    label: ['{Blood} blood, {Unholy} unholy, {Frost} frost'],
    layouts: [{ builds: '3.0.1.8714-3.3.5.12340', columns: 'ID Blood Unholy Frost RunicPower' }],
    columns: { RunicPower: 'The runic power gained, in tenths.' },
    serverNames: { Blood: 'RuneCost', Unholy: 'RuneCost', Frost: 'RuneCost', RunicPower: 'runePowerGain' },
  }),
  defineTable({
    name: 'SpellItemEnchantmentCondition',
    about: 'The gems that must be worn for a meta gem to work, as up to five comparisons.',
    label: ['{Lt_operandType_0} {Operator_0} {Rt_operand_0}'],
    layouts: [
      {
        builds: '2.0.0.5610-3.3.5.12340',
        columns:
          'ID Lt_operandType[5]:u8 Lt_operand[5] Operator[5]:u8 Rt_operandType[5]:u8 Rt_operand[5] Logic[5]:u8',
      },
    ],
    columns: {
      Lt_operandType: { about: 'The colour whose gems are counted.', reading: GEM_COLOURS },
      Operator: enumOf({ 0: 'None', 2: 'Fewer than', 3: 'More than', 5: 'At least' }),
      Rt_operandType: {
        about: 'The colour whose count it is compared with. Without one, Rt_operand is.',
        reading: GEM_COLOURS,
      },
      Rt_operand: 'The number that it is compared with.',
      Logic: '1 where the next comparison must hold too.',
    },
    serverNames: {
      Lt_operandType: 'Color',
      Operator: 'Comparator',
      Rt_operandType: 'CompareColor',
      Rt_operand: 'Value',
    },
  }),
  defineTable({
    name: 'OverrideSpellData',
    about: "Sets of spells that an aura puts in place of a player's action bar.",
    label: ['{Spells}'],
    layouts: [{ builds: '3.1.0.9767-3.3.5.12340', columns: 'ID Spells[10] Flags' }],
    columns: { Spells: key('Spell') },
    serverNames: { Spells: 'spellId' },
  }),
  defineTable({
    name: 'GlyphProperties',
    about: 'Glyphs: the passive spell of each, and the kind of slot that it fits.',
    label: ['{SpellID}'],
    layouts: [{ builds: '3.0.1.8622-3.3.5.12340', columns: 'ID SpellID GlyphSlotFlags SpellIconID' }],
    columns: {
      SpellID: { about: 'The aura that it gives.', reading: key('Spell') },
      GlyphSlotFlags: untilWrath("Despite the name, a number that must equal the slot's Type.", GLYPH_KINDS),
      SpellIconID: { about: 'The rune drawn in its slot.', reading: key('SpellIcon') },
    },
    serverNames: { GlyphSlotFlags: 'TypeFlags' },
  }),
  defineTable({
    name: 'GlyphSlot',
    about: "The slots of a character's glyph page.",
    label: ['{Type} slot {Tooltip}'],
    layouts: [{ builds: '3.0.1.8770-3.3.5.12340', columns: 'ID Type Tooltip' }],
    columns: {
      Type: untilWrath('The glyphs that fit it.', GLYPH_KINDS),
      Tooltip: 'Despite the name, its place on the page, from 1. 0 is unused.',
    },
    serverNames: { Type: 'TypeFlags', Tooltip: 'Order' },
  }),
  defineTable({
    name: 'TotemCategory',
    about: 'The kinds of tool that a spell can need in the bags, such as a totem, a rod or a hammer.',
    label: ['{Name_lang}'],
    layouts: [
      { builds: '2.0.0.5610-3.3.5.12340', columns: 'ID Name_lang TotemCategoryType TotemCategoryMask' },
    ],
    columns: {
      TotemCategoryType: untilWrath(
        'Only tools of one type can stand in for each other.',
        enumOf(
          prefixed('TOTEM_CATEGORY_TYPE_', {
            1: 'Knife = KNIFE',
            2: 'Totem = TOTEM',
            3: 'Rod = ROD',
            21: 'Pick = PICK',
            22: 'Stone = STONE',
            23: 'Hammer = HAMMER',
            24: 'Tool = SPANNER',
          }),
        ),
      ),
      TotemCategoryMask: {
        about: 'A tool will do if it has every bit of the one that is needed.',
        reading: flags(),
      },
    },
    serverNames: { TotemCategoryType: 'categoryType', TotemCategoryMask: 'categoryMask' },
  }),
  defineTable({
    name: 'PowerDisplay',
    about: "Other names and colours for a vehicle's resource bar, such as Pyrite and Steam.",
    label: ['{GlobalStringBaseTag}'],
    layouts: [
      {
        builds: '3.1.0.9767-3.3.5.12340',
        columns: 'ID ActualType GlobalStringBaseTag:string Red:u8 Green:u8 Blue:u8',
      },
    ],
    columns: {
      ActualType: enumByEra('The resource that it really is.', POWER_TYPES),
      GlobalStringBaseTag: "The variable in the interface's GlobalStrings.lua that holds its name.",
    },
    serverNames: { ActualType: 'PowerType' },
  }),
  defineTable({
    name: 'Resistances',
    about: 'The schools of magic, by their number.',
    label: ['{Name_lang}'],
    layouts: [{ builds: '0.5.3.3368-3.3.5.12340', columns: 'ID Flags FizzleSoundID Name_lang' }],
    columns: {
      Flags: untilWrath('What resists it.', flags({ 0x1: 'Armor' })),
      FizzleSoundID: soundId('Played when a cast of this school fails.'),
    },
  }),
  defineTable({
    name: 'SpellAuraNames',
    about: "Names for Spell's auras. The file is empty in 1.12.",
    label: ['{Name_lang}'],
    layouts: [
      {
        builds: '0.5.3.3368-1.12.3.6141',
        columns: 'EnumID SpecialMiscValue Globalstrings_tag:string Name_lang',
      },
    ],
    columns: {},
  }),
  defineTable({
    name: 'SpellEffectNames',
    about: "Names for Spell's effects. The file is empty in 1.12.",
    label: ['{Name_lang}'],
    layouts: [{ builds: '0.5.3.3368-1.12.3.6141', columns: 'EnumID Name_lang' }],
    columns: {},
  }),
];

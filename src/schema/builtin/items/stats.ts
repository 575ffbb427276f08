import type { TableDefinition } from '../../schema';
import { untilWrath, VANILLA_TO_WRATH } from '../eras';
import { defineTable, type ColumnSpecs } from '../notation/define-table';
import { enumOf, flags, key, prefixed, when } from '../notation/readings';
import { describeEach } from '../shared-readings';
import { ITEM_STATS } from './item-kinds';

const ENCHANTMENT = key('SpellItemEnchantment');
const SUFFIX = 'ID Name_lang InternalName:string';

const SOCKET_COLORS = flags(
  prefixed('SOCKET_COLOR_', {
    0x1: 'Meta = META',
    0x2: 'Red = RED',
    0x4: 'Yellow = YELLOW',
    0x8: 'Blue = BLUE',
  }),
);

function budgets(column: string): ColumnSpecs {
  return describeEach(column, (slots) => `For ${slots}.`, [
    'head, chest, legs and two-handed weapons',
    'shoulders, waist, feet, hands and trinkets',
    'neck, wrists, fingers, back, shields and held items',
    'one-handed weapons',
    'ranged and thrown weapons',
  ]);
}

/** The stored columns of ScalingStatValues, each with the bit of an item's ScalingStatValue that picks it. */
const SCALING_BITS: Readonly<Record<string, string>> = {
  ShoulderBudget: '0x1',
  TrinketBudget: '0x2',
  WeaponBudget1H: '0x4',
  RangedBudget: '0x10',
  ClothShoulderArmor: '0x20',
  LeatherShoulderArmor: '0x40',
  MailShoulderArmor: '0x80',
  PlateShoulderArmor: '0x100',
  WeaponDPS1H: '0x200',
  WeaponDPS2H: '0x400',
  SpellcasterDPS1H: '0x800',
  SpellcasterDPS2H: '0x1000',
  RangedDPS: '0x2000',
  WandDPS: '0x4000',
  SpellPower: '0x8000',
  PrimaryBudget: '0x8',
  TertiaryBudget: '0x40000',
  ClothCloakArmor: '0x80000',
  ClothChestArmor: '0x100000',
  LeatherChestArmor: '0x200000',
  MailChestArmor: '0x400000',
  PlateChestArmor: '0x800000',
};

/** The stats that items get from gems, random suffixes and their wearer's level. */
export const STAT_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'GemProperties',
    about: "What a gem gives, and the sockets that it matches. An item's GemProperties is one of these.",
    label: ['{Enchant_ID}'],
    layouts: [{ builds: '2.0.0.5610-3.3.5.12340', columns: 'ID Enchant_ID Maxcount_inv Maxcount_item Type' }],
    columns: {
      Enchant_ID: ENCHANTMENT,
      Maxcount_inv: 'How many a character may wear. 0 is no limit.',
      Maxcount_item: 'How many one item may hold. 0 is no limit.',
      Type: untilWrath('The sockets that it matches: an orange gem is red and yellow.', SOCKET_COLORS),
    },
    serverNames: { Enchant_ID: 'spellitemenchantement', Type: 'color' },
  }),
  defineTable({
    name: 'ItemRandomProperties',
    about: 'Random suffixes with fixed amounts, such as "of the Monkey" with +3 Agility and +3 Stamina.',
    label: [
      '{Name_lang} ({Enchantment_0}, {Enchantment_1})',
      '{Name_lang} ({Enchantment_0})',
      '{Name_lang}',
      '{Name}',
    ],
    layouts: [{ builds: '0.5.5.3494-4.3.4.15595', columns: 'ID Name:string Enchantment[5] Name_lang' }],
    columns: { Name: 'Its internal name.', Enchantment: ENCHANTMENT },
    serverNames: { Name: 'InternalName' },
  }),
  defineTable({
    name: 'ItemRandomSuffix',
    about: "Random suffixes whose amounts grow with the item's level and quality.",
    label: ['{Name_lang}', '{InternalName}'],
    layouts: [
      { builds: '2.0.0.5665-2.4.3.8606', columns: `${SUFFIX} Enchantment[3] AllocationPct[3]` },
      { builds: '3.0.1.8303-4.3.4.15595', columns: `${SUFFIX} Enchantment[5] AllocationPct[5]` },
    ],
    columns: {
      Enchantment: ENCHANTMENT,
      AllocationPct: "The enchantment's share of the points in RandPropPoints. 10,000 is all of them.",
    },
  }),
  defineTable({
    name: 'RandPropPoints',
    about: "The points that a random suffix shares out, by quality and slot. The ID is the item's level.",
    label: ['Item level {ID}'],
    layouts: [{ builds: '2.0.0.5665-4.3.4.15595', columns: 'ID Epic[5] Superior[5] Good[5]' }],
    columns: { ...budgets('Epic'), ...budgets('Superior'), ...budgets('Good') },
    serverNames: {
      ID: 'itemLevel',
      Epic: 'EpicPropertiesPoints',
      Superior: 'RarePropertiesPoints',
      Good: 'UncommonPropertiesPoints',
    },
  }),
  defineTable({
    name: 'ScalingStatDistribution',
    about:
      "The stats of an heirloom, as shares of the points that ScalingStatValues gives for its wearer's level.",
    label: [
      '{StatID_0:filled}, {StatID_1:filled}, {StatID_2:filled}',
      '{StatID_0:filled}, {StatID_1:filled}',
      '{StatID_0:filled}',
    ],
    layouts: [{ builds: '3.0.1.8471-4.0.0.12122', columns: 'ID StatID[10] Bonus[10] Maxlevel' }],
    columns: {
      StatID: {
        builds: VANILLA_TO_WRATH,
        // Unused slots hold 0 as well as −1, and 0 is otherwise mana.
        cases: [
          when('StatID', [-1], enumOf({ [-1]: 'None' })),
          when('Bonus', [0], enumOf({ ...ITEM_STATS.wrath, 0: 'None' })),
        ],
        reading: enumOf(ITEM_STATS.wrath),
      },
      Bonus: "The stat's share of the points. 10,000 is all of them.",
      Maxlevel: 'The level at which it stops growing.',
    },
    serverNames: { StatID: 'StatMod', Bonus: 'Modifier' },
  }),
  defineTable({
    name: 'ScalingStatValues',
    about: "An heirloom's stat points, armor and damage at each level of its wearer.",
    label: ['Level {Charlevel}'],
    layouts: [
      { builds: '3.3.5.12213-4.0.0.12319', columns: `ID Charlevel ${Object.keys(SCALING_BITS).join(' ')}` },
    ],
    columns: Object.fromEntries(
      Object.entries(SCALING_BITS).map(([column, bit]) => [
        column,
        `For items whose ScalingStatValue has ${bit}.`,
      ]),
    ),
    serverNames: { Charlevel: 'Level', PrimaryBudget: 'ssdMultiplier2', TertiaryBudget: 'ssdMultiplier3' },
  }),
];

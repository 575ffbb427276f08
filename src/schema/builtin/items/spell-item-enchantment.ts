import type { TableDefinition } from '../../schema';
import { byEra, enumByEra, growing, untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, prefixed, when } from '../notation/readings';
import { itemId, SCHOOLS } from '../shared-readings';
import { ITEM_STATS } from './item-kinds';

const EFFECTS = growing(
  prefixed('ITEM_ENCHANTMENT_TYPE_', {
    0: 'None = NONE',
    1: 'Spell on hit = COMBAT_SPELL',
    2: 'Weapon damage = DAMAGE',
    3: 'Spell while equipped = EQUIP_SPELL',
    4: 'Resistance = RESISTANCE',
  }),
  prefixed('ITEM_ENCHANTMENT_TYPE_', {
    5: 'Stat = STAT',
    6: 'Damage per second = TOTEM',
  }),
  prefixed('ITEM_ENCHANTMENT_TYPE_', {
    7: 'Spell on use = USE_SPELL',
    8: 'Prismatic socket = PRISMATIC_SOCKET',
  }),
);

const COMMON = 'Effect[3] EffectPointsMin[3] EffectPointsMax[3] EffectArg[3] Name_lang ItemVisual Flags';

export const SPELL_ITEM_ENCHANTMENT: TableDefinition = defineTable({
  name: 'SpellItemEnchantment',
  about: 'Enchantments, poisons, gem bonuses and random suffixes, each with up to three effects.',
  label: ['{Name_lang}'],
  layouts: [
    { builds: '0.5.5.3494-1.12.3.6141', columns: `ID ${COMMON}` },
    { builds: '2.0.0.6080-2.4.3.8606', columns: `ID ${COMMON} Src_itemID Condition_ID` },
    {
      builds: '3.1.0.9767-3.3.5.12340',
      columns: `ID Charges ${COMMON} Src_itemID Condition_ID RequiredSkillID RequiredSkillRank MinLevel`,
    },
  ],
  columns: {
    Charges: 'How many procs use it up. 0 is no limit.',
    Effect: enumByEra('What the effect does.', EFFECTS),
    EffectPointsMin: "The effect's amount; for a spell on hit, its chance.",
    EffectPointsMax: "The top of the amount's range.",
    EffectArg: byEra('The spell, school or stat of the effect. The physical school is armor.', (era) => ({
      cases: [
        when('Effect', [1, 3, 7], key('Spell')),
        when('Effect', [4], enumOf(SCHOOLS)),
        when('Effect', [5], enumOf(ITEM_STATS[era])),
      ],
    })),
    Name_lang: "The green line in the item's tooltip.",
    ItemVisual: { about: 'The glow on a weapon.', reading: key('ItemVisuals') },
    Flags: untilWrath(
      'How it behaves on the item.',
      flags({ 0x1: 'Binds the item', 0x2: 'Not logged', 0x4: 'Main hand only', 0x8: 'Kept in arenas' }),
    ),
    Src_itemID: itemId('The gem that gives it.'),
    Condition_ID: { about: 'The gems that a meta gem needs.', reading: key('SpellItemEnchantmentCondition') },
    RequiredSkillID: { about: 'A profession that the wearer needs.', reading: key('SkillLine') },
    RequiredSkillRank: 'The skill needed in that profession.',
    MinLevel: 'The level that the wearer needs.',
  },
  serverNames: {
    Effect: 'type',
    EffectPointsMin: 'amount',
    EffectArg: 'spellid',
    Name_lang: 'description',
    ItemVisual: 'aura_id',
    Flags: 'slot',
    Src_itemID: 'GemID',
    Condition_ID: 'EnchantmentCondition',
    RequiredSkillID: 'requiredSkill',
    RequiredSkillRank: 'requiredSkillValue',
    MinLevel: 'requiredLevel',
  },
});

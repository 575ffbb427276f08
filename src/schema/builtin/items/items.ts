import type { TableDefinition } from '../../schema';
import { byEra, untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, key, when } from '../notation/readings';
import { itemId } from '../shared-readings';
import { INVENTORY_TYPES, ITEM_CLASSES, MATERIALS, SUBCLASSES } from './item-kinds';

const BY_CLASS = Object.entries(SUBCLASSES).map(([id, kinds]) =>
  when('ClassID', [Number(id)], enumOf(kinds)),
);

const LOOK = 'DisplayInfoID InventoryType SheatheType';

export const ITEM: TableDefinition = defineTable({
  name: 'Item',
  about: 'What the client knows of an item before it asks the server, which has the names and stats.',
  // The client has no names for items, so a label must not pass for one.
  label: ['Item ({ClassID}: {SubclassID:named})', 'Item ({ClassID})', 'Item ({InventoryType})'],
  layouts: [
    { builds: '2.4.0.8089-3.0.1.8885', columns: `ID ${LOOK}` },
    {
      builds: '3.0.2.9056-5.4.8.18414',
      columns: `ID ClassID SubclassID Sound_override_subclassID Material ${LOOK}`,
    },
  ],
  columns: {
    ClassID: { about: 'The broad kind of item.', reading: enumOf(ITEM_CLASSES) },
    SubclassID: byEra('The kind within its class, as listed in ItemSubClass.', () => ({ cases: BY_CLASS })),
    Sound_override_subclassID: 'The subclass whose sounds it makes. −1 is its own.',
    Material: {
      about: 'What it sounds like when moved.',
      reading: key('Material', { whileClosed: enumOf(MATERIALS) }),
    },
    DisplayInfoID: { about: 'Its icon and models.', reading: key('ItemDisplayInfo') },
    InventoryType: { about: 'Where it is worn.', reading: enumOf(INVENTORY_TYPES) },
    SheatheType: untilWrath(
      'Where it goes when put away.',
      enumOf({ 0: 'None', 1: 'Back, point down', 2: 'Back, point up', 3: 'Hip', 4: 'Back, as a shield' }),
    ),
  },
  serverNames: { Sound_override_subclassID: 'SoundOverrideSubclassID' },
});

export const ITEM_SET: TableDefinition = defineTable({
  name: 'ItemSet',
  about: 'Sets of items, and the bonuses for wearing several.',
  label: ['{Name_lang}'],
  layouts: [
    {
      builds: '1.11.0.5344-5.4.8.18273',
      columns: 'ID Name_lang ItemID[17] SetSpellID[8] SetThreshold[8] RequiredSkill RequiredSkillRank',
    },
  ],
  columns: {
    ItemID: itemId('The pieces of the set.'),
    SetSpellID: { about: 'The bonuses.', reading: key('Spell') },
    SetThreshold: 'How many pieces each bonus needs.',
    RequiredSkill: { about: 'A profession that the bonuses need.', reading: key('SkillLine') },
    RequiredSkillRank: 'The skill needed in that profession.',
  },
  serverNames: {
    SetSpellID: 'spells',
    SetThreshold: 'items_to_triggerspell',
    RequiredSkill: 'required_skill_id',
    RequiredSkillRank: 'required_skill_value',
  },
});

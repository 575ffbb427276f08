import type { TableDefinition } from '../../table-definition';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, mask } from '../notation/readings';

export const CREATURE_TYPE: TableDefinition = defineTable({
  name: 'CreatureType',
  about: 'The broad kinds of creature, such as Beast and Undead.',
  label: ['{Name_lang}'],
  layouts: [{ builds: '0.5.5.3494-6.2.4.21742', columns: 'ID Name_lang Flags' }],
  columns: { Flags: untilWrath('How the client treats them.', flags({ 0x1: 'Skipped by tab targeting' })) },
  azerothCore: { unsigned: [] },
});

const FAMILY = 'ID MinScale:float MinScaleLevel MaxScale:float MaxScaleLevel SkillLine[2] PetFoodMask';

const FOODS = mask('ItemPetFood', {
  0x1: 'Meat',
  0x2: 'Fish',
  0x4: 'Cheese',
  0x8: 'Bread',
  0x10: 'Fungus',
  0x20: 'Fruit',
  0x40: 'Raw meat',
  0x80: 'Raw fish',
});

export const CREATURE_FAMILY: TableDefinition = defineTable({
  name: 'CreatureFamily',
  about: "The families of hunters' pets and warlocks' demons.",
  label: ['{Name_lang}'],
  layouts: [
    { builds: '0.9.0.3807-3.0.1.8471', columns: `${FAMILY} Name_lang IconFile:string` },
    {
      builds: '3.0.1.8622-6.2.4.21742',
      columns: `${FAMILY} PetTalentType CategoryEnumID Name_lang IconFile:string`,
    },
  ],
  columns: {
    MinScale: "A pet's size at MinScaleLevel.",
    MaxScale: "A pet's size at MaxScaleLevel.",
    SkillLine: { about: 'The skills that hold its abilities.', reading: key('SkillLine') },
    PetFoodMask: { about: 'What it eats.', reading: FOODS },
    PetTalentType: {
      about: 'Its talent tree.',
      reading: enumOf({ [-1]: 'None', 0: 'Ferocity', 1: 'Tenacity', 2: 'Cunning' }),
    },
    CategoryEnumID: "Its bit number in Talent's CategoryMask.",
  },
  azerothCore: { unsigned: [] },
});

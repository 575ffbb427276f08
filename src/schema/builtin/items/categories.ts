import type { Reading } from '../../meaning';
import type { TableDefinition } from '../../schema';
import { untilWrath, VANILLA_TO_WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, flagsOfValues, key, prefixed, when } from '../notation/readings';
import { ARMOR, ARMOR_KINDS, WEAPON, WEAPON_KINDS } from './item-kinds';

const CLASS: Reading = key('ItemClass', { column: 'ClassID', zeroIsRow: true });

/** The kinds that items are sorted into. */
export const CATEGORY_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'ItemClass',
    about: 'The broad kinds of item, such as Weapon and Recipe.',
    label: ['{ClassName_lang}'],
    layouts: [{ builds: '0.5.3.3368-3.3.5.12340', columns: '*ClassID SubclassMapID Flags ClassName_lang' }],
    columns: { Flags: { builds: VANILLA_TO_WRATH, reading: flags({ 0x1: 'Weapon' }) } },
  }),
  defineTable({
    name: 'ItemSubClass',
    about: 'The kinds within each class of item, and how weapons of each kind are handled.',
    label: ['{VerboseName_lang}', '{DisplayName_lang}'],
    layouts: [
      {
        builds: '0.5.3.3368-3.3.5.12340',
        columns: `ClassID SubClassID PrerequisiteProficiency PostrequisiteProficiency Flags DisplayFlags
          WeaponParrySeq WeaponReadySeq WeaponAttackSeq WeaponSwingSize DisplayName_lang VerboseName_lang`,
      },
    ],
    columns: {
      ClassID: CLASS,
      PrerequisiteProficiency: "A two-handed weapon's one-handed subclass. −1 is none.",
      PostrequisiteProficiency: "A one-handed weapon's two-handed subclass. −1 is none.",
      Flags: untilWrath(
        'How it is used.',
        flags({
          0x1: 'Can parry',
          0x2: 'Gripped',
          0x4: 'Unarmed',
          0x8: 'Rifle',
          0x10: 'Thrown',
          0x20: 'Ranged, in the right hand',
          0x40: 'Needs no quiver',
          0x80: 'Shoots ammunition',
          0x100: 'No attack power',
          0x200: 'Listed by slot',
        }),
      ),
      DisplayFlags: untilWrath(
        'How it is shown.',
        flags({ 0x1: 'Not in tooltips', 0x2: 'Not in the auction house', 0x4: 'Bag counts its contents' }),
      ),
      WeaponParrySeq: untilWrath(
        'The animation of a parry.',
        enumOf({ 0: 'Two-handed', 1: 'Polearm', 2: 'One-handed', 3: 'Unarmed' }),
      ),
      WeaponReadySeq: untilWrath(
        'The stance in combat.',
        enumOf({ 0: 'Two-handed', 1: 'Polearm', 2: 'One-handed', 3: 'Bow', 4: 'Rifle', 5: 'Thrown' }),
      ),
      WeaponAttackSeq: untilWrath(
        'The animation of an attack.',
        enumOf({ 0: 'Two-handed', 1: 'Polearm', 2: 'Bow', 3: 'One-handed', 4: 'Rifle', 5: 'Thrown' }),
      ),
      WeaponSwingSize: untilWrath('The sound of a swing.', enumOf({ 0: 'Light', 1: 'Medium', 2: 'Heavy' })),
    },
  }),
  defineTable({
    name: 'ItemSubClassMask',
    about: 'Names for groups of subclasses, as in a tooltip\'s "Requires Melee Weapon".',
    label: ['{Name_lang}'],
    layouts: [{ builds: '0.5.5.3494-3.3.5.12340', columns: 'ClassID Mask Name_lang' }],
    columns: {
      ClassID: CLASS,
      Mask: {
        cases: [
          when('ClassID', [WEAPON], flagsOfValues(WEAPON_KINDS)),
          when('ClassID', [ARMOR], flagsOfValues(ARMOR_KINDS)),
        ],
        reading: flags(),
      },
    },
  }),
  defineTable({
    name: 'ItemBagFamily',
    about: "What special bags hold. From 2.x an item's BagFamily has bit ID − 1 for each of these.",
    label: ['{Name_lang}'],
    layouts: [{ builds: '1.9.0.4937-4.3.4.15595', columns: 'ID Name_lang' }],
    columns: {},
  }),
  defineTable({
    name: 'ItemLimitCategory',
    about: 'Groups of items of which a character may have or wear only so many.',
    label: ['{Name_lang}'],
    layouts: [{ builds: '3.0.1.8391-4.3.4.15595', columns: 'ID Name_lang Quantity Flags' }],
    columns: {
      Flags: untilWrath(
        'What is counted.',
        enumOf(prefixed('ITEM_LIMIT_CATEGORY_MODE_', { 0: 'Owned = HAVE', 1: 'Equipped = EQUIP' })),
      ),
    },
    serverNames: { Quantity: 'maxCount', Flags: 'mode' },
  }),
  defineTable({
    name: 'ItemPetFood',
    about: "The kinds of food that hunters' pets eat.",
    label: ['{Name_lang}'],
    layouts: [{ builds: '0.9.0.3807-4.3.4.15595', columns: 'ID Name_lang' }],
    columns: {},
  }),
  defineTable({
    name: 'LockType',
    about: 'The ways to open something, such as lockpicking, herbalism and mining.',
    label: ['{Name_lang}'],
    layouts: [
      {
        builds: '0.7.0.3694-4.3.4.15595',
        columns: 'ID Name_lang ResourceName_lang Verb_lang CursorName:string',
      },
    ],
    columns: {
      ResourceName_lang: 'What the things opened this way are called.',
      CursorName: 'The name of a picture in Interface\\Cursor.',
    },
  }),
];

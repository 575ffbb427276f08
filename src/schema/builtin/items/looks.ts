import type { TableDefinition } from '../../schema';
import { untilWrath, VANILLA_TO_WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key } from '../notation/readings';
import { describeEach, soundId } from '../shared-readings';
import { MATERIALS } from './item-kinds';

const MODELS = 'ID ModelName[2]:string ModelTexture[2]:string';
const BODY =
  'GeosetGroup[3] Flags SpellVisualID GroupSoundIndex HelmetGeosetVisID[2] Texture[8]:string ItemVisual';

/** How items look and sound. */
export const LOOK_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'ItemDisplayInfo',
    about: "An item's icon, models and textures. An item's display ID in a server database is one of these.",
    label: [
      '{InventoryIcon}',
      '{ModelName_0}',
      '{Texture_3}',
      '{Texture_5}',
      '{Texture_6}',
      '{Texture_2}',
      '{Texture_1}',
      '{ModelTexture_0}',
    ],
    layouts: [
      { builds: '0.9.0.3807-2.3.3.7799', columns: `${MODELS} InventoryIcon:string ${BODY}` },
      {
        builds: '2.4.2.8278-4.3.4.15595',
        columns: `${MODELS} InventoryIcon[2]:string ${BODY} ParticleColorID`,
      },
    ],
    columns: {
      ModelName: 'A model in Item\\ObjectComponents. Shoulders have two: left, then right.',
      ModelTexture: "That model's texture. A cloak has a texture and no model.",
      InventoryIcon: 'The name of a picture in Interface\\Icons.',
      GeosetGroup:
        "The variants of the wearer's model that it shows, such as sleeves, boot tops or a robe's skirt.",
      Flags: untilWrath(
        'How it is drawn.',
        flags({ 0x1: 'Shows the guild emblem', 0x4: 'Hides trousers and belt' }),
      ),
      SpellVisualID: { about: 'How a ranged weapon shoots.', reading: key('SpellVisual') },
      GroupSoundIndex: untilWrath('What it sounds like in a bag.', key('ItemGroupSounds')),
      HelmetGeosetVisID: untilWrath(
        'What a helmet hides: on males, then on females.',
        key('HelmetGeosetVisData'),
      ),
      ...describeEach('Texture', (part) => `Painted on the ${part}, from Item\\TextureComponents.`, [
        'upper arm',
        'lower arm',
        'hand',
        'upper torso',
        'lower torso',
        'upper leg',
        'lower leg',
        'foot',
      ]),
      ItemVisual: untilWrath('Its own glow.', key('ItemVisuals')),
      ParticleColorID: key('ParticleColor'),
    },
  }),
  defineTable({
    name: 'ItemVisuals',
    about: "A weapon's glow, made of up to five effects.",
    label: ['{Slot_0}', '{Slot_1}', '{Slot_2}', '{Slot_3}', '{Slot_4}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID Slot[5]' }],
    columns: {
      Slot: untilWrath(
        "The effect at each of the weapon's points. Some stock cells hold leftovers.",
        key('ItemVisualEffects'),
      ),
    },
  }),
  defineTable({
    name: 'ItemVisualEffects',
    about: "The models that weapons' glows are made of.",
    label: ['{Model:file}'],
    layouts: [{ builds: '0.5.3.3368-5.4.8.18414', columns: 'ID Model:string' }],
    columns: {},
  }),
  defineTable({
    name: 'ItemGroupSounds',
    about: 'The sounds of handling an item in a bag.',
    label: ['{Sound_0}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID Sound[4]' }],
    columns: { Sound: soundId(), Sound_0: soundId('Picking it up.'), Sound_1: soundId('Putting it down.') },
  }),
  defineTable({
    name: 'Material',
    about: 'What items are made of, which decides how they sound.',
    label: ['{ID:named}'],

    layouts: [
      { builds: '0.5.3.3368-2.0.6.6337', columns: 'ID Flags FoleySoundID' },
      { builds: '2.1.0.6692-4.3.4.15595', columns: 'ID Flags FoleySoundID SheatheSoundID UnsheatheSoundID' },
    ],
    columns: {
      ID: enumOf(MATERIALS),
      Flags: { builds: VANILLA_TO_WRATH, reading: flags({ 0x1: 'Metal', 0x2: 'Plate', 0x4: 'Chain' }) },
      FoleySoundID: soundId('The rustle of armor as its wearer moves.'),
      SheatheSoundID: soundId(),
      UnsheatheSoundID: soundId(),
    },
    dbdNames: { ID: 'MaterialID' },
  }),
  defineTable({
    name: 'PaperDollItemFrame',
    about: "The equipment and bag slots of the character's window.",
    label: ['{ItemButtonName}'],
    layouts: [
      { builds: '0.5.3.3368-3.3.5.12340', columns: 'ItemButtonName:string SlotIcon:string SlotNumber' },
    ],
    columns: {
      SlotIcon: 'The picture of the empty slot.',
      SlotNumber: "Its number in the interface, which is one more than the server's.",
    },
  }),
];

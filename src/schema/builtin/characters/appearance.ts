import type { TableDefinition } from '../../schema';
import { untilWrath, VANILLA_TO_WRATH, WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, prefixed, type Terms } from '../notation/readings';
import { INVENTORY_TYPES } from '../items/item-kinds';
import { itemId, RACE_MASK, SEX } from '../shared-readings';

const RACE = key('ChrRaces');
const OUTFIT = 'ID RaceID:i8 ClassID:i8 SexID:i8 OutfitID:i8';
const FACIAL_HAIR = 'RaceID SexID VariationID';

const SECTIONS: Terms = prefixed('SECTION_TYPE_', {
  0: 'Skin = SKIN',
  1: 'Face = FACE',
  2: 'Facial hair = FACIAL_HAIR',
  3: 'Hair = HAIR',
  4: 'Underwear = UNDERWEAR',
});

/** What a new character can be, and how characters look. */
export const APPEARANCE_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'CharBaseInfo',
    about: 'The pairs of race and class that character creation offers. Each also needs a CharStartOutfit.',
    label: ['{RaceID} {ClassID}'],
    layouts: [{ builds: '0.7.0.3694-3.3.5.12340', columns: 'RaceID:i8 ClassID:i8' }],
    columns: { RaceID: RACE, ClassID: key('ChrClasses') },
  }),
  defineTable({
    name: 'CharStartOutfit',
    about: 'What a new character of each race, class and sex wears and carries.',
    label: ['{RaceID} {ClassID}, {SexID}'],
    layouts: [
      {
        builds: '0.5.3.3368-2.4.3.8606',
        columns: `${OUTFIT} ItemID[12] DisplayItemID[12] InventoryType[12]`,
      },
      {
        builds: '3.0.1.8303-4.0.0.11927',
        columns: `${OUTFIT} ItemID[24] DisplayItemID[24] InventoryType[24]`,
      },
    ],
    columns: {
      RaceID: RACE,
      ClassID: key('ChrClasses'),
      SexID: SEX,
      OutfitID: 'Which of several outfits it is. Stock has only 0.',
      ItemID: itemId('What the server gives. 0 and −1 are empty slots.'),
      DisplayItemID: { about: 'How it looks at character creation.', reading: key('ItemDisplayInfo') },
      InventoryType: {
        about: 'Where it is worn at character creation.',
        reading: enumOf({ [-1]: 'None', ...INVENTORY_TYPES }),
      },
    },
    serverNames: {
      RaceID: 'Race',
      ClassID: 'Class',
      SexID: 'Gender',
      DisplayItemID: 'ItemDisplayId',
      InventoryType: 'ItemInventorySlot',
    },
  }),
  defineTable({
    name: 'CharSections',
    about:
      "The textures behind each choice of skin, face, hair and underwear, for players' races and others.",
    label: ['{RaceID}, {SexID}: {BaseSection} {VariationIndex}, colour {ColorIndex}'],
    layouts: [
      {
        builds: '0.6.0.3592-3.0.1.8634',
        columns: 'ID RaceID SexID BaseSection VariationIndex ColorIndex TextureName[3]:string Flags',
      },
      {
        builds: '3.0.1.8681-4.3.4.15595',
        columns: 'ID RaceID SexID BaseSection TextureName[3]:string Flags VariationIndex ColorIndex',
      },
    ],
    columns: {
      RaceID: RACE,
      SexID: SEX,
      BaseSection: untilWrath('The part of the body.', enumOf(SECTIONS)),
      TextureName:
        'Skin: body, extra. Face and facial hair: lower, upper. Hair: hair, lower and upper scalp.',
      Flags: [
        {
          builds: '0.6.0.3592-3.0.1.8634',
          about: 'Who can have it.',
          reading: flags({ 0x1: 'Not for players = SECTION_FLAG_UNAVAILABLE' }),
        },
        {
          builds: WRATH,
          about: 'Who can have it.',
          reading: flags({
            0x1: 'Character creation = SECTION_FLAG_PLAYER',
            0x2: 'Barber shop',
            0x4: 'Death knights only = SECTION_FLAG_DEATH_KNIGHT',
            0x8: 'NPC skin',
            0x10: 'Ordinary look',
          }),
        },
      ],
      VariationIndex: 'Which face or style it is, from 0.',
      ColorIndex: 'Which skin or hair colour it is, from 0.',
    },
    serverNames: {
      RaceID: 'Race',
      SexID: 'Gender',
      BaseSection: 'GenType',
      VariationIndex: 'Type',
      ColorIndex: 'Color',
    },
  }),
  defineTable({
    name: 'CharHairGeosets',
    about: "The part of a race's model that each hairstyle shows.",
    label: ['{RaceID}, {SexID}: hairstyle {VariationID}'],
    layouts: [
      { builds: '0.5.3.3368-4.3.4.15595', columns: 'ID RaceID SexID VariationID GeosetID Showscalp' },
    ],
    columns: {
      RaceID: RACE,
      SexID: SEX,
      VariationID: "The hairstyle, as in CharSections' VariationIndex.",
      Showscalp: '1 if the bare scalp is drawn too.',
    },
  }),
  defineTable({
    name: 'CharHairTextures',
    about: 'Hair textures as the earliest clients chose them. CharSections holds those in use.',
    label: ['{RaceID}, {SexID}'],
    layouts: [
      {
        builds: '0.5.3.3368-3.3.5.12340',
        columns: 'ID RaceID SexID Field_3 Field_4 HairTexture Field_6 Field_7',
      },
    ],
    columns: { RaceID: RACE, SexID: SEX, HairTexture: 'The first number in the name of a Hair texture.' },
    dbdNames: {
      RaceID: 'Field_0_5_3_3368_001_race',
      SexID: 'Field_0_5_3_3368_002_gender',
      Field_3: 'Field_0_5_3_3368_003',
      Field_4: 'Field_0_5_3_3368_004_mayberacemask',
      HairTexture: 'Field_0_5_3_3368_005_the_x_in_hair_xy_blp',
      Field_6: 'Field_0_5_3_3368_006',
      Field_7: 'Field_0_5_3_3368_007',
    },
  }),
  defineTable({
    name: 'CharacterFacialHairStyles',
    about: "The parts of a race's model that each beard, tusk, horn or earring style shows.",
    label: ['{RaceID}, {SexID}: style {VariationID}'],
    layouts: [
      { builds: '0.6.0.3592-2.2.0.7272', columns: `${FACIAL_HAIR} Geoset[6]` },
      { builds: '2.3.0.7561-3.0.1.8634', columns: `${FACIAL_HAIR} Geoset[8]` },
      { builds: '3.0.1.8681-3.3.5.12340', columns: `${FACIAL_HAIR} Geoset[5]` },
      { builds: '4.0.0.11927-4.3.4.15595', columns: `ID ${FACIAL_HAIR} Geoset[5]` },
    ],
    columns: {
      RaceID: RACE,
      SexID: SEX,
      VariationID: "The style, as in CharSections' VariationIndex.",
      Geoset: 'The variant shown in each group of parts. Before 3.x the first three cells hold leftovers.',
    },
  }),
  defineTable({
    name: 'CharVariations',
    about: 'Settings for the layers of clothing on each race and sex. Empty in 3.3.5a.',
    label: ['{RaceID}, {SexID}'],
    layouts: [{ builds: '0.5.3.3368-3.3.5.12340', columns: 'RaceID SexID TextureHoldLayer[4]' }],
    columns: { RaceID: RACE, SexID: SEX },
  }),
  defineTable({
    name: 'CharacterCreateCameras',
    about: 'Cameras for the earliest character creation screen. Empty in 1.12.',
    label: ['{Race}, {Sex}'],
    layouts: [
      { builds: '0.5.3.3368-2.0.0.5991', columns: 'Race Sex Camera Height:float Radius:float Target:float' },
    ],
    columns: { Race: RACE, Sex: SEX },
  }),
  defineTable({
    name: 'BarberShopStyle',
    about: 'What barbers offer to each race and sex.',
    label: ['{DisplayName_lang}', '{Race}, {Sex}: {Type} {Data}'],
    layouts: [
      {
        builds: '3.0.1.8334-4.3.4.15595',
        columns: 'ID Type DisplayName_lang Description_lang Cost_Modifier:float Race Sex Data',
      },
    ],
    columns: {
      Type: untilWrath('What it changes.', enumOf({ 0: 'Hairstyle', 2: 'Facial hair', 3: 'Skin colour' })),
      Cost_Modifier: "Multiplies gtBarberShopCostBase's price.",
      Race: RACE,
      Sex: SEX,
      Data: 'The number of the style or colour, as in CharSections.',
    },
    serverNames: { Cost_Modifier: 'CostMultiplier', Sex: 'gender', Data: 'hair_id' },
  }),
  defineTable({
    name: 'HelmetGeosetVisData',
    about: 'Which parts of the head a helmet hides, and on which races.',
    layouts: [
      { builds: '0.6.0.3592-2.2.0.7272', columns: 'ID HideGeoset[5]' },
      { builds: '2.3.0.7561-5.4.8.18414', columns: 'ID HideGeoset[7]' },
    ],
    columns: {
      // Unlike a race mask, which starts with race 1 at bit 0.
      HideGeoset: {
        builds: VANILLA_TO_WRATH,
        about:
          'The races on which it hides the hair, three kinds of facial hair, and the ears. Race n is bit n.',
        reading: { kind: 'flags', flags: RACE_MASK.flags.map(({ bit, name }) => ({ bit: bit + 1, name })) },
      },
    },
  }),
];

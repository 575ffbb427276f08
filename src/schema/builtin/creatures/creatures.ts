import type { TableDefinition } from '../../schema';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, mask } from '../notation/readings';

export const CREATURE_TYPE: TableDefinition = defineTable({
  name: 'CreatureType',
  about: 'The broad kinds of creature, such as Beast and Undead.',
  label: ['{Name_lang}'],
  layouts: [{ builds: '0.5.5.3494-6.2.4.21742', columns: 'ID Name_lang Flags' }],
  columns: { Flags: untilWrath('How the client treats them.', flags({ 0x1: 'Skipped by tab targeting' })) },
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
});

const SIZES = { 0: 'Small', 1: 'Medium', 2: 'Large', 3: 'Giant', 4: 'Colossal' };

const DISPLAY = `ID ModelID SoundID ExtendedDisplayInfoID CreatureModelScale:float CreatureModelAlpha
  TextureVariation[3]:string`;
const LATER_DISPLAY = `${DISPLAY} PortraitTextureName:string SizeClass BloodID NPCSoundID ParticleColorID`;

export const CREATURE_DISPLAY_INFO: TableDefinition = defineTable({
  name: 'CreatureDisplayInfo',
  about: "A model with its skin and scale. A creature's display ID in a server database is one of these.",
  label: ['{ModelID} ({TextureVariation})', '{ModelID}', '{TextureVariation}'],
  layouts: [
    { builds: '0.10.0.3892-2.0.6.6337', columns: `${DISPLAY} SizeClass BloodID NPCSoundID` },
    { builds: '2.4.0.8089-3.0.1.8471', columns: LATER_DISPLAY },
    {
      builds: '3.0.1.8820-3.3.5.12340',
      columns: `${LATER_DISPLAY} CreatureGeosetData ObjectEffectPackageID`,
    },
  ],
  columns: {
    ModelID: key('CreatureModelData'),
    SoundID: { about: "Sounds that replace the model's.", reading: key('CreatureSoundData') },
    ExtendedDisplayInfoID: {
      about: 'The face, hair and clothes of one that looks like a character.',
      reading: key('CreatureDisplayInfoExtra'),
    },
    CreatureModelScale: "Multiplies the model's size.",
    CreatureModelAlpha: 'From 0, invisible, to 255, solid.',
    TextureVariation: "The skins, as names of textures in the model's folder.",
    SizeClass: untilWrath('How big it counts as.', enumOf({ [-1]: "The model's", ...SIZES })),
    BloodID: untilWrath("Blood that replaces the model's.", key('UnitBlood')),
    NPCSoundID: { about: 'Its greetings and farewells.', reading: key('NPCSounds') },
    ParticleColorID: key('ParticleColor'),
    CreatureGeosetData: 'Which variant of each part of the model is shown, four bits for each.',
    ObjectEffectPackageID: key('ObjectEffectPackage'),
  },
  serverNames: { ID: 'Displayid', CreatureModelScale: 'scale' },
});

const MODEL = `ID Flags ModelName:string SizeClass ModelScale:float BloodID FootprintTextureID
  FootprintTextureLength:float FootprintTextureWidth:float FootprintParticleScale:float FoleyMaterialID
  FootstepShakeSize DeathThudShakeSize SoundID CollisionWidth:float CollisionHeight:float`;

const MODEL_FLAGS = flags({
  0x1: 'No footprint dust',
  0x2: 'No visible breath',
  0x4: 'Player model',
  0x10: 'Holds no weapons',
  0x20: 'No footprints',
  0x40: 'No highlight',
  0x80: 'Can mount in this form = CREATURE_MODEL_DATA_FLAGS_CAN_MOUNT',
  0x100: 'Changes scale at once',
  0x200: 'Takes projected textures',
  0x400: 'Mount jumps in place',
  0x800: 'Creatures never walk backwards',
});

export const CREATURE_MODEL_DATA: TableDefinition = defineTable({
  name: 'CreatureModelData',
  about: 'The model files of creatures, with their size, sounds and footprints.',
  label: ['{ModelName:file}'],
  layouts: [
    { builds: '0.10.0.3892-1.12.3.6141', columns: MODEL },
    {
      builds: '2.1.0.6692-2.4.3.8606',
      columns: `${MODEL} MountHeight:float GeoBox[6]:float AttachedEffectScale:float`,
    },
    {
      builds: '3.1.0.9767-4.0.6.13596',
      columns: `${MODEL} MountHeight:float GeoBoxMinX:float GeoBoxMinY:float GeoBoxMinZ:float GeoBoxMaxX:float
        GeoBoxMaxY:float GeoBoxMaxZ:float WorldEffectScale:float AttachedEffectScale:float
        MissileCollisionRadius:float MissileCollisionPush:float MissileCollisionRaise:float`,
    },
  ],
  columns: {
    Flags: untilWrath('How the model is drawn.', MODEL_FLAGS),
    ModelName: "The model's path. For .mdx the client loads the .m2 of that name.",
    SizeClass: untilWrath('How big it counts as.', enumOf(SIZES)),
    BloodID: untilWrath('The blood that it sheds.', key('UnitBlood')),
    FootprintTextureID: untilWrath('The prints that it leaves.', key('FootprintTextures')),
    FoleyMaterialID: { about: 'What it sounds like as it moves.', reading: key('Material') },
    FootstepShakeSize: { about: 'How its steps shake the camera.', reading: key('CameraShakes') },
    DeathThudShakeSize: { about: 'How its fall shakes the camera.', reading: key('CameraShakes') },
    SoundID: key('CreatureSoundData'),
    MountHeight: 'How high a rider sits.',
    GeoBox: 'Its bounding box: the least x, y and z, then the greatest.',
  },
  serverNames: { ModelScale: 'Scale' },
});

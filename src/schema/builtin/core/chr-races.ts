import type { TableDefinition } from '../../schema';
import { defineTable, type LayoutSpec } from '../notation/define-table';
import { enumOf, flags, key, prefixed } from '../notation/readings';
import { EXPANSION, soundId } from '../shared-readings';

const DB2_NAMES =
  'ClientPrefix:string ClientFileString:string Name_lang Name_female_lang Name_lowercase_lang';
const LORE_NAMES = `${DB2_NAMES} Name_female_lowercase_lang Lore_name_lang Lore_name_female_lang Lore_name_lower_lang
  Lore_name_lower_female_lang LoreDescription_lang Short_name_lang Short_name_female_lang Short_name_lower_lang
  Short_name_lower_female_lang`;
const DB2_MODELS = 'MaleDisplayID:u32 FemaleDisplayID:u32';
const HIGH_RES_MODELS = 'HighResMaleDisplayID:u32 HighResFemaleDisplayID:u32';
const SCREENS = 'CreateScreenFileDataID SelectScreenFileDataID';
const POSED_SCREENS = `${SCREENS} MaleCustomizeOffset[3]:float FemaleCustomizeOffset[3]:float LowResScreenFileDataID`;
const FORM_KITS = 'AlteredFormStartVisualKitID[3]:u32 AlteredFormFinishVisualKitID[3]:u32';
const DB2_START = 'HeritageArmorAchievementID StartingLevel UiDisplayOrder';
const SKELETONS = 'FemaleSkeletonFileDataID MaleSkeletonFileDataID';
const FORM_POSE = `AlteredFormCustomizeOffsetFallback[3]:float AlteredFormCustomizeRotationFallback:float
  Unknown1[3]:float Unknown2[3]:float`;
const SIDE = 'Alliance:i8 Race_related:i8 UnalteredVisualRaceID:i8';
const FALLBACKS = `DefaultClassID:i8 NeutralRaceID:i8 MaleModelFallbackRaceID:i8 MaleModelFallbackSex:i8
  FemaleModelFallbackRaceID:i8 FemaleModelFallbackSex:i8 MaleTextureFallbackRaceID:i8 MaleTextureFallbackSex:i8
  FemaleTextureFallbackRaceID:i8 FemaleTextureFallbackSex:i8`;

const LEGION_NARROW = `FactionID:i16 ResSicknessSpellID:i16 SplashSoundID:i16 CinematicSequenceID:i16 BaseLanguage:i8
  CreatureType:i8 ${SIDE} CharComponentTextureLayoutID:i8 DefaultClassID:i8 NeutralRaceID:i8 DisplayRaceID:i8
  CharComponentTexLayoutHiResID:i8`;

const AZEROTH_WIDE = `${DB2_NAMES} Name_female_lowercase_lang ID Flags ${DB2_MODELS} ${HIGH_RES_MODELS} ${POSED_SCREENS}
  ${FORM_KITS} ${DB2_START} ${SKELETONS} BaseRaceID`;
const AZEROTH_NARROW = `FactionID:i16 CinematicSequenceID:i16 ResSicknessSpellID:i16 SplashSoundID:i16
  BaseLanguage:i8 CreatureType:i8 ${SIDE} CharComponentTextureLayoutID:i8 CharComponentTexLayoutHiResID:i8
  ${FALLBACKS}`;

const MODERN_START = `(ID) ${LORE_NAMES} Flags FactionID CinematicSequenceID ResSicknessSpellID SplashSoundID`;
const SHADOWLANDS_WIDE = `${MODERN_START} Alliance Race_related UnalteredVisualRaceID DefaultClassID ${SCREENS}
  NeutralRaceID LowResScreenFileDataID ${FORM_KITS} ${DB2_START} MaleModelFallbackRaceID FemaleModelFallbackRaceID
  MaleTextureFallbackRaceID FemaleTextureFallbackRaceID PlayableRaceBit HelmetAnimScalingRaceID
  TransmogrifyDisabledSlotMask UnalteredVisualCustomizationRaceID ${FORM_POSE}`;
const SHADOWLANDS_NARROW = `BaseLanguage:i8 CreatureType:i8 MaleModelFallbackSex:i8 FemaleModelFallbackSex:i8
  MaleTextureFallbackSex:i8 FemaleTextureFallbackSex:i8`;
const NEWEST_NARROW = `BaseLanguage:i8 CreatureType:u8 ${SIDE} ${FALLBACKS} HelmetAnimScalingRaceID:i8
  UnalteredVisualCustomizationRaceID:i8`;

/** Legion and later. Layouts that only test builds had are left to WoWDBDefs. */
const CHR_RACES_RETAIL_LAYOUTS: readonly LayoutSpec[] = [
  {
    hashes: '608397F0',
    builds: '7.3.0.24473-7.3.2.25549',
    columns: `(ID) Flags ${DB2_MODELS} ${DB2_NAMES} FacialHairCustomization[2]:string HairCustomization:string
      ${POSED_SCREENS} ${LEGION_NARROW} ${HIGH_RES_MODELS} ${FORM_KITS}`,
  },
  {
    hashes: '51C511F9',
    builds: '7.3.5.25928-8.0.1.26175, 1.13.0.28211',
    columns: `${DB2_NAMES} Name_female_lowercase_lang Flags ${DB2_MODELS} ${POSED_SCREENS} StartingLevel UiDisplayOrder
      ${LEGION_NARROW} ID ${HIGH_RES_MODELS} HeritageArmorAchievementID MaleSkeletonFileDataID
      FemaleSkeletonFileDataID ${FORM_KITS}`,
  },
  {
    hashes: 'C8BCDC89 C0CADF15',
    builds: '8.0.1.26788-8.3.0.32489, 1.13.2.30073-1.13.7.39692',
    columns: `${AZEROTH_WIDE} ${AZEROTH_NARROW}`,
  },
  {
    hashes: 'C1BC2966',
    builds: '8.3.0.32593-8.3.7.35662',
    columns: `${AZEROTH_WIDE} TransmogrifyDisabledSlotMask ${AZEROTH_NARROW}`,
  },
  {
    hashes: '85A50CA9',
    builds: '9.0.1.35167-9.0.5.38556',
    columns: `${LORE_NAMES} ID Flags BaseLanguage ResSicknessSpellID SplashSoundID ${SCREENS} LowResScreenFileDataID
      ${FORM_KITS} ${DB2_START} PlayableRaceBit HelmetAnimScalingRaceID TransmogrifyDisabledSlotMask
      AlteredFormCustomizeOffsetFallback[3]:float AlteredFormCustomizeRotationFallback:float FactionID:i16
      CinematicSequenceID:i16 CreatureType:i8 ${SIDE} ${FALLBACKS} UnalteredVisualCustomizationRaceID:i8`,
  },
  {
    hashes: '0F5197A5 40164CD9 BAD9D8A9',
    builds: '9.1.0.38783-10.0.0.44167',
    columns: `${SHADOWLANDS_WIDE} ${SHADOWLANDS_NARROW}`,
  },
  {
    hashes: 'CD316971 FBB0AF72',
    builds: '10.0.0.44351-11.0.7.59302',
    columns: `${SHADOWLANDS_WIDE} Unknown3 ${SHADOWLANDS_NARROW}`,
  },
  {
    hashes: '4F44C796',
    builds: '11.1.0.58221-12.1.0.69404',
    columns: `${MODERN_START} ${SCREENS} LowResScreenFileDataID ${FORM_KITS} ${DB2_START} PlayableRaceBit
      TransmogrifyDisabledSlotMask ${FORM_POSE} ${NEWEST_NARROW}`,
  },
];

const CLASSIC_WIDE = `Flags ${DB2_MODELS} ${HIGH_RES_MODELS} ResSicknessSpellID SplashSoundID ${SCREENS}
  LowResScreenFileDataID ${FORM_KITS} ${DB2_START} PlayableRaceBit ${SKELETONS}`;
const CLASSIC_MIDDLE = `TransmogrifyDisabledSlotMask ${FORM_POSE} FactionID:i16 CinematicSequenceID:i16`;
const CLASSIC = `${CLASSIC_WIDE} HelmetAnimScalingRaceID ${CLASSIC_MIDDLE} BaseLanguage:i8 CreatureType:i8 ${SIDE}
  ${FALLBACKS} UnalteredVisualCustomizationRaceID:i8`;

/** The re-releases, from where they part with retail. */
const CHR_RACES_CLASSIC_LAYOUTS: readonly LayoutSpec[] = [
  { hashes: '8BE33A75', builds: '2.5.1.38043-2.5.1.39640', columns: `${LORE_NAMES} ID ${CLASSIC}` },
  {
    hashes: 'F405990A 756C30D6 E8A71CAF',
    builds:
      '1.14.0.39802-1.15.6.59415, 2.5.2.39570-2.5.4.44833, 3.4.0.43659-3.4.3.58936, 4.4.0.53627-4.4.2.60895',
    columns: `(ID) ${LORE_NAMES} ${CLASSIC}`,
  },
  {
    hashes: '47A2E62F',
    builds:
      '1.15.7.59706-1.15.9.69109, 2.5.5.64508-2.5.6.69110, 3.4.4.59817-3.80.2.69077, 5.5.0.60481-5.5.4.69383',
    columns: `(ID) ${LORE_NAMES} ${CLASSIC_WIDE} ${CLASSIC_MIDDLE} ${NEWEST_NARROW}`,
  },
];

const MODELS = 'MaleDisplayID FemaleDisplayID ClientPrefix:string';
const START = `ID Flags FactionID ExplorationSoundID ${MODELS}`;
const VANILLA_MIDDLE = `MountScale:float BaseLanguage CreatureType LoginEffectSpellID CombatStunSpellID
  ResSicknessSpellID SplashSoundID StartingTaxiNodes ClientFileString:string CinematicSequenceID Name_lang`;
const MIDDLE =
  'BaseLanguage CreatureType ResSicknessSpellID SplashSoundID ClientFileString:string CinematicSequenceID';
const NAMES = 'Name_lang Name_female_lang Name_male_lang';
const HAIR = 'FacialHairCustomization[2]:string HairCustomization:string';
const CATACLYSM = `${START} ${MIDDLE} Alliance ${NAMES} ${HAIR} Race_related UnalteredVisualRaceID
  UaMaleCreatureSoundDataID UaFemaleCreatureSoundDataID`;
const PANDARIA = `${CATACLYSM} CharComponentTextureLayoutID DefaultClassID CreateScreenFileDataID
  SelectScreenFileDataID MaleCustomizeOffset[3]:float FemaleCustomizeOffset[3]:float NeutralRaceID
  LowResScreenFileDataID`;
const DRAENOR = `${PANDARIA} HighResMaleDisplayID HighResFemaleDisplayID CharComponentTexLayoutHiResID`;

const CHR_RACES_LAYOUTS: readonly LayoutSpec[] = [
  { builds: '0.5.3.3368-0.6.0.3592', columns: `ID Flags FactionID ${MODELS} ${VANILLA_MIDDLE}` },
  { builds: '0.10.0.3892-1.12.3.6141', columns: `${START} ${VANILLA_MIDDLE} ${HAIR}` },
  {
    builds: '2.4.0.8089-3.1.3.9947',
    columns: `${START} MountScale:float ${MIDDLE} ${NAMES} ${HAIR} Required_expansion`,
  },
  {
    builds: '3.2.2.10482-3.3.5.12340',
    columns: `${START} ${MIDDLE} Alliance ${NAMES} ${HAIR} Required_expansion`,
  },
  { builds: '4.0.0.12911-4.3.4.15595', columns: CATACLYSM },
  { builds: '5.0.2.15827-5.4.8.18414', columns: PANDARIA },
  { builds: '6.0.1.18179', columns: DRAENOR },
  { builds: '6.2.4.21315-6.2.4.21742', columns: `${DRAENOR} Unknown` },
];

export const CHR_RACES: TableDefinition = defineTable({
  name: 'ChrRaces',
  about: 'The races of characters, playable or not.',
  label: ['{Name_lang}', '{ClientFileString}'],
  layouts: [...CHR_RACES_LAYOUTS, ...CHR_RACES_RETAIL_LAYOUTS, ...CHR_RACES_CLASSIC_LAYOUTS],
  columns: {
    ID: "Up to 6.x, a race's bit in a race mask is 1 << (ID − 1).",
    Flags: {
      about: 'Whether players can choose it, and how it is drawn.',
      reading: flags(
        prefixed('CHRRACES_FLAGS_', {
          0x1: 'Not playable = NOT_PLAYABLE',
          0x2: 'Bare feet = BARE_FEET',
          0x4: 'Can mount = CAN_MOUNT',
        }),
      ),
    },
    FactionID: {
      about: 'The template of its players. Despite the name, this is not a Faction ID.',
      reading: key('FactionTemplate'),
    },
    ExplorationSoundID: soundId('Played on discovering an area.'),
    MaleDisplayID: key('CreatureDisplayInfo'),
    FemaleDisplayID: key('CreatureDisplayInfo'),
    ClientPrefix: 'The letters that stand for the race in the file names of helmets.',
    BaseLanguage: { about: 'The language that its side speaks.', reading: key('Languages') },
    CreatureType: key('CreatureType'),
    LoginEffectSpellID: { about: 'Cast on entering the world.', reading: key('Spell') },
    CombatStunSpellID: { about: 'Cast when dazed from behind.', reading: key('Spell') },
    ResSicknessSpellID: { about: 'Cast when a spirit healer resurrects it.', reading: key('Spell') },
    SplashSoundID: soundId('Played on entering water.'),
    StartingTaxiNodes: { about: 'The flight points known from the start.', reading: flags() },
    ClientFileString: 'The name in file paths, which is the same in every language.',
    CinematicSequenceID: { about: "A new character's opening flight.", reading: key('CinematicSequences') },
    Alliance: {
      about: 'The side that it is on.',
      reading: enumOf({ 0: 'Alliance', 1: 'Horde', 2: 'Neither' }),
    },
    FacialHairCustomization: 'What the facial feature option is called: for males, then for females.',
    HairCustomization: 'What the hair option is called.',
    Required_expansion: { about: 'The expansion that an account needs for it.', reading: EXPANSION },
    UnalteredVisualRaceID: { about: 'The race of its other form.', reading: key('ChrRaces') },
    PlayableRaceBit: 'Its bit number in a race mask. −1 for a race that players cannot be.',
    DefaultClassID: key('ChrClasses'),
    NeutralRaceID: { about: 'The race that it is before it picks a side.', reading: key('ChrRaces') },
    HighResMaleDisplayID: key('CreatureDisplayInfo'),
    HighResFemaleDisplayID: key('CreatureDisplayInfo'),
  },
  serverNames: {
    ID: 'RaceID',
    MaleDisplayID: 'model_m',
    FemaleDisplayID: 'model_f',
    BaseLanguage: 'TeamID',
    CinematicSequenceID: 'CinematicSequence',
    Required_expansion: 'expansion',
  },
});

import type { LayoutSpec } from '../notation/define-table';

const NAMES = 'ClientPrefix:string ClientFileString:string Name_lang Name_female_lang Name_lowercase_lang';
const LORE_NAMES = `${NAMES} Name_female_lowercase_lang Lore_name_lang Lore_name_female_lang Lore_name_lower_lang
  Lore_name_lower_female_lang LoreDescription_lang Short_name_lang Short_name_female_lang Short_name_lower_lang
  Short_name_lower_female_lang`;
const MODELS = 'MaleDisplayID:u32 FemaleDisplayID:u32';
const HIGH_RES_MODELS = 'HighResMaleDisplayID:u32 HighResFemaleDisplayID:u32';
const SCREENS = 'CreateScreenFileDataID SelectScreenFileDataID';
const POSED_SCREENS = `${SCREENS} MaleCustomizeOffset[3]:float FemaleCustomizeOffset[3]:float LowResScreenFileDataID`;
const FORM_KITS = 'AlteredFormStartVisualKitID[3]:u32 AlteredFormFinishVisualKitID[3]:u32';
const START = 'HeritageArmorAchievementID StartingLevel UiDisplayOrder';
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

const AZEROTH_WIDE = `${NAMES} Name_female_lowercase_lang ID Flags ${MODELS} ${HIGH_RES_MODELS} ${POSED_SCREENS}
  ${FORM_KITS} ${START} ${SKELETONS} BaseRaceID`;
const AZEROTH_NARROW = `FactionID:i16 CinematicSequenceID:i16 ResSicknessSpellID:i16 SplashSoundID:i16
  BaseLanguage:i8 CreatureType:i8 ${SIDE} CharComponentTextureLayoutID:i8 CharComponentTexLayoutHiResID:i8
  ${FALLBACKS}`;

const MODERN_START = `(ID) ${LORE_NAMES} Flags FactionID CinematicSequenceID ResSicknessSpellID SplashSoundID`;
const SHADOWLANDS_WIDE = `${MODERN_START} Alliance Race_related UnalteredVisualRaceID DefaultClassID ${SCREENS}
  NeutralRaceID LowResScreenFileDataID ${FORM_KITS} ${START} MaleModelFallbackRaceID FemaleModelFallbackRaceID
  MaleTextureFallbackRaceID FemaleTextureFallbackRaceID PlayableRaceBit HelmetAnimScalingRaceID
  TransmogrifyDisabledSlotMask UnalteredVisualCustomizationRaceID ${FORM_POSE}`;
const SHADOWLANDS_NARROW = `BaseLanguage:i8 CreatureType:i8 MaleModelFallbackSex:i8 FemaleModelFallbackSex:i8
  MaleTextureFallbackSex:i8 FemaleTextureFallbackSex:i8`;
const NEWEST_NARROW = `BaseLanguage:i8 CreatureType:u8 ${SIDE} ${FALLBACKS} HelmetAnimScalingRaceID:i8
  UnalteredVisualCustomizationRaceID:i8`;

/** Legion and later. Layouts that only test builds had are left to WoWDBDefs. */
export const CHR_RACES_RETAIL_LAYOUTS: readonly LayoutSpec[] = [
  {
    hashes: '608397F0',
    builds: '7.3.0.24473-7.3.2.25549',
    columns: `(ID) Flags ${MODELS} ${NAMES} FacialHairCustomization[2]:string HairCustomization:string
      ${POSED_SCREENS} ${LEGION_NARROW} ${HIGH_RES_MODELS} ${FORM_KITS}`,
  },
  {
    hashes: '51C511F9',
    builds: '7.3.5.25928-8.0.1.26175, 1.13.0.28211',
    columns: `${NAMES} Name_female_lowercase_lang Flags ${MODELS} ${POSED_SCREENS} StartingLevel UiDisplayOrder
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
      ${FORM_KITS} ${START} PlayableRaceBit HelmetAnimScalingRaceID TransmogrifyDisabledSlotMask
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
    columns: `${MODERN_START} ${SCREENS} LowResScreenFileDataID ${FORM_KITS} ${START} PlayableRaceBit
      TransmogrifyDisabledSlotMask ${FORM_POSE} ${NEWEST_NARROW}`,
  },
];

const CLASSIC_WIDE = `Flags ${MODELS} ${HIGH_RES_MODELS} ResSicknessSpellID SplashSoundID ${SCREENS}
  LowResScreenFileDataID ${FORM_KITS} ${START} PlayableRaceBit ${SKELETONS}`;
const CLASSIC_MIDDLE = `TransmogrifyDisabledSlotMask ${FORM_POSE} FactionID:i16 CinematicSequenceID:i16`;
const CLASSIC = `${CLASSIC_WIDE} HelmetAnimScalingRaceID ${CLASSIC_MIDDLE} BaseLanguage:i8 CreatureType:i8 ${SIDE}
  ${FALLBACKS} UnalteredVisualCustomizationRaceID:i8`;

/** The re-releases, from where they part with retail. */
export const CHR_RACES_CLASSIC_LAYOUTS: readonly LayoutSpec[] = [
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

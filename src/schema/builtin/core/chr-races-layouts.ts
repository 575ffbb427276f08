import type { LayoutSpec } from '../notation/define-table';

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

export const CHR_RACES_LAYOUTS: readonly LayoutSpec[] = [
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

/** Where WDBX Editor's column lists depart from the built-in layouts. It has one list a table for each of three builds. */
import { parseBuildRanges, type BuildRange } from '../../schema/build';
import { AZEROTHCORE_TABLES } from './azerothcore-tables';

/** `ulong` takes both elements of an array of two. */
export type WdbxType = 'int' | 'uint' | 'ulong' | 'float' | 'string';

/** Unless it says otherwise, a cell has the layout's type, and only bytes and locale masks are unsigned. */
export interface WdbxTable extends Partial<Record<WdbxType, string>> {
  /** Whether the editor numbers the rows in a first column. By default it does where there is no ID. */
  readonly numbersRows?: boolean;
  /** Its list does not add up to the record, so the editor misreads the game's own file. */
  readonly isMisfit?: true;
}

/** By table. A type's text names fields or cells. */
type WdbxTables = Readonly<Record<string, WdbxTable>>;

const MISFIT: WdbxTable = { isMisfit: true };
const KEYED_BY_FIRST_CELL: WdbxTable = { numbersRows: false };

const EVERY_BUILD: WdbxTables = {
  SoundSamplePreferences: { int: 'EAX2SampleObstructionLFRatio EAX1EffectLevel EAX3SampleExclusion' },
};

const BEFORE_WRATH: WdbxTables = {
  ...EVERY_BUILD,
  AreaTrigger: { int: 'Box_length Box_width Box_height Box_yaw' },
  CharVariations: KEYED_BY_FIRST_CELL,
  Exhaustion: { int: 'Threshold' },
  ItemSubClass: KEYED_BY_FIRST_CELL,
  ItemSubClassMask: KEYED_BY_FIRST_CELL,
  LightParams: { float: 'CloudTypeID', int: 'OceanDeepAlpha' },
  PaperDollItemFrame: { ...KEYED_BY_FIRST_CELL, int: 'ItemButtonName' },
  Spell: { float: 'EffectDicePerLevel' },
  TalentTab: { uint: 'OrderIndex' },
  TransportAnimation: { int: 'Pos_0 Pos_1' },
  WMOAreaTable: { uint: 'Flags' },
  WorldMapContinent: { uint: 'LeftBoundary RightBoundary TopBoundary BottomBoundary' },
  WorldMapOverlay: {
    uint: `MapPointX MapPointY TextureWidth TextureHeight OffsetX OffsetY
      HitRectTop HitRectLeft HitRectBottom HitRectRight`,
  },
  WorldStateUI: { uint: 'MapID AreaID StateVariable Type ExtendedUIStateVariable' },
  ZoneIntroMusicTable: { uint: 'Priority MinDelayMinutes' },
  ZoneMusic: { uint: 'SilenceIntervalMin SilenceIntervalMax' },
};

const CLASSIC: WdbxTables = {
  ...BEFORE_WRATH,
  AreaTable: { float: 'LiquidTypeID_2' },
  Cfg_Categories: KEYED_BY_FIRST_CELL,
  ChrRaces: { uint: 'StartingTaxiNodes' },
  CreatureModelData: { float: 'SoundID' },
  Map: { int: 'Unk1 Unk2 Unk4' },
  SpellDispelType: { int: 'InternalName' },
  SpellVisualEffectName: { float: 'SpecialAttachPoint' },
  SpellVisualKit: { int: 'CharParamZero_0 CharParamZero_1 CharParamZero_2 CharParamThree_3' },
  VideoHardware: {
    uint: `VendorID DeviceID FarclipIdx TerrainLODDistIdx DetailDoodadDensityIdx NumLights ParticleDensityIdx
      UnitDrawDistIdx SmallCullDistIdx ResolutionIdx Multisample`,
    string: `TerrainShadowLOD DetailDoodadAlpha AnimatingDoodadIdx Trilinear Specularity WaterLODIdx
      BaseMipLevel FixLag`,
  },
};

const BURNING_CRUSADE: WdbxTables = {
  ...BEFORE_WRATH,
  AreaTable: { int: 'MinElevation' },
  CharacterFacialHairStyles: MISFIT,
  ChrClasses: { int: 'PetNameToken' },
  CreatureSoundData: MISFIT,
  HelmetGeosetVisData: MISFIT,
  Map: { int: 'Unknown2 Unknown3' },
  Material: MISFIT,
  PetitionType: { int: 'Name' },
  SpellChainEffects: { int: 'Combo' },
  SpellVisualKit: { ...MISFIT, int: 'CharParamZero_0 CharParamThree_1' },
  TaxiPathNode: MISFIT,
  VideoHardware: { int: 'OglOverrides D3dOverrides' },
  Weather: { float: 'EffectTexture' },
  WorldStateZoneSounds: MISFIT,
};

const WRATH: WdbxTables = {
  ...EVERY_BUILD,
  BannedAddOns: { uint: 'NameMD5 VersionMD5' },
  Cfg_Configs: { numbersRows: true },
  CharHairTextures: MISFIT,
  ChrClasses: { int: 'PetNameToken' },
  ItemClass: { numbersRows: true },
  PetitionType: { int: 'Name' },
  SkillLineAbility: MISFIT,
  // AzerothCore's table was made with this editor.
  Spell: {
    ulong: 'ShapeshiftMask ShapeshiftExclude',
    uint: AZEROTHCORE_TABLES.get('Spell')?.unsigned.join(' '),
  },
  SpellVisualKit: MISFIT,
  TerrainType: { numbersRows: true },
  WorldChunkSounds: { numbersRows: true },
};

export const WDBX_BUILDS: readonly { builds: readonly BuildRange[]; tables: WdbxTables }[] = [
  { builds: parseBuildRanges('1.12.0.5595-1.12.3.6141'), tables: CLASSIC },
  { builds: parseBuildRanges('2.4.3.8606'), tables: BURNING_CRUSADE },
  { builds: parseBuildRanges('3.3.5.12340'), tables: WRATH },
];

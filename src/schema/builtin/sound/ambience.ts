import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { enumOf, flags, key, MILLISECONDS } from '../notation/readings';
import { MAP_KEY } from '../shared-readings';
import { LIQUID_KIND, POSITION } from '../world/readings';

const SOUND = key('SoundEntries');
const DAY_AND_NIGHT = { about: 'By day, then by night.', reading: SOUND };
const PLACE_SOUNDS = 'ZoneIntroMusicID ZoneMusicID SoundAmbienceID SoundProviderPreferencesID';
const PLACE_SOUND_KEYS = {
  ZoneIntroMusicID: key('ZoneIntroMusicTable'),
  ZoneMusicID: key('ZoneMusic'),
  SoundAmbienceID: key('SoundAmbience'),
  SoundProviderPreferencesID: key('SoundProviderPreferences'),
};

export const AMBIENCE_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'ZoneMusic',
    about: "An area's music, and the silence between its pieces.",
    label: ['{SetName}', '{Sounds_0}'],
    layouts: [since('0.7.0.3694', 'ID SetName:string SilenceIntervalMin[2] SilenceIntervalMax[2] Sounds[2]')],
    columns: { SilenceIntervalMin: MILLISECONDS, SilenceIntervalMax: MILLISECONDS, Sounds: DAY_AND_NIGHT },
  },
  {
    name: 'ZoneIntroMusicTable',
    about: 'The music that plays once on entering an area.',
    label: ['{Name}'],
    layouts: [since('0.9.0.3807', 'ID Name:string SoundID Priority MinDelayMinutes')],
    columns: { SoundID: SOUND, MinDelayMinutes: 'How long before it can play again.' },
  },
  {
    name: 'SoundAmbience',
    about: "An area's background noise.",
    label: ['{AmbienceID_0}'],
    layouts: [since('0.7.0.3694', 'ID AmbienceID[2]')],
    columns: { AmbienceID: DAY_AND_NIGHT },
  },
  {
    name: 'SoundEmitters',
    about: 'Sounds that come from a fixed place, such as waterfalls.',
    label: ['{Name}'],
    layouts: [
      since('3.0.1.8770', 'ID Position[3]:float Direction[3]:float SoundEntryAdvancedID MapID Name:string'),
    ],
    columns: {
      Position: POSITION,
      SoundEntryAdvancedID: { about: 'Despite the name, a row of SoundEntries.', reading: SOUND },
      MapID: MAP_KEY,
    },
  },
  {
    name: 'SoundWaterType',
    about: 'The sound of each kind of liquid, by how fast it flows.',
    label: ['{SoundType}, {SoundSubtype}'],
    layouts: [since('0.5.3.3368', 'ID SoundType SoundSubtype SoundID')],
    columns: {
      SoundType: LIQUID_KIND,
      SoundSubtype: enumOf({ 0: 'Still', 4: 'Slow', 8: 'Fast' }),
      SoundID: SOUND,
    },
  },
  {
    name: 'WorldStateZoneSounds',
    about: "Music and noise that replace a place's own while a world state has a certain value.",
    label: ['{AreaID}', '{WMOAreaID}'],
    layouts: [since('2.4.0.8089', `WorldStateID WorldStateValue AreaID WMOAreaID ${PLACE_SOUNDS}`)],
    columns: { AreaID: key('AreaTable'), WMOAreaID: key('WMOAreaTable'), ...PLACE_SOUND_KEYS },
  },
  {
    name: 'WorldChunkSounds',
    about: 'Music and noise for single squares of terrain. Stock clients have no rows.',
    layouts: [since('3.0.1.8303', `ID ChunkX ChunkY SubchunkX SubchunkY ${PLACE_SOUNDS}`)],
    columns: PLACE_SOUND_KEYS,
  },
  {
    name: 'SoundEntriesAdvanced',
    about:
      'More settings for a sound: when it plays, how far and which way it carries, and what it quietens.',
    label: ['{Name}', '{SoundEntryID}'],
    layouts: [
      since(
        '3.0.1.8770',
        `ID SoundEntryID InnerRadius2D:float TimeA TimeB TimeC TimeD RandomOffsetRange Usage TimeIntervalMin
          TimeIntervalMax VolumeSliderCategory DuckToSFX:float DuckToMusic:float DuckToAmbience:float
          InnerRadiusOfInfluence:float OuterRadiusOfInfluence:float TimeToDuck TimeToUnduck InsideAngle:float
          OutsideAngle:float OutsideVolume:float OuterRadius2D:float Name:string`,
      ),
    ],
    columns: {
      SoundEntryID: SOUND,
      TimeIntervalMin: MILLISECONDS,
      TimeIntervalMax: MILLISECONDS,
      DuckToSFX: 'The volume of sound effects while it plays, from 0 to 1.',
      TimeToDuck: MILLISECONDS,
      TimeToUnduck: MILLISECONDS,
      InsideAngle: 'The cone, in degrees, in which it has its full volume.',
    },
  },
  {
    name: 'SoundFilter',
    about: "Chains of effects that change a voice, such as a death knight's.",
    label: ['{Name}'],
    layouts: [since('3.0.1.8681', 'ID Name:string')],
    columns: {},
  },
  {
    name: 'SoundFilterElem',
    about: 'The effects in each sound filter.',
    label: ['{SoundFilterID}, step {OrderIndex}'],
    layouts: [since('3.0.1.8681', 'ID SoundFilterID OrderIndex FilterType Params[9]:float')],
    columns: { SoundFilterID: key('SoundFilter') },
  },
  {
    name: 'SoundProviderPreferences',
    about: "The echo of each kind of room, as settings of Creative's EAX.",
    label: ['{Description}'],
    layouts: [
      since(
        '0.7.0.3694',
        `ID Description:string Flags EAXEnvironmentSelection EAXDecayTime:float EAX2EnvironmentSize:float
          EAX2EnvironmentDiffusion:float EAX2Room EAX2RoomHF EAX2DecayHFRatio:float EAX2Reflections
          EAX2ReflectionsDelay:float EAX2Reverb EAX2ReverbDelay:float EAX2RoomRolloff:float EAX2AirAbsorption:float
          EAX3RoomLF EAX3DecayLFRatio:float EAX3EchoTime:float EAX3EchoDepth:float EAX3ModulationTime:float
          EAX3ModulationDepth:float EAX3HFReference:float EAX3LFReference:float`,
      ),
    ],
    columns: {
      Flags: flags(),
      EAXDecayTime: 'In seconds.',
      EAX2Room: 'Levels are in hundredths of a decibel.',
    },
  },
  {
    name: 'SoundSamplePreferences',
    about: "How much of a room's echo a sound takes, as settings of Creative's EAX.",
    // The cells that WoWDBDefs leaves unnamed follow the order of 0.5.3's, which is EAX's own.
    layouts: [
      since(
        '0.6.0.3592',
        `ID EAX2SampleDirect EAX2SampleDirectHF EAX2SampleRoom EAX2SampleRoomHF EAX2SampleObstruction
          EAX2SampleObstructionLFRatio:float EAX2SampleOcclusion EAX2SampleOcclusionLFRatio:float
          EAX2SampleOcclusionRoomRatio:float EAX2SampleRoomRolloff EAX1EffectLevel:float EAX2SampleOutsideVolumeHF
          EAX3SampleOcclusionDirectRatio:float EAX3SampleExclusion:float EAX3SampleExclusionLFRatio:float
          EAX3SampleDopplerFactor`,
      ),
    ],
    columns: {},
    dbdNames: {
      EAX2SampleDirect: 'Field_0_6_0_3592_001',
      EAX2SampleDirectHF: 'Field_0_6_0_3592_002',
      EAX2SampleRoomHF: 'Field_0_6_0_3592_004',
      EAX2SampleObstruction: 'Field_0_6_0_3592_005',
      EAX2SampleObstructionLFRatio: 'Field_0_6_0_3592_006',
      EAX2SampleOcclusion: 'Field_0_6_0_3592_007',
      EAX2SampleRoomRolloff: 'Field_0_6_0_3592_010',
      EAX2SampleOutsideVolumeHF: 'Field_0_6_0_3592_012',
      EAX3SampleOcclusionDirectRatio: 'Field_0_6_0_3592_013',
      EAX3SampleExclusionLFRatio: 'Field_0_6_0_3592_015',
      EAX3SampleDopplerFactor: 'Field_0_6_0_3592_016',
    },
  },
]);

import type { TableDefinition } from '../../schema';
import { untilWrath, VANILLA } from '../eras';
import { defineTable } from '../notation/define-table';
import { flags, key, SECONDS } from '../notation/readings';
import { EXPANSION, MAP_KEY } from '../shared-readings';
import { MAP_TYPE } from './readings';

const START = 'ID Directory:string InstanceType';
const LIMITS = 'MapName_lang MinLevel MaxLevel MaxPlayers';
const TEXTS = 'MapDescription0_lang MapDescription1_lang LoadingScreenID';

const FLAGS = flags({
  0x1: 'Optimized',
  0x2: 'Development map',
  0x4: 'Weighted terrain blending',
  0x8: 'Vertex colours',
  0x10: 'Sorts objects',
  0x20: 'One realm only',
  0x100: 'Difficulty can change inside = MAP_FLAG_DYNAMIC_DIFFICULTY',
});

export const MAP: TableDefinition = defineTable({
  name: 'Map',
  about: 'Continents, dungeons, raids, battlegrounds and transports.',
  label: ['{MapName_lang}', '{Directory}'],
  layouts: [
    {
      builds: '1.11.0.5344-1.12.2.6005',
      columns: `${START} MapType ${LIMITS} Unk0 Unk1:float Unk2:float ParentMapID ${TEXTS} RaidOffset Continentname
        Unk4:float`,
    },
    {
      builds: '2.4.0.8089-3.0.1.8770',
      columns: `${START} PVP ${LIMITS} Unknown1 Unknown2:float Unknown3:float AreaTableID ${TEXTS} LevelBracket
        Unknown4 MinimapIconScale:float UnknownText1_lang HeroicRequirement_lang UnknownText2_lang CorpseMapID
        Corpse[2]:float RaidResetTime HeroicResetTime Unknown5 TimeOfDayOverride ExpansionID`,
    },
    {
      builds: '3.3.0.10958-3.3.5.12340',
      columns: `${START} Flags PVP MapName_lang AreaTableID ${TEXTS} MinimapIconScale:float CorpseMapID
        Corpse[2]:float TimeOfDayOverride ExpansionID RaidOffset MaxPlayers`,
    },
  ],
  columns: {
    Directory: 'Its folder under World\\Maps.',
    InstanceType: untilWrath('What kind of place it is.', MAP_TYPE),
    Flags: untilWrath('How it is drawn and entered.', FLAGS),
    MapType: { builds: VANILLA, about: '1 for a battleground. Later builds call it PVP.' },
    PVP: '1 for a battleground.',
    ParentMapID: {
      builds: VANILLA,
      about: 'Despite the name, its area. Later builds call it AreaTableID.',
      reading: key('AreaTable'),
    },
    AreaTableID: { about: 'The area that covers the whole map.', reading: key('AreaTable') },
    MapDescription0_lang: 'The description for the Horde.',
    MapDescription1_lang: 'The description for the Alliance.',
    LoadingScreenID: key('LoadingScreens'),
    Unk4: { builds: VANILLA, about: 'Later builds call it MinimapIconScale.' },
    LevelBracket: "How many levels each of a battleground's brackets spans.",
    HeroicRequirement_lang: 'What a player who lacks the heroic key is told.',
    CorpseMapID: { about: 'The map where ghosts find its entrance. −1 is none.', reading: MAP_KEY },
    Corpse: 'The x and y of that entrance.',
    RaidResetTime: { about: 'The time between resets of the raid.', reading: SECONDS },
    HeroicResetTime: { about: 'The time between resets on heroic difficulty.', reading: SECONDS },
    TimeOfDayOverride: 'A fixed time of day, in minutes after midnight. −1 follows the clock.',
    ExpansionID: { about: 'The expansion that an account needs to enter.', reading: EXPANSION },
    RaidOffset: [
      {
        builds: VANILLA,
        about: "Despite the name, how many levels each of a battleground's brackets spans.",
      },
      { about: 'Shifts the time at which it resets.', reading: SECONDS },
    ],
  },
  serverNames: {
    ID: 'MapID',
    InstanceType: 'map_type',
    MapName_lang: 'name',
    AreaTableID: 'linked_zone',
    LoadingScreenID: 'multimap_id',
    CorpseMapID: 'entrance_map',
    Corpse_0: 'entrance_x',
    Corpse_1: 'entrance_y',
    ExpansionID: 'addon',
    RaidOffset: 'unk_time',
    RaidResetTime: 'resetTimeRaid',
    HeroicResetTime: 'resetTimeHeroic',
  },
  dbdNames: {
    Unknown1: 'Field_0_7_0_3694_006',
    Unknown2: 'Field_0_7_0_3694_007',
    Unknown3: 'Field_0_7_0_3694_008',
    LevelBracket: 'Field_1_5_0_4442_014',
    Unknown4: 'Field_1_7_0_4671_015',
    UnknownText1_lang: 'Field_2_0_0_5610_018_lang',
    HeroicRequirement_lang: 'Field_2_0_0_5610_019_lang',
    UnknownText2_lang: 'Field_2_0_0_5610_020_lang',
    RaidResetTime: 'Field_2_0_3_6299_023',
    HeroicResetTime: 'Field_2_0_3_6299_024',
    Unknown5: 'Field_2_0_3_6299_025',
  },
});

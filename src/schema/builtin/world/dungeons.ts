import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { VANILLA } from '../eras';
import { enumOf, flags, key, prefixed, SECONDS, when } from '../notation/readings';
import { EXPANSION, MAP_KEY } from '../shared-readings';
import { MAP_TYPE } from './readings';

const RAID_DIFFICULTIES = prefixed('RAID_DIFFICULTY_', {
  0: '10 players = 10MAN_NORMAL',
  1: '25 players = 25MAN_NORMAL',
  2: '10 players, heroic = 10MAN_HEROIC',
  3: '25 players, heroic = 25MAN_HEROIC',
});
const DUNGEON_DIFFICULTIES = prefixed('DUNGEON_DIFFICULTY_', { 0: 'Normal = NORMAL', 1: 'Heroic = HEROIC' });

/** Where the row does not say whether its map is a dungeon or a raid. */
const DIFFICULTY = {
  about: "In a raid, Normal is for 10 players, or is the raid's only size.",
  reading: enumOf({
    ...RAID_DIFFICULTIES,
    ...DUNGEON_DIFFICULTIES,
    1: 'Heroic dungeon or 25 players = DUNGEON_DIFFICULTY_HEROIC',
  }),
};

const LFG_TYPES = prefixed('LFG_TYPE_', {
  0: 'None = NONE',
  1: 'Dungeon = DUNGEON',
  2: 'Raid = RAID',
  4: 'Zone = ZONE',
  5: 'Heroic dungeon = HEROIC',
  6: 'Random dungeon = RANDOM',
});

const LFG = 'ID Name_lang MinLevel MaxLevel';
const LFG_KIND = 'TypeID Faction TextureFilename:string ExpansionLevel';

export const DUNGEON_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'BattlemasterList',
    about: 'The battlegrounds and arenas that players can queue for.',
    label: ['{Name_lang}'],
    layouts: [
      {
        builds: '2.4.0.8089-3.0.2.9056',
        columns: `ID MapID[8] InstanceType MinLevel MaxLevel MaxPlayersPerTeam LevelBracket GroupsAllowed Name_lang
          MaxGroupSize`,
      },
      since(
        '3.3.3.11685',
        'ID MapID[8] InstanceType GroupsAllowed Name_lang MaxGroupSize HolidayWorldState MinLevel MaxLevel',
      ),
    ],
    columns: {
      ID: "The battleground's type in the server's code and battleground_template.",
      MapID: { about: 'Its map, or those from which one is picked. −1 is none.', reading: key('Map') },
      InstanceType: MAP_TYPE,
      LevelBracket: 'How many levels each bracket spans.',
      GroupsAllowed: '1 if a group can queue together.',
      MaxGroupSize: 'The largest group that can.',
      HolidayWorldState: 'The world state that is set during its Call to Arms.',
    },
    serverNames: {
      InstanceType: 'type',
      GroupsAllowed: 'canJoinAsGroup',
      HolidayWorldState: 'HolidayWorldStateId',
    },
    dbdNames: {
      MaxPlayersPerTeam: 'Field_2_0_0_5610_005',
      LevelBracket: 'Field_2_0_0_5610_006',
      MaxGroupSize: 'Field_2_4_0_8089_009',
    },
  },
  {
    name: 'PvpDifficulty',
    about: 'The level brackets of each battleground and arena.',
    label: ['{MapID}, levels {MinLevel}–{MaxLevel}', 'Levels {MinLevel}–{MaxLevel}'],
    layouts: [since('3.3.0.10958', 'ID MapID RangeIndex MinLevel MaxLevel Difficulty')],
    columns: {
      MapID: MAP_KEY,
      RangeIndex: "The bracket's number on its map, from 0 to 15.",
      Difficulty: "Which of the map's sets of creatures the bracket meets.",
    },
    serverNames: { RangeIndex: 'bracketId' },
  },
  {
    name: 'MapDifficulty',
    about: 'The difficulties that each map can be entered on, with their size and reset time.',
    label: ['{MapID}: {Difficulty}'],
    layouts: [
      since(
        '3.2.0.10192',
        'ID MapID Difficulty Message_lang RaidDuration MaxPlayers Difficultystring:string',
      ),
    ],
    columns: {
      MapID: MAP_KEY,
      Difficulty: DIFFICULTY,
      Message_lang: 'What a player who may not enter is told.',
      RaidDuration: { about: 'The time between resets. 0 binds no one to the instance.', reading: SECONDS },
      Difficultystring: "The interface's global string that names the difficulty.",
    },
    serverNames: { Message_lang: 'areaTriggerText', RaidDuration: 'resetTime' },
  },
  {
    name: 'DungeonEncounter',
    about: 'The bosses of each dungeon and raid, as its lockout lists them.',
    label: ['{Name_lang}'],
    layouts: [since('3.3.0.10958', 'ID MapID Difficulty OrderIndex Bit Name_lang SpellIconID')],
    columns: {
      ID: "The entry in the server's instance_encounters.",
      MapID: MAP_KEY,
      Difficulty: DIFFICULTY,
      OrderIndex: 'Sorts the list.',
      Bit: "Its bit number in an instance's defeated bosses.",
      SpellIconID: key('SpellIcon'),
    },
    serverNames: { Bit: 'encounterIndex', Name_lang: 'encounterName' },
  },
  {
    name: 'DungeonMap',
    about: "The floors of dungeons' maps, and the part of the world that each shows.",
    label: ['{MapID}, floor {FloorIndex}', 'Floor {FloorIndex}'],
    layouts: [
      since('3.0.1.8622', 'ID MapID FloorIndex MinX:float MaxX:float MinY:float MaxY:float ParentWorldMapID'),
    ],
    columns: {
      MapID: MAP_KEY,
      MinX: "Across the picture, which is along the world's y.",
      MinY: "Up the picture, which is along the world's x.",
      ParentWorldMapID: { about: 'The page that zooming out leads to.', reading: key('WorldMapArea') },
    },
  },
  {
    name: 'DungeonMapChunk',
    about: "Which floor of a dungeon's map each room is on.",
    label: ['{DungeonMapID}'],
    layouts: [since('3.0.1.8303', 'ID MapID WMOGroupID DungeonMapID MinZ:float')],
    columns: {
      MapID: MAP_KEY,
      WMOGroupID: { about: 'The room.', reading: key('WMOAreaTable', { column: 'WMOGroupID' }) },
      DungeonMapID: key('DungeonMap'),
      MinZ: 'The height from which the row applies, in a room that spans several floors.',
    },
  },
  {
    name: 'LFGDungeons',
    about: 'The dungeons, raids and zones that players can look for a group for.',
    label: ['{Name_lang} ({TypeID})'],
    layouts: [
      { builds: '1.9.0.4937-2.0.0.5991', columns: `${LFG} TypeID Faction` },
      { builds: '2.0.0.6080-3.2.2.10505', columns: `${LFG} ${LFG_KIND}` },
      since(
        '3.3.3.11685',
        `${LFG} Target_level Target_level_min Target_level_max MapID Difficulty Flags ${LFG_KIND} Order_index
          Group_ID Description_lang`,
      ),
    ],
    columns: {
      MinLevel: 'The lowest level that can queue.',
      Target_level: 'The level that it is made for.',
      MapID: MAP_KEY,
      Difficulty: {
        cases: [when('TypeID', [2], enumOf(RAID_DIFFICULTIES))],
        reading: enumOf(DUNGEON_DIFFICULTIES),
      },
      Flags: flags({ 0x1: 'Across realms', 0x4: 'Seasonal = LFG_FLAG_SEASONAL', 0x8: 'Has its own reward' }),
      TypeID: [
        { builds: VANILLA, reading: enumOf({ 1: 'Dungeon', 2: 'Raid', 4: 'Zone', 5: 'Battleground' }) },
        { reading: enumOf(LFG_TYPES) },
      ],
      Faction: { about: 'Who sees it.', reading: enumOf({ [-1]: 'Both', 0: 'Horde', 1: 'Alliance' }) },
      TextureFilename: 'The end of the names of its pictures in Interface\\LFGFrame.',
      ExpansionLevel: EXPANSION,
      Group_ID: {
        about: 'Its heading, and the pool that a random dungeon picks from.',
        reading: key('LFGDungeonGroup'),
      },
    },
    serverNames: {
      Target_level: 'TargetLevel',
      Target_level_min: 'TargetLevelMin',
      Target_level_max: 'TargetLevelMax',
      Order_index: 'OrderIndex',
      Group_ID: 'GroupID',
    },
  },
  {
    name: 'LFGDungeonExpansion',
    about: "Other level ranges for the dungeon finder's entries, by the expansion that an account has.",
    label: ['{Lfg_ID}'],
    layouts: [
      since(
        '3.3.0.10958',
        'ID Lfg_ID Expansion_level Random_ID Hard_level_min Hard_level_max Target_level_min Target_level_max',
      ),
    ],
    columns: {
      Lfg_ID: key('LFGDungeons'),
      Expansion_level: EXPANSION,
      Random_ID: { about: 'The random dungeon that can lead there.', reading: key('LFGDungeons') },
    },
  },
  {
    name: 'LFGDungeonGroup',
    about: "The headings of the dungeon finder's and the raid browser's lists.",
    label: ['{Name_lang}'],
    layouts: [since('3.3.0.10958', 'ID Name_lang Order_index Parent_group_ID TypeID')],
    columns: { Parent_group_ID: key('LFGDungeonGroup'), TypeID: enumOf(LFG_TYPES) },
  },
]);

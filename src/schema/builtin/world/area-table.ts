import type { TableDefinition } from '../../schema';
import { flagsByEra, growing, type EraTerms } from '../eras';
import { defineTable } from '../notation/define-table';
import { key, prefixed } from '../notation/readings';
import { FACTION_GROUP_MASK, MAP_KEY } from '../shared-readings';

const AREA_FLAGS: EraTerms = growing(
  prefixed('AREA_FLAG_', {
    0x1: { name: 'Breath shows', about: 'The air is cold: server code calls this snow.', constant: 'UNK0' },
    0x2: "Overrides parent's breath = UNK1",
    0x4: 'Dungeon on the open map = UNK2',
    0x8: 'Trade channel = SLAVE_CAPITAL',
    0x10: 'Flags enemies for PvP = UNK3',
    0x20: 'Resting = SLAVE_CAPITAL2',
    0x40: 'Duels allowed = ALLOW_DUELS',
    0x80: 'Free-for-all PvP = ARENA',
    0x100: 'City chat = CAPITAL',
    0x200: "Links the cities' chat = CITY",
  }),
  prefixed('AREA_FLAG_', {
    0x400: {
      name: 'Flying',
      about: 'Set throughout Outland and Northrend, and read by server cores as: flying allowed.',
      constant: 'OUTLAND',
    },
    0x800: 'Sanctuary = SANCTUARY',
    0x1000: 'No ghost on release = NEED_FLY',
    0x2000: 'Own ambient light = UNUSED1',
    0x4000: 'Flight bounds = OUTLAND2',
    0x8000: 'PvP objective = OUTDOOR_PVP',
    0x10000: { name: 'No chat channels', about: 'On arenas.', constant: 'ARENA_INSTANCE' },
    0x20000: 'Not in use = UNUSED2',
    0x40000: 'Contested = CONTESTED_AREA',
    0x100000: { name: 'Low-level area', about: 'No duels on tournament realms.', constant: 'LOWLEVEL' },
  }),
  prefixed('AREA_FLAG_', {
    0x80000: 'No summoning players = UNK4',
    0x200000: 'Players call guards = TOWN',
    0x400000: 'Horde rests here = REST_ZONE_HORDE',
    0x800000: 'Alliance rests here = REST_ZONE_ALLIANCE',
    0x1000000: { name: 'Combat zone', about: 'On Wintergrasp.', constant: 'WINTERGRASP' },
    0x2000000: 'Always indoors = INSIDE',
    0x4000000: 'Always outdoors = OUTSIDE',
    0x8000000: 'Can hearth and resurrect = WINTERGRASP_2',
    0x10000000: 'No local defense channel',
    0x20000000: { name: 'No flying', about: 'So server cores read it. On Dalaran.', constant: 'NO_FLY_ZONE' },
    0x40000000: 'Subzone',
  }),
);

const VANILLA_COLUMNS = `ID ContinentID ParentAreaID AreaBit Flags SoundProviderPref SoundProviderPrefUnderwater
  AmbienceID ZoneMusic IntroSound ExplorationLevel AreaName_lang FactionGroupMask LiquidTypeID[4]`;
const LATER_COLUMNS = `${VANILLA_COLUMNS} MinElevation:float Ambient_multiplier:float`;

export const AREA_TABLE: TableDefinition = defineTable({
  name: 'AreaTable',
  about: 'Zones and the named places within them.',
  label: ['{AreaName_lang}'],
  layouts: [
    { builds: '1.11.0.5344-1.12.2.6005', columns: VANILLA_COLUMNS },
    { builds: '2.0.0.6080-3.0.1.8471', columns: LATER_COLUMNS },
    { builds: '3.0.1.8622-4.0.0.12232', columns: `${LATER_COLUMNS} LightID` },
  ],
  columns: {
    ContinentID: { about: 'The map that it is on.', reading: MAP_KEY },
    ParentAreaID: { about: 'The zone that it is part of. 0 for a zone.', reading: key('AreaTable') },
    AreaBit: "Its bit number in a character's explored areas.",
    Flags: flagsByEra('The rules that hold there.', AREA_FLAGS),
    SoundProviderPref: { about: 'Its echo.', reading: key('SoundProviderPreferences') },
    SoundProviderPrefUnderwater: { about: 'Its echo under water.', reading: key('SoundProviderPreferences') },
    AmbienceID: key('SoundAmbience'),
    ZoneMusic: key('ZoneMusic'),
    IntroSound: { about: 'The music on entering.', reading: key('ZoneIntroMusicTable') },
    ExplorationLevel: 'The level that decides the experience for discovering it.',
    FactionGroupMask: { about: 'Whose territory it is. 0 is contested.', reading: FACTION_GROUP_MASK },
    LiquidTypeID: { about: 'What replaces its water, ocean, magma and slime.', reading: key('LiquidType') },
    MinElevation: 'The height below which a player has fallen out of the world.',
    LightID: key('Light'),
  },
  serverNames: {
    ContinentID: 'mapid',
    ParentAreaID: 'zone',
    AreaBit: 'exploreFlag',
    ExplorationLevel: 'area_level',
    AreaName_lang: 'area_name',
    FactionGroupMask: 'team',
    LiquidTypeID: 'LiquidTypeOverride',
  },
});

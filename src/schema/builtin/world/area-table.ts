import type { TableDefinition } from '../../schema';
import { flagsByEra, growing, type EraTerms } from '../eras';
import { defineTable } from '../notation/define-table';
import { key } from '../notation/readings';
import { FACTION_GROUP_MASK, MAP_KEY } from '../shared-readings';

const AREA_FLAGS: EraTerms = growing(
  {
    0x1: { name: 'Breath shows', about: 'The air is cold: server code calls this snow.' },
    0x2: "Overrides parent's breath",
    0x4: 'Dungeon on the open map',
    0x8: 'Trade channel',
    0x10: 'Flags enemies for PvP',
    0x20: 'Resting',
    0x40: 'Duels allowed',
    0x80: 'Free-for-all PvP',
    0x100: 'City chat',
    0x200: "Links the cities' chat",
  },
  {
    0x400: {
      name: 'Flying',
      about: 'Set throughout Outland and Northrend, and read by server cores as: flying allowed.',
    },
    0x800: 'Sanctuary',
    0x1000: 'No ghost on release',
    0x2000: 'Own ambient light',
    0x4000: 'Flight bounds',
    0x8000: 'PvP objective',
    0x10000: { name: 'No chat channels', about: 'On arenas.' },
    0x20000: 'Not in use',
    0x40000: 'Contested',
    0x100000: { name: 'Low-level area', about: 'No duels on tournament realms.' },
  },
  {
    0x80000: 'No summoning players',
    0x200000: 'Players call guards',
    0x400000: 'Horde rests here',
    0x800000: 'Alliance rests here',
    0x1000000: { name: 'Combat zone', about: 'On Wintergrasp.' },
    0x2000000: 'Always indoors',
    0x4000000: 'Always outdoors',
    0x8000000: 'Can hearth and resurrect',
    0x10000000: 'No local defense channel',
    0x20000000: { name: 'No flying', about: 'So server cores read it. On Dalaran.' },
    0x40000000: 'Subzone',
  },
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
});

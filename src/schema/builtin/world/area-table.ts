import type { TableDefinition } from '../../table-definition';
import { flagsByEra } from '../eras';
import { defineTable } from '../notation/define-table';
import { key } from '../notation/readings';
import { FACTION_GROUP_MASK, MAP_KEY } from '../shared-readings';
import { AREA_FLAGS } from './area-flags';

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
  azerothCore: { unsigned: [] },
});

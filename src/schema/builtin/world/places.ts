import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { flags, key } from '../notation/readings';
import { MAP_KEY } from '../shared-readings';
import { POSITION } from './readings';

const POI_TEXTS = 'ContinentID Flags AreaID Name_lang Description_lang WorldStateID';

export const PLACE_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'AreaGroup',
    about: 'Lists of areas, to which a spell can be confined.',
    label: ['{AreaID_0}, {AreaID_1}, {AreaID_2} …', '{AreaID_0}, {AreaID_1}', '{AreaID_0}'],
    layouts: [since('3.0.1.8622', 'ID AreaID[6] NextAreaID')],
    columns: {
      AreaID: key('AreaTable'),
      NextAreaID: { about: 'The group in which the list goes on.', reading: key('AreaGroup') },
    },
    serverNames: { ID: 'AreaGroupId', NextAreaID: 'nextGroup' },
  },
  {
    name: 'AreaPOI',
    about: 'The towns, towers and other landmarks that are marked on the world map and the minimap.',
    label: ['{Name_lang} ({Description_lang})', '{Name_lang}'],
    layouts: [
      { builds: '1.3.0.4284-3.0.1.8471', columns: `ID Importance Icon FactionID Pos[3]:float ${POI_TEXTS}` },
      since('3.0.1.8885', `ID Importance Icon[9] FactionID Pos[3]:float ${POI_TEXTS} WorldMapLink`),
    ],
    columns: {
      Icon: 'A cell of Interface\\Minimap\\POIIcons. Where there are nine, the world state picks one.',
      FactionID: { about: 'The side that it belongs to.', reading: key('FactionTemplate') },
      Pos: POSITION,
      ContinentID: MAP_KEY,
      Flags: flags({
        0x1: 'On the minimap',
        0x2: 'Minimap icon',
        0x4: 'On the zone map',
        0x8: 'On the continent map',
        0x10: 'On the world map',
        0x20: 'On the city map',
        0x80: 'Icon always drawn',
        0x100: 'Shown indoors',
        0x200: 'On the battle map',
        0x400: 'Only in its own area',
      }),
      AreaID: key('AreaTable'),
      WorldStateID: 'It shows only while the server has set this world state. 0 is always.',
    },
    serverNames: {
      Pos_0: 'x',
      Pos_1: 'y',
      Pos_2: 'z',
      ContinentID: 'mapId',
      AreaID: 'zoneId',
      WorldStateID: 'worldState',
    },
  },
  {
    name: 'AreaTrigger',
    about:
      'Spheres and boxes that the client reports on entering: dungeon portals, inns and places to explore. ' +
      "What happens then is in the server's database.",
    label: ['{ContinentID} at {Pos_0}, {Pos_1}'],
    layouts: [
      since(
        '0.10.0.3892',
        'ID ContinentID Pos[3]:float Radius:float Box_length:float Box_width:float Box_height:float Box_yaw:float',
      ),
    ],
    columns: {
      ContinentID: MAP_KEY,
      Pos: 'The x, y and z of its centre.',
      Radius: 'In yards. 0 makes it a box.',
      Box_length: "The box's whole extent along x, before it is turned.",
      Box_width: 'Its whole extent along y.',
      Box_yaw: 'How far the box is turned, in radians.',
    },
    serverNames: {
      ID: 'entry',
      ContinentID: 'map mapid',
      Pos_0: 'x',
      Pos_1: 'y',
      Pos_2: 'z',
      Box_length: 'length',
      Box_width: 'width',
      Box_height: 'height',
      Box_yaw: 'orientation',
    },
  },
  {
    name: 'WMOAreaTable',
    about: 'The name, area and sounds of each part of a building or cave.',
    label: ['{AreaName_lang}', '{AreaTableID}', 'Building {WMOID}, group {WMOGroupID}'],
    layouts: [
      since(
        '0.9.0.3807',
        `ID WMOID NameSetID WMOGroupID SoundProviderPref SoundProviderPrefUnderwater AmbienceID ZoneMusic IntroSound
          Flags AreaTableID AreaName_lang`,
      ),
    ],
    columns: {
      WMOID: "The ID in the header of the building's .wmo file.",
      NameSetID:
        'Tells apart the places where one building is used. Each placement in the terrain names a set.',
      WMOGroupID: 'The ID in the file of one room or part. −1 is the whole building.',
      SoundProviderPref: { about: 'Its echo.', reading: key('SoundProviderPreferences') },
      SoundProviderPrefUnderwater: key('SoundProviderPreferences'),
      AmbienceID: key('SoundAmbience'),
      ZoneMusic: key('ZoneMusic'),
      IntroSound: { about: 'The music on entering.', reading: key('ZoneIntroMusicTable') },
      Flags: flags({ 0x1: 'Drawn on the minimap', 0x2: 'Always indoors', 0x4: 'Always outdoors' }),
      AreaTableID: key('AreaTable'),
    },
    serverNames: { WMOID: 'rootId', NameSetID: 'adtId', WMOGroupID: 'groupId', AreaTableID: 'areaId' },
  },
  {
    name: 'WorldSafeLocs',
    about:
      'Graveyards, and the places where battlegrounds start. AzerothCore reads its game_graveyard instead.',
    label: ['{AreaName_lang}'],
    layouts: [since('0.5.3.3368', 'ID Continent Loc[3]:float AreaName_lang')],
    columns: {
      Continent: MAP_KEY,
      Loc: POSITION,
      AreaName_lang: 'A note for developers, which players never see.',
    },
    serverNames: { Continent: 'Map map_id', Loc_0: 'x', Loc_1: 'y', Loc_2: 'z', AreaName_lang: 'Comment' },
  },
]);

import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { key } from '../notation/readings';
import { MAP_KEY } from '../shared-readings';

const AREA = 'ID MapID AreaID AreaName:string LocLeft:float LocRight:float LocTop:float LocBottom:float';
const CONTINENT = `ID MapID LeftBoundary RightBoundary TopBoundary BottomBoundary ContinentOffset[2]:float
  Scale:float TaxiMin[2]:float TaxiMax[2]:float`;
const TRANSFORM = 'ID MapID RegionMin[2]:float RegionMax[2]:float NewMapID RegionOffset[2]:float';

export const WORLD_MAP_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'WorldMapArea',
    about: 'The pages of the world map, and the part of the world that each shows.',
    label: ['{AreaID}', '{AreaName}'],
    layouts: [
      { builds: '0.5.5.3494-1.12.3.6141', columns: AREA },
      { builds: '2.0.0.6080-3.0.1.8471', columns: `${AREA} DisplayMapID` },
      since('3.2.0.10192', `${AREA} DisplayMapID DefaultDungeonFloor ParentWorldMapID`),
    ],
    columns: {
      MapID: MAP_KEY,
      AreaID: { about: 'The zone that it shows. 0 for a whole continent.', reading: key('AreaTable') },
      AreaName: 'The folder of its pictures, under Interface\\WorldMap.',
      LocLeft: 'The y of its western edge. y grows to the west.',
      LocRight: 'The y of its eastern edge.',
      LocTop: 'The x of its northern edge. x grows to the north.',
      LocBottom: 'The x of its southern edge.',
      DisplayMapID: { about: 'The continent that it is shown on. −1 is its own map.', reading: MAP_KEY },
      DefaultDungeonFloor: { about: 'The floor that it opens on.', reading: key('DungeonMap') },
      ParentWorldMapID: { about: 'The page that zooming out leads to.', reading: key('WorldMapArea') },
    },
    serverNames: {
      MapID: 'map_id',
      AreaID: 'area_id',
      AreaName: 'internal_name',
      LocLeft: 'y1',
      LocRight: 'y2',
      LocTop: 'x1',
      LocBottom: 'x2',
      DisplayMapID: 'virtual_map_id',
      DefaultDungeonFloor: 'dungeonMap_id',
      ParentWorldMapID: 'parentMapID',
    },
  },
  {
    name: 'WorldMapContinent',
    about: 'Where each continent lies on the map of the whole world, and what its flight map covers.',
    label: ['{MapID}'],
    layouts: [
      { builds: '0.12.0.3988-3.0.1.8788', columns: CONTINENT },
      since('3.0.1.8820', `${CONTINENT} WorldMapID`),
    ],
    columns: {
      MapID: MAP_KEY,
      LeftBoundary: 'The four boundaries are in terrain tiles, of which a map has 64 a side.',
      TaxiMin: "The lowest x and y on the flight master's map.",
      TaxiMax: 'The highest x and y on it.',
      WorldMapID: { about: '1 for the continents that share the map of Azeroth.', isPlain: true },
    },
  },
  {
    name: 'WorldMapOverlay',
    about: "The pieces of a zone's map that appear as its areas are explored.",
    label: ['{AreaID_0}', '{TextureName}'],
    layouts: [
      since(
        '0.6.0.3592',
        `ID MapAreaID AreaID[4] MapPointX MapPointY TextureName:string TextureWidth TextureHeight OffsetX OffsetY
          HitRectTop HitRectLeft HitRectBottom HitRectRight`,
      ),
    ],
    columns: {
      MapAreaID: { about: 'The page that it is drawn on.', reading: key('WorldMapArea') },
      AreaID: { about: 'Exploring any of these reveals it.', reading: key('AreaTable') },
      TextureName: "Its pictures in the page's folder, less the number of each 256-pixel tile.",
      OffsetX: "Pixels from the page's left edge.",
      OffsetY: "Pixels from the page's top edge.",
      HitRectTop: "The rectangle, in pixels, in which the pointer shows the area's name.",
    },
    serverNames: { MapAreaID: 'worldMapAreaId', AreaID: 'areatableID' },
  },
  {
    name: 'WorldMapTransforms',
    about:
      "Regions that the world map shows elsewhere, such as the blood elves' lands, which lie on Outland's map.",
    label: ['{MapID} → {NewMapID}'],
    layouts: [
      { builds: '2.0.0.5665-3.0.9.9551', columns: TRANSFORM },
      since('3.1.0.9767', `${TRANSFORM} NewDungeonMapID`),
    ],
    columns: {
      MapID: MAP_KEY,
      RegionMin: "The region's lowest x and y.",
      RegionMax: 'Its highest x and y.',
      NewMapID: { about: 'The map that it is shown on.', reading: MAP_KEY },
      RegionOffset: 'Added to x and y there.',
      NewDungeonMapID: key('DungeonMap'),
    },
  },
]);

/** A table whose rows have a position. */
export interface MapLayer {
  readonly table: string;
  readonly label: string;
  /** One that shows on both themes and on the client's pictures. */
  readonly color: string;
  /** The columns of the map, x, y and z. */
  readonly columns: readonly [string, string, string, string];
  /** It counts inches from the map's corner. */
  readonly isInInches?: true;
}

export const FLIGHT_POINTS = 'TaxiNodes';
export const FLIGHTS = 'TaxiPath';
export const WAYPOINTS = 'TaxiPathNode';
export const ZONES = 'WorldMapArea';

const POS = ['ContinentID', 'Pos_0', 'Pos_1', 'Pos_2'] as const;
const LOC = ['Loc_0', 'Loc_1', 'Loc_2'] as const;
const SPAWN = ['map', 'position_x', 'position_y', 'position_z'] as const;
const PLAIN = ['map', 'x', 'y', 'z'] as const;
const TARGET = ['target_map', 'target_position_x', 'target_position_y', 'target_position_z'] as const;

/** From the bottom to the top. */
export const MAP_LAYERS: readonly MapLayer[] = [
  { table: 'world.gameobject', label: 'Objects', color: '#a08462', columns: SPAWN },
  { table: 'world.creature', label: 'Creatures', color: '#d9655b', columns: SPAWN },
  { table: WAYPOINTS, label: 'Flight paths', color: '#4f9bd9', columns: ['ContinentID', ...LOC] },
  {
    table: 'Light',
    label: 'Lights',
    color: '#a9b53a',
    columns: ['ContinentID', 'GameCoords_2', 'GameCoords_0', 'GameCoords_1'],
    isInInches: true,
  },
  { table: 'AreaTrigger', label: 'Triggers', color: '#a672e0', columns: POS },
  { table: 'world.areatrigger', label: 'Server’s triggers', color: '#a672e0', columns: PLAIN },
  { table: 'world.areatrigger_teleport', label: 'Portal exits', color: '#d667b4', columns: TARGET },
  { table: 'AreaPOI', label: 'Points of interest', color: '#d9a021', columns: POS },
  { table: 'WorldSafeLocs', label: 'Graveyards', color: '#8590a0', columns: ['Continent', ...LOC] },
  { table: 'world.game_graveyard', label: 'Server’s graveyards', color: '#8590a0', columns: PLAIN },
  { table: 'world.game_tele', label: 'Teleports', color: '#1fb0b0', columns: SPAWN },
  { table: FLIGHT_POINTS, label: 'Flight points', color: '#2fa356', columns: POS },
];

export function layerOf(table: string): MapLayer | undefined {
  return MAP_LAYERS.find((layer) => layer.table.toLowerCase() === table.toLowerCase());
}

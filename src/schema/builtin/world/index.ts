import type { TableDefinition } from '../../schema';
import { AREA_TABLE } from './area-table';
import { DUNGEON_TABLES } from './dungeons';
import { MAP } from './map';
import { PLACE_TABLES } from './places';
import { TAXI_NODES, TAXI_PATH } from './taxi';
import { TRANSPORT_TABLES } from './transport';
import { WORLD_MAP_TABLES } from './world-map';

export const WORLD_TABLES: readonly TableDefinition[] = [
  AREA_TABLE,
  ...DUNGEON_TABLES,
  MAP,
  ...PLACE_TABLES,
  TAXI_NODES,
  TAXI_PATH,
  ...TRANSPORT_TABLES,
  ...WORLD_MAP_TABLES,
];

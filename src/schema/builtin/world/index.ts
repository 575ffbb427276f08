import type { TableDefinition } from '../../schema';
import { AREA_TABLE } from './area-table';
import { MAP } from './map';
import { SOUND_ENTRIES } from './sound-entries';
import { TAXI_NODES, TAXI_PATH } from './taxi';

export const WORLD_TABLES: readonly TableDefinition[] = [
  AREA_TABLE,
  MAP,
  SOUND_ENTRIES,
  TAXI_NODES,
  TAXI_PATH,
];

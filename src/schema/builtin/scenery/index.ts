import type { TableDefinition } from '../../schema';
import { CINEMATIC_TABLES } from './cinematics';
import { LIGHT_TABLES } from './light';
import { TERRAIN_TABLES } from './terrain';

export const SCENERY_TABLES: readonly TableDefinition[] = [
  ...CINEMATIC_TABLES,
  ...LIGHT_TABLES,
  ...TERRAIN_TABLES,
];

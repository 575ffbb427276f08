import type { TableDefinition } from '../../schema';
import { CREATURE_DISPLAY_INFO, CREATURE_FAMILY, CREATURE_MODEL_DATA, CREATURE_TYPE } from './creatures';
import { DETAIL_TABLES } from './details';
import { OBJECT_TABLES } from './objects';
import { VEHICLE_TABLES } from './vehicles';

export const CREATURE_TABLES: readonly TableDefinition[] = [
  CREATURE_DISPLAY_INFO,
  CREATURE_FAMILY,
  CREATURE_MODEL_DATA,
  CREATURE_TYPE,
  ...DETAIL_TABLES,
  ...OBJECT_TABLES,
  ...VEHICLE_TABLES,
];

import type { TableDefinition } from '../../schema';
import { CREATURE_DISPLAY_INFO, CREATURE_FAMILY, CREATURE_MODEL_DATA, CREATURE_TYPE } from './creatures';

export const CREATURE_TABLES: readonly TableDefinition[] = [
  CREATURE_DISPLAY_INFO,
  CREATURE_FAMILY,
  CREATURE_MODEL_DATA,
  CREATURE_TYPE,
];

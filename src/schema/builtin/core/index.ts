import type { TableDefinition } from '../../schema';
import { ANIMATION_DATA } from './animation-data';
import { CHR_CLASSES } from './chr-classes';
import { CHR_RACES } from './chr-races';
import { FACTION_GROUP, FACTION_TEMPLATE } from './faction-template';
import { FACTION } from './faction';

export const CORE_TABLES: readonly TableDefinition[] = [
  ANIMATION_DATA,
  CHR_CLASSES,
  CHR_RACES,
  FACTION,
  FACTION_GROUP,
  FACTION_TEMPLATE,
];

import type { TableDefinition } from '../table-definition';
import { ANIMATION_DATA } from './core/animation-data';
import { CHR_CLASSES } from './core/chr-classes';
import { CHR_RACES } from './core/chr-races';
import { FACTION } from './core/faction';
import { FACTION_GROUP } from './core/faction-group';
import { FACTION_TEMPLATE } from './core/faction-template';

export const BUILTIN_TABLES: readonly TableDefinition[] = [
  ANIMATION_DATA,
  CHR_CLASSES,
  CHR_RACES,
  FACTION,
  FACTION_GROUP,
  FACTION_TEMPLATE,
];

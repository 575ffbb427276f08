import type { TableDefinition } from '../schema';
import { CHARACTER_TABLES } from './characters';
import { CORE_TABLES } from './core';
import { CREATURE_TABLES } from './creatures';
import { INTERFACE_TABLES } from './interface';
import { ITEM_TABLES } from './items';
import { SCENERY_TABLES } from './scenery';
import { SOUND_TABLES } from './sound';
import { SPELL_TABLES } from './spell';
import { WORLD_TABLES } from './world';

export const BUILTIN_TABLES: readonly TableDefinition[] = [
  ...CHARACTER_TABLES,
  ...CORE_TABLES,
  ...CREATURE_TABLES,
  ...INTERFACE_TABLES,
  ...ITEM_TABLES,
  ...SCENERY_TABLES,
  ...SOUND_TABLES,
  ...SPELL_TABLES,
  ...WORLD_TABLES,
];

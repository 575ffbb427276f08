import type { TableDefinition } from '../schema';
import { CHARACTER_TABLES } from './characters';
import { CORE_TABLES } from './core';
import { CREATURE_TABLES } from './creatures';
import { ITEM_TABLES } from './items';
import { SPELL_TABLES } from './spell';
import { WORLD_TABLES } from './world';

export const BUILTIN_TABLES: readonly TableDefinition[] = [
  ...CHARACTER_TABLES,
  ...CORE_TABLES,
  ...CREATURE_TABLES,
  ...ITEM_TABLES,
  ...SPELL_TABLES,
  ...WORLD_TABLES,
];

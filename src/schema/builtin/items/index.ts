import type { TableDefinition } from '../../schema';
import { ITEM, ITEM_SET } from './items';
import { LOCK } from './lock';
import { SPELL_ITEM_ENCHANTMENT } from './spell-item-enchantment';

export const ITEM_TABLES: readonly TableDefinition[] = [ITEM, ITEM_SET, LOCK, SPELL_ITEM_ENCHANTMENT];

import type { TableDefinition } from '../../schema';
import { CATEGORY_TABLES } from './categories';
import { ITEM, ITEM_SET } from './items';
import { LOCK } from './lock';
import { LOOK_TABLES } from './looks';
import { PRICE_TABLES } from './prices';
import { SPELL_ITEM_ENCHANTMENT } from './spell-item-enchantment';
import { STAT_TABLES } from './stats';

export const ITEM_TABLES: readonly TableDefinition[] = [
  ITEM,
  ITEM_SET,
  LOCK,
  SPELL_ITEM_ENCHANTMENT,
  ...CATEGORY_TABLES,
  ...LOOK_TABLES,
  ...PRICE_TABLES,
  ...STAT_TABLES,
];

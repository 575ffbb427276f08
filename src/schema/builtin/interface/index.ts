import type { TableDefinition } from '../../schema';
import { CLIENT_TABLES } from './client';
import { HOLIDAY_TABLES } from './holidays';
import { MESSAGE_TABLES } from './messages';

export const INTERFACE_TABLES: readonly TableDefinition[] = [
  ...CLIENT_TABLES,
  ...HOLIDAY_TABLES,
  ...MESSAGE_TABLES,
];

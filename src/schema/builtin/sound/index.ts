import type { TableDefinition } from '../../schema';
import { ACTION_SOUND_TABLES } from './actions';
import { AMBIENCE_TABLES } from './ambience';
import { SOUND_ENTRIES } from './sound-entries';

export const SOUND_TABLES: readonly TableDefinition[] = [
  ...ACTION_SOUND_TABLES,
  ...AMBIENCE_TABLES,
  SOUND_ENTRIES,
];

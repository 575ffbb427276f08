import type { TableDefinition } from '../../schema';
import { SPELL } from './spell';
import { SPELL_LOOKUP_TABLES } from './spell-lookups';
import { SPELL_RULE_TABLES } from './spell-rules';
import { SPELL_LOOK_TABLES } from './spell-visual';

export const SPELL_TABLES: readonly TableDefinition[] = [
  SPELL,
  ...SPELL_LOOKUP_TABLES,
  ...SPELL_RULE_TABLES,
  ...SPELL_LOOK_TABLES,
];

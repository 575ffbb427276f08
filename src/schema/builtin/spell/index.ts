import type { TableDefinition } from '../../schema';
import {
  SPELL_CAST_TIMES,
  SPELL_CATEGORY,
  SPELL_DISPEL_TYPE,
  SPELL_DURATION,
  SPELL_ICON,
  SPELL_MECHANIC,
  SPELL_RADIUS,
  SPELL_RANGE,
} from './spell-lookups';
import { SPELL_VISUAL, SPELL_VISUAL_KIT } from './spell-visual';
import { SPELL } from './spell';

export const SPELL_TABLES: readonly TableDefinition[] = [
  SPELL,
  SPELL_CAST_TIMES,
  SPELL_CATEGORY,
  SPELL_DISPEL_TYPE,
  SPELL_DURATION,
  SPELL_ICON,
  SPELL_MECHANIC,
  SPELL_RADIUS,
  SPELL_RANGE,
  SPELL_VISUAL,
  SPELL_VISUAL_KIT,
];

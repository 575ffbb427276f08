import type { TableDefinition } from '../../schema';
import { ACHIEVEMENT, ACHIEVEMENT_CRITERIA, CHAR_TITLES } from './achievements';
import { EMOTES } from './emotes';
import { SKILL_LINE, SKILL_LINE_ABILITY, SKILL_RACE_CLASS_INFO } from './skills';
import { TALENT, TALENT_TAB } from './talents';

export const CHARACTER_TABLES: readonly TableDefinition[] = [
  ACHIEVEMENT,
  ACHIEVEMENT_CRITERIA,
  CHAR_TITLES,
  EMOTES,
  SKILL_LINE,
  SKILL_LINE_ABILITY,
  SKILL_RACE_CLASS_INFO,
  TALENT,
  TALENT_TAB,
];

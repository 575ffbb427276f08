import type { TableDefinition } from '../../schema';
import { ACHIEVEMENT, ACHIEVEMENT_CRITERIA, CHAR_TITLES } from './achievements';
import { APPEARANCE_TABLES } from './appearance';
import { EMOTES } from './emotes';
import { GAME_TABLES } from './game-tables';
import { LANGUAGE_TABLES } from './language';
import { PROGRESS_TABLES } from './progress';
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
  ...APPEARANCE_TABLES,
  ...GAME_TABLES,
  ...LANGUAGE_TABLES,
  ...PROGRESS_TABLES,
];

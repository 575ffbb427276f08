import type { TableDefinition } from '../schema';
import { ACHIEVEMENT, ACHIEVEMENT_CRITERIA, CHAR_TITLES } from './characters/achievements';
import { EMOTES } from './characters/emotes';
import { SKILL_LINE, SKILL_LINE_ABILITY, SKILL_RACE_CLASS_INFO } from './characters/skills';
import { TALENT, TALENT_TAB } from './characters/talents';
import { ANIMATION_DATA } from './core/animation-data';
import { CHR_CLASSES } from './core/chr-classes';
import { CHR_RACES } from './core/chr-races';
import { FACTION } from './core/faction';
import { FACTION_GROUP, FACTION_TEMPLATE } from './core/faction-template';
import {
  CREATURE_DISPLAY_INFO,
  CREATURE_FAMILY,
  CREATURE_MODEL_DATA,
  CREATURE_TYPE,
} from './creatures/creatures';
import { ITEM, ITEM_SET } from './items/items';
import { LOCK } from './items/lock';
import { SPELL_ITEM_ENCHANTMENT } from './items/spell-item-enchantment';
import { SPELL } from './spell/spell';
import {
  SPELL_CAST_TIMES,
  SPELL_CATEGORY,
  SPELL_DISPEL_TYPE,
  SPELL_DURATION,
  SPELL_ICON,
  SPELL_MECHANIC,
  SPELL_RADIUS,
  SPELL_RANGE,
} from './spell/spell-lookups';
import { SPELL_VISUAL, SPELL_VISUAL_KIT } from './spell/spell-visual';
import { AREA_TABLE } from './world/area-table';
import { MAP } from './world/map';
import { SOUND_ENTRIES } from './world/sound-entries';
import { TAXI_NODES, TAXI_PATH } from './world/taxi';

export const BUILTIN_TABLES: readonly TableDefinition[] = [
  ACHIEVEMENT,
  ACHIEVEMENT_CRITERIA,
  ANIMATION_DATA,
  AREA_TABLE,
  CHAR_TITLES,
  CHR_CLASSES,
  CHR_RACES,
  CREATURE_DISPLAY_INFO,
  CREATURE_FAMILY,
  CREATURE_MODEL_DATA,
  CREATURE_TYPE,
  EMOTES,
  FACTION,
  FACTION_GROUP,
  FACTION_TEMPLATE,
  ITEM,
  ITEM_SET,
  LOCK,
  MAP,
  SKILL_LINE,
  SKILL_LINE_ABILITY,
  SKILL_RACE_CLASS_INFO,
  SOUND_ENTRIES,
  SPELL,
  SPELL_CAST_TIMES,
  SPELL_CATEGORY,
  SPELL_DISPEL_TYPE,
  SPELL_DURATION,
  SPELL_ICON,
  SPELL_ITEM_ENCHANTMENT,
  SPELL_MECHANIC,
  SPELL_RADIUS,
  SPELL_RANGE,
  SPELL_VISUAL,
  SPELL_VISUAL_KIT,
  TALENT,
  TALENT_TAB,
  TAXI_NODES,
  TAXI_PATH,
];

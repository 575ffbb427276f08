import { enumOf, key, orAll } from '../builtin/notation/readings';
import { MAP_KEY, RACE_MASK, REPUTATION_RANK } from '../builtin/shared-readings';
import type { ColumnMeaning } from '../meaning';
import { AREA, bySign, CREATURE, FACTION, ITEM, QUEST, SPELL, type ServerTableSpec } from './notation';

const SIGNED_SPELL: ColumnMeaning = bySign('The sign is a mode, and no part of the ID.', SPELL, SPELL);

export const PLACE_AND_SPELL_TABLES: readonly ServerTableSpec[] = [
  {
    names: 'game_tele',
    about: 'The places that the .tele command knows.',
    keys: ['id'],
    label: ['{name}'],
    columns: { map: MAP_KEY },
  },
  {
    names: 'game_graveyard',
    about: 'Graveyards. The server reads these in place of WorldSafeLocs.',
    keys: ['ID'],
    label: ['{Comment}'],
    columns: { Map: MAP_KEY },
  },
  {
    names: 'graveyard_zone game_graveyard_zone',
    about: 'Which graveyard serves which zone.',
    keys: ['ID GhostZone', 'id ghost_zone'],
    label: ['{Comment}'],
    columns: {
      ID: key('WorldSafeLocs'),
      GhostZone: AREA,
      Faction: {
        about: 'A team, and neither a Faction nor a FactionTemplate.',
        reading: enumOf({ 0: 'Both', 67: 'Horde', 469: 'Alliance' }),
      },
    },
  },
  {
    names: 'areatrigger',
    about: 'Places that react when a player enters. The server reads these in place of AreaTrigger.',
    keys: ['entry'],
    columns: { map: MAP_KEY },
  },
  {
    names: 'areatrigger_teleport',
    about: 'Where an area trigger sends a player.',
    keys: ['id patch', 'ID'],
    label: ['{Name}'],
    columns: { ID: key('AreaTrigger'), target_map: MAP_KEY },
  },
  {
    names: 'playercreateinfo',
    about: 'Where new characters start.',
    keys: ['race class'],
    label: ['{race} {class}'],
    columns: { race: key('ChrRaces'), class: key('ChrClasses'), map: MAP_KEY, zone: AREA },
  },
  {
    names: 'instance_template',
    about: 'The maps that are instances.',
    keys: ['map'],
    label: ['{map}'],
    columns: { map: MAP_KEY },
  },
  {
    names: 'game_event',
    about: 'Holidays and other timed events.',
    keys: ['eventEntry', 'entry'],
    label: ['{description}'],
    columns: { holiday: key('Holidays') },
  },
  {
    names: 'reputation_spillover_template reputation_reward_rate',
    about: 'How reputation with a faction is scaled or passed on.',
    keys: ['faction'],
    label: ['{faction}'],
    columns: { 'faction faction#': FACTION, 'rank_#': REPUTATION_RANK },
  },
  {
    names: 'achievement_reward',
    about: 'What an achievement gives.',
    keys: ['ID'],
    label: ['{ID}'],
    columns: { ID: key('Achievement'), 'TitleA TitleH': key('CharTitles'), ItemID: ITEM, Sender: CREATURE },
  },
  {
    names: 'spell_ranks',
    about: 'The ranks of each spell.',
    keys: ['first_spell_id rank'],
    label: ['{spell_id}'],
    columns: { 'first_spell_id spell_id': SPELL },
  },
  {
    names: 'spell_area',
    about: 'Spells that hold, or can be cast, in one area.',
    keys: [],
    label: ['{spell}'],
    columns: {
      spell: SPELL,
      area: AREA,
      'quest_start quest_end': QUEST,
      aura_spell: SIGNED_SPELL,
      racemask: orAll(RACE_MASK),
    },
  },
  {
    names: 'spell_linked_spell spell_script_names',
    about: 'What the server adds to a spell.',
    keys: [],
    label: ['{comment}', '{ScriptName}'],
    columns: { 'spell_trigger spell_effect spell_id': SIGNED_SPELL },
  },
  {
    names: 'spell_dbc spell_template',
    about: 'Spells that the server takes from its database.',
    keys: ['entry build', 'ID', 'entry'],
    label: ['{Name_Lang_enUS}', '{SpellName}', '{name}', '{Comment}'],
    columns: { 'EffectTriggerSpell#': SPELL },
  },
  {
    names: 'faction_template',
    about: 'The faction templates that vMaNGOS reads in place of the file.',
    keys: ['id build', 'id'],
    label: ['{faction_id}'],
    columns: { 'faction_id enemy_faction# friend_faction#': FACTION },
  },
  {
    names: 'faction',
    about: 'The factions that vMaNGOS reads in place of the file.',
    keys: ['id build', 'id'],
    label: ['{name1}', '{name}'],
    columns: { team: FACTION, 'base_rep_race_mask#': RACE_MASK },
  },
];

import type { TableDefinition } from '../../schema';
import { untilWrath } from '../eras';
import { defineTable, type MeaningSpec } from '../notation/define-table';
import { enumOf, flags, key, MONEY, prefixed, SECONDS, when } from '../notation/readings';
import { MAP_KEY } from '../shared-readings';

const FLAGS = flags(
  prefixed('ACHIEVEMENT_FLAG_', {
    0x1: { name: 'Statistic', about: 'Only counts, and is never earned.', constant: 'COUNTER' },
    0x2: 'Hidden = HIDDEN',
    0x4: 'No fanfare = STORE_MAX_VALUE',
    0x8: 'Sums its criteria = SUMM',
    0x10: 'Shows the most used = MAX_USED',
    0x20: 'Counts its criteria = REQ_COUNT',
    0x40: 'Shows a daily average = AVERAGE',
    0x80: 'Progress bar = BAR',
    0x100: 'Realm first = REALM_FIRST_REACH',
    0x200: 'Realm first kill = REALM_FIRST_KILL',
  }),
);

export const ACHIEVEMENT: TableDefinition = defineTable({
  name: 'Achievement',
  about: 'Achievements and statistics.',
  label: ['{Title_lang}'],
  layouts: [
    {
      builds: '3.0.1.8622-4.3.4.15595',
      columns: `ID Faction Instance_ID Supercedes Title_lang Description_lang Category Points Ui_order Flags IconID
        Reward_lang Minimum_criteria Shares_criteria`,
    },
  ],
  columns: {
    Faction: {
      about: 'The side that can earn it. This is not a Faction ID.',
      reading: enumOf(
        prefixed('ACHIEVEMENT_FACTION_', {
          [-1]: 'Both = ANY',
          0: 'Horde = HORDE',
          1: 'Alliance = ALLIANCE',
        }),
      ),
    },
    Instance_ID: { about: 'The map that it must be earned on. −1 is any.', reading: MAP_KEY },
    Supercedes: { about: 'The one before it in a series.', reading: key('Achievement') },
    Category: key('Achievement_Category'),
    Ui_order: 'Its place within the category.',
    Flags: untilWrath('How it is counted and shown.', FLAGS),
    IconID: key('SpellIcon'),
    Reward_lang: 'The text that announces a reward. The server gives the reward itself.',
    Minimum_criteria: 'How many criteria must be met. 0 is all.',
    Shares_criteria: { about: 'An achievement whose criteria it uses.', reading: key('Achievement') },
  },
  serverNames: {
    Faction: 'requiredFaction',
    Instance_ID: 'mapID',
    Supercedes: 'parentAchievement',
    Title_lang: 'name',
    Category: 'categoryId',
    Minimum_criteria: 'count',
    Shares_criteria: 'refAchievement',
  },
});

export const CHAR_TITLES: TableDefinition = defineTable({
  name: 'CharTitles',
  about: 'The titles that characters can wear.',
  label: ['{Name_lang}'],
  layouts: [{ builds: '2.4.0.7897-4.0.0.11792', columns: 'ID Condition_ID Name_lang Name1_lang Mask_ID' }],
  columns: {
    Name_lang: "The title of a male character. %s stands for the character's name.",
    Name1_lang: 'The title of a female character.',
    Mask_ID: "Its bit number in a character's known titles.",
  },
  serverNames: { Name_lang: 'nameMale', Name1_lang: 'nameFemale', Mask_ID: 'bit_index' },
});

const TYPES = enumOf(
  prefixed('ACHIEVEMENT_CRITERIA_TYPE_', {
    0: 'Kill creature = KILL_CREATURE',
    1: 'Win battleground = WIN_BG',
    5: 'Reach level = REACH_LEVEL',
    7: 'Reach skill value = REACH_SKILL_LEVEL',
    8: 'Earn achievement = COMPLETE_ACHIEVEMENT',
    9: 'Complete quests = COMPLETE_QUEST_COUNT',
    10: 'Daily quests on days in a row = COMPLETE_DAILY_QUEST_DAILY',
    11: 'Complete quests in zone = COMPLETE_QUESTS_IN_ZONE',
    13: 'Deal damage = DAMAGE_DONE',
    14: 'Complete daily quests = COMPLETE_DAILY_QUEST',
    15: 'Complete battleground = COMPLETE_BATTLEGROUND',
    16: 'Die on map = DEATH_AT_MAP',
    17: 'Die = DEATH',
    18: 'Die in dungeon of size = DEATH_IN_DUNGEON',
    19: 'Enter dungeon of size = COMPLETE_RAID',
    20: 'Killed by creature = KILLED_BY_CREATURE',
    23: 'Killed by player = KILLED_BY_PLAYER',
    24: 'Survive a fall = FALL_WITHOUT_DYING',
    26: 'Die from hazard = DEATHS_FROM',
    27: 'Complete quest = COMPLETE_QUEST',
    28: 'Be target of spell = BE_SPELL_TARGET',
    29: 'Cast spell = CAST_SPELL',
    30: 'Capture objective = BG_OBJECTIVE_CAPTURE',
    31: 'Honorable kill in area = HONORABLE_KILL_AT_AREA',
    32: 'Win arena = WIN_ARENA',
    33: 'Play arena = PLAY_ARENA',
    34: 'Learn spell = LEARN_SPELL',
    35: 'Honorable kill, conditional = HONORABLE_KILL',
    36: 'Own item = OWN_ITEM',
    37: 'Win rated arena = WIN_RATED_ARENA',
    38: 'Highest team rating = HIGHEST_TEAM_RATING',
    39: 'Highest personal rating = HIGHEST_PERSONAL_RATING',
    40: 'Reach skill rank = LEARN_SKILL_LEVEL',
    41: 'Use item = USE_ITEM',
    42: 'Loot item = LOOT_ITEM',
    43: 'Explore area = EXPLORE_AREA',
    44: 'Reach PvP rank = OWN_RANK',
    45: 'Buy bank slot = BUY_BANK_SLOT',
    46: 'Gain reputation = GAIN_REPUTATION',
    47: 'Exalted reputations = GAIN_EXALTED_REPUTATION',
    48: 'Visit barber = VISIT_BARBER_SHOP',
    49: 'Equip slot with quality = EQUIP_EPIC_ITEM',
    50: 'Roll need of value = ROLL_NEED_ON_LOOT',
    51: 'Roll greed of value = ROLL_GREED_ON_LOOT',
    52: 'Honorable kill of class = HK_CLASS',
    53: 'Honorable kill of race = HK_RACE',
    54: 'Do emote = DO_EMOTE',
    55: 'Heal = HEALING_DONE',
    56: 'Killing blow = GET_KILLING_BLOWS',
    57: 'Equip item = EQUIP_ITEM',
    59: 'Money from vendors = MONEY_FROM_VENDORS',
    60: 'Money spent on talents = GOLD_SPENT_FOR_TALENTS',
    61: 'Reset talents = NUMBER_OF_TALENT_RESETS',
    62: 'Money from quests = MONEY_FROM_QUEST_REWARD',
    63: 'Money spent on travel = GOLD_SPENT_FOR_TRAVELLING',
    65: 'Money spent at barber = GOLD_SPENT_AT_BARBER',
    66: 'Money spent on postage = GOLD_SPENT_FOR_MAIL',
    67: 'Loot money = LOOT_MONEY',
    68: 'Use object = USE_GAMEOBJECT',
    69: 'Gain aura = BE_SPELL_TARGET2',
    70: 'Special PvP kill = SPECIAL_PVP_KILL',
    72: 'Fish in pool = FISH_IN_GAMEOBJECT',
    73: 'Scripted event',
    74: 'On login = ON_LOGIN',
    75: 'Learn spells of skill = LEARN_SKILLLINE_SPELLS',
    76: 'Win duel = WIN_DUEL',
    77: 'Lose duel = LOSE_DUEL',
    78: 'Kill creature of type = KILL_CREATURE_TYPE',
    80: 'Money from auctions = GOLD_EARNED_BY_AUCTIONS',
    82: 'Post auction = CREATE_AUCTION',
    83: 'Highest auction bid = HIGHEST_AUCTION_BID',
    84: 'Win auction = WON_AUCTIONS',
    85: 'Highest auction sale = HIGHEST_AUCTION_SOLD',
    86: 'Most money owned = HIGHEST_GOLD_VALUE_OWNED',
    87: 'Revered reputations = GAIN_REVERED_REPUTATION',
    88: 'Honored reputations = GAIN_HONORED_REPUTATION',
    89: 'Factions met = KNOWN_FACTIONS',
    90: 'Loot epic item = LOOT_EPIC_ITEM',
    91: 'Receive epic item = RECEIVE_EPIC_ITEM',
    93: 'Roll need = ROLL_NEED',
    94: 'Roll greed = ROLL_GREED',
    95: 'Highest health = HIGHEST_HEALTH',
    96: 'Highest power = HIGHEST_POWER',
    97: 'Highest stat = HIGHEST_STAT',
    98: 'Highest spell power = HIGHEST_SPELLPOWER',
    99: 'Highest armor = HIGHEST_ARMOR',
    100: 'Highest combat rating = HIGHEST_RATING',
    101: 'Largest hit dealt = HIGHEST_HIT_DEALT',
    102: 'Largest hit taken = HIGHEST_HIT_RECEIVED',
    103: 'Damage taken = TOTAL_DAMAGE_RECEIVED',
    104: 'Largest heal cast = HIGHEST_HEAL_CASTED',
    105: 'Healing taken = TOTAL_HEALING_RECEIVED',
    106: 'Largest heal taken = HIGHEST_HEALING_RECEIVED',
    107: 'Abandon quest = QUEST_ABANDONED',
    108: 'Take flight path = FLIGHT_PATHS_TAKEN',
    109: 'Loot by method = LOOT_TYPE',
    110: 'Land spell = CAST_SPELL2',
    112: 'Learn recipes of skill = LEARN_SKILL_LINE',
    113: 'Honorable kills = EARN_HONORABLE_KILL',
    114: 'Accept summons = ACCEPTED_SUMMONINGS',
    115: 'Achievement points = EARN_ACHIEVEMENT_POINTS',
    117: 'Roll disenchant',
    118: 'Complete random dungeon',
    119: 'Group with random players = USE_LFD_TO_GROUP_WITH_PLAYERS',
    120: 'Start vote to kick',
    121: 'Vote to kick',
    122: 'Be kicked from group',
    123: 'Abandon random dungeon',
  }),
);

const START_EVENTS = enumOf(
  prefixed('ACHIEVEMENT_CRITERIA_CONDITION_', {
    0: 'None = NONE',
    2: 'Completing a daily quest = UNK1',
    3: 'Entering battleground = BG_MAP',
    4: 'Winning an arena = NO_LOSE',
    13: 'Scripted event = UNK3',
  }),
);

const FAIL_EVENTS = enumOf(
  prefixed('ACHIEVEMENT_CRITERIA_CONDITION_', {
    0: 'None = NONE',
    1: 'Dying = NO_DEATH',
    2: 'A day without a daily quest = UNK1',
    3: 'Leaving battleground = BG_MAP',
    4: 'Losing an arena = NO_LOSE',
    9: 'Hit by spell = NO_SPELL_HIT',
    10: 'Joining a group = NOT_IN_GROUP',
  }),
);

const CRITERIA_FLAGS = flags(
  prefixed('ACHIEVEMENT_CRITERIA_FLAG_', {
    0x1: 'Progress bar = SHOW_PROGRESS_BAR',
    0x2: 'Hidden = HIDDEN',
    0x4: 'Fails the achievement = FAIL_ACHIEVEMENT',
    0x8: 'Resets on start = RESET_ON_START',
    0x10: 'Shown as a date = IS_DATE',
    0x20: 'Shown as money = MONEY_COUNTER',
  }),
);

const TIMER_START = enumOf(
  prefixed('ACHIEVEMENT_TIMED_TYPE_', {
    0: 'None',
    1: 'Scripted event = EVENT',
    2: 'Accepting quest = QUEST',
    5: 'Casting spell = SPELL_CASTER',
    6: 'Being target of spell = SPELL_TARGET',
    7: 'Killing creature = CREATURE',
    9: 'Using item = ITEM',
  }),
);

function conditionAsset(event: string): MeaningSpec {
  return { cases: [when(event, [3], MAP_KEY), when(event, [9], key('Spell'))] };
}

export const ACHIEVEMENT_CRITERIA: TableDefinition = defineTable({
  name: 'Achievement_Criteria',
  about: 'What must be done for each achievement.',
  label: ['{Description_lang}'],
  layouts: [
    {
      builds: '3.0.1.8885-3.3.5.12340',
      columns: `ID Achievement_ID Type Asset_ID Quantity Start_event Start_asset Fail_event Fail_asset
        Description_lang Flags Timer_start_event Timer_asset_ID Timer_time Ui_order`,
    },
  ],
  columns: {
    Achievement_ID: key('Achievement'),
    Type: { about: 'What counts toward it.', reading: TYPES },
    Asset_ID: {
      about: 'The subject of its Type: a spell, an item, a faction, a creature on the server.',
      cases: [
        when('Type', [1, 15, 16, 32, 33], MAP_KEY),
        when('Type', [7, 40, 75, 112], key('SkillLine')),
        when('Type', [8], key('Achievement')),
        when('Type', [11, 31], key('AreaTable')),
        when('Type', [28, 29, 34, 69, 110], key('Spell')),
        when('Type', [36, 41, 42, 57], key('Item')),
        when('Type', [43], key('WorldMapOverlay')),
        when('Type', [46], key('Faction')),
        when('Type', [52], key('ChrClasses')),
        when('Type', [53], key('ChrRaces')),
        when('Type', [54], key('EmotesText')),
      ],
    },
    Quantity: {
      about: 'How often, or how much.',
      cases: [when('Type', [59, 60, 62, 63, 65, 66, 67, 80, 86], MONEY)],
    },
    Start_event: { about: 'What starts the count.', reading: START_EVENTS },
    Start_asset: conditionAsset('Start_event'),
    Fail_event: { about: 'What loses the progress.', reading: FAIL_EVENTS },
    Fail_asset: conditionAsset('Fail_event'),
    Flags: CRITERIA_FLAGS,
    Timer_start_event: { about: 'What starts the clock.', reading: TIMER_START },
    Timer_asset_ID: {
      cases: [when('Timer_start_event', [5, 6], key('Spell')), when('Timer_start_event', [9], key('Item'))],
    },
    Timer_time: { about: 'The time limit.', reading: SECONDS },
    Ui_order: "Its place among the achievement's criteria.",
  },
  serverNames: {
    Achievement_ID: 'referredAchievement',
    Type: 'requiredType',
    Quantity: 'count',
    Timer_start_event: 'timedType',
    Timer_asset_ID: 'timerStartEvent',
    Timer_time: 'timeLimit',
  },
});

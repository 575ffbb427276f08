import type { TableDefinition } from '../../schema';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, when } from '../notation/readings';
import { MAP_KEY } from '../shared-readings';

const FLAGS = flags({
  0x1: { name: 'Statistic', about: 'Only counts, and is never earned.' },
  0x2: 'Hidden',
  0x4: 'No fanfare',
  0x8: 'Sums its criteria',
  0x10: 'Shows the most used',
  0x20: 'Counts its criteria',
  0x40: 'Shows a daily average',
  0x80: 'Progress bar',
  0x100: 'Realm first',
  0x200: 'Realm first kill',
});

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
      reading: enumOf({ [-1]: 'Both', 0: 'Horde', 1: 'Alliance' }),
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
});

// The types that have a subject; the many that only count something stay unnamed.
const TYPES = enumOf({
  0: 'Kill creature',
  1: 'Win battleground',
  5: 'Reach level',
  7: 'Reach skill value',
  8: 'Earn achievement',
  11: 'Complete quests in zone',
  15: 'Complete battleground',
  16: 'Die on map',
  27: 'Complete quest',
  28: 'Be target of spell',
  29: 'Cast spell',
  31: 'Honorable kill in area',
  32: 'Win arena',
  33: 'Play arena',
  34: 'Learn spell',
  36: 'Own item',
  40: 'Reach skill rank',
  41: 'Use item',
  42: 'Loot item',
  43: 'Explore area',
  46: 'Gain reputation',
  52: 'Honorable kill of class',
  53: 'Honorable kill of race',
  54: 'Do emote',
  57: 'Equip item',
  69: 'Gain aura',
  75: 'Learn spells of skill',
  110: 'Land spell',
  112: 'Learn recipes of skill',
});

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
    Quantity: 'How often, or how much.',
    Timer_time: 'The time limit, in seconds.',
    Ui_order: "Its place among the achievement's criteria.",
  },
});

import type { TableDefinition } from '../../table-definition';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key } from '../notation/readings';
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
  azerothCore: { unsigned: [] },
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
  azerothCore: { unsigned: [] },
});

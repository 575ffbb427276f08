import type { TableDefinition } from '../../schema';
import { defineTable } from '../notation/define-table';
import { key, MONEY } from '../notation/readings';

const PERSONALITY = 'ID Name_lang HappinessThreshold[3] HappinessDamage[3]:float';

/** What characters earn, learn and buy as they level. */
export const PROGRESS_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'Achievement_Category',
    about: 'The headings of the achievement and statistics windows.',
    label: ['{Name_lang}'],
    layouts: [{ builds: '3.0.1.8622-4.3.4.15595', columns: 'ID Parent Name_lang Ui_order' }],
    columns: {
      Parent: { about: 'The heading above it. −1 is the top.', reading: key('Achievement_Category') },
      Ui_order: 'Its place under that heading.',
    },
    serverNames: { Parent: 'parentCategory', Ui_order: 'sortOrder' },
  }),
  defineTable({
    name: 'SkillLineCategory',
    about: 'The headings of the skills window.',
    label: ['{Name_lang}'],
    layouts: [{ builds: '0.6.0.3592-4.3.4.15595', columns: 'ID Name_lang SortIndex' }],
    columns: {},
    serverNames: { SortIndex: 'displayOrder' },
  }),
  defineTable({
    name: 'SkillTiers',
    about: 'The steps in which a skill is trained, such as Apprentice to 75 and Journeyman to 150.',
    label: ['{Value_0}, {Value_1:filled}, {Value_2:filled} …', 'Up to {Value_0}'],
    layouts: [{ builds: '0.6.0.3592-4.3.4.15595', columns: 'ID Cost[16] Value[16]' }],
    columns: {
      Cost: 'What the step cost in skill points.',
      Value: 'The highest skill that the step allows.',
    },
  }),
  defineTable({
    name: 'SkillCostsData',
    about: 'What skills cost in skill points, a system that was dropped before release.',
    layouts: [{ builds: '0.6.0.3592-4.0.0.12319', columns: 'ID SkillCostsID Cost[3]' }],
    columns: {
      SkillCostsID: 'The price list that it is part of, as in SkillLine.',
      Cost: "One for each of SkillRaceClassInfo's SkillCostIndex.",
    },
  }),
  defineTable({
    name: 'QuestInfo',
    about: 'The tags of quests in the log, such as Group, Dungeon and PvP.',
    label: ['{InfoName_lang}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID InfoName_lang' }],
    columns: {},
  }),
  defineTable({
    name: 'QuestSort',
    about: "The quest log's headings that are not zones. A quest names one by its ID with a minus sign.",
    label: ['{SortName_lang}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID SortName_lang' }],
    columns: {},
    serverNames: { SortName_lang: 'name' },
  }),
  defineTable({
    name: 'QuestXP',
    about: "The experience that quests give. The ID is the quest's level.",
    label: ['Level {ID}'],
    layouts: [{ builds: '3.3.0.10958-4.3.4.15595', columns: 'ID Difficulty[10]' }],
    columns: { Difficulty: "The experience for each value of a quest's RewardXPDifficulty." },
    serverNames: { Difficulty: 'Exp' },
  }),
  defineTable({
    name: 'QuestFactionReward',
    about: 'The reputation that quests give: row 1 has the gains and row 2 the losses.',
    layouts: [{ builds: '3.3.0.10958-4.3.4.15595', columns: 'ID Difficulty[10]' }],
    columns: { Difficulty: "The reputation for each value of a quest's RewardFactionValue." },
    serverNames: { Difficulty: 'QuestRewFactionValue' },
  }),
  defineTable({
    name: 'Exhaustion',
    about: 'The states of rest, and how they change the experience from kills.',
    label: ['{Name_lang}'],
    layouts: [
      {
        builds: '0.7.0.3694-4.3.4.15595',
        columns: 'ID Xp Factor:float OutdoorHours:float InnHours:float Name_lang Threshold:float',
      },
    ],
    columns: { Factor: 'Multiplies the experience.' },
  }),
  defineTable({
    name: 'BankBagSlotPrices',
    about: "The price of each of the bank's bag slots. The ID is the slot, from 1.",
    label: ['Slot {ID}: {Cost}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID Cost' }],
    columns: { Cost: MONEY },
    serverNames: { Cost: 'price' },
  }),
  defineTable({
    name: 'StableSlotPrices',
    about: "The price of each slot in a hunter's stable. The ID is the slot, from 1.",
    label: ['Slot {ID}: {Cost}'],
    layouts: [{ builds: '0.9.0.3807-4.0.0.12319', columns: 'ID Cost' }],
    columns: { Cost: MONEY },
    serverNames: { ID: 'Slot', Cost: 'Price' },
  }),
  defineTable({
    name: 'PetLoyalty',
    about: "The loyalty levels of a hunter's pet.",
    label: ['{Name_lang}'],
    layouts: [{ builds: '0.9.0.3807-3.0.1.8471', columns: 'ID Name_lang' }],
    columns: {},
  }),
  defineTable({
    name: 'PetPersonality',
    about: "What being unhappy, content and happy does to a hunter's pet.",
    label: ['{Name_lang}'],
    layouts: [
      { builds: '0.9.0.3807-3.0.1.8471', columns: `${PERSONALITY} DamageModifier[3]:float` },
      { builds: '3.0.1.8622-4.2.0.14316', columns: PERSONALITY },
    ],
    columns: {
      HappinessThreshold: 'The happiness at which each mood begins.',
      HappinessDamage: "Multiplies the pet's damage.",
      DamageModifier: 'Despite its name, how fast loyalty is gained or lost.',
    },
  }),
];

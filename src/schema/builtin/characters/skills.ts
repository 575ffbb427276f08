import type { TableDefinition } from '../../schema';
import { untilWrath } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, orAll, prefixed } from '../notation/readings';
import { CLASS_MASK, RACE_MASK } from '../shared-readings';

const LINE = 'ID CategoryID SkillCostsID DisplayName_lang Description_lang SpellIconID';

export const SKILL_LINE: TableDefinition = defineTable({
  name: 'SkillLine',
  about: "Professions, weapon skills, languages and the tabs of each class's spellbook.",
  label: ['{DisplayName_lang}'],
  layouts: [
    { builds: '0.11.0.3925-3.0.1.8303', columns: LINE },
    { builds: '3.0.1.8391-4.0.6.13623', columns: `${LINE} AlternateVerb_lang CanLink` },
  ],
  columns: {
    CategoryID: untilWrath('The heading that it is listed under.', key('SkillLineCategory')),
    SpellIconID: key('SpellIcon'),
    AlternateVerb_lang: 'The word on the button that would otherwise say Create.',
    CanLink: '1 if its recipe list can be linked in chat.',
  },
  serverNames: { DisplayName_lang: 'name', SpellIconID: 'spellIcon' },
});

const ABILITY = `ID SkillLine Spell RaceMask ClassMask ExcludeRace ExcludeClass MinSkillLineRank SupercededBySpell
  AcquireMethod TrivialSkillLineRankHigh TrivialSkillLineRankLow`;

export const SKILL_LINE_ABILITY: TableDefinition = defineTable({
  name: 'SkillLineAbility',
  about: 'Which spells and recipes belong to which skill, and who can learn them.',
  label: ['{Spell}', '{SkillLine}'],
  layouts: [
    { builds: '0.10.0.3892-3.0.1.8770', columns: `${ABILITY} Abandonable CharacterPoints[2]` },
    { builds: '3.0.1.8788-3.3.5.12340', columns: `${ABILITY} CharacterPoints[2]` },
  ],
  columns: {
    SkillLine: key('SkillLine'),
    Spell: key('Spell'),
    RaceMask: { about: 'The races that can learn it. 0 is all.', reading: orAll(RACE_MASK) },
    ClassMask: { about: 'The classes that can learn it. 0 is all.', reading: orAll(CLASS_MASK) },
    ExcludeRace: { about: 'The races that cannot learn it.', reading: RACE_MASK },
    ExcludeClass: { about: 'The classes that cannot learn it.', reading: CLASS_MASK },
    MinSkillLineRank: 'The skill needed to learn it.',
    SupercededBySpell: { about: 'The next rank, which replaces it in the spellbook.', reading: key('Spell') },
    AcquireMethod: untilWrath(
      'How it is learned.',
      enumOf(
        prefixed('SKILL_LINE_ABILITY_', {
          0: 'Taught',
          1: 'On reaching the skill rank = LEARNED_ON_SKILL_VALUE',
          2: 'With the skill = LEARNED_ON_SKILL_LEARN',
        }),
      ),
    ),
    TrivialSkillLineRankHigh: 'The skill at which the recipe turns grey.',
    TrivialSkillLineRankLow: 'The skill at which the recipe turns yellow.',
    CharacterPoints: "Before 3.x, what a pet's ability costs in training points.",
  },
});

export const SKILL_RACE_CLASS_INFO: TableDefinition = defineTable({
  name: 'SkillRaceClassInfo',
  about: 'Which races and classes can have each skill.',
  label: ['{SkillID}'],
  layouts: [
    {
      builds: '0.6.0.3592-4.0.0.11927',
      columns: 'ID SkillID RaceMask ClassMask Flags MinLevel SkillTierID SkillCostIndex',
    },
  ],
  columns: {
    SkillID: key('SkillLine'),
    RaceMask: { about: 'The races that this row is for. 0 is all.', reading: orAll(RACE_MASK) },
    ClassMask: { about: 'The classes that this row is for. 0 is all.', reading: orAll(CLASS_MASK) },
    Flags: untilWrath(
      'How the skill is shown and raised.',
      flags(
        prefixed('SKILL_FLAG_', {
          0x2: 'No skill-up message = NO_SKILLUP_MESSAGE',
          0x10: 'Always at maximum = ALWAYS_MAX_VALUE',
          0x20: 'Can be unlearned = UNLEARNABLE',
          0x80: 'Sorted in spellbook = INCLUDE_IN_SORT',
          0x100: 'Not trainable = NOT_TRAINABLE',
          0x400: 'Always 1 of 1 = MONO_VALUE',
        }),
      ),
    ),
    MinLevel: 'The level needed to learn it.',
    SkillTierID: { about: 'Its ranks, such as Apprentice and Journeyman.', reading: key('SkillTiers') },
  },
});

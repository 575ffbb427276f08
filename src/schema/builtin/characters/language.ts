import type { TableDefinition } from '../../schema';
import { untilWrath } from '../eras';
import { defineTable, type ColumnSpecs } from '../notation/define-table';
import { enumOf, key, orAll, when } from '../notation/readings';
import { ANIMATION, RACE_MASK, SEX, soundId } from '../shared-readings';

const NAME_LOCALES = enumOf({
  [-1]: 'All',
  0: 'enUS',
  1: 'koKR',
  2: 'frFR',
  3: 'deDE',
  4: 'zhCN',
  5: 'zhTW',
  6: 'esES',
  7: 'esMX',
  8: 'ruRU',
});

function forbiddenNames(name: string, about: string): TableDefinition {
  return defineTable({
    name,
    about,
    label: ['{Name}'],
    layouts: [
      { builds: '0.5.3.3368-2.0.0.5991', columns: 'ID Name:string' },
      { builds: '2.0.0.6080-4.3.4.15595', columns: 'ID Name:string Language' },
    ],
    columns: {
      Name: 'A regular expression, in which \\< and \\> are the start and end of a word.',
      Language: untilWrath('The locale that it holds in.', NAME_LOCALES),
    },
    serverNames: { Name: 'Pattern' },
  });
}

const EMOTE_LINES: ColumnSpecs = Object.fromEntries(
  Object.entries({
    EmoteText: 'A line of chat. Stock leaves this one empty.',
    EmoteText_0: 'What bystanders read when it has a target.',
    EmoteText_1: 'What its target reads.',
    EmoteText_2: 'What you read when it has a target.',
    EmoteText_4: 'What others read when it has no target.',
    EmoteText_6: 'What you read when it has no target.',
    EmoteText_8: 'EmoteText_0 for a female character.',
    EmoteText_9: 'EmoteText_1 for a female character.',
    EmoteText_12: 'EmoteText_4 for a female character.',
  }).map(([column, about]) => [column, { about, reading: key('EmotesTextData') }]),
);

/** Names, speech and typed emotes. */
export const LANGUAGE_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'NameGen',
    about: "The names that character creation's Randomize button draws from.",
    label: ['{Name}'],
    layouts: [{ builds: '0.10.0.3892-4.3.4.15595', columns: 'ID Name:string RaceID Sex' }],
    columns: { RaceID: key('ChrRaces'), Sex: SEX },
  }),
  forbiddenNames('NamesProfanity', 'Names that are refused as offensive.'),
  forbiddenNames(
    'NamesReserved',
    "Names that are kept from players, such as those of the story's characters.",
  ),
  defineTable({
    name: 'DeclinedWord',
    about: 'The names that the Russian client can put into grammatical cases.',
    label: ['{Word}'],
    layouts: [{ builds: '2.4.0.8089-4.3.4.15595', columns: 'ID Word:string' }],
    columns: {},
  }),
  defineTable({
    name: 'DeclinedWordCases',
    about: 'The form of a Russian name in each grammatical case.',
    label: ['{DeclinedWord}'],
    layouts: [
      { builds: '2.4.0.8089-4.3.4.15595', columns: 'ID DeclinedWordID CaseIndex DeclinedWord:string' },
    ],
    columns: { DeclinedWordID: key('DeclinedWord') },
  }),
  defineTable({
    name: 'Languages',
    about: 'The languages that characters speak.',
    label: ['{Name_lang}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID Name_lang' }],
    columns: {},
  }),
  defineTable({
    name: 'LanguageWords',
    about: 'The words that replace speech in a language that the listener does not know.',
    label: ['{Word}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID LanguageID Word:string' }],
    columns: { LanguageID: key('Languages') },
  }),
  defineTable({
    name: 'EmotesText',
    about: 'The emotes that players type, such as /wave, with their animation and lines of chat.',
    label: ['{Name}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID Name:string EmoteID EmoteText[16]' }],
    columns: {
      Name: "The token by which the interface's slash commands name it.",
      EmoteID: { about: 'The animation that goes with it.', reading: key('Emotes') },
      ...EMOTE_LINES,
    },
    serverNames: { EmoteID: 'textid' },
  }),
  defineTable({
    name: 'EmotesTextData',
    about: 'The lines of chat that typed emotes print.',
    label: ['{Text_lang}'],
    layouts: [{ builds: '0.5.3.3368-4.3.4.15595', columns: 'ID Text_lang' }],
    columns: { Text_lang: 'Each %s stands for a name.' },
  }),
  defineTable({
    name: 'EmotesTextSound',
    about: 'The voice that each race and sex gives to a typed emote.',
    label: ['{EmotesTextID}: {RaceID}, {SexID}'],
    layouts: [{ builds: '1.2.2.4196-4.3.4.15595', columns: 'ID EmotesTextID RaceID SexID SoundID' }],
    columns: { EmotesTextID: key('EmotesText'), RaceID: key('ChrRaces'), SexID: SEX, SoundID: soundId() },
  }),
  defineTable({
    name: 'DanceMoves',
    about: 'The steps of the dance studio, which was never released.',
    label: ['{Internal_name}'],
    layouts: [
      {
        builds: '3.0.1.8303-5.1.0.16357',
        columns: 'ID Type Param Fallback Racemask Internal_name:string Name_lang LockID',
      },
    ],
    columns: {
      Type: enumOf({ 0: 'Animation', 1: 'Visual effect', 2: 'Sound', 3: 'Hold', 4: 'Repeat' }),
      Param: {
        about: 'The animation, effect or sound, or a number of seconds, as Type says.',
        cases: [when('Type', [0], ANIMATION), when('Type', [2], key('SoundEntries'))],
      },
      Fallback: { about: 'The step for those who cannot do this one.', reading: key('DanceMoves') },
      Racemask: { about: 'The races that can do it. 0 is all.', reading: orAll(RACE_MASK) },
      LockID: { isPlain: true },
    },
  }),
];

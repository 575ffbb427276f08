import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { enumOf, flags, key, MONEY, prefixed } from '../notation/readings';
import { itemId } from '../shared-readings';
import { CLIENT_LANGUAGES } from './client';

export const MESSAGE_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'ChatChannels',
    about: 'The chat channels that the game itself provides.',
    label: ['{Shortcut_lang}', '{Name_lang}'],
    layouts: [since('0.5.5.3494', 'ID Flags FactionGroup Name_lang Shortcut_lang')],
    columns: {
      Flags: flags(
        prefixed('CHANNEL_DBC_FLAG_', {
          0x1: 'Joined from the start = INITIAL',
          0x2: 'One for each zone = ZONE_DEP',
          0x4: 'Whole world = GLOBAL',
          0x8: 'Trade = TRADE',
          0x10: 'Only in cities = CITY_ONLY',
          0x20: 'Shared by the cities = CITY_ONLY2',
          0x10000: 'Warns of attacks = DEFENSE',
          0x20000: 'Guild recruitment = GUILD_REQ',
          0x40000: 'Looking for group = LFG',
          0x80000: 'Whole world on tournament realms',
        }),
      ),
      Name_lang: "%s stands for the zone's name.",
    },
    serverNames: { ID: 'ChannelID', Name_lang: 'pattern' },
  },
  {
    name: 'ChatProfanity',
    about: "The words that the chat's language filter hides, as regular expressions.",
    label: ['{Text}'],
    layouts: [
      { builds: '0.10.0.3892-2.0.0.5991', columns: 'ID Text:string' },
      since('2.0.0.6080', 'ID Text:string Language'),
    ],
    columns: { Language: enumOf({ [-1]: 'All', ...CLIENT_LANGUAGES }) },
  },
  {
    name: 'SpamMessages',
    about: "Gold sellers' addresses, as regular expressions. The client hides chat and mail that match.",
    label: ['{Text}'],
    layouts: [since('1.12.0.5595', 'ID Text:string')],
    columns: {},
  },
  {
    name: 'ServerMessages',
    about: 'The announcements of shutdowns and restarts, which a server sends by this ID.',
    label: ['{Text_lang}'],
    layouts: [since('0.10.0.3892', 'ID Text_lang')],
    columns: { Text_lang: '%s stands for the time or text that the server sends.' },
  },
  {
    name: 'MailTemplate',
    about: 'The letters that quests and scripts send.',
    label: ['{Subject_lang}', '{Body_lang}'],
    layouts: [
      { builds: '1.10.0.5195-2.0.0.6080', columns: 'ID Body_lang' },
      since('2.0.3.6299', 'ID Subject_lang Body_lang'),
    ],
    columns: { ID: "Also the entry of its attachments in the server's mail_loot_template." },
    serverNames: { Body_lang: 'content' },
  },
  {
    name: 'Stationery',
    about: 'The papers that letters are written on.',
    label: ['{Texture}'],
    layouts: [since('0.7.0.3694', 'ID ItemID Texture:string Flags')],
    columns: {
      ItemID: itemId('The item that gives the letter its icon.'),
      Texture: 'The start of the names of its pictures in Interface\\Stationery.',
      Flags: flags({ 0x1: 'Offered at every mailbox', 0x2: 'From a game master' }),
    },
  },
  {
    name: 'Package',
    about: 'Wrappings for parcels in the mail. Stock clients have only a test row.',
    label: ['{Name_lang}'],
    layouts: [since('0.7.0.3694', 'ID Icon:string Cost Name_lang')],
    columns: { Cost: MONEY },
  },
  {
    name: 'PageTextMaterial',
    about: 'The backgrounds of books, letters and plaques.',
    label: ['{Name}'],
    layouts: [since('0.5.3.3368', 'ID Name:string')],
    columns: {},
  },
  {
    name: 'PetitionType',
    about: 'The kinds of charter that players sign.',
    label: ['{Name}'],
    layouts: [since('2.0.0.5610', 'ID Name:string Type')],
    columns: {},
  },
  {
    name: 'GMTicketCategory',
    about: 'The subjects of requests for help.',
    label: ['{Category_lang}'],
    layouts: [since('0.9.0.3807', 'ID Category_lang')],
    columns: {},
  },
  {
    name: 'GMSurveyCurrentSurvey',
    about: 'Which survey follows a request for help, in each language.',
    layouts: [since('1.11.0.5344', 'ID GMSURVEY_ID')],
    columns: { ID: 'The language, by its slot in localized text.', GMSURVEY_ID: key('GMSurveySurveys') },
    dbdNames: { ID: 'LANGID' },
  },
  {
    name: 'GMSurveySurveys',
    about: "Surveys on a game master's help, each a list of questions.",
    label: ['{Q_0}'],
    layouts: [since('1.11.0.5344', 'ID Q[10]')],
    columns: { Q: key('GMSurveyQuestions') },
  },
  {
    name: 'GMSurveyQuestions',
    about: "The questions of the surveys on a game master's help.",
    label: ['{Question_lang}'],
    layouts: [since('1.11.2.5464', 'ID Question_lang')],
    columns: {},
  },
  {
    name: 'GMSurveyAnswers',
    about: 'The answers that each survey question offers.',
    label: ['{Answer_lang}'],
    layouts: [since('3.0.2.9056', 'ID Sort_Index GMSurveyQuestionID Answer_lang')],
    columns: { GMSurveyQuestionID: key('GMSurveyQuestions') },
  },
]);

import type { TableDefinition } from '../../schema';
import { earlyTables, since } from '../notation/early-tables';
import { enumOf, flags, key, orAll } from '../notation/readings';

export const HOLIDAY_TABLES: readonly TableDefinition[] = earlyTables([
  {
    name: 'Holidays',
    about:
      "The calendar's festivals, fairs and battleground weekends. The server's game_event names them by this ID.",
    label: ['{HolidayNameID}', '{TextureFileName}'],
    layouts: [
      since(
        '3.1.2.9901',
        `ID Duration[10] Date[26] Region Looping CalendarFlags[10] HolidayNameID HolidayDescriptionID
          TextureFileName:string Priority CalendarFilterType Flags`,
      ),
    ],
    columns: {
      Duration: { about: 'How long each of its stages lasts.', reading: { kind: 'hours' } },
      Date: { about: 'Each time that it starts.', reading: { kind: 'packed-date' } },
      Region: { about: 'The regions that have it. 0 is all.', reading: orAll(flags({ 0x1: 'Americas' })) },
      Looping: '1 if its stages repeat without end from the first date.',
      CalendarFlags: {
        about: 'Who sees each stage in the calendar.',
        reading: flags({ 0x1: 'Alliance', 0x2: 'Horde' }),
      },
      HolidayNameID: key('HolidayNames'),
      HolidayDescriptionID: key('HolidayDescriptions'),
      TextureFileName: 'The start of the names of its pictures in Interface\\Calendar\\Holidays.',
      Priority: 'Decides whose picture a day shows when holidays overlap.',
      CalendarFilterType: {
        about: "The calendar's filter that hides it.",
        reading: enumOf({
          [-1]: 'None',
          0: 'Weekly holidays',
          1: 'Darkmoon Faire',
          2: 'Battleground holidays',
        }),
      },
      Flags: flags({
        0x1: { name: 'Region-wide', about: 'Starts at one moment on all realms of a region.' },
      }),
    },
  },
  {
    name: 'HolidayNames',
    about: "Holidays' names.",
    label: ['{Name_lang}'],
    layouts: [since('3.0.1.8303', 'ID Name_lang')],
    columns: {},
  },
  {
    name: 'HolidayDescriptions',
    about: 'What the calendar says of each holiday.',
    label: ['{Description_lang}'],
    layouts: [since('3.0.1.8303', 'ID Description_lang')],
    columns: {},
  },
]);

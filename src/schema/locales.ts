/** The locale of each slot of a localized string. Slot n is also bit n of a DB2's locale mask. */
export const LOCALE_SLOTS: readonly string[] = [
  'enUS',
  'koKR',
  'frFR',
  'deDE',
  'zhCN',
  'zhTW',
  'esES',
  'esMX',
  'ruRU',
  'slot9',
  'ptBR',
  'itIT',
  'slot12',
  'slot13',
  'slot14',
  'slot15',
];

import { expect, test } from 'vitest';
import { archiveOf, compareLoadOrder } from './load-order';

const ORDERS = {
  '1.12': 'mine model dbc patch patch-2 patch-9 patch-a Patch-B',
  '3.3.5 in English':
    'common lichking enUS/locale-enUS enUS/patch-enUS patch enUS/patch-enUS-2 enUS/patch-enUS-Z patch-10 patch-2 patch-4 patch-A patch-aa patch-Z',
  '2.4.3 in Russian': 'expansion ruRU/locale-ruRU ruRU/patch-ruRU patch patch-2 patch-Z ruRU/patch-ruRU-2',
  '4.x and 5.x':
    'art enGB/locale-enGB wow-update-13164 wow-update-base-15211 enGB/wow-update-enGB-15211 Cache/enGB/patch-enGB-15211 wow-update-base-15595 wow-update-base-final',
};

test.each(Object.entries(ORDERS))('orders the archives of %s, in their folders or loose', (_, order) => {
  const inClient = order.split(' ').map((name) => `WoW/Data/${name}.MPQ`);
  const loose = inClient.map((path) => path.replace(/.*\//, ''));
  expect(inClient.toReversed().sort(compareLoadOrder)).toEqual(inClient);
  expect(loose.toReversed().sort(compareLoadOrder)).toEqual(loose);
});

test.each([
  ['WoW/Data/enUS/patch-enUS-Z.MPQ', 'enUS', false],
  ['data/DEDE/Locale-dede.mpq', 'deDE', false],
  ['patch-frFR-4.MPQ', 'frFR', false],
  ['Data/common-2.MPQ', undefined, false],
  ['mods.zip/patch-A.MPQ', undefined, false],
  ['Data/patch-10.MPQ', undefined, true],
  ['Data/mine.MPQ', undefined, true],
  ['Data/patch-enUS-4.MPQ', undefined, true],
  ['Data/enUS/patch-4.MPQ', 'enUS', true],
  ['Data/enUS/patch-deDE-4.MPQ', 'enUS', true],
])('places %s', (path, locale, ignoredByStockClient) => {
  expect(archiveOf(`${path}/DBFilesClient/Map.dbc`)).toMatchObject({ path, locale, ignoredByStockClient });
  expect(archiveOf(path)?.path).toBe(path);
});

test('a loose file is in no archive', () => {
  expect(archiveOf('WoW/DBFilesClient/Map.dbc')).toBeUndefined();
});

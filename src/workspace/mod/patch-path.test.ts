import { expect, test } from 'vitest';
import { patchPath } from './patch-path';

test.each([
  [undefined, undefined, { path: 'Data/patch-A.MPQ' }],
  [undefined, 'ruRU', { path: 'Data/ruRU/patch-ruRU-A.MPQ' }],
  ['Data/enUS/patch-enUS-3.MPQ', 'enUS', { path: 'Data/patch-A.MPQ' }],
  ['WoW/Data/Patch-c.mpq', 'deDE', { path: 'Data/patch-D.MPQ' }],
  ['Data/zhCN/patch-zhCN-A.MPQ', undefined, { path: 'Data/zhCN/patch-zhCN-B.MPQ' }],
  ['Data/patch-Z.MPQ', undefined, { path: 'Data/patch-Z.MPQ', losesTo: 'Data/patch-Z.MPQ' }],
])('a patch over %s in %s', (archive, language, expected) => {
  expect(patchPath([`${archive ?? 'dbc'}/DBFilesClient/Map.dbc`], language)).toEqual(expected);
});

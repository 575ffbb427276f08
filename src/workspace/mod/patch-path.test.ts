import { expect, test } from 'vitest';
import { archiveOf } from '../../archives/load-order';
import { patchPath } from './patch-path';

test.each([
  [[], [], undefined, { path: 'Data/patch-A.MPQ' }],
  [[], [], 'ruRU', { path: 'Data/ruRU/patch-ruRU-A.MPQ' }],
  [['Data/enUS/patch-enUS-3.MPQ'], [], 'enUS', { path: 'Data/patch-A.MPQ' }],
  [['WoW/Data/Patch-c.mpq'], ['patch-d.mpq', 'Data/patch-Z.MPQ'], 'deDE', { path: 'Data/patch-E.MPQ' }],
  [['Data/zhCN/patch-zhCN-A.MPQ'], ['patch-zhCN-B.MPQ'], 'zhCN', { path: 'Data/zhCN/patch-zhCN-C.MPQ' }],
  [['Data/patch-Z.MPQ'], [], undefined, { path: 'Data/patch-Y.MPQ', losesTo: 'Data/patch-Z.MPQ' }],
])('a patch over %j, beside %j, in %s', (withTables, others, language, expected) => {
  expect(patchPath(withTables.map(archiveOf), others.map(archiveOf), language)).toEqual(expected);
});

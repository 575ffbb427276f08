import { expect, it } from 'vitest';
import { tableHash } from '../../formats/table-hash';
import { BUILTIN_TABLES } from './.';
import { BUILTIN_NAMES, createBuiltinLoader } from './load-builtin';

it('knows the name of every table, each in one theme', () => {
  expect(BUILTIN_NAMES).toHaveLength(new Set(BUILTIN_TABLES.map(({ name }) => name.toLowerCase())).size);
});

it("loads a theme for a file's name or hash, and keeps it", async () => {
  const load = createBuiltinLoader();
  const loaded = async (...files) => {
    const names = (await load(files)).map(({ name }) => name);
    return ['Faction', 'Spell', 'Map', 'Item'].filter((name) => names.includes(name));
  };
  expect(await loaded()).toEqual([]);
  expect(await loaded({ name: 'Homemade.dbc' })).toEqual(['Faction']);
  expect(await loaded({ name: 'DBFilesClient/spellicon (1).DBC' })).toEqual(['Faction', 'Spell']);
  expect(await loaded({ name: '1349477.db2', hash: tableHash('Map') })).toEqual(['Faction', 'Spell', 'Map']);
});

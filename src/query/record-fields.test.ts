import { expect, it } from 'vitest';
import { enumOf, linksOf, tableOf } from '../testing/tables';
import { recordFields } from './record-fields';

it('calls a zero empty unless it is the ID or names something', () => {
  const fields = {
    ID: 'id',
    Cost: 'int',
    Note: 'string',
    Power: { reading: enumOf({ 0: 'Mana' }) },
    Effect: { reading: enumOf({ 0: 'None' }) },
  };
  const spell = tableOf('Spell', fields, [{}]);
  const empty = recordFields(spell, 0, linksOf()).filter(({ isEmpty }) => isEmpty);
  expect(empty.map(({ column }) => column.name)).toEqual(['Cost', 'Note', 'Effect']);
});

it('lists another locale only where it has text of its own', () => {
  const group = tableOf('Group', { ID: 'id', Name_lang: 'locstring' }, [
    { ID: 1, Name_lang: ['Beast', '', 'Bête'] },
    { ID: 2, Name_lang: 'Horde' },
  ]);
  const names = (row) => recordFields(group, row, linksOf()).map(({ column }) => column.name);
  expect(names(0)).toEqual(['ID', 'Name_lang', 'Name_lang_frFR', 'Name_lang_mask']);
  expect(names(1)).toEqual(['ID', 'Name_lang', 'Name_lang_mask']);
});

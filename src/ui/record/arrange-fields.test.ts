import { expect, it } from 'vitest';
import { arrangeFields } from './arrange-fields';

function field(name, more = {}) {
  return { column: { name, typeLabel: name.endsWith('_lang') ? 'localized text' : 'int32' }, ...more };
}

function namesOf(fields) {
  return fields.map(({ column }) => column.name).join(' ');
}

it('puts the name first, then texts, and parallel arrays together where the first of them is', () => {
  const slot = (number, place) => ({ slot: { list: 'Reagents', number, place } });
  const blocks = arrangeFields([
    field('ID'),
    field('Count_0', slot(0, 8)),
    field('Count_2', slot(2, 10)),
    field('Cost'),
    field('Item_0', slot(0, 0)),
    field('Item_2', slot(2, 2)),
    field('Rank_lang'),
    field('Name_lang', { isName: true }),
  ]);
  expect(
    blocks.map(({ fields, slots }) => slots?.map((entry) => namesOf(entry.fields)) ?? namesOf(fields)),
  ).toEqual(['Name_lang Rank_lang ID', ['Item_0 Count_0', 'Item_2 Count_2'], 'Cost']);
});

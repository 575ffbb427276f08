import { expect, it } from 'vitest';
import { nameContains } from './names';

it.each([
  ['Forêt d’Elwynn', " foret d'el", true],
  ['Foret', 'FORÊT', true],
  ['Cœur du Magma', 'coeur\u00a0du', true],
  ['Straße', 'strasse', true],
  ['Чёрная гора', 'черная', true],
  ['Spell', 'ｓｐｅ', true],
  ['Forêt', 'fort', false],
])('%s has %j: %s', (name, typed, expected) => {
  expect(nameContains(name, typed)).toBe(expected);
});

import { expect, test } from 'vitest';
import { including, pickedIn, withPicked } from './picked-ids';

const NONE = { factions: [], templates: [] };

test('picked factions and templates are the last alternatives of a filter, and leave the rest alone', () => {
  const picked = { factions: [72, 76], templates: [1, 14] };
  const filter = withPicked('Flags:guard or ID=3', { factions: [76, 72], templates: [14, 1, 14] });
  expect(filter).toBe('Flags:guard or Faction=72,76 or ID=1,14');
  expect(pickedIn(filter)).toEqual(picked);
  expect(withPicked(filter, NONE)).toBe('Flags:guard');
  expect(withPicked('', picked)).toBe('Faction=72,76 or ID=1,14');
  expect(['Flags:guard ID=5', 'Flags:guard Faction=5', '-ID=5'].map(pickedIn)).toEqual([NONE, NONE, NONE]);
});

test('a template joins a filter, unless that lets all through', () => {
  expect(['', 'Faction=72', 'ID=9'].map((filter) => including(filter, 5))).toEqual([
    '',
    'Faction=72 or ID=5',
    'ID=5,9',
  ]);
});

import { expect, test } from 'vitest';
import { pickedIn, withPicked } from './picked-ids';

test('picked templates join a typed filter, and leave it as it was', () => {
  const filter = withPicked('Flags:guard ID=1,2', [11, 2, 11]);
  expect(filter).toBe('Flags:guard ID=1,2 or ID=2,11');
  expect(pickedIn(filter)).toEqual([2, 11]);
  expect(withPicked(filter, [])).toBe('Flags:guard ID=1,2');
  expect(withPicked('ID=5', [7])).toBe('ID=7');
});

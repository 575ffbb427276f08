import { expect, it } from 'vitest';
import { tableHash } from './table-hash';

it.each([
  ['Achievement', 'D2EE2CA7'],
  ['Map', 'BD84CD62'],
  ['itemsparse', '919BE54E'],
  ['UnitTestSparse', '08A9013D'],
])('hashes %s to %s', (name, hash) => {
  expect(tableHash(name)).toBe(hash);
});

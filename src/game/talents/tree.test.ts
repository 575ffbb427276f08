import { expect, test } from 'vitest';
import { TALENT } from '../../schema/builtin/characters/talents';
import { spellTables } from '../../testing/spells';
import { stockTable } from '../../workspace/sample/stock-table';
import { talentTree } from './tree';

function treeWith(second) {
  const rows = [
    { ID: 1, TabID: 41, TierID: 1, SpellRank: [221, 222] },
    { ID: 2, TabID: 41, TierID: 2, SpellRank: [120], ...second },
    { ID: 3, TabID: 42 },
  ];
  return talentTree(spellTables([stockTable(TALENT, rows)]), 41);
}

test.each([
  [{ PrereqTalent: [1], PrereqRank: [1] }, undefined],
  [{ PrereqTalent: [9] }, 'It requires talent 9, which does not exist.'],
  [{ PrereqTalent: [3] }, 'It requires talent 3, which is in another tree.'],
  [{ PrereqTalent: [2] }, 'Its prerequisites lead back to itself.'],
  [{ PrereqTalent: [1], PrereqRank: [2] }, 'It requires rank 3 of talent 1, whose last rank is 2.'],
  [{ PrereqTalent: [1], TierID: 0 }, 'It requires talent 1, which lies below it.'],
])('a talent with %j has the fault %s', (cells, fault) => {
  expect(treeWith(cells).talents.find(({ id }) => id === 2)).toMatchObject({ name: 'Moth Cloud', fault });
});

test('the grid follows the data, but not to any size', () => {
  expect(treeWith({ TierID: 12, ColumnIndex: 5 })).toMatchObject({ tierCount: 13, columnCount: 6 });
  expect(treeWith({ TierID: 2e9 })).toMatchObject({
    tierCount: 2,
    columnCount: 4,
    talents: [{}, { isOutside: true }],
  });
});

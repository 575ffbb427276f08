import { expect, test } from 'vitest';
import { createTask, UNWATCHED } from '../../../common/task';
import { wholeMatrix, worldFrom } from '../../../testing/faction-worlds';
import { templateFile } from '../../../testing/template-file';
import { sampleFiles } from '../../../workspace/sample/sample-files';
import { DEFAULT_RULE } from '../rules';
import { arrange, labelsOf } from './axis';
import { CELL_KINDS, isMarked, isNeutral } from './cell-codes';
import { cellsIn, withoutHiddenLines } from './matrix';
import { matrixCsv, shownCsv } from './matrix-csv';

const idsOf = (lines) => lines.flat().map(({ ref }) => ref.id);

// 3 hates 1, 1 likes itself, and 2 has nothing to do with anyone.
const THREE = templateFile([
  { id: 3, faction: 30, factionGroup: 2, enemies: [10] },
  { id: 2, faction: 20 },
  { id: 1, faction: 10, factionGroup: 8, friends: [10] },
]);

test('the order of behaviour keeps each side together, under its name', async () => {
  const world = await worldFrom(sampleFiles());
  const lines = arrange(world.templates, 'similar', false);
  const { bands } = labelsOf(world, lines, 'similar', false);
  expect(bands.map(({ label }) => label)).toEqual(['Alliance', 'Horde', 'Monster', 'Wildlife', 'No group']);
  const monsters = idsOf(lines.slice(bands[2].start, bands[2].end));
  expect(monsters.toSorted((a, b) => a - b)).toEqual([60, 61, 62, 63, 64, 65, 66, 67, 68, 69]);
});

test('the CSV is in ascending ID whatever order is shown', async () => {
  const matrix = wholeMatrix(await worldFrom([THREE]), DEFAULT_RULE);
  expect(idsOf(matrix.rows)).toEqual([3, 1, 2]);
  expect(await (await matrixCsv(matrix, UNWATCHED)).text()).toBe(
    'ID,1,2,3\r\n1,F,N,N\r\n2,N,N,N\r\n3,H,N,N\r\n',
  );
});

test('the CSV as shown keeps the order and the groups, and names stay text', async () => {
  const rows = [
    { id: 3, faction: 30, factionGroup: 2, enemies: [10] },
    { id: 4, faction: 30, factionGroup: 2 },
    { id: 1, faction: 10, factionGroup: 8, friends: [10] },
  ];
  const world = await worldFrom([templateFile(rows)]);
  world.byKey.get('1').ref.name = '=Troll, Amani';
  const linesOf = async (byFaction) => {
    const blob = await shownCsv(wholeMatrix(world, DEFAULT_RULE, { byFaction }), byFaction, UNWATCHED);
    return Buffer.from(await blob.arrayBuffer())
      .toString()
      .split('\r\n');
  };
  expect(await linesOf(true)).toEqual([
    `\uFEFFRow reacts to column,Faction 30,"'=Troll, Amani"`,
    'Faction 30,N,M',
    `"'=Troll, Amani",N,F`,
    '',
  ]);
  expect((await linesOf(false))[1]).toBe('Faction 30 (template 3),N,N,H');
});

test('a long CSV reports its progress, and stops when it is cancelled', async () => {
  const world = await worldFrom([templateFile(Array.from({ length: 2000 }, (_, id) => ({ id })))]);
  const task = createTask(() => undefined);
  const fractions = [];
  const watched = {
    checkpoint(fraction) {
      if (fractions.push(fraction) === 3) task.cancel();
      return task.checkpoint(fraction);
    },
  };
  await expect(matrixCsv(wholeMatrix(world, DEFAULT_RULE), watched)).rejects.toThrow('Cancelled');
  expect(fractions).toEqual([0, 0.05, 0.1]);
});

test('rows and columns that are wholly neutral can be hidden, each on its own axis', async () => {
  const matrix = await withoutHiddenLines(
    wholeMatrix(await worldFrom([THREE]), DEFAULT_RULE),
    isNeutral,
    UNWATCHED,
  );
  expect([idsOf(matrix.rows), idsOf(matrix.columns)]).toEqual([[3, 1], [1]]);
});

test('from afar a lone highlighted cell is not sampled away, and beyond the edge is blank', async () => {
  const rows = Array.from({ length: 16 }, (_, id) => ({
    id,
    faction: id + 1,
    enemies: id === 5 ? [11] : [],
  }));
  const matrix = wholeMatrix(await worldFrom([templateFile(rows)]), DEFAULT_RULE, { highlight: 'one-way' });
  const codes = await cellsIn(
    matrix,
    { row: 0, column: 0, height: 2, width: 3, rowStep: 8, columnStep: 8 },
    UNWATCHED,
  );
  expect([...codes].map(isMarked)).toEqual([false, true, false, true, false, false]);
  expect(CELL_KINDS[codes[2]].emphasis).toBe('blank');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainOf, fallbackTree, indexById, loopsOf } from './fallbacks';

const indexOf = (pairs) => indexById(pairs.map(([id, fallback]) => ({ id, fallback })));
const ids = (items) => items.map(({ id }) => id);
// Stand's own fallback leads into a loop, as in real files.
const WORLD = indexOf([
  [0, 7],
  [2, 1],
  [1, 0],
  [7, 8],
  [8, 6],
  [6, 8],
  [9, 9],
  [4, 99],
  [5, 4],
  [2, 9],
]);

test.each([
  [2, [2, 1, 0], 'stand'],
  [0, [0], 'stand'],
  [7, [7, 8, 6], 'loop'],
  [9, [9], 'loop'],
  [5, [5, 4], 'missing'],
])('the chain of %i is %j, and ends as %s', (id, steps, end) => {
  const chain = chainOf(WORLD.get(id), WORLD);
  expect([ids(chain.steps), chain.end]).toEqual([steps, end]);
});

test('a loop starts at its lowest ID, and none passes through Stand', () => {
  expect(loopsOf(WORLD).map(ids)).toEqual([[6, 8], [9]]);
  expect(
    loopsOf(
      indexOf([
        [0, 1],
        [1, 0],
      ]),
    ),
  ).toEqual([]);
});

test('the roots are Stand, then the loops, then what falls back to no row', () => {
  const lines = fallbackTree(WORLD).map(
    ({ item, depth, isInLoop }) => `${'-'.repeat(depth)}${item.id}${isInLoop ? '*' : ''}`,
  );
  expect(lines.join(' ')).toBe('0 -1 --2 6* -8* --7 9* 4 -5');
});

test('any table gives a tree that has each ID once, under its fallback', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(12), fc.nat(12)), { maxLength: 20 }), (pairs) => {
      const byId = indexOf(pairs);
      const nodes = fallbackTree(byId);
      expect(new Set(nodes.map(({ item }) => item.id))).toEqual(new Set(byId.keys()));
      expect(nodes).toHaveLength(byId.size);
      for (const [at, { item, parent, depth, descendants, isInLoop }] of nodes.entries()) {
        const { steps, end } = chainOf(item, byId);
        const after = nodes.slice(at + 1).findIndex((node) => node.depth <= depth);
        expect(nodes[parent]?.item).toBe(depth === 0 ? undefined : steps[1]);
        expect(descendants).toBe(after < 0 ? nodes.length - at - 1 : after);
        expect(isInLoop).toBe(end === 'loop' && steps.at(-1).fallback === item.id);
      }
    }),
  );
});

test('a chain can be as long as the table', () => {
  const nodes = fallbackTree(indexOf(Array.from({ length: 20_000 }, (_, id) => [id, id - 1])));
  expect([nodes[0].descendants, nodes.at(-1).depth]).toEqual([19_999, 19_999]);
});

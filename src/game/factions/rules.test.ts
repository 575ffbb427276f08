import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { wholeMatrix, worldFrom } from '../../testing/faction-worlds';
import { templateFile } from '../../testing/template-file';
import { sampleFiles } from '../../workspace/sample/sample-files';
import { explain } from './explain';
import { CELL_KINDS, changeCoders } from './matrix/cell-codes';
import { cellsIn } from './matrix/matrix';
import { forEachRow } from './matrix/whole-rows';
import { reactionOf, RULES, ruleNamed } from './rules';

// Few values, so that lists and masks often meet. 1 and 31 share a bit of the list hash.
const faction = fc.constantFrom(0, 1, 2, 31, -1);
const mask = fc.constantFrom(0, 1, 2, 3, 8, 12, -(2 ** 31));
const list = fc.array(faction, { minLength: 4, maxLength: 4 });
const row = fc.record({
  id: fc.integer({ min: 1, max: 6 }),
  faction,
  flags: fc.constantFrom(0, 0x800, 0x2000),
  factionGroup: mask,
  friendGroup: mask,
  enemyGroup: mask,
  enemies: list,
  friends: list,
});
const rows = fc.array(row, { minLength: 1, maxLength: 6 });
const rules = fc.constantFrom(...RULES);

/** The rules as the manual states them, with none of the code under test. */
function byTheBook(rule, a, b) {
  const on = (entries, { faction: id }) => id !== 0 && entries.includes(id);
  const masksLike = Boolean(a.friendGroup & b.factionGroup || a.factionGroup & b.friendGroup);
  const fallback = a.flags & 0x2000 && rule !== 'vmangos' ? 'hostile' : 'neutral';
  if (rule === 'cmangos') {
    const onFull = (entries, other) => entries[0] !== 0 && on(entries, other);
    if (a.enemyGroup & b.factionGroup || onFull(a.enemies, b)) return 'hostile';
    return masksLike || onFull(a.friends, b) || onFull(b.friends, a) ? 'friendly' : fallback;
  }
  const likes = (x, y) => !on(x.enemies, y) && (on(x.friends, y) || masksLike);
  if (rule === 'trinitycore' && a === b) return 'friendly';
  if (on(a.enemies, b) || (!on(a.friends, b) && a.enemyGroup & b.factionGroup)) return 'hostile';
  if (rule === 'azerothcore' && a.faction === b.faction) return 'friendly';
  return likes(a, b) || (rule !== 'documented' && likes(b, a)) ? 'friendly' : fallback;
}

async function cellsOf(matrix) {
  const size = matrix.rows.length;
  const window = { row: 0, column: 0, height: size, width: size, rowStep: 1, columnStep: 1 };
  return Array.from(await cellsIn(matrix, window, UNWATCHED), (code, at) => ({
    ...CELL_KINDS[code],
    from: matrix.rows[Math.floor(at / size)],
    to: matrix.columns[at % size],
  }));
}

function forAnyWorld(check) {
  return fc.assert(
    fc.asyncProperty(rows, rules, async (drawn, rule) => check(await worldFrom([templateFile(drawn)]), rule)),
  );
}

describe('for any templates', () => {
  test('an explanation agrees with its cell, and both with the manual', () =>
    forAnyWorld(async (world, rule) => {
      for (const {
        reaction,
        from: [a],
        to: [b],
      } of await cellsOf(wholeMatrix(world, rule))) {
        const { steps, overrides, ...explanation } = explain(rule, { world, a, b });
        const deciding = steps.findIndex(({ outcome }) => outcome === 'decides');
        expect([explanation.reaction, steps[deciding].reaction, byTheBook(rule.id, a, b)]).toEqual([
          reaction,
          reaction,
          reaction,
        ]);
        expect(steps.slice(0, deciding).filter(({ outcome }) => outcome !== 'fails')).toEqual([]);
        expect(overrides).toHaveLength(steps.filter(({ outcome }) => outcome === 'overridden').length);
      }
    }));

  test('whole rows, which go by masks first, have the same cells as a window', () =>
    forAnyWorld(async (world, rule) => {
      const matrix = wholeMatrix(world, rule, { highlight: 'cores' });
      const kinds = [];
      await forEachRow(matrix, UNWATCHED, (codes) =>
        kinds.push(...Array.from(codes, (code) => CELL_KINDS[code])),
      );
      expect(await cellsOf(matrix)).toMatchObject(kinds);
    }));

  test('a step holds exactly when the values that it shows match, or it says why not', () =>
    forAnyWorld((world, rule) => {
      const [a, b] = [world.templates[0], world.templates.at(-1)];
      for (const { compared, outcome, exception } of explain(rule, { world, a, b }).steps.slice(0, -1)) {
        const matches = compared.some(({ items }) => items.some(({ isMatch }) => isMatch));
        expect(matches).toBe(outcome !== 'fails' || exception !== undefined);
      }
    }));

  test('a cell is highlighted exactly when its explanation has a dissenting core', () =>
    forAnyWorld(async (world, rule) => {
      for (const {
        emphasis,
        reaction,
        from: [a],
        to: [b],
      } of await cellsOf(wholeMatrix(world, rule, { highlight: 'cores' }))) {
        const dissenters = RULES.map(({ id }) => id).filter((id) => byTheBook(id, a, b) !== reaction);
        expect(
          explain(rule, { world, a, b })
            .dissent.flatMap((other) => other.rules)
            .sort(),
        ).toEqual(dissenters.sort());
        expect(emphasis).toBe(dissenters.length > 0 ? 'marked' : 'faded');
      }
    }));

  test('a one-way cell is one whose way back differs', () =>
    forAnyWorld(async (world, rule) => {
      for (const {
        emphasis,
        reaction,
        from: [a],
        to: [b],
      } of await cellsOf(wholeMatrix(world, rule, { highlight: 'one-way' })))
        expect(emphasis === 'marked').toBe(byTheBook(rule.id, b, a) !== reaction);
    }));

  test('a cell of two factions is mixed exactly when their templates disagree', () =>
    forAnyWorld(async (world, rule) => {
      for (const { reaction, from, to } of await cellsOf(wholeMatrix(world, rule, { byFaction: true }))) {
        const [first, ...others] = new Set(from.flatMap((a) => to.map((b) => byTheBook(rule.id, a, b))));
        expect(reaction).toBe(others.length > 0 ? 'mixed' : first);
      }
    }));

  test('a change shows exactly where the baseline reacted otherwise', () =>
    fc.assert(
      fc.asyncProperty(rows, rows, rules, async (before, edits, rule) => {
        const baseline = await worldFrom([templateFile(before)]);
        const world = await worldFrom([templateFile([...edits.slice(0, 2), ...before.slice(1)])]);
        const matrix = { ...wholeMatrix(world, rule), ...changeCoders(rule, world, baseline) };
        for (const {
          from: [a],
          to: [b],
          ...kind
        } of await cellsOf(matrix)) {
          const [oldA, oldB] = [a, b].map(({ ref }) => baseline.byKey.get(ref.key));
          const now = byTheBook(rule.id, a, b);
          const was = oldA && oldB ? byTheBook(rule.id, oldA, oldB) : now;
          expect(kind).toMatchObject(was === now ? { emphasis: 'blank' } : { reaction: now, before: was });
        }
      }),
    ));

  test('a changed cell of two factions stands for all their pairs, not for the changed ones alone', () =>
    fc.assert(
      fc.asyncProperty(rows, rows, rules, async (before, edits, rule) => {
        const baseline = await worldFrom([templateFile(before)]);
        const world = await worldFrom([templateFile([...edits.slice(0, 2), ...before.slice(1)])]);
        const matrix = {
          ...wholeMatrix(world, rule, { byFaction: true }),
          ...changeCoders(rule, world, baseline),
        };
        const joined = (reactions) => (new Set(reactions).size > 1 ? 'mixed' : reactions[0]);
        for (const { from, to, ...kind } of await cellsOf(matrix)) {
          const pairs = from.flatMap((a) =>
            to.map((b) => {
              const [oldA, oldB] = [a, b].map(({ ref }) => baseline.byKey.get(ref.key));
              return { now: byTheBook(rule.id, a, b), was: oldA && oldB && byTheBook(rule.id, oldA, oldB) };
            }),
          );
          expect(kind).toMatchObject(
            pairs.some(({ now, was }) => was && was !== now)
              ? {
                  reaction: joined(pairs.map(({ now }) => now)),
                  before: joined(pairs.flatMap(({ was }) => was ?? [])),
                }
              : { emphasis: 'blank' },
          );
        }
      }),
    ));
});

describe('in the sample', async () => {
  const world = await worldFrom(sampleFiles());
  const pair = (a, b) => ({ world, a: world.byKey.get(String(a)), b: world.byKey.get(String(b)) });

  test.each([
    ['trinitycore', 68, 68, 'hostile', 'friendly'],
    ['azerothcore', 83, 84, 'neutral', 'friendly'],
    ['vmangos', 70, 1, 'hostile', 'neutral'],
    ['cmangos', 15, 34, 'friendly', 'hostile'],
    ['cmangos', 82, 80, 'hostile', 'neutral'],
  ])('%s departs from the documented rule at %i toward %i', (core, from, to, usual, own) => {
    const { a, b } = pair(from, to);
    expect(['documented', core].map((id) => reactionOf(ruleNamed(id), a, b))).toEqual([usual, own]);
  });

  test('an overridden step is named', () => {
    expect(explain(ruleNamed('documented'), pair(15, 34)).overrides).toEqual([
      'EnemyGroup says hostile, but Croakmire is on the Friend list.',
    ]);
  });
});

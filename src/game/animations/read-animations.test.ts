import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MODERN_ANIMATION_FLAGS, WRATH_ANIMATION_FLAGS } from '../../schema/builtin/core/animation-data';
import { dropOf, openDrops } from '../../testing/open-drops';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { tableOf } from '../../testing/tables';
import { knownName } from './known-names';
import { flagWords, MAX_ANIMATIONS, readAnimations, twinsOf, weaponHandling } from './read-animations';

function animations(rows, reading = MODERN_ANIMATION_FLAGS) {
  const fields = { ID: 'id', Flags: { reading }, Fallback: 'int', BehaviorID: 'int', BehaviorTier: 'int' };
  return tableOf('AnimationData', fields, rows);
}

test.each([
  ['3.3.5', WRATH_ANIMATION_FLAGS, ['plays backwards'], []],
  ['4.x', MODERN_ANIMATION_FLAGS, ['plays backwards', 'plays variation zero'], ['Hide weapons']],
])('a bit counts in %s only if that build has a name for it', (_, reading, playback, weapons) => {
  const table = animations([{ ID: 1, Flags: 0x98 }], reading);
  expect(readAnimations(table)[0].playback).toEqual(playback);
  expect(weaponHandling(table, 0).map(({ flag }) => flag.name)).toEqual(weapons);
});

test('twins are found from either side', () => {
  const all = readAnimations(
    animations([
      { ID: 4, BehaviorID: 4 },
      { ID: 5, BehaviorID: 5 },
      { ID: 104, BehaviorID: 4, BehaviorTier: 3 },
      { ID: 204, BehaviorID: 4, BehaviorTier: 1 },
    ]),
  );
  const twins = all.map((one) => twinsOf(one, all).map((twin) => `${twin.relation} ${twin.animation.id}`));
  expect(twins).toEqual([
    ['Flying twin 104', 'Twin in tier 1 204'],
    [],
    ['Ground twin 4'],
    ['Ground twin 4'],
  ]);
});

test('a table with no known Fallback, or past the limit, is refused with the reason', () => {
  expect(() => readAnimations(tableOf('AnimationData', { ID: 'id' }, []))).toThrow('No known layout');
  const rows = Array.from({ length: MAX_ANIMATIONS + 1 }, (_, ID) => ({ ID }));
  expect(() => readAnimations(animations(rows))).toThrow('has 20,001 rows');
});

describe.skipIf(!hasShared)('real files', () => {
  async function open(set, name) {
    const workspace = await openDrops([dropOf({ [name]: readFileSync(sharedPath('corpus', set, name)) })]);
    const table = await workspace.table('AnimationData');
    return { table, all: readAnimations(table) };
  }

  test('our names are those of a build that has them, whose own are left alone', async () => {
    const { all } = await open('6.2.4', 'AnimationData.dbc');
    const named = all.map(({ id, name, tier, behavior }) => [
      name,
      knownName(id, tier === 3 ? behavior : undefined),
    ]);
    expect(named.filter(([, ours]) => ours).length).toBeGreaterThan(200);
    expect(named.filter(([name, ours]) => ours && ours !== name)).toEqual([]);
    expect(all.filter(({ isOurName }) => isOurName)).toEqual([]);
  });

  test('10.1.5 has our names, and a second word of flags', async () => {
    const { table, all } = await open('10.1.5', 'animationdata.db2');
    const [attack, late] = [18, 838].map((wanted) => all.find(({ id }) => id === wanted));
    expect([attack, late]).toMatchObject([
      { name: 'Attack2H', isOurName: true },
      { name: '', isOurName: false },
    ]);
    const [, second] = flagWords(table, late.record);
    expect([second.column, second.badges.map(({ hex }) => hex)]).toEqual(['Flags_1', ['0x1']]);
  });
});

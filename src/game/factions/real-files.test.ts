import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { corpusWorld, wholeMatrix } from '../../testing/faction-worlds';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { audiences } from './finder';
import { matrixCsv } from './matrix/matrix-csv';
import { noticesOf } from './notices';
import { playerOf, standingWith } from './reputation';
import { DEFAULT_RULE, RULES, ruleNamed } from './rules';

const expected = hasShared
  ? JSON.parse(readFileSync(sharedPath('expected', 'faction-matrix.json'), 'utf8'))
  : {};

describe.skipIf(!hasShared)('real files', () => {
  test.each(Object.keys(expected))('%s has the expected matrix under all five rules', async (set) => {
    const world = await corpusWorld(set);
    const found = { templates: world.templates.length };
    for (const rule of RULES) {
      const csv = await (await matrixCsv(wholeMatrix(world, rule), UNWATCHED)).text();
      const letters = csv.replaceAll(/[^HFN]/g, '');
      const count = (letter) => letters.length - letters.replaceAll(letter, '').length;
      const sha256 = createHash('sha256').update(letters).digest('hex');
      found[rule.id] = { hostile: count('H'), friendly: count('F'), neutral: count('N'), sha256 };
    }
    expect(found).toEqual(expected[set]);
  });

  test.each(['1.12-modded', '2.4.3-frFR', '3.3.5-ruRU', '4.3.0', '6.2.4', '10.1.5'])(
    '%s has its audiences, and Stormwind likes a new human and hates a new orc',
    async (set) => {
      const world = await corpusWorld(set);
      expect(world.lacking).toEqual([]);
      const standIns = Object.values(audiences(world)).map((template) => template?.ref.id);
      expect(standIns).toEqual([1, 2, 14]);
      const reactions = [1, 2].map(
        (race) => standingWith(world, DEFAULT_RULE, 72, playerOf(world, race, 1))?.reaction,
      );
      expect(reactions).toEqual(['friendly', 'hostile']);
    },
  );

  test('0.5.3 has no flags, and no reputation with Stormwind', async () => {
    const world = await corpusWorld('0.5.3');
    expect([world.lacking, world.flagBits.size]).toEqual([[], 0]);
    expect(standingWith(world, DEFAULT_RULE, 72, playerOf(world, 1, 1))).toBeUndefined();
  });

  test('a late race goes by PlayableRaceBit, not by its ID', async () => {
    const world = await corpusWorld('10.1.5');
    const toStormwind = (race) => standingWith(world, DEFAULT_RULE, 72, playerOf(world, race, 1)).reaction;
    // Dark Iron dwarf, vulpera, and the dracthyr of each side.
    expect([34, 35, 52, 70].map(toStormwind)).toEqual(['friendly', 'hostile', 'friendly', 'hostile']);
  });

  test.each([1, 2])('an empty slot changes two standings of race %i under vmangos', async (race) => {
    const world = await corpusWorld('3.3.5');
    const player = playerOf(world, race, 1);
    const summary = (rule, id) => {
      const { value, flags } = standingWith(world, rule, id, player) ?? {};
      return `${value} ${flags}`;
    };
    const changed = [...world.factions.keys()].filter(
      (id) => summary(DEFAULT_RULE, id) !== summary(ruleNamed('vmangos'), id),
    );
    expect(changed).toEqual([980, 1097]);
  });

  test('stock 3.3.5 gets no notice', async () => {
    expect(noticesOf(await corpusWorld('3.3.5'), () => true)).toEqual([]);
  });
});

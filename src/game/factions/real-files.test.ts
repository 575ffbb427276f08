import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { corpusWorld, wholeMatrix } from '../../testing/faction-worlds';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { audiences } from './finder';
import { matrixCsv } from './matrix/matrix-csv';
import { noticesOf } from './notices';
import { overviewOf } from './overview';
import { explainPair } from './pair';
import { playerOf, standingWith } from './reputation';
import { DEFAULT_RULE, reactionOf, RULES, ruleNamed } from './rules';

const expected = hasShared
  ? JSON.parse(readFileSync(sharedPath('expected', 'faction-matrix.json'), 'utf8'))
  : {};

/** The H, F and N of a CSV. There are millions, which a regular expression takes seconds over. */
function lettersIn(csv) {
  const [hostile, friendly, neutral] = Buffer.from('HFN');
  const counts = new Uint32Array(256);
  const letters = new Uint8Array(csv.length);
  let length = 0;
  for (let at = 0; at < csv.length; at++) {
    const byte = csv[at];
    counts[byte]++;
    if (byte === hostile || byte === friendly || byte === neutral) letters[length++] = byte;
  }
  return { letters: letters.subarray(0, length), count: (letter) => counts[letter.charCodeAt(0)] };
}

describe.skipIf(!hasShared)('real files', () => {
  test.each(Object.keys(expected))('%s has the expected matrix under each rule that has one', async (set) => {
    const world = await corpusWorld(set);
    const found = { templates: world.templates.length };
    for (const rule of RULES.filter(({ id }) => id in expected[set])) {
      const csv = await (await matrixCsv(wholeMatrix(world, rule), UNWATCHED)).arrayBuffer();
      const { letters, count } = lettersIn(new Uint8Array(csv));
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

  test.each([
    [1, 'vmangos'],
    [2, 'vmangos'],
    [1, 'cmangos'],
  ])('an empty slot changes two standings of race %i under %s', async (race, core) => {
    const world = await corpusWorld('3.3.5');
    const player = playerOf(world, race, 1);
    const summary = (rule, id) => {
      const { value, flags } = standingWith(world, rule, id, player) ?? {};
      return `${value} ${flags}`;
    };
    const changed = [...world.factions.keys()].filter(
      (id) => summary(DEFAULT_RULE, id) !== summary(ruleNamed(core), id),
    );
    expect(changed).toEqual([980, 1097]);
  });

  test('TrinityCore’s 3.3.5 branch differs from master only in how a template sees itself', async () => {
    const { templates } = await corpusWorld('3.3.5');
    const [master, branch] = ['trinitycore', 'trinitycore-3.3.5'].map(ruleNamed);
    const own = templates.map((template) => reactionOf(branch, template, template));
    const count = (wanted) => own.filter((reaction) => reaction === wanted).length;
    expect(['friendly', 'neutral', 'hostile'].map(count)).toEqual([751, 78, 12]);
    const differing = templates.filter((a) =>
      templates.some((b) => a !== b && reactionOf(master, a, b) !== reactionOf(branch, a, b)),
    );
    expect(differing).toEqual([]);
  });

  test.each([
    ['3.3.5', 'trinitycore (master)', 'trinitycore-3.3.5'],
    ['10.1.5', 'trinitycore-3.3.5', 'trinitycore'],
  ])('with %s, %s leads to %s', async (set, label, suitsBetter) => {
    const { rules } = overviewOf(await corpusWorld(set), () => true);
    expect(rules.filter((rule) => rule.suitsBetter)).toMatchObject([{ label, suitsBetter }]);
  });

  test.each([
    ['97', '1', 'They fight: template 97 attacks a new Human by reputation.'],
    ['1', '97', 'They fight: template 97 attacks a new Human by reputation.'],
    ['2086', '2', 'By reputation, template 2086 is neutral to a new Orc, and does not attack.'],
    ['14', '1', 'They fight, and either may start it.'],
  ])('the conclusion on %s and %s counts reputation where it decides', async (a, b, conclusion) => {
    expect(explainPair(await corpusWorld('3.3.5'), DEFAULT_RULE, { a, b }).conclusion).toBe(conclusion);
  });

  test('stock 3.3.5 gets no notice', async () => {
    expect(noticesOf(await corpusWorld('3.3.5'), () => true)).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { BUILTIN_ONLY, loadAllDefinitions } from '../../testing/corpus';
import { hasShared } from '../../testing/shared-folder';
import { openCorpus } from '../../testing/tables';
import { reportOn } from './table-problems';

const SETS = {
  '0.5.3': [],
  '1.12': [],
  // Two names are damaged, one animation falls back to itself, areas share a bit, and rows have moved.
  '1.12-modded': [
    'AnimationData invalid-text',
    'AnimationData fallback-loop',
    'AreaTable repeated-value',
    'SkillLineAbility row-order',
    'Talent row-order',
  ],
  '2.4.3-frFR': [],
  '3.3.5': [],
  '4.3.0': [],
  '6.2.4': [],
  '10.1.5': [],
};

describe.runIf(hasShared).each([
  ['the built-in tables', () => Promise.resolve(BUILTIN_ONLY)],
  ['WoWDBDefs', loadAllDefinitions],
])('with %s', (_, definitions) => {
  test.each(Object.entries(SETS))(
    'a stock %s has nothing worse than quirks',
    { timeout: 60_000 },
    async (set, expected) => {
      const { tables, links } = await openCorpus(set, await definitions());
      const read = (name) => Promise.resolve(links.table(name));
      const found = [];
      for (const { name } of tables) {
        const { problems } = await reportOn(name, read, () => false, UNWATCHED);
        found.push(...problems.filter(({ level }) => level !== 'quirk').map(({ kind }) => `${name} ${kind}`));
      }
      expect(found).toEqual(expected);
    },
  );
});

import { describe, expect, test } from 'vitest';
import { createTable } from '../../query/create-table';
import { BUILTIN_ONLY, loadAllDefinitions, openFolder, resolveFolder } from '../../testing/corpus';
import { hasShared } from '../../testing/shared-folder';
import { talentTabs, talentTree } from '../talents/tree';
import { relationsOf } from './relations';
import { Tables } from './rows';
import { fillText } from './spell-text';
import { tooltipOf } from './tooltip';

const opened = new Map();

async function corpus(...sets) {
  if (opened.has(sets[0])) return opened.get(sets[0]);
  const files = (await Promise.all(sets.map((set) => openFolder('corpus', set)))).flatMap(
    (folder) => folder.files,
  );
  const wanted = files.filter(({ name }) => /^(Spell|Talent|Skill|Chr)/.test(name));
  const { resolved } = resolveFolder(wanted, sets[0] === '0.5.3' ? await loadAllDefinitions() : BUILTIN_ONLY);
  const tables = new Map(
    resolved.map(({ file, schema }) => createTable(file, schema)).map((table) => [table.name, table]),
  );
  return opened.set(sets[0], new Tables({ table: (name) => tables.get(name) })).get(sets[0]);
}

const SETS = {
  '0.5.3': ['0.5.3'],
  '1.12': ['1.12'],
  '2.4.3': ['2.4.3-frFR'],
  '3.3.5': ['3.3.5', '3.3.5-spell'],
};
const printed = (parts) => parts.map(({ text }) => text).join('');
const fill = (spell, text) => fillText(text, { spell, has: () => false });

describe.skipIf(!hasShared)('real files', { timeout: 60_000 }, () => {
  test.each([
    ['0.5.3', 133, '$s1', '13 to 19'],
    ['0.5.3', 116, '$s1 $d', '32 to 36 8 sec'],
    ['0.5.3', 139, '$o1', '50'],
    ['0.5.3', 172, '$o1 $d', '50 30 sec'],
    ['3.3.5', 133, '$s1, $o2, $d', '14 to 22, 2, 4 sec'],
    ['3.3.5', 116, '${$m2*$<mult>} ${$M2*$<mult>} $s1', '18 20 40'],
    ['3.3.5', 11069, '$/1000;S1', '0.1'],
  ])('in %s, spell %i fills %s as %s', async (build, id, text, expected) => {
    expect(printed(fill((await corpus(...SETS[build])).row('Spell', id), text))).toBe(expected);
  });

  test.each([
    ['3.3.5', 22_606, 84],
    ['1.12', 8942, 4],
  ])('in %s, of %i descriptions with tokens all but %i resolve', async (build, total, unresolved) => {
    const spells = (await corpus(...SETS[build]))
      .all('Spell')
      .filter((spell) => spell.text('Description_lang').includes('$'));
    const left = spells.filter((spell) =>
      tooltipOf(spell).description.some(({ kind }) => kind === 'unresolved'),
    );
    expect([spells.length, left.length]).toEqual([total, unresolved]);
    expect(left.length / spells.length).toBeLessThan(0.01);
  });

  test.each(['1.12', '3.3.5'])('in %s, Improved Fireball leads to Fireball, and back', async (build) => {
    const tables = await corpus(...SETS[build]);
    const listed = (id, name) =>
      relationsOf(tables.row('Spell', id))
        .find(({ title }) => title === name)
        .rows.map((row) => row.id);
    expect(listed(11069, 'Affects')).toContain(133);
    expect(listed(11069, 'Affects')).not.toContain(116);
    expect(listed(133, 'Affected by')).toContain(11069);
    expect(listed(133, 'Other ranks').slice(0, 3)).toEqual([143, 145, 3140]);
    expect(listed(11069, 'Other ranks')).toEqual([12338, 12339, 12340, 12341]);
  });

  test.each([
    ['1.12', 27, 7, []],
    ['2.4.3', 27, 9, []],
    ['3.3.5', 33, 11, [1756, 1993]],
  ])(
    '%s has %i trees of up to %i tiers, with the broken prerequisites %j',
    async (build, count, tiers, broken) => {
      const tables = await corpus(...SETS[build]);
      const trees = talentTabs(tables).map(({ id }) => talentTree(tables, id));
      const faulty = trees.flatMap(({ talents }) => talents.filter(({ fault }) => fault).map(({ id }) => id));
      expect([
        trees.length,
        Math.max(...trees.map(({ tierCount }) => tierCount)),
        faulty.toSorted((a, b) => a - b),
      ]).toEqual([count, tiers, broken]);
    },
  );
});

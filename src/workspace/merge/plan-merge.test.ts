import { describe, expect, it } from 'vitest';
import { UNWATCHED } from '../../common/task';
import type { Settle } from '../../edit/changes/conflicts';
import { floatField, idField, intField, stringField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import { valuesOf } from '../../testing/editing';
import { commitPlan } from '../../testing/merging';
import { dropOf, openDrops, openSession } from '../../testing/open-drops';
import { modChanges } from './collect-changes';
import { planMerge } from './plan-merge';

type Files = Record<string, Uint8Array>;

/** Each is an ID, a parent and a name by locale slot. */
function factions(...rows: [number, number, string[]?][]): Files {
  const fields = [
    idField(),
    { ...intField(), count: 17 },
    intField(),
    { ...floatField(), count: 2 },
    { ...intField(), count: 2 },
    stringField(16),
    intField(),
    stringField(16),
    intField(),
  ];
  return {
    'Faction.dbc': writeWdbc(
      fields,
      rows.map(([id, parent, name = []]) => [id, 0, parent, 0, 0, name, 0, 0, 0]),
    ),
  };
}

/** Each is an ID and a faction. */
function templates(...rows: [number, number][]): Files {
  const values = rows.map((row) => [...row, 0]);
  return { 'FactionTemplate.dbc': writeWdbc([idField(), intField(), { ...intField(), count: 12 }], values) };
}

async function merge(stock: Files, open: Files, other: Files, settle?: Settle, keys = {}) {
  const session = await openSession([dropOf(stock, 'baseline'), dropOf(open)]);
  const incoming = await modChanges(session.workspace, await openDrops([dropOf(other)]), keys, UNWATCHED);
  const plan = await planMerge(
    session.workspace,
    incoming,
    { label: 'Merge', dropId: 'borrowed', settle },
    UNWATCHED,
  );
  await commitPlan(session, plan);
  const values = async (table: string, column: string) =>
    valuesOf(await session.workspace.table(table), column).join();
  return { incoming, plan, values };
}

describe('merging two mods', () => {
  const stock = factions([1, 0]);
  const open = factions([1, 0], [2, 0, ['Ours']], [3, 2]);
  const other = { ...factions([1, 2], [2, 0, ['Theirs']], [3, 2]), ...templates([10, 1], [11, 2]) };

  it.each([
    ['baseline', templates([10, 1])],
    ['mod', {}],
  ])('renumbers with the incoming keys, also in a table from the %s', async (from, more) => {
    const { plan, values } = await merge({ ...stock, ...more }, open, other, () => 'renumber');
    expect(plan).toMatchObject({ unsettled: 0, leftOut: [], borrowed: [{ table: 'FactionTemplate', from }] });
    // The two rows 3 differ only once their parents do.
    expect(await values('Faction', 'ID')).toBe('1,2,3,4,5');
    expect(await values('Faction', 'ParentFactionID')).toBe('4,0,2,0,4');
    expect(await values('FactionTemplate', 'Faction')).toBe('1,4');
  });

  it('keeps the open IDs where rows are matched by other columns', async () => {
    const base = factions([1, 0, ['A']], [2, 0, ['B']]);
    const renumbered = {
      ...factions([1, 0, ['C']], [2, 1, ['A']], [3, 0, ['B']]),
      ...templates([10, 1], [11, 2], [12, 3]),
    };
    const { plan, values } = await merge(base, base, renumbered, undefined, { faction: ['Name_lang_enUS'] });
    expect(plan.unsettled).toBe(0);
    expect(await values('Faction', 'Name_lang')).toBe('A,B,C');
    expect(await values('Faction', 'ParentFactionID')).toBe('4,0,0');
    expect(await values('FactionTemplate', 'Faction')).toBe('4,1,2');
  });

  it('adds the text of a mod in another language, and removes none', async () => {
    const english = factions([1, 0, ['Watch']]);
    const { incoming, values } = await merge(english, english, factions([1, 0, ['', '', 'Guet']]));
    expect([await values('Faction', 'Name_lang_enUS'), await values('Faction', 'Name_lang_frFR')]).toEqual([
      'Watch',
      'Guet',
    ]);
    expect(incoming.notes.join()).toMatch(/in frFR/);
  });

  it('takes every difference for a conflict where the baseline lacks the table', async () => {
    const { incoming, plan, values } = await merge(
      stock,
      templates([1, 1], [2, 1]),
      templates([2, 5], [3, 1]),
    );
    expect(plan.unsettled).toBe(1);
    expect(await values('FactionTemplate', 'ID')).toBe('1,2,3');
    expect(incoming.notes.join()).toMatch(/baseline lacks FactionTemplate/);
  });

  it('leaves out a table of another layout, and says so', async () => {
    const wider = { 'FactionTemplate.dbc': writeWdbc([idField(), { ...intField(), count: 14 }], [[1, 0]]) };
    const { incoming } = await merge(templates([1, 1]), templates([1, 2]), wider);
    expect(incoming.leftOut).toEqual([
      { table: 'FactionTemplate', reason: expect.stringMatching(/15 fields.*14 fields/) },
    ]);
  });
});

import { expect, test } from 'vitest';
import { createTask, UNWATCHED } from '../../common/task';
import { idField, intField, stringField, uintField } from '../../formats/stored-fields';
import { writeWdbc } from '../../formats/write-wdbc';
import { valuesOf } from '../../testing/editing';
import { dropOf, openDrops } from '../../testing/open-drops';
import { Session } from '../session';
import { languageOf, planBlankTexts, planFill, planTake } from './plan-languages';

const FIELDS = [idField(), intField(), stringField(), stringField(16), uintField()];

function groups(slot, names, side = 'main') {
  const slots = (name) => Array.from({ length: 16 }, (_, at) => (at === slot ? name : ''));
  const rows = names.map(([id, name]) => [id, 0, 'Internal', slots(name), 0]);
  return dropOf({ 'FactionGroup.dbc': writeWdbc(FIELDS, rows) }, side);
}

const MOD = groups(0, [
  [1, 'Player'],
  [2, 'League'],
  [9, 'Pirates'],
]);

async function namesAfter({ changeset }, language) {
  const session = new Session();
  const choices = { files: {}, shown: {}, closed: [] };
  await session.sync(
    { drops: [{ ...MOD, id: '0' }], choices, edits: [changeset] },
    createTask(() => {}),
  );
  return valuesOf(await session.workspace.table('FactionGroup'), `Name_lang_${language}`);
}

test('text is copied to the empty slots', async () => {
  const plan = await planFill(await openDrops([MOD]), ['FactionGroup'], UNWATCHED);
  expect(await namesAfter(plan, 'ruRU')).toEqual(['Player', 'League', 'Pirates']);
  expect(plan.changeset.tables[0].strings).toBeUndefined();
});

test('a language is taken by ID, and replaces text only by choice', async () => {
  const [workspace, french] = [
    await openDrops([MOD]),
    await openDrops([
      groups(2, [
        [2, 'Alliance'],
        [1, 'Joueur'],
      ]),
    ]),
  ];
  const take = (copy) => planTake(workspace, french, ['FactionGroup'], { from: 2, ...copy }, UNWATCHED);
  expect(await languageOf(french, ['FactionGroup'])).toBe(2);
  const plan = await take({ to: 2 });
  expect(await namesAfter(plan, 'frFR')).toEqual(['Joueur', 'Alliance', '']);
  expect(plan.notes).toEqual(['The other FactionGroup lacks 1 row with text.']);
  expect((await take({ to: 0 })).changeset).toBeUndefined();
  expect(await namesAfter(await take({ to: 0, replaces: true }), 'enUS')).toEqual([
    'Joueur',
    'Alliance',
    'Pirates',
  ]);
});

test("only a mod's new text counts as blank for other players", async () => {
  const stock = groups(
    0,
    [
      [1, 'Player'],
      [2, 'Alliance'],
    ],
    'baseline',
  );
  const plan = await planBlankTexts(await openDrops([MOD, stock]), 'baseline', UNWATCHED);
  expect(plan.tables).toEqual([{ table: 'FactionGroup', texts: 2 }]);
  expect(await namesAfter(plan, 'deDE')).toEqual(['', 'League', 'Pirates']);
});

import { expect, it } from 'vitest';
import { UNWATCHED } from '../common/task';
import { intField, stringField, uintField } from '../formats/stored-fields';
import { writeWdbc } from '../formats/write-wdbc';
import { cellValue } from '../query/cell-value';
import { dropOf, openDrops, openSession } from '../testing/open-drops';
import { writeWdb2 } from '../testing/writers/wdb2-writer';
import { compareSets } from './compare/overview';
import { findProblems } from './problems/find-problems';
import { summarize } from './summary';
import { openView } from './views';

const ints = (count, rows) => writeWdbc(Array(count).fill(intField()), rows);
const TEXT = [stringField(16), uintField()];
const faction = (name) => writeWdbc([intField(32, 23), ...TEXT, ...TEXT], [[[72], [name]]]);
const TEMPLATES = { 'FactionTemplate.dbc': ints(14, [[1, 72, 0, 2]]) };

async function problemsOf(...drops) {
  const session = await openSession(drops.map((files) => dropOf(files)));
  const { problems } = await findProblems(session, [], UNWATCHED);
  return problems.map(({ level, subject, message }) => `${level} ${subject}: ${message}`);
}

async function firstCell(workspace, name, column) {
  const { table, links } = await workspace.show(name);
  return cellValue(table, table.find(column)[0], 0, links);
}

it('calls a file of the wrong size a fault, with both sizes', async () => {
  const stock = { 'Faction.dbc': faction('Stormwind'), ...TEMPLATES };
  expect(await problemsOf(stock, { 'FactionGroup.dbc': ints(19, [[1]]) })).toEqual([
    expect.stringMatching(/^fault FactionGroup: .*20 columns in 80 bytes, but this file has 19 in 76/),
  ]);
  expect(await problemsOf({ 'FactionTemplate.dbc': ints(15, [[1]]) })).toEqual([
    expect.stringMatching(/^fault FactionTemplate: .*14 columns in 56 bytes, but this file has 15 in 60/),
  ]);
});

it('finds no fault in repeats of a guessed ID, or in a cache', async () => {
  const rows = Array.from({ length: 30 }, (_, row) => [Math.max(1, row), 7]);
  const fields = Array(8).fill(intField());
  const cache = writeWdb2({ format: 'WCH2', table: 'Item', build: 15_595, fields, rows });
  expect(await problemsOf({ 'Unheard.dbc': ints(2, rows), 'Item.adb': cache })).toEqual([
    expect.stringMatching(/^quirk Item: .*A cache/),
    expect.stringMatching(/^quirk Unheard: .*only a guess/),
  ]);
});

it.each([
  ['no ID', Array.from({ length: 99 }, () => [5])],
  ['a guessed ID', [[5], [6]]],
])('neither follows nor breaks a key into a table with %s', async (_, rows) => {
  const files = { ...TEMPLATES, 'Faction.dbc': ints(3, rows) };
  const cell = await firstCell(await openDrops([dropOf(files)]), 'FactionTemplate', 'Faction');
  expect(cell).toEqual({ kind: 'number', stored: '72' });
  expect((await problemsOf(files)).join()).not.toContain('has no row');
});

it('borrows names from the baseline for the table view and its filter, without links', async () => {
  const workspace = await openDrops([
    dropOf(TEMPLATES),
    dropOf({ 'Faction.dbc': faction('Stormwind') }, 'baseline'),
  ]);
  const cell = await firstCell(workspace, 'FactionTemplate', 'Faction');
  expect(cell).toMatchObject({ kind: 'enum', term: { name: 'Stormwind' } });
  const spec = { table: 'FactionTemplate', filter: 'Faction.Name:storm', sort: [] };
  expect((await openView(workspace, spec, UNWATCHED)).rows).toHaveLength(1);
});

it('cuts a name of a million characters in badges and links', async () => {
  const long = 'x'.repeat(1e6);
  const groups = writeWdbc([intField(32, 2), stringField(), ...TEXT], [[[2, 1], long, [long]]]);
  const workspace = await openDrops([
    dropOf({ ...TEMPLATES, 'Faction.dbc': faction(long), 'FactionGroup.dbc': groups }),
  ]);
  for (const column of ['Faction', 'FactionGroup']) {
    const sent = JSON.stringify(await firstCell(workspace, 'FactionTemplate', column));
    expect(sent).toContain('x…');
    expect(sent.length).toBeLessThan(5000);
  }
});

it('shows the first locale that has every row, though a translation fills more cells', async () => {
  const spanish = (text, english = '') => [english, '', '', '', '', '', text];
  const row = [[72], spanish('Ventormenta', 'Stormwind'), 0, spanish('La capital')];
  const workspace = await openDrops([
    dropOf({ 'Faction.dbc': writeWdbc([intField(32, 23), ...TEXT, ...TEXT], [row]) }),
  ]);
  expect(await firstCell(workspace, 'Faction', 'Name')).toMatchObject({ stored: 'Stormwind' });
});

const paths = (rows) => ({ 'Unheard.dbc': writeWdbc([intField(), stringField(), stringField()], rows) });

async function verdictOn(before, after) {
  const workspace = await openDrops([dropOf(after), dropOf(before, 'baseline')]);
  return (await compareSets(workspace, [], { ignoresText: false, areWhole: false }, UNWATCHED))[0];
}

it('compares as text a column that only one side shows to be text', async () => {
  const before = paths([
    [1, 'Logo', 'Films'],
    [2, 'Intro', 'Films'],
  ]);
  const after = paths([
    [1, 'Logo', 'Intro'],
    [2, 'Intro', 'Intro'],
  ]);
  expect(await verdictOn(before, after)).toMatchObject({ counts: { changed: 2, same: 0 } });
});

it('does not call tables the same that differ in text which no guessed column reads', async () => {
  const [before, after] = ['Films', 'Clips'].map((text) =>
    paths([
      [1, 'Logo', text],
      [2, 'Intro', 3],
    ]),
  );
  expect(await verdictOn(before, after)).toMatchObject({ status: 'unreadable' });
});

it.each([
  ['Faction2', 'Faction'],
  ['Faction-1', 'Faction'],
  ['old_Faction', 'Faction'],
  ['FactionTemplate_old', undefined],
])('suggests for a Faction named %s the table %s', async (name, suggested) => {
  const { workspace, scanned } = await openSession([dropOf({ [`${name}.dbc`]: faction('Stormwind') })]);
  const { main } = summarize(workspace, scanned, { ...workspace.parts, status: {}, notices: [], broken: [] });
  expect(main.tables[0].layout.suggestedTable).toBe(suggested);
});

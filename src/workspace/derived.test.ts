import { expect, test } from 'vitest';
import { createTask, UNWATCHED } from '../common/task';
import { dropOf, syncSession } from '../testing/open-drops';
import { openDiff } from './compare/diff-views';
import { worldOf } from './factions';
import { sampleFiles } from './sample/sample-files';
import { Session } from './session';
import { openView } from './views';

const FILES = Object.fromEntries(sampleFiles().map(({ name, bytes }) => [name, bytes]));
const OPEN = [dropOf(FILES), dropOf(FILES, 'baseline')];
const again = (table) => [dropOf({ [`${table}.dbc`]: FILES[`${table}.dbc`] })];

async function stateOf(workspace) {
  const rowsOf = async (filter) =>
    (await openView(workspace, { table: 'FactionTemplate', filter, sort: [] }, UNWATCHED)).rows;
  return {
    table: await workspace.table('FactionTemplate'),
    byId: await rowsOf('ID>1'),
    byName: await rowsOf('Faction:a'),
    diff: (await openDiff(workspace, { table: 'FactionTemplate' }, UNWATCHED)).sources,
    world: await worldOf(workspace),
  };
}

test.each([
  ['an unrelated file', again('AnimationData'), {}, []],
  ['a choice for an unrelated file', [], { files: { '0/AnimationData.dbc': { encoding: 'gbk' } } }, []],
  ['a file that only the world reads', again('ChrRaces'), {}, ['world']],
  ['the target of a key', again('Faction'), {}, ['byName', 'world']],
  ['the locale', [], { localeSlot: 2 }, ['byName', 'world']],
  ['the table itself', again('FactionTemplate'), {}, ['table', 'byId', 'byName', 'diff', 'world']],
])('%s renews only what was read from it', async (_, drops, choices, renewed) => {
  const session = new Session();
  const before = await stateOf(await syncSession(session, OPEN));
  const after = await stateOf(await syncSession(session, [...OPEN, ...drops], choices));
  expect(Object.keys(after).filter((name) => after[name] !== before[name])).toEqual(renewed);
});

test('other bytes under the same path and id are read anew', async () => {
  const session = new Session();
  const { rowCount } = await (
    await syncSession(session, [dropOf({ 'Camp.dbc': FILES['Faction.dbc'] })])
  ).table('Camp');
  await syncSession(session, []);
  const other = await syncSession(session, [dropOf({ 'Camp.dbc': FILES['ChrRaces.dbc'] })]);
  expect((await other.table('Camp')).rowCount).not.toBe(rowCount);
});

test('a value goes stale with the values that it was made from, also when a closed table opens', async () => {
  const [inner, outer] = [{ max: 1 }, { max: 1 }];
  const isOpen = (workspace) =>
    workspace.derive(inner, '', (reading) => reading.entry('Faction') !== undefined);
  const session = new Session();
  const empty = await syncSession(session, []);
  await isOpen(empty);
  expect(await empty.derive(outer, '', isOpen)).toBe(false);
  expect(await (await syncSession(session, OPEN)).derive(outer, '', isOpen)).toBe(true);
  // A request that began before the change still gets its own answer, and leaves the newer one in place.
  expect(await empty.derive(outer, '', isOpen)).toBe(false);
  expect(await session.workspace.derive(outer, '', () => 'computed again')).toBe(true);
});

test('a kind keeps the values used last', async () => {
  const [workspace, kind, computed] = [new Session().workspace, { max: 2 }, []];
  for (const key of 'abacab') await workspace.derive(kind, key, () => computed.push(key));
  expect(computed.join('')).toBe('abcb');
});

test('cancelled work is not kept', async () => {
  const workspace = await syncSession(new Session(), OPEN);
  const spec = { table: 'Faction', filter: 'ID>0', sort: [] };
  const task = createTask(() => undefined);
  task.cancel();
  await expect(openView(workspace, spec, task)).rejects.toThrow('Cancelled');
  expect((await openView(workspace, spec, UNWATCHED)).rows.length).toBeGreaterThan(0);
});

test('links hold the tables on a path, and refuse an open table that is not listed', async () => {
  const workspace = await syncSession(new Session(), OPEN);
  const { links } = await workspace.linked('ChrRaces', { paths: [['FactionID', 'EnemyGroup']] });
  expect([links.table('FactionGroup').name, links.table('Map')]).toEqual(['FactionGroup', undefined]);
  const unlisted = (await workspace.linked('ChrRaces')).links;
  expect(() => unlisted.table('FactionGroup')).toThrow('not on the list');
});

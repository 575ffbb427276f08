import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { expose } from 'comlink';
import { createEndpoint } from '../../worker/endpoint';
import { worker } from '../client/worker-client';
import { changeWork, useWorkspace } from '../work/workspace-store';
import { commit, discardEdits, redo, undo } from './edit-store';

const { port1, port2 } = new MessageChannel();

beforeAll(async () => {
  expose(createEndpoint(), port2);
  vi.stubGlobal('Worker', function () {
    return port1;
  });
  vi.stubGlobal('document', { baseURI: 'http://localhost/' });
  vi.stubGlobal('fetch', () => Promise.resolve(Response.json({ url: null })));
  const files = await worker.call('sample.files', {});
  await changeWork('Opening', () => ({ drops: [{ id: 'a', side: 'main', files }] }));
});

afterAll(() => {
  port1.close();
  vi.unstubAllGlobals();
});

it('takes edits in turn, asks about pointers, and undoes and redoes across tables', async () => {
  const cell = { table: 'FactionTemplate', row: 0, column: 'Flags' };
  const flags = async () => (await worker.call('edit.field', cell)).text;
  const labels = () => useWorkspace.getState().edits.map(({ label }) => label.replace(/ .* of/, ''));
  const add = { kind: 'assign', table: cell.table, rows: { handles: [0] }, assignments: 'Flags+=1' } as const;

  const outcomes = await Promise.all([
    commit({ kind: 'set', ...cell, text: '100' }),
    commit({ kind: 'set', ...cell, text: '100' }),
    commit({ kind: 'set', ...cell, text: '1.5' }),
    commit(add),
    commit(add),
  ]);
  expect(outcomes.map(({ state }) => state)).toEqual(['done', 'unchanged', 'refused', 'done', 'done']);
  expect(await flags()).toBe('102');

  const remove = {
    kind: 'delete',
    table: 'Faction',
    rows: { view: { table: 'Faction', filter: 'Name=Bramblewick', sort: [] } },
  } as const;
  expect((await commit(remove)).state).toBe('ask');
  expect((await commit({ ...remove, updatesPointers: false })).state).toBe('done');
  await Promise.all([undo(), undo(), undo(), redo()]);
  expect([await flags(), labels()]).toEqual(['101', ['Set FactionTemplate', 'Change FactionTemplate']]);

  await discardEdits(['a/Sample/FactionTemplate.dbc']);
  await redo();
  expect([labels(), useWorkspace.getState().summary?.editedFiles]).toEqual([
    ['Delete Faction'],
    ['a/Sample/Faction.dbc'],
  ]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { parse } from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { hasShared, sharedPath } from '../../testing/shared-folder';
import { CHANGESET } from '../../ui/storage/stored-changeset';
import { sampleFiles } from '../../workspace/sample/sample-files';
import { createEndpoint } from '../endpoint';

const CHOICES = { files: {}, shown: {}, closed: [] };
const view = (table, filter = '', sort = []) => ({ table, filter, sort });

/** A worker with files open, and a page that keeps the history. */
async function start(files = sampleFiles(), edits = []) {
  const endpoint = createEndpoint();
  let callId = 0;
  async function call(method, params) {
    const reply = await endpoint.run(callId++, method, structuredClone(params));
    if ('failure' in reply) throw Object.assign(new Error(reply.failure.message), reply.failure);
    return reply.result;
  }
  const dropped = files.map(({ name, bytes }) => ({ path: name, blob: new Blob([bytes]) }));
  const input = {
    drops: [{ id: 'a', side: 'main', files: dropped }],
    choices: CHOICES,
    baseUrl: 'http://localhost/',
  };
  const sync = (heldEdits, sent = []) =>
    call('workspace.sync', { drops: [], choices: CHOICES, onlyEdits: true, heldEdits, edits: sent });
  const page = {
    call,
    edits,
    summary: await call('workspace.sync', { ...input, edits }),
    async commit(action) {
      const plan = await call('edit.plan', { action });
      page.summary = await sync(edits.push(plan.changeset) - 1, [plan.changeset]);
      return plan;
    },
    async undo() {
      edits.pop();
      page.summary = await sync(edits.length);
    },
    table: (name) => page.summary.main.tables.find((table) => table.name === name),
    async rows(spec, ...names) {
      const { columns } = await call('table.describe', spec);
      const indexes = names.map((name) => columns.findIndex((column) => column.name === name));
      return call('table.rows', { spec, start: 0, end: 5000, columns: indexes });
    },
    async set(table, id, column, text, more = {}) {
      const { handle } = await call('record.read', { table, address: { id } });
      return page.commit({ kind: 'set', table, row: handle, column, text, ...more });
    },
    saved: async (table) => Buffer.from(await (await call('export.file', { table })).blob.arrayBuffer()),
    original: (table) => Buffer.from(files.find(({ name }) => name === `${table}.dbc`).bytes),
    async introduced() {
      let found;
      do found = await call('problems.step', { definitionNotices: [] });
      while (found.checked < found.total);
      return found.problems
        .filter(({ origin }) => origin === 'introduced')
        .map(({ subject, kind }) => `${subject} ${kind}`);
    },
  };
  return page;
}

beforeEach(() => vi.stubGlobal('fetch', () => Promise.resolve(Response.json({ url: null }))));
afterEach(() => vi.unstubAllGlobals());

describe('editing the sample', () => {
  const TEMPLATE = view('FactionTemplate', 'ID=11');
  const factionOf = async (page) => (await page.rows(TEMPLATE, 'Faction'))[0].cells[0];

  it('shows in links, filters, marks and the list of changes, and goes with an undo', async () => {
    const page = await start();
    const { id } = (await factionOf(page)).link.address;
    await page.set('Faction', id, 'Name', 'Nettlewick');
    expect((await factionOf(page)).label).toBe('Nettlewick');
    const [row] = await page.rows(view('Faction', 'nettlewick Name:nettle'), 'ID', 'Name_lang');
    expect(row.changed).toEqual([false, true]);
    expect(
      await page.call('edit.field', { table: 'Faction', row: row.handle, column: 'Name' }),
    ).toMatchObject({
      text: 'Nettlewick',
      column: 'Name_lang_enUS',
      original: { stored: 'Bramblewick' },
    });
    expect(page.table('Faction').edits).toEqual({ added: 0, removed: 0, changed: 1 });
    expect(page.summary.baseline.tables).toEqual([]);
    const change = await page.call('compare.record', {
      spec: { table: 'Faction', before: 'original' },
      address: { id },
    });
    expect([change.handle, change.cells.map(({ name }) => name)]).toEqual([row.handle, ['Name_lang']]);

    await page.undo();
    expect((await factionOf(page)).label).toBe('Bramblewick');
    expect([page.table('Faction').edits, page.summary.editedFiles]).toEqual([undefined, []]);
    expect(await page.saved('Faction')).toEqual(page.original('Faction'));
  });

  it('shows in a search and in the fallback tree that were asked for before', async () => {
    const page = await start();
    const found = async () =>
      (await page.call('search.step', { tables: ['AnimationData'], query: 'zorbo' })).groups.length;
    const tree = async () => JSON.stringify(await page.call('animations.tree', {}));
    const before = await tree();
    expect(await found()).toBe(0);
    await page.set('AnimationData', 1, 'Name', 'Zorbo');
    expect([await found(), await tree()]).toEqual([1, expect.stringContaining('Zorbo')]);
    await page.undo();
    expect([await found(), await tree()]).toEqual([0, before]);
  });

  it('moves the keys to a renumbered row in the same step, which a new worker replays from storage', async () => {
    const page = await start();
    const { id } = (await factionOf(page)).link.address;
    const { pointers } = await page.set('Faction', id, 'ID', '9000');
    expect(pointers).toContainEqual(expect.objectContaining({ table: 'FactionTemplate', column: 'Faction' }));
    expect(await page.introduced()).toContain('FactionTemplate broken-key');
    await page.undo();

    await page.set('Faction', id, 'ID', '9000', { updatesPointers: true });
    expect(await page.introduced()).toEqual([]);
    expect(
      (await page.call('compare.describe', { table: 'Faction', before: 'original' })).counts,
    ).toMatchObject({ added: 0, removed: 0 });
    const stored = page.edits.map((step) => parse(CHANGESET, structuredClone(step)));
    const next = await start(sampleFiles(), stored);
    expect(await factionOf(next)).toMatchObject({ stored: '9000', label: 'Bramblewick' });
    expect(await next.saved('Faction')).toEqual(await page.saved('Faction'));

    for (const table of ['FactionTemplate', 'Faction']) await next.commit({ kind: 'revert', table });
    expect(next.summary.editedFiles).toEqual([]);
  });

  it('tells which reactions changed, with no baseline', async () => {
    const page = await start();
    await page.commit({
      kind: 'assign',
      table: 'FactionTemplate',
      rows: { view: TEMPLATE },
      assignments: 'EnemyGroup=15',
    });
    const { templates } = await page.call('factions.changes', { rules: 'documented', before: 'original' });
    expect(templates).toEqual({ changed: 1, added: [], removed: [] });
  });

  it('holds an edited row in its place, but not in an export', async () => {
    const page = await start();
    const spec = view('FactionTemplate', 'ID<=11', [{ column: 'ID', descending: true, byName: false }]);
    const before = (await page.rows(spec)).map(({ handle }) => handle);
    await page.commit({ kind: 'set', table: spec.table, row: before[1], column: 'ID', text: '9000' });
    const held = { ...spec, held: [{ handle: before[1], position: 1 }] };
    expect((await page.rows(held)).map(({ handle }) => handle)).toEqual(before);
    expect(await page.call('table.view', { spec: held, address: { id: 9000 } })).toMatchObject({
      count: before.length - 1,
      length: before.length,
      position: 1,
    });
    const { blob } = await page.call('export.table', { spec: held, form: 'json' });
    expect(JSON.parse(await blob.text())).toHaveLength(before.length - 1);
  });

  it('finds rows by their present IDs, whichever cells were edited', async () => {
    const page = await start();
    const spec = view('FactionTemplate', '');
    const set = (column, text) => page.commit({ kind: 'set', table: spec.table, row: 0, column, text });
    const positionOf = async (id) => (await page.call('table.view', { spec, address: { id } })).position;
    await set('Flags', '77');
    expect(await positionOf(1)).toBe(0);
    await set('ID', '9000');
    expect([await positionOf(1), await positionOf(9000)]).toEqual([undefined, 56]);
  });

  it('keeps showing the same linked row outside the filter while rows come and go', async () => {
    const page = await start();
    const { spec } = await page.call('table.view', {
      spec: view('FactionTemplate', 'ID=0'),
      address: { id: 11 },
      addsLinkedRow: true,
    });
    const remove = (handle) =>
      page.commit({ kind: 'delete', table: spec.table, rows: { handles: [handle] } });
    await remove(0);
    const again = await page.call('table.view', { spec, window: { start: 0, end: 9, columns: [] } });
    expect(again.firstRows.map(({ address }) => address)).toEqual([{ id: 11 }]);
    await remove(spec.extraRow);
    expect((await page.call('table.view', { spec })).length).toBe(0);
  });

  it('answers from the new bytes when an edit overtakes a request', async () => {
    const page = await start();
    const remove = { kind: 'delete', table: 'Faction', rows: { handles: [0] } };
    await page.commit(remove);
    const count = page.table('Faction').active.rowCount;
    const [zip] = await Promise.all([page.call('export.all', { form: 'json' }), page.undo()]);
    const members = unzipSync(new Uint8Array(await zip.blob.arrayBuffer()));
    expect(JSON.parse(strFromU8(members['Faction.json']))).toHaveLength(count + 1);
  });

  it('says so when stored edits do not suit the file, and keeps the other tables', async () => {
    const page = await start();
    await page.set('FactionTemplate', 11, 'Flags', '0x40000000');
    const changed = await page.saved('FactionTemplate');
    const files = sampleFiles().map((file) =>
      file.name === 'FactionTemplate.dbc' ? { ...file, bytes: changed } : file,
    );
    const next = await start(files, page.edits);
    expect(next.table('FactionTemplate').edits.failure).toContain('another version');
    await expect(next.rows(TEMPLATE)).rejects.toThrow('another version');
    expect(await next.rows(view('Faction'))).not.toEqual([]);
  });
});

describe.skipIf(!hasShared)('editing 3.3.5a', () => {
  const open = (pattern) =>
    start(
      readdirSync(sharedPath('corpus', '3.3.5'))
        .filter((name) => pattern.test(name))
        .map((name) => ({ name, bytes: readFileSync(sharedPath('corpus', '3.3.5', name)) })),
    );

  it('allows flying in 972 areas, and saves a file that differs in just those cells', async () => {
    const page = await open(/^(AreaTable|Map)\./);
    const rows = { view: view('AreaTable', 'ContinentID=0,1 -Flags&0x400') };
    const plan = await page.commit({
      kind: 'assign',
      table: 'AreaTable',
      rows,
      assignments: 'Flags|=Flying',
    });
    expect(plan).toMatchObject({ rowCount: 972, changedRows: 972, changedCells: 972 });
    const [saved, original] = [await page.saved('AreaTable'), page.original('AreaTable')];
    const flips = [...saved].map((byte, at) => byte ^ original[at]).filter(Boolean);
    expect([saved.length, flips]).toEqual([original.length, Array(972).fill(0x4)]);
  });

  it('clones a title with a free ID and bit, and a talent into its tree', async () => {
    const page = await open(/^(CharTitles|Talent)\./);
    const [row] = (await page.commit({ kind: 'clone', table: 'CharTitles', rows: { handles: [0] } })).newRows;
    const added = (await page.rows(view('CharTitles'), 'ID', 'Mask_ID')).at(-1);
    expect(added).toMatchObject({
      handle: row,
      tone: 'added',
      cells: [{ stored: '178' }, { stored: '143' }],
    });
    expect(await page.introduced()).toEqual([]);

    await page.commit({ kind: 'clone', table: 'Talent', rows: { handles: [0] } });
    expect((await page.rows(view('Talent'))).findIndex(({ tone }) => tone === 'added')).toBe(1);
  });
});

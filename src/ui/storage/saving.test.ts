import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { seedTable } from '../../testing/archives/seed-archives';
import { packPiece } from '../../testing/archives/mpq-block';
import { writeMpq } from '../../testing/archives/write-mpq';
import { DiskFile, stubBrowser } from '../../testing/fake-browser';

// The page's own stores, saver and worker client, over a real endpoint. They keep state, so they are loaded apart.
let app;
let browser;
let disk: DiskFile[] = [];

beforeAll(async () => {
  vi.resetModules();
  browser = stubBrowser((await import('../../worker/endpoint')).createEndpoint);
  const modules = await Promise.all([
    import('../client/worker-client'),
    import('../controls/messages'),
    import('../editing/edit-store'),
    import('../work/baseline-actions'),
    import('../work/close-files'),
    import('../work/open-files'),
    import('../work/workspace-store'),
    import('./database'),
    import('./restore-work'),
    import('./saved-history'),
    import('./saver'),
    import('./storage-store'),
  ]);
  app = Object.assign({}, ...modules);
});

afterAll(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

const work = () => app.useWorkspace.getState();
const told = () =>
  app.useMessages
    .getState()
    .messages.map(({ text }) => text)
    .join('\n');

async function settle() {
  do {
    await vi.waitUntil(() => !app.useStorage.getState().isSaving, { interval: 1, timeout: 60_000 });
    await app.runExclusively(async () => {});
  } while (app.useStorage.getState().isSaving);
}

/** Only the database outlives it. */
async function reload(between = async () => {}) {
  app.useStorage.setState({ saveError: app.UNRESTORED });
  await app.changeWork('Leaving', () => app.NOTHING_OPEN);
  await settle();
  browser.crashWorker();
  await between();
  app.useMessages.setState({ messages: [] });
  await app.restoreAndKeepSaving();
  await settle();
}

async function startEmpty(isPrivate = false) {
  Object.assign(browser, { isPrivate, isFull: false });
  disk = [];
  await reload(app.eraseDatabase);
}

beforeEach(() => startEmpty());

async function drop(files, side = 'main') {
  const dropped = Object.entries(files).map(([path, bytes]) => ({ path, blob: new DiskFile([bytes], path) }));
  disk.push(...dropped.map(({ blob }) => blob));
  await app.openFiles({ files: dropped, unreadable: [] }, side);
  await settle();
}

function touchFiles() {
  for (const file of disk) file.hasChanged = true;
}

async function edit(table, value) {
  const { state } = await app.commit({ kind: 'set', table, row: 0, column: 1, text: String(value) });
  expect(state).toBe('done');
  await settle();
}

/** The number of rows, which tells the seed tables apart, and the cell that is edited. */
async function read(table) {
  const { blob } = await app.worker.call('export.file', { table });
  const view = new DataView(await blob.arrayBuffer());
  return [view.getUint32(4, true), view.getInt32(24, true)];
}

const definition = (type) => `COLUMNS\nint ID\n${type} Size\n\nBUILD 3.3.5.12340\n$id$ID<32>\nSize<32>\n`;
const member = (name, rows, method?) => ({
  path: `DBFilesClient/${name}.dbc`,
  bytes: seedTable(rows),
  method,
});

/** Dock's header can be read, and its last sector not. */
function patch(rows, isDamaged) {
  const torn = (piece) => (piece.length < 4096 ? Uint8Array.of(2, 0, 0, 0) : packPiece(piece));
  return writeMpq([member('Barn', rows), member('Dock', 1200 + rows, isDamaged ? torn : undefined)], {
    sectorShift: 3,
  });
}

/** Each kind of drop: its files, the tables that it brings with their rows, and the files that it warns of. */
const DROPS = {
  folder: (rows) => ({
    files: { 'dbc/Camp.dbc': seedTable(rows), 'dbc/Well.dbc': seedTable(rows), 'dbc/notes.txt': 'Notes' },
    tables: { Camp: rows, Well: rows },
  }),
  table: (rows) => ({ files: { 'Camp.dbc': seedTable(rows) }, tables: { Camp: rows } }),
  patch: (rows) => ({
    files: { 'patch-4.MPQ': patch(rows, false) },
    tables: { Barn: rows, Dock: 1200 + rows },
  }),
  damagedPatch: (rows) => ({
    files: { 'patch-4.MPQ': patch(rows, true) },
    tables: { Barn: rows },
    warnings: ['patch-4.MPQ/DBFilesClient/Dock.dbc'],
  }),
  cutPatch: (rows) => ({
    files: { 'patch-4.MPQ': patch(rows, false).slice(0, 60) },
    warnings: ['patch-4.MPQ'],
  }),
  nameless: (rows) => ({
    files: { 'patch-5.MPQ': writeMpq([member('Lock', rows)], { listfile: false }) },
    tables: { Lock: rows },
    warnings: ['patch-5.MPQ'],
  }),
  notATable: () => ({ files: { 'Camp.dbc': 'Not found' }, warnings: ['Camp.dbc'] }),
  headerOnly: (rows) => ({ files: { 'Well.dbc': seedTable(rows).slice(0, 20) }, warnings: ['Well.dbc'] }),
  // A new name has the archives searched again.
  definition: (rows) => ({ files: { [`Custom${rows}.dbd`]: definition('int') } }),
};

const pick = fc.nat(99);
const STEP = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('drop'), fc.constantFrom(...Object.keys(DROPS)), pick) },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom('touch', 'crash', 'reload')) },
  {
    weight: 3,
    arbitrary: fc.tuple(fc.constantFrom('closeDrop', 'closeTable', 'edit', 'edit', 'undo', 'redo'), pick),
  },
);

/** The drops as the user remembers them. The latest good copy of a table is the one on show. */
class Model {
  drops = [];
  done = [];
  undone = [];
  #serial = 1;

  shown(side) {
    const own = this.drops.filter((each) => each.side === side);
    return new Map(own.flatMap((each) => Object.keys(each.tables).map((name) => [name, each])));
  }

  async drop(kind, choice) {
    const side = choice % 4 === 0 ? 'baseline' : 'main';
    const { files, tables = {}, warnings = [] } = DROPS[kind](++this.#serial);
    const shown = this.shown(side);
    if (kind === 'headerOnly' && !shown.has('Well')) return;
    // These ask a question, which is the browser tests' part.
    if (Object.keys(tables).some((name) => this.lastEdit(shown.get(name), name))) return;
    await drop(files, side);
    this.drops.push({ id: work().drops.at(-1).id, side, tables, warnings });
  }

  touch = touchFiles;
  crash = () => browser.crashWorker();
  reload = () => reload();

  async closeDrop(choice) {
    const closed = this.drops[choice % this.drops.length];
    if (!closed || this.done.some(({ owner }) => owner === closed)) return;
    await app.closeDrops(({ id }) => id === closed.id);
    this.drops = this.drops.filter((each) => each !== closed);
    this.undone = this.undone.filter(({ owner }) => owner !== closed);
  }

  async closeTable(choice) {
    const { tables = [] } = work().summary.main;
    const table = tables[choice % tables.length];
    if (!table || this.done.some(({ name }) => name === table.name)) return;
    await app.closeTable(table);
    for (const each of this.drops) if (each.side === 'main') delete each.tables[table.name];
    this.undone = this.undone.filter(({ name }) => name !== table.name);
  }

  async edit(choice) {
    const shown = [...this.shown('main')].filter(([name]) => name !== 'Lock');
    if (shown.length === 0) return;
    const [name, owner] = shown[choice % shown.length];
    await edit(name, ++this.#serial);
    this.done.push({ name, owner, value: this.#serial });
    this.undone = [];
  }

  async undo() {
    await app.undo();
    this.undone.push(...this.done.splice(-1));
  }

  async redo() {
    await app.redo();
    this.done.push(...this.undone.splice(-1));
  }

  lastEdit(owner, name) {
    return this.done.findLast((step) => step.owner === owner && step.name === name);
  }
}

async function expectAsModelled(model) {
  const { summary, edits, undone } = work();
  for (const side of ['main', 'baseline']) {
    const expected = [...model.shown(side)].map(([name, { tables }]) => [name, tables[name]]);
    const found = summary[side].tables.map(({ name, active }) => [name, active.rowCount]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
  }
  for (const [name, owner] of model.shown('main'))
    expect(await read(name)).toEqual([owner.tables[name], model.lastEdit(owner, name)?.value ?? -1]);
  const warnings = summary.drops.flatMap(({ refused, archives }) => [
    ...refused.map(({ path }) => path),
    ...archives.filter(({ notices }) => notices.length > 0).map(({ path }) => path),
  ]);
  expect(warnings).toEqual(model.drops.flatMap((each) => each.warnings));
  expect([edits.length, undone.length]).toEqual([model.done.length, model.undone.length]);
  expect(app.useStorage.getState().saveError).toBeUndefined();
}

it('loses no table, warning or edit that the user did not remove', async () => {
  const steps = fc.array(STEP, { minLength: 12, maxLength: 24 });
  await fc.assert(
    fc.asyncProperty(fc.boolean(), steps, async (isPrivate, chosen) => {
      await startEmpty(isPrivate);
      const model = new Model();
      for (const [action, ...params] of [...chosen, ['touch'], ['crash'], ['reload']]) {
        await model[action](...params);
        await settle();
        await expectAsModelled(model);
      }
    }),
    { numRuns: 25, endOnFailure: true },
  );
});

it('compares a file with the bytes that it had before it was changed in place', async () => {
  await drop({ 'Camp.dbc': seedTable(3) }, 'baseline');
  touchFiles();
  await drop({ 'Camp.dbc': seedTable(4) });
  const info = await app.worker.call('compare.describe', { table: 'Camp' });
  expect(info.counts).toMatchObject({ added: 1, removed: 0 });
});

it('keeps a good definition past a typo, and forgets the typo once it is corrected', async () => {
  const status = () => [
    work().summary.main.tables[0].layout.source,
    work().summary.definitions.notices.length,
  ];
  await drop({ 'Camp.dbc': seedTable(3), 'Camp.dbd': definition('int') });
  await drop({ 'Camp.dbd': definition('itn') });
  await reload();
  expect(status()).toEqual(['dropped', 1]);
  await drop({ 'Camp.dbd': definition('int') });
  expect(status()).toEqual(['dropped', 0]);
});

it('keeps a comparison past a baseline drop with no table, and its definitions past the baseline', async () => {
  await drop({ 'patch.MPQ': patch(1, false), 'patch-4.MPQ': patch(2, false) });
  app.compareWithShadowed('patch-4.MPQ');
  await drop({ 'notes.txt': 'Notes' }, 'baseline');
  await drop({ 'Barn.dbd': definition('int') }, 'baseline');
  expect(work().summary.baseline.tables).toHaveLength(2);
  await drop({ 'Camp.dbc': seedTable(1), 'Dock.dbd': definition('int') }, 'baseline');
  expect(work().summary.baseline.tables).toHaveLength(1);

  app.closeBaseline();
  await vi.waitUntil(() => work().summary.baseline.tables.length === 0, { timeout: 60_000 });
  await settle();
  await reload();
  expect(work().summary.main.tables.map(({ layout }) => layout.source)).toEqual(['dropped', 'dropped']);
});

it('saves edits though a new file does not fit, and holds that file’s original for its own edits', async () => {
  await drop({ 'Camp.dbc': seedTable(3) });
  expect(browser.persistRequests).toBeGreaterThan(0);
  browser.isFull = true;
  await drop({ 'Well.dbc': seedTable(4) });
  await edit('Camp', 7);
  expect(app.unsavedEdits()).toEqual([]);
  await edit('Well', 8);
  expect(told()).toMatch(/storage is full[^]*edits are not saved/);

  touchFiles();
  browser.crashWorker();
  expect(await read('Well')).toEqual([4, 8]);
  browser.isFull = false;
  await app.saveThisTab();
  await settle();
  expect(told()).not.toContain('not saved');
  await reload();
  expect([await read('Camp'), await read('Well')]).toEqual([
    [3, 7],
    [4, 8],
  ]);
});

it('does not write over the edits of another tab', async () => {
  await drop({ 'Camp.dbc': seedTable(3) });
  await edit('Camp', 7);
  const known = await app.readList();
  const other = { ...known, history: { ...known.history, done: ['theirs'] } };
  await app.writeList(known, other, { steps: new Map([['theirs', work().edits[0]]]) });
  await edit('Camp', 8);
  expect(told()).toMatch(/Another tab has changed[^]*edits are not saved/);
  expect(await app.readList()).toEqual(other);
});

it('opens the edits before a damaged step, and writes nothing over the rest', async () => {
  await drop({ 'Camp.dbc': seedTable(3) });
  for (const value of [7, 8, 9]) await edit('Camp', value);
  const known = await app.readList();
  const done = known.history.done.with(1, 'torn');
  const damaged = { ...known, history: { ...known.history, done } };
  await reload(() => app.writeList(known, damaged, { steps: new Map([['torn', { label: 1 }]]) }));
  expect(await read('Camp')).toEqual([3, 7]);
  expect(told()).toContain('A step of the undo history cannot be read');
  expect(await app.readList()).toEqual(damaged);
});

it('says which edits were lost with a file that did not fit', async () => {
  await drop({ 'Camp.dbc': seedTable(3) });
  browser.isFull = true;
  await drop({ 'Well.dbc': seedTable(4) });
  await edit('Well', 8);
  await edit('Camp', 7);
  await reload(async () => void (browser.isFull = false));
  expect(told()).toContain('The edits to Well are lost');
  expect([await read('Camp'), work().edits.length]).toEqual([[3, 7], 1]);
});

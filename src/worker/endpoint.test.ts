import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { writeWdbc } from '../formats/write-wdbc';
import { idField } from '../formats/stored-fields';
import { sampleFiles } from '../workspace/sample/sample-files';
import { createEndpoint } from './endpoint';

const TEMPLATE_11 = { table: 'factiontemplate', filter: 'ID=11', sort: [] };

function sample(...tables) {
  return sampleFiles()
    .filter(({ name }) => tables.includes(name.replace('.dbc', '')))
    .map(({ name, bytes }) => ({ path: name, blob: new Blob([bytes]) }));
}

function start() {
  const endpoint = createEndpoint();
  const call = (method, params) => endpoint.run(1, method, params);
  const open = (...drops) =>
    call('workspace.sync', {
      drops: drops.map((files, id) => ({ id: String(id), side: 'main', files })),
      choices: { files: {}, shown: {}, closed: [] },
      baseUrl: 'http://localhost/',
    });
  const factionCell = async () =>
    (await call('table.rows', { spec: TEMPLATE_11, start: 0, end: 1, columns: [1] })).result[0].cells[0];
  return { endpoint, call, open, factionCell };
}

describe('the worker', () => {
  beforeEach(() => vi.stubGlobal('fetch', () => Promise.resolve(Response.json({ url: null }))));
  afterEach(() => vi.unstubAllGlobals());

  it('resolves a key when its table arrives, and lets go when it is closed', async () => {
    const { open, factionCell } = start();
    const templates = sample('FactionTemplate');
    await open(templates);
    expect(await factionCell()).toMatchObject({ kind: 'broken-key', cause: 'table-closed' });
    await open(templates, sample('Faction'));
    expect(await factionCell()).toMatchObject({ kind: 'key', label: 'Bramblewick' });
    await open(templates);
    expect(await factionCell()).toMatchObject({ kind: 'broken-key' });
  });

  it("stops reading a server's table on a cancel, and starts again for a request that still needs it", async () => {
    const { endpoint, open } = start();
    const blob = new Blob(['INSERT INTO t (a) VALUES (1), (2);']);
    await open([{ path: 'world.sql', blob }]);
    const table = 'world.t';
    async function cancelledWhileRead(other) {
      const read = vi.spyOn(Blob.prototype, 'arrayBuffer').mockImplementationOnce(async function () {
        await new Promise((resolve) => setTimeout(resolve));
        read.mockRestore();
        endpoint.cancel(2);
        return this.arrayBuffer();
      });
      return Promise.all([endpoint.run(2, 'table.describe', { table }), other?.()]);
    }
    expect(await cancelledWhileRead()).toMatchObject([{ failure: { kind: 'cancelled' } }, undefined]);
    const view = () => endpoint.run(3, 'table.view', { spec: { table, filter: '', sort: [] } });
    expect(await cancelledWhileRead(view)).toMatchObject([
      { failure: { kind: 'cancelled' } },
      { result: { length: 2 } },
    ]);
  });

  it('loads a table that only a filter leads to', async () => {
    const { open, call } = start();
    await open(sample('ChrRaces', 'FactionTemplate', 'Faction', 'FactionGroup'));
    const count = async (filter) =>
      (await call('table.view', { spec: { table: 'ChrRaces', filter, sort: [] } })).result.count;
    const [alliance, others] = [
      await count('FactionID.FactionGroup:Alliance'),
      await count('-FactionID.FactionGroup:Alliance'),
    ];
    expect(Math.min(alliance, others)).toBeGreaterThan(0);
    expect(alliance + others).toBe(await count(''));
  });

  it('reads only headers at a drop, and asks again for a file that has gone since', async () => {
    const { open, call } = start();
    const rows = Array.from({ length: 100_000 }, (_, id) => [id]);
    const blob = new Blob([writeWdbc([idField()], rows)]);
    const slice = vi.spyOn(blob, 'slice');
    // A lone table would be read ahead.
    await open([
      { path: 'dbc/Long.dbc', blob },
      { path: 'dbc/Twin.dbc', blob },
    ]);
    expect(Math.max(...slice.mock.calls.map(([, end]) => end))).toBeLessThan(blob.size / 4);

    slice.mockReturnValue({ arrayBuffer: () => Promise.reject(new DOMException('', 'NotFoundError')) });
    const { failure } = await call('table.describe', { table: 'Long' });
    expect(failure.message).toMatch(/^dbc\/Long\.dbc: .*changed, moved or deleted.*Drop it again/);
  });

  it('keeps what was open when a drop is cancelled', async () => {
    const { endpoint, open, factionCell } = start();
    const templates = sample('FactionTemplate');
    await open(templates);
    const cancelled = open(templates, sample('Faction'));
    endpoint.cancel(1);
    expect((await cancelled).failure.kind).toBe('cancelled');
    expect(await factionCell()).toMatchObject({ cause: 'table-closed' });
  });

  it('points at a mistake in a filter', async () => {
    const { open, call } = start();
    await open(sample('FactionTemplate'));
    const { failure } = await call('table.view', { spec: { ...TEMPLATE_11, filter: 'ID>1 Flgs=2' } });
    expect(failure).toMatchObject({ kind: 'filter', mistake: { start: 5, fix: { filter: 'ID>1 Flags=2' } } });
  });
});

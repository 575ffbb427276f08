// oxlint-disable-next-line import/no-unassigned-import -- it installs the IndexedDB classes that idb looks for
import 'fake-indexeddb/auto';
import { createServer } from 'node:http';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { bytesSource } from '../../common/byte-source';
import { tableHash } from '../../formats/table-hash';
import { dbdText } from '../../testing/schema-fixtures';
import { createDefinitionLoader } from '../../workspace/definitions/definition-loader';
import { DEFINITION_NAME } from '../../workspace/scan-drop';
import { openWebFolders } from './web-folders';

const NAMES = ['Camp', 'Tent', ...Array.from({ length: 20 }, (_, index) => `Peg${index}`)];
const dbd = (columns) => dbdText({ '9.0.1.1': columns });
const COPY = {
  'manifest.json': JSON.stringify(NAMES.map((name) => ({ tableName: name, tableHash: tableHash(name) }))),
  'meta/mapping.dbdm': 'FLAGS Camp::Flags CampFlags\nFLAGS Tent::Flags TentFlags',
  'meta/flags/CampFlags.dbdf': '0x1 HAS_FIRE',
  'meta/flags/TentFlags.dbdf': '0x1 LEAKS',
  ...Object.fromEntries(NAMES.map((name) => [`definitions/${name}.dbd`, dbd('ID Flags')])),
};
const REQUEST = {
  builtin: [],
  download: true,
  dropped: [],
  tables: [{ name: 'camp (1).dbc' }, { name: 'Mine' }],
};

let server, base, files, requests, mostAtOnce;

beforeEach(async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  files = { ...COPY };
  requests = [];
  mostAtOnce = 0;
  let atOnce = 0;
  server = createServer((request, response) => {
    const path = request.url.replace(/^\/(wowdbdefs\/)?/, '');
    requests.push(path);
    mostAtOnce = Math.max(mostAtOnce, ++atOnce);
    setImmediate(() => {
      atOnce--;
      const reply = files[path] ?? 404;
      if (typeof reply === 'function') reply(response);
      else if (typeof reply === 'number') response.writeHead(reply).end();
      else response.end(reply);
    });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  base = `http://127.0.0.1:${server.address().port}/`;
});

afterEach(() => {
  server.closeAllConnections();
  server.close();
  vi.unstubAllGlobals();
});

function newLoader(settings?) {
  const loader = openWebFolders({ githubBase: base, ...settings }).then(createDefinitionLoader);
  return { load: async (request) => (await loader).load(request) };
}
const columnsOf = ({ definitions }) =>
  definitions.wowdbdefs
    .get('camp')
    ?.layouts[0].fields.map(({ name }) => name)
    .join(' ');
const messages = ({ notices }) => notices.map(({ message }) => message);
const drop = (entries) =>
  Object.entries(entries).map(([path, text]) => ({
    path,
    source: bytesSource(new TextEncoder().encode(text)),
  }));

describe('downloading', () => {
  it('makes no request before it is allowed', async () => {
    const { status, notices } = await newLoader().load({ ...REQUEST, download: false });
    expect([requests, notices, status.origin]).toEqual([[], [], undefined]);
  });

  it('fetches only what is needed, once, and gives the same object again', async () => {
    const loader = newLoader();
    const first = await loader.load(REQUEST);
    expect((await loader.load(REQUEST)).definitions).toBe(first.definitions);
    expect(requests).toEqual([
      'manifest.json',
      'meta/mapping.dbdm',
      'definitions/Camp.dbd',
      'meta/flags/CampFlags.dbdf',
    ]);
    expect(first.status).toMatchObject({ origin: 'github', tableCount: 1, fetchedAt: expect.any(Number) });
    expect(first.definitions.wowdbdefs.get('camp').meanings.get('flags')[0].reading.flags[0].name).toBe(
      'Has fire',
    );
    expect([...first.definitions.names.values()]).toEqual(expect.arrayContaining(NAMES));
  });

  it('finds tables by hash, a few at a time, with progress', async () => {
    const onProgress = vi.fn();
    const tables = NAMES.map((name, index) => ({ name: `${index}.db2`, hash: tableHash(name) }));
    const { status } = await newLoader().load({ ...REQUEST, tables, onProgress });
    expect(status.tableCount).toBe(22);
    expect(onProgress).toHaveBeenLastCalledWith(22, 22);
    expect(mostAtOnce).toBeLessThanOrEqual(4);
  });

  it.each([
    ['404', 404, /Camp\.dbd.*no such file \(404\)/],
    ['429', 429, /limiting requests \(429\)/],
    ['a malformed reply', '<html>', /malformed\. Line 1/],
    ['a reply past the limit', (response) => response.write('#'.repeat(2 ** 22 + 1)), /limit.* is 4 MiB/],
    ['a dropped connection', (response) => response.destroy(), /cannot be reached/],
  ])('turns %s into a notice, and tries again next time', async (_, reply, message) => {
    files['definitions/Camp.dbd'] = reply;
    const loader = newLoader();
    const failed = await loader.load(REQUEST);
    expect(messages(failed)).toEqual([expect.stringMatching(message)]);
    expect(failed.status.missing).toEqual(['Camp']);
    files = COPY;
    expect(columnsOf(await loader.load(REQUEST))).toBe('ID Flags');
  });

  it('gives up on a reply that stalls', async () => {
    files['manifest.json'] = (response) => response.write('[');
    expect(messages(await newLoader({ stallMs: 50 }).load(REQUEST))).toEqual([
      expect.stringContaining('sent nothing'),
    ]);
  });

  it('stops asking once it is rate-limited', async () => {
    for (const name of NAMES) files[`definitions/${name}.dbd`] = 429;
    await newLoader().load({ ...REQUEST, tables: NAMES.map((name) => ({ name })) });
    expect(requests.filter((path) => path.startsWith('definitions/')).length).toBeLessThanOrEqual(4);
  });

  it('has the shown table before it is rate-limited, and offers the zip', async () => {
    const shown = NAMES.toSorted().at(-1);
    for (const name of NAMES.filter((other) => other !== shown)) files[`definitions/${name}.dbd`] = 429;
    const loaded = await newLoader().load({ ...REQUEST, shown, tables: NAMES.map((name) => ({ name })) });
    expect(loaded.definitions.wowdbdefs.has(shown.toLowerCase())).toBe(true);
    expect(messages(loaded)).toEqual([expect.stringContaining('as one zip')]);
  });

  it('can be cancelled', async () => {
    const controller = new AbortController();
    files['definitions/Camp.dbd'] = () => controller.abort(new Error('Cancelled'));
    await expect(newLoader().load({ ...REQUEST, signal: controller.signal })).rejects.toThrow('Cancelled');
  });
});

describe('the cache', () => {
  it('serves a later visit without a request', async () => {
    await newLoader().load(REQUEST);
    requests = [];
    expect(columnsOf(await newLoader().load({ ...REQUEST, download: false }))).toBe('ID Flags');
    expect(columnsOf(await newLoader().load(REQUEST))).toBe('ID Flags');
    expect(requests).toEqual([]);
  });

  it('is renewed by a refresh, and kept by one that fails', async () => {
    const loader = newLoader();
    await loader.load(REQUEST);
    files['definitions/Camp.dbd'] = dbd('ID Flags Size');
    expect(columnsOf(await loader.load({ ...REQUEST, refresh: true }))).toBe('ID Flags Size');
    files['definitions/Camp.dbd'] = '<html>';
    const failed = await loader.load({ ...REQUEST, refresh: true });
    expect([columnsOf(failed), failed.notices.length]).toEqual(['ID Flags Size', 1]);
    expect(columnsOf(await newLoader().load({ ...REQUEST, download: false }))).toBe('ID Flags Size');
  });

  it('is renewed though a drop loads it during the refresh', async () => {
    const loader = newLoader();
    await loader.load(REQUEST);
    files['definitions/Camp.dbd'] = dbd('ID Flags Size');
    const [refreshed] = await Promise.all([
      loader.load({ ...REQUEST, refresh: true }),
      loader.load({ ...REQUEST, download: false }),
    ]);
    expect(columnsOf(refreshed)).toBe('ID Flags Size');
  });

  it('is all that blocked storage costs', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const loaded = await newLoader().load(REQUEST);
    expect(columnsOf(loaded)).toBe('ID Flags');
    expect(loaded.notices).toMatchObject([{ severity: 'info' }]);
  });
});

describe('a served folder', () => {
  it.each([
    ['{"url":"wowdbdefs/"}', 'served'],
    ['{"url":null}', undefined],
    ['<html>', undefined],
  ])('needs no click when definitions.json is %s', async (setting, origin) => {
    files['definitions.json'] = setting;
    const { status, notices } = await newLoader({ appBase: base }).load({ ...REQUEST, download: false });
    expect([status.origin, status.tableCount, notices]).toEqual([origin, origin ? 1 : 0, []]);
  });
});

describe('dropped files', () => {
  it('ranks a copy of WoWDBDefs as such, reading only what is needed and asking no one else', async () => {
    const copy = Object.entries({ ...COPY, 'definitions/Tent.dbd': 'broken' });
    const dropped = drop(Object.fromEntries(copy.map(([path, text]) => [`WoWDBDefs-master/${path}`, text])));
    const loaded = await newLoader().load({ ...REQUEST, dropped });
    expect(loaded).toMatchObject({
      notices: [],
      status: { origin: 'dropped', tableCount: 1, droppedCount: 0 },
    });
    expect(requests).toEqual([]);
  });

  it('takes loose files as the user’s own, and names the line of a broken one', async () => {
    const dropped = drop({ 'definitions/Mine.dbd': dbd('ID'), 'Bad.dbd': 'COLUMNS\nID' });
    const loaded = await newLoader().load({ ...REQUEST, download: false, dropped });
    expect([...loaded.definitions.dropped.keys()]).toEqual(['mine']);
    expect(messages(loaded)).toEqual([expect.stringMatching(/Bad\.dbd\. Line 2/)]);
  });

  it('recognizes its files by path', () => {
    const paths = ['a/Map.DBD', 'a/manifest.json', 'meta/mapping.dbdm', 'Map.dbc', 'package.json'];
    expect(paths.map((path) => DEFINITION_NAME.test(path))).toEqual([true, true, true, false, false]);
  });
});

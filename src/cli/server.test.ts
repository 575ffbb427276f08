import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request, type RequestOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDefinitionsFolder } from './definitions-folder';
import { listenNear, listenOn } from './serve';
import { createSiteServer } from './server';

const FILES = [
  'outside.txt',
  'site-next-door/outside.txt',
  'site/index.html',
  'site/definitions.json',
  'site/assets/app-1a2b.js',
  'site/.hidden',
  'full/manifest.json',
  'full/definitions/Map.dbd',
  'full/meta/mapping.dbdm',
  'full/notes.txt',
  'unlisted/definitions/Map.dbd',
  'bare/Map.dbd',
  'bare/Item-sparse.dbd',
];
let root: string;

beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'dbc-viewer-'));
  // Each file holds its own path.
  for (const path of FILES) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), path);
  }
  symlinkSync(join(root, 'site-next-door'), join(root, 'site/link'), 'junction');
  symlinkSync(join(root, 'site-next-door'), join(root, 'full/meta/link'), 'junction');
});
afterAll(() => rmSync(root, { recursive: true }));

async function makeServer(definitions?: string) {
  const readDefinitions = definitions ? await openDefinitionsFolder(join(root, definitions)) : undefined;
  const server = createSiteServer({ folder: join(root, 'site'), readDefinitions });
  onTestFinished(() => void server.close());
  return server;
}

async function serve(definitions?: string) {
  const port = await listenOn(await makeServer(definitions), 0);
  // Not fetch, which would tidy the path and would not send another Host.
  return async (path: string, options: RequestOptions = {}) => {
    const sent = request({ host: '127.0.0.1', port, path, agent: false, ...options }).end();
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
}

test('lets the browser keep hashed assets, and has it ask again for the rest', async () => {
  const get = await serve();
  const page = await get('/?from=bookmark');
  expect(page).toMatchObject({
    body: 'site/index.html',
    headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' },
  });
  expect(await get('/', { headers: { 'if-none-match': page.headers.etag } })).toMatchObject({ status: 304 });
  expect(await get('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
  expect((await get('/assets/app-1a2b.js')).headers).toMatchObject({
    'content-type': 'text/javascript; charset=utf-8',
    'cache-control': 'public, max-age=31536000, immutable',
  });
});

test('binds the worker by sending the content security policy with every file', async () => {
  const get = await serve();
  const { headers } = await get('/assets/app-1a2b.js');
  expect(headers['content-security-policy']).toContain("default-src 'none'");
});

test.each([
  '/../outside.txt',
  '/%2e%2e/outside.txt',
  '/..%2foutside.txt',
  '/..%5coutside.txt',
  '/link/outside.txt',
  '/.hidden',
  '/assets',
  '/%',
  '/%00',
  '/missing.js',
  '/wowdbdefs/notes.txt',
  '/wowdbdefs/meta/../notes.txt',
  '/wowdbdefs/meta/link/outside.txt',
])('does not serve %s', async (path) => {
  const get = await serve('full');
  expect(await get(path)).toMatchObject({ status: 404, body: 'Not found.\n' });
});

test('answers only to its own names, and only to reading', async () => {
  const get = await serve();
  const statusFor = async (host: string) => (await get('/', { headers: { host } })).status;
  expect(await statusFor('localhost:8000')).toBe(200);
  expect(await statusFor('other.invalid')).toBe(403);
  expect(await statusFor('localhost.other.invalid')).toBe(403);
  expect(await get('/', { method: 'POST' })).toMatchObject({ status: 405 });
});

test('has no definitions unless given a folder', async () => {
  const get = await serve();
  expect((await get('/definitions.json')).body).toBe('site/definitions.json');
  expect((await get('/wowdbdefs/manifest.json')).status).toBe(404);
});

test.each([
  ['full', 'full/manifest.json', 'full/definitions/Map.dbd', 200],
  ['unlisted', '[{"tableName":"Map"}]', 'unlisted/definitions/Map.dbd', 404],
  ['bare', '[{"tableName":"Item-sparse"},{"tableName":"Map"}]', 'bare/Map.dbd', 404],
])('serves a %s definitions folder under the same URLs', async (folder, manifest, dbd, metaStatus) => {
  const get = await serve(folder);
  expect((await get('/definitions.json')).body).toBe('{"url":"wowdbdefs/"}');
  expect((await get('/wowdbdefs/manifest.json')).body).toBe(manifest);
  expect((await get('/wowdbdefs/definitions/Map.dbd')).body).toBe(dbd);
  expect((await get('/wowdbdefs/meta/mapping.dbdm')).status).toBe(metaStatus);
});

test('refuses a definitions folder that is missing or holds none', async () => {
  await expect(makeServer('missing')).rejects.toThrow('is not a folder');
  await expect(makeServer('site')).rejects.toThrow('no .dbd files');
});

test('moves on from a busy port only when none was chosen', async () => {
  const busyPort = await listenOn(await makeServer(), 0);
  const server = await makeServer();
  await expect(listenOn(server, busyPort)).rejects.toThrow(`Port ${busyPort} is in use`);
  const port = await listenNear(server, busyPort);
  expect(port).not.toBe(busyPort);
  expect(server.address()).toMatchObject({ address: '127.0.0.1', port });
});

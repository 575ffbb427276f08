import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Page } from '@playwright/test';
import { App, expect, test as appTest } from './support/app';
import { lanterns } from './support/fixtures';
import { expectSaved, openSecondTab } from './support/saved-work';

const FOLDER = '/tools/wow tables/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

interface Host {
  readonly url: string;
  publishUpdate(): void;
  stop(): void;
}

/** A plain static server with dist/ in a sub-folder. It forbids HTTP caching, which would hide a gap. */
const test = appTest.extend<{ host: Host }>({
  serviceWorkers: 'allow',
  host: async ({}, use) => {
    let isUpdated = false;
    const server = createServer((request, response) => {
      const path = decodeURIComponent(new URL(request.url ?? '', 'http://localhost').pathname);
      const file = path.slice(FOLDER.length) || 'index.html';
      const send = (body: Buffer) => {
        const type = TYPES[extname(file)] ?? 'application/octet-stream';
        response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' });
        response.end(isUpdated ? nextRelease(file, body) : body);
      };
      if (path.startsWith(FOLDER)) readFile(`dist/${file}`).then(send, () => response.writeHead(404).end());
      else response.writeHead(404).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
    await use({ url, stop, publishUpdate: () => void (isUpdated = true) });
    stop();
  },
});

/** The same build, with a mark on its page. */
function nextRelease(file: string, body: Buffer) {
  if (file === 'index.html') return String(body).replace('<html', '<html data-release="next"');
  return file === 'sw.js' ? String(body).replace(/(index\.html\W+revision\W+)/, '$1next') : body;
}

async function visit(page: Page, { url }: Host) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return new App(page);
}

function isReloaded(page: Page) {
  return page.evaluate(() => 'release' in document.documentElement.dataset);
}

test('after one visit, under a sub-path, everything works offline', async ({ page, host }) => {
  const app = await visit(page, host);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? '') as {
    icons: { src: string }[];
    file_handlers: { accept: object }[];
  };
  expect(manifest.file_handlers.flatMap(({ accept }) => Object.values(accept))).toEqual([['.dbc'], ['.db2']]);
  host.stop();

  // The page and the worker of the first visit have not loaded this code yet.
  await app.openSample();
  await expectSaved(app);
  await page.goto(`${host.url}?from=bookmark#/table/FactionGroup`);
  await expect(page.getByRole('grid', { name: 'FactionGroup' })).toBeVisible();

  const paths = [
    ...readdirSync('dist/assets').map((name) => `assets/${name}`),
    ...manifest.icons.map(({ src }) => src),
    'definitions.json',
  ];
  const unreachable = await page.evaluate(async (all) => {
    const answers = await Promise.allSettled(all.map((path) => fetch(path)));
    return all.filter((_, index) => answers[index]?.status === 'rejected');
  }, paths);
  expect(unreachable).toEqual(['definitions.json']);
});

test('an update is offered, and reloads only the tab that takes it', async ({ page, host }) => {
  const app = await visit(page, host);
  await app.pick([lanterns()]);
  await expectSaved(app);
  host.publishUpdate();
  const second = await openSecondTab(app);
  await second.page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  for (const tab of [page, second.page]) await expect(tab.getByText('A new version')).toBeVisible();
  expect(await isReloaded(page)).toBe(false);

  await page.getByRole('button', { name: 'Reload to update' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  await expect(app.status).toHaveText('3 rows');
  await expect(second.page.getByText('updated in another tab')).toBeVisible();
  expect(await isReloaded(second.page)).toBe(false);
  // The new version is as ready for use offline as the old one was.
  host.stop();
  await second.page.getByRole('button', { name: 'Reload to update' }).click();
  await expect(second.page.locator('html')).toHaveAttribute('data-release', 'next');
  await expect(second.status).toHaveText('3 rows');
  await expect(page.getByRole('button', { name: 'Reload to update' })).toBeHidden();
});

test('an update that has arrived can be taken offline', async ({ page, host }) => {
  await visit(page, host);
  host.publishUpdate();
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect(page.getByText('A new version')).toBeVisible();
  host.stop();
  await page.getByRole('button', { name: 'Reload to update' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  await expect(page.getByRole('button', { name: 'Try sample data' })).toBeVisible();
});

appTest('files and links that the system hands over are opened', async ({ app, page }) => {
  // Only a desktop can launch an installed app, so its queue is stood in for.
  await page.addInitScript(() => {
    const setConsumer = (consume: (launch: unknown) => void) =>
      window.addEventListener('launch', (event) => consume((event as CustomEvent).detail));
    Object.defineProperty(window, 'launchQueue', { value: { setConsumer } });
  });
  await app.go('#/search');
  await page.reload();
  await page.evaluate((bytes) => {
    const files = [
      { name: 'Lantern.dbc', getFile: async () => new File([Uint8Array.from(bytes)], 'Lantern.dbc') },
      { name: 'Gone.db2', getFile: () => Promise.reject(new DOMException('', 'NotFoundError')) },
    ];
    window.dispatchEvent(new CustomEvent('launch', { detail: { files } }));
  }, Array.from(lanterns().bytes));
  await expect(app.status).toHaveText('3 rows');
  await expect(page.getByRole('alert')).toContainText('Gone.db2');

  await page.evaluate(() => {
    const targetURL = new URL('#/table/Lantern?q=storm', location.href).href;
    window.dispatchEvent(new CustomEvent('launch', { detail: { files: [], targetURL } }));
  });
  await expect(app.status).toHaveText('1 of 3 rows');
});

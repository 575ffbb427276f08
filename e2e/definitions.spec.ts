import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Page, Route } from '@playwright/test';
import { zipSync } from 'fflate';
import { expect, needsRealFiles, sharedPath, test } from './support/app';
import { LANTERN_DBD, lanterns, textFile } from './support/fixtures';

const GITHUB = 'https://raw.githubusercontent.com/wowdev/WoWDBDefs/master/';
const COLLECTION: Record<string, string> = {
  'manifest.json': JSON.stringify([{ tableName: 'Lantern', tableHash: '00000001' }]),
  'meta/mapping.dbdm': '',
  'definitions/Lantern.dbd': LANTERN_DBD,
};

/** Stands in for GitHub, and gives the paths that were asked for. */
async function answerWith(page: Page, answer: (route: Route, path: string) => Promise<void>) {
  const asked: string[] = [];
  await page.context().route(`${GITHUB}**`, (route) => {
    const path = route.request().url().slice(GITHUB.length);
    asked.push(path);
    return answer(route, path);
  });
  return asked;
}

function downloadButton(page: Page) {
  return page.getByRole('main').getByRole('button', { name: 'Download definitions' });
}

test('nothing leaves the origin until the click, and the download then works offline', async ({
  app,
  page,
}) => {
  const asked = await answerWith(page, (route, path) => route.fulfill({ body: COLLECTION[path] }));
  await app.openSample();
  await app.pick([lanterns()]);
  for (const view of ['factions', 'animations', 'search?q=fen', 'compare', 'problems', 'files']) {
    await app.go(`#/${view}`);
    await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
  }
  await app.showTable('Lantern');
  expect(asked).toEqual([]);

  await downloadButton(page).click();
  await expect(app.header('Radius')).toBeVisible();
  await expect(page.getByRole('link', { name: 'CC BY-SA 4.0' })).toBeVisible();
  expect(asked.toSorted()).toEqual(Object.keys(COLLECTION).toSorted());

  await page.reload();
  await app.pick([lanterns()]);
  await expect(app.header('Radius')).toBeVisible();
  expect(asked).toHaveLength(3);

  await app.go('#/files');
  await page.getByRole('button', { name: 'Refresh definitions' }).click();
  await expect.poll(() => asked.length).toBe(6);
});

test('each failure is explained while the table stays open', async ({ app, page }) => {
  await app.pick([lanterns()]);
  const failures: [RegExp, (route: Route) => Promise<void>][] = [
    [/cannot be reached/, (route) => route.abort('internetdisconnected')],
    [/404/, (route) => route.fulfill({ status: 404 })],
    [/429/, (route) => route.fulfill({ status: 429 })],
    [/malformed/, (route) => route.fulfill({ body: '<html>Sign in to the Wi-Fi</html>' })],
  ];
  for (const [message, answer] of failures) {
    await answerWith(page, answer);
    await downloadButton(page).click();
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible();
    await expect(app.row(0)).toContainText('Paper lantern');
  }

  await answerWith(page, () => Promise.resolve());
  await downloadButton(page).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(downloadButton(page)).toBeEnabled();
});

test('a dropped .dbd or zip needs no network, and a broken one is named', async ({ app, page }) => {
  await app.pick([lanterns()]);
  const members = Object.entries(COLLECTION).map(([path, text]) => [
    `WoWDBDefs-master/${path}`,
    textFile(path, text).bytes,
  ]);
  await app.pick([{ name: 'WoWDBDefs.zip', bytes: zipSync(Object.fromEntries(members)) }]);
  await expect(page.getByText('Layout from WoWDBDefs')).toBeVisible();

  await app.pick([textFile('Lantern.dbd', LANTERN_DBD.replaceAll('Oil', 'Fuel'))]);
  await expect(app.header('Fuel')).toBeVisible();
  await expect(page.getByText('Layout from your .dbd')).toBeVisible();

  await app.pick([textFile('Candle.dbd', 'COLUMNS\nwax ID\n')]);
  await expect(page.getByRole('alert')).toContainText(/Candle\.dbd.*line 2/i);
});

test.describe('with the real WoWDBDefs', () => {
  needsRealFiles();

  test('one click names a modern folder’s columns', async ({ app, page }) => {
    await answerWith(page, (route, path) => {
      const file = sharedPath('wowdbdefs', path);
      return route.fulfill(existsSync(file) ? { path: file } : { status: 404 });
    });
    await app.openCorpus('12.0.0');
    await app.showTable('Map');
    await downloadButton(page).click();
    await expect(app.header('MapName_lang')).toBeVisible();
    await app.filter.fill('MapName="Eastern Kingdoms"');
    await expect(app.row(0)).toContainText('Azeroth');
  });

  test('a served folder needs no click', async ({ app, page }) => {
    const server = spawn(process.execPath, [
      'dist-cli/main.js',
      '--no-open',
      '--port',
      '0',
      '--definitions',
      sharedPath('wowdbdefs'),
    ]);
    try {
      for await (const line of createInterface(server.stdout)) {
        const url = /running at (\S+)/.exec(line)?.[1];
        if (url && (await page.goto(url))) break;
      }
      await app.openCorpus('12.0.0');
      await app.showTable('Map');
      await expect(app.header('MapName_lang')).toBeVisible();
      await expect(page.getByText('Layout from WoWDBDefs')).toBeVisible();
    } finally {
      server.kill();
    }
  });
});

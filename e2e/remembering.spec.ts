import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { writeMpq } from '../src/testing/archives/write-mpq';
import { expect, test, type NamedBytes } from './support/app';
import { factionGroup, LANTERN_DBD, lanterns, textFile } from './support/fixtures';
import {
  expectCopies,
  expectSaved,
  leaveApp,
  messages,
  openSecondTab,
  select,
  storedWork,
} from './support/saved-work';

const groups = (name: string) => factionGroup([[name]]);

function mpq(name: string, ...files: Parameters<typeof writeMpq>[0]): NamedBytes {
  return { name, bytes: writeMpq(files) };
}

function member({ name, bytes }: NamedBytes) {
  return { path: `DBFilesClient/${name}`, bytes };
}

test('a reload brings back the view, the files, the choices and the settings', async ({ app, page }) => {
  mkdirSync(test.info().outputDir, { recursive: true });
  const onDisk = test.info().outputPath('Lantern.dbc');
  writeFileSync(onDisk, lanterns().bytes);
  await app.pick([onDisk]);
  await expect(app.grid).toBeVisible();
  await app.pick([textFile('Lantern.dbd', LANTERN_DBD), factionGroup([['Guild', '', 'Guilde']])]);
  await select(app, 'Locale').selectOption({ label: 'frFR, slot 2' });
  const menu = await app.openColumnMenu('Radius');
  await menu.getByRole('button', { name: /^Hide/ }).click();
  await page.getByRole('button', { name: /^Theme/ }).click();
  await app.go('#/compare');
  await app.pick([groups('Stock')], 'Open baseline files');
  await expectCopies(app, '4 copies');
  writeFileSync(onDisk, 'Changed since.');

  await app.showTable('Lantern', 'q=Oil>0&sort=-ID');
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (/is not open|Try sample data/.test(document.body?.textContent ?? '')) window.name = 'flashed';
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect(app.status).toHaveText('2 of 3 rows');
  await expect(app.row(0)).toContainText('Fen light');
  expect(await page.evaluate(() => window.name)).toBe('');
  await expect(app.grid.getByRole('columnheader')).toHaveText(['ID', 'Oil', 'Title']);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByText(/^Saved copy · \d+ \w+ \d{4}, \d\d:\d\d$/)).toBeVisible();
  await app.showTable('FactionGroup');
  await expect(app.row(0)).toContainText('Guilde');
  await expectCopies(app, '4 copies');
  await expect(page.getByRole('listitem').filter({ hasText: 'baseline' })).toContainText('FactionGroup.dbc');
});

test('of archives only the tables are kept, with what they shadow and delete', async ({ app, page }) => {
  const music = { path: 'Sound/theme.mp3', bytes: new Uint8Array(5000) };
  await app.pick([
    mpq('common.MPQ', member(groups('Stock')), member(lanterns()), music),
    mpq('patch.MPQ', member(groups('Patched')), { ...member(lanterns()), state: 'deleted' }),
  ]);
  await expectSaved(app);
  expect(Object.values((await storedWork(page)).copies)).toEqual(
    [groups('Stock'), lanterns(), groups('Patched')].map(({ bytes }) => [...bytes]),
  );

  await page.reload();
  await expect(app.row(0)).toContainText('Patched');
  await select(app, 'Copy').selectOption({ label: 'common.MPQ (shadowed)' });
  await expect(app.row(0)).toContainText('Stock');
  await app.go('#/files');
  await expect(page.getByRole('row', { name: /^Lantern/ })).toContainText('deleted');
});

test('closing a file removes its copy, and forgetting leaves nothing', async ({ app, page, context }) => {
  const served: Record<string, string> = {
    'manifest.json': '[{"tableName":"Lantern"}]',
    'Lantern.dbd': LANTERN_DBD,
  };
  await context.route('https://raw.githubusercontent.com/**', (route) =>
    route.fulfill({
      headers: { 'Access-Control-Allow-Origin': '*' },
      body: served[basename(route.request().url())] ?? '',
    }),
  );
  await app.pick([lanterns(), groups('Guild')]);
  await expectSaved(app);
  await page.getByRole('button', { name: /^Theme/ }).click();
  await expectCopies(app, '2 copies');
  await page.getByRole('button', { name: 'Close the table FactionGroup' }).click();
  await expectCopies(app, '1 copy');
  expect(Object.values((await storedWork(page)).copies)).toEqual([[...lanterns().bytes]]);
  await page.getByRole('button', { name: 'Download definitions' }).click();
  await expect(page.getByText('1 table from WoWDBDefs')).toBeVisible();

  await page.getByRole('button', { name: 'Forget everything' }).click();
  await expect(messages(app)).toContainText('Everything is forgotten');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');
  expect(await storedWork(page)).toEqual({ list: undefined, copies: {} });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.reload();
  await app.pick([lanterns()]);
  await expect(page.getByText('Guessed layout')).toBeVisible();
});

test('a full disk costs neither the open work nor what was saved before', async ({ app, page, context }) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  // Chromium trusts an earlier look at the free space for a while, so the limit comes before any use.
  await leaveApp(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 });
  await page.goto('./');
  await app.pick([groups('Small')]);
  await expectSaved(app);
  const before = await storedWork(page);

  await app.pick([factionGroup([['Large'], ['x'.repeat(1_000_000)]])]);
  await expect(messages(app)).toContainText('storage is full');
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  await expect(app.row(0)).toContainText('Large');
  expect(await storedWork(page)).toEqual(before);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await page.getByRole('button', { name: 'Try saving again' }).click();
  await expectSaved(app);
});

test('blocked storage costs only the remembering', async ({ app, page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: deny });
    IDBFactory.prototype.open = deny;
    LockManager.prototype.request = async () => deny();
  });
  await page.reload();
  await app.pick([lanterns()]);
  await expect(app.status).toHaveText('3 rows');
  await expect(messages(app)).toContainText('storage is blocked');
  await page.getByRole('button', { name: /^Theme/ }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(messages(app)).toContainText('Your settings last until a reload');
  await expectCopies(app, 'storage is blocked');
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);
});

test('a second tab shows the saved work, and changes it only when told to', async ({ app, page }) => {
  await app.pick([groups('First')]);
  await expectSaved(app);
  const before = await storedWork(page);

  const second = await openSecondTab(app);
  await expect(second.row(0)).toContainText('First');
  await second.pick([groups('Second')]);
  await expect(second.row(0)).toContainText('Second');
  await expect(second.page.getByText('Not saved', { exact: true })).toBeVisible();
  await expect(messages(second)).toContainText('open in another tab');
  expect(await storedWork(page)).toEqual(before);

  await second.page.getByRole('button', { name: 'Save this tab instead' }).click();
  await expectSaved(second);
  await expect(messages(app)).toContainText('nother tab');
  await expect(app.row(0)).toContainText('First');
  await page.reload();
  await expect(app.row(0)).toContainText('Second');
});

test('leaving in the middle of a save asks first, and the next page says what was lost', async ({
  app,
  page,
}) => {
  await app.pick([groups('Kept')]);
  await expectCopies(app, '1 copy');
  // A transaction that never ends stands for a slow disk.
  await page.evaluate(() => {
    const opening = indexedDB.open('dbc-viewer');
    opening.addEventListener('success', () => {
      const store = opening.result.transaction('work', 'readwrite').objectStore('work');
      const spin = () => store.count().addEventListener('success', spin);
      spin();
    });
  });
  await app.go('#/table/Lantern');
  await app.pick([lanterns()]);
  await app.row(0).click();
  await expect(page.getByText('Saving…')).toBeVisible();

  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    void dialog.accept();
  });
  await page.reload();
  expect(asked).toEqual(['beforeunload']);
  await expect(messages(app)).toContainText('closed before the latest files were saved');
  await expect(app.tables.getByRole('link')).toHaveText([/^FactionGroup/]);
});

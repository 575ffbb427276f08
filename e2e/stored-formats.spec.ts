import { expect, test, type App } from './support/app';
import { factionGroup, LANTERN_DBD, lanterns } from './support/fixtures';
import { expectCopies, expectSaved, leaveApp, messages, select, storedWork } from './support/saved-work';

// What format 1 looks like in users' browsers. It must open in every later release: never edit it.
const FILES = {
  'a/patch.MPQ/DBFilesClient/FactionGroup.dbc': factionGroup([['Patched']]).bytes,
  'a/common.MPQ/DBFilesClient/FactionGroup.dbc': factionGroup([['Stock', '', 'Souche']]).bytes,
  'b/lamps.dbc': lanterns().bytes,
  'b/Lantern.dbd': new TextEncoder().encode(LANTERN_DBD),
  'c/FactionGroup.dbc': factionGroup([['Baseline']]).bytes,
};
const filesOf = (drop: string) =>
  Object.entries(FILES)
    .filter(([key]) => key.startsWith(drop))
    .map(([key, bytes]) => ({ path: key.slice(2), size: bytes.length }));
const savedAt = Date.UTC(2026, 4, 3, 14, 2);
const deleted = { path: 'patch.MPQ/DBFilesClient/Map.dbc', size: 0, marker: 'deleted' };
const WORK_1 = {
  drops: [
    { id: 'a', side: 'main', savedAt, files: [...filesOf('a'), deleted] },
    { id: 'b', side: 'main', savedAt, files: filesOf('b') },
    { id: 'c', side: 'baseline', savedAt, files: filesOf('c') },
  ],
  choices: {
    build: 3_003_005_012_340,
    localeSlot: 2,
    archiveOrder: ['common.MPQ', 'patch.MPQ'],
    files: { 'b/lamps.dbc': { table: 'Lantern' } },
    shown: { factiongroup: 'a/common.MPQ/DBFilesClient/FactionGroup.dbc' },
  },
};
const lantern = {
  visibility: { Radius: false },
  order: ['ID', 'Title', 'Oil', 'Radius'],
  pinned: ['ID'],
  widths: { Title: 300 },
  formats: { Oil: 'hex' },
};
const SETTINGS_1 = { theme: 'dark', tables: { lantern } };
const copies = Object.fromEntries(Object.entries(FILES).map(([key, bytes]) => [key, [...bytes]]));

test.use({ timezoneId: 'UTC' });

async function startWith({ page }: App, version: number, stored = copies) {
  await leaveApp(page);
  const settings = JSON.stringify({ version, data: SETTINGS_1 });
  await page.evaluate((text) => localStorage.setItem('dbc-viewer.preferences', text), settings);
  const work = await storedWork(page, { list: { version, data: WORK_1 }, copies: stored });
  await page.goto('./#/table/Lantern');
  return { work, settings };
}

test('version 1 opens', async ({ app, page }) => {
  await startWith(app, 1);
  await expect(app.grid.getByRole('columnheader')).toHaveText(['ID', 'Title', 'Oil']);
  await expect(app.row(0)).toContainText(/Paper lantern0x0*BB8/i);
  expect((await app.header('Title').boundingBox())?.width).toBe(300);
  await expect(page.getByText('Saved copy · 3 May 2026, 14:02')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(select(app, 'Build').locator('option:checked')).toContainText('3.3.5.12340');
  await app.showTable('FactionGroup');
  await expect(app.row(0)).toContainText('Souche');
  await expectCopies(app, '6 copies');
});

test('a newer version is left untouched', async ({ app, page }) => {
  const { work, settings } = await startWith(app, 1000);
  await expect(messages(app)).toContainText('saved work is from a newer version');
  await app.pick([lanterns()]);
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: /^Theme/ }).click();
  await expect(messages(app)).toContainText('settings are from a newer version');
  expect(await storedWork(page)).toEqual(work);
  expect(await page.evaluate(() => localStorage.getItem('dbc-viewer.preferences'))).toBe(settings);
});

test('damaged work is named, and forgetting it lets saving go on', async ({ app, page }) => {
  await startWith(app, 1, { ...copies, 'b/lamps.dbc': [1, 2, 3] });
  await expect(messages(app)).toContainText('The copy of lamps.dbc has 3 bytes');
  await page.getByRole('button', { name: 'Details' }).click();
  await page.getByRole('button', { name: 'Forget everything' }).click();
  await expect(messages(app)).toContainText('Everything is forgotten');
  await app.pick([lanterns()]);
  await expectSaved(app);
});

import type { Page } from '@playwright/test';
import { expect, onDisk, test, type NamedBytes } from './support/app';
import { factionGroup, lanterns, sampleFile, textFile } from './support/fixtures';

function saveFolder(files: readonly NamedBytes[]) {
  for (const { name, bytes } of files) onDisk({ name: `dbc/${name}`, bytes });
  return test.info().outputPath('dbc');
}

/** Drags paths from the disk onto the page through the browser's own input pipeline. */
async function drag(page: Page, files: string[]) {
  const session = await page.context().newCDPSession(page);
  const send = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    session.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 400,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await send('dragEnter');
  await send('dragOver');
  await expect(page.getByText('Drop to open')).toBeVisible();
  await send('drop');
}

test('a dropped folder opens its tables, keeps two copies selectable and counts the rest', async ({
  app,
  page,
}) => {
  const folder = saveFolder([
    sampleFile('FactionTemplate'),
    factionGroup([['Players']], 'enUS/FactionGroup.dbc'),
    factionGroup([['', '', 'Joueurs']], 'frFR/FactionGroup.dbc'),
    textFile('readme.txt', 'Hello'),
    textFile('Interface/Addon.lua', 'print(1)'),
    textFile('CharVariations.dbc', ''),
  ]);
  await drag(page, [folder]);
  await expect(page.getByText('Opened 3 tables. Passed over 2 files that are not tables.')).toBeVisible();
  await expect(app.status).toHaveText('57 rows');

  await app.tables.getByRole('link', { name: 'CharVariations empty' }).click();
  await expect(page.getByRole('heading', { name: 'CharVariations is empty' })).toBeVisible();

  await app.showTable('FactionGroup');
  await expect(app.row(0)).toContainText('Players');
  await page.getByLabel('Copy', { exact: true }).selectOption({ label: 'dbc/frFR/FactionGroup.dbc' });
  await expect(app.row(0)).toContainText('Joueurs');

  await app.pick([factionGroup([['Newer']])]);
  await expect(app.row(0)).toContainText('Newer');
});

test('a new file replaces the old one, unless it is empty or refused', async ({ app, page }) => {
  await app.pick([factionGroup([['Old']])]);
  await expect(app.row(0)).toContainText('Old');
  await app.pick([factionGroup([['New'], ['Second']], 'factiongroup.DBC')]);
  await expect(app.status).toHaveText('2 rows');

  await app.pick([textFile('FactionGroup.dbc', '')]);
  await expect(page.getByText('Nothing changed')).toBeVisible();
  await app.pick([textFile('FactionGroup.dbc', 'not a table at all')]);
  await expect(page.getByRole('alert')).toContainText('FactionGroup.dbc: This is not a client table');
  await expect(app.row(0)).toContainText('New');

  await page.getByRole('button', { name: 'File options' }).click();
  await page.getByRole('button', { name: 'Close this table' }).click();
  await expect(page.getByRole('button', { name: 'Try sample data' })).toBeVisible();
});

test('a link to a table, and a key into one, wait for its file', async ({ app, page }) => {
  await app.go('#/table/factiontemplate?id=11');
  await expect(page.getByText('Drop factiontemplate.dbc')).toBeVisible();
  await app.pick([sampleFile('FactionTemplate')]);
  await expect(app.record).toContainText('Drop Faction.dbc');
  await expect(page.getByText('Drop Faction.dbc for names and links')).toBeVisible();
  await expect(await app.cell(app.selectedRow, 'Faction')).toHaveText('21');
  await expect(app.selectedRow.getByRole('link')).toHaveCount(0);

  await app.pick([sampleFile('Faction')]);
  await expect(app.selectedRow.getByRole('link', { name: 'Bramblewick 21' }).first()).toBeVisible();
});

test('the build is a range until it is chosen, and a misfit gives both sizes', async ({ app, page }) => {
  const build = page.getByLabel('Build', { exact: true });
  await app.pick([sampleFile('FactionTemplate')]);
  await expect(build.locator('option:checked')).toHaveText(/^0\.12\S* – 6\.2\.4 \(detected\)$/);
  await build.selectOption({ label: '0.5.3.3368' });
  await expect(page.getByText(/has 13 columns in 52 bytes, but this file has 14 in 56 bytes/)).toBeVisible();
  await expect(app.status).toHaveText('57 rows');
});

test('the locale follows the filled slot, and can be chosen or shown side by side', async ({ app, page }) => {
  const locale = page.getByLabel('Locale', { exact: true });
  await app.pick([factionGroup([['', '', 'Joueur', 'Spieler'], ['', '', 'Bête'], ['Added in English']])]);
  await expect(locale.locator('option:checked')).toHaveText('frFR (filled)');
  await expect(app.row(0)).toContainText('Joueur');
  await expect(app.row(2)).toContainText('Added in English');

  await locale.selectOption({ label: 'deDE, slot 3' });
  await expect(app.row(0)).toContainText('Spieler');

  await page.getByRole('button', { name: 'Columns' }).click();
  await page.getByLabel('Show every language that is filled').check();
  await expect(app.grid.getByRole('columnheader', { name: /^Name_lang/ })).toHaveText([
    'Name_lang_enUS',
    'Name_lang_frFR',
    'Name_lang_deDE',
  ]);
});

test('an unknown table opens with guesses, which the user can correct', async ({ app, page }) => {
  await app.pick([lanterns()]);
  await expect(page.getByText('The columns are guesses')).toBeVisible();
  await expect(app.row(0).getByRole('gridcell')).toHaveText(['1', '3000', '0.1', 'Paper lantern']);

  const second = await app.grid.getByRole('columnheader').nth(1).getAttribute('aria-label');
  const menu = await app.openColumnMenu(second ?? '');
  await menu.getByLabel('Type').selectOption('uint');
  await expect(app.row(1)).toContainText('4294967295');
});

test('the user can say which table a renamed file is', async ({ app, page }) => {
  await app.pick([factionGroup([['Players']], 'backup7.dbc')]);
  await page.getByRole('button', { name: 'File options' }).click();
  await page.getByLabel('Read as table').fill('factiongroup');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(app.header('MaskID')).toBeVisible();
  await expect(app.tables.getByRole('link')).toHaveText([/FactionGroup/]);
});

test('text from files and their names stays text', async ({ app, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await app.pick([factionGroup([[markup]]), lanterns('<b>bold.dbc'), textFile(`${markup}.dbc`, 'junk')]);
  await expect(page.getByRole('alert')).toContainText(markup);
  await expect(app.tables).toContainText('<b>bold');
  await app.showTable('FactionGroup', 'id=1');
  await expect(app.record.getByRole('heading', { name: markup })).toBeVisible();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /default-src 'none'; script-src 'self';/,
  );
});

import { writeMpq } from '../src/testing/archives/write-mpq';
import { expect, test, type NamedBytes } from './support/app';
import { factionGroup, LANTERN_DBD, lanterns, textFile } from './support/fixtures';

function mod(text: string, name = 'patch-M.MPQ'): NamedBytes {
  const { bytes } = factionGroup([[text]]);
  return { name, bytes: writeMpq([{ path: 'DBFilesClient/FactionGroup.dbc', bytes }]) };
}

test('a mod goes on top of loose files, is rebuilt and compared, and its choices close with it', async ({
  app,
  page,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await app.pick([factionGroup([['Stock']]), factionGroup([['Backup']], 'FactionGroup - Copy.dbc')]);
  await expect(app.row(0)).toContainText('Stock');
  await expect(page.getByText('Not shown: FactionGroup - Copy.dbc')).toBeVisible();

  await app.pick([mod('Modded')]);
  await expect(button('Compare')).toBeVisible();
  await button('Put it on top').click();
  await expect(app.row(0)).toContainText('Modded');
  await app.pick([mod('Rebuilt', 'Patch-m.mpq')]);
  await expect(app.row(0)).toContainText('Rebuilt');
  await expect(page.getByText('Replaced patch-M.MPQ')).toBeVisible();

  await app.go('#/files');
  await page.getByRole('checkbox', { name: 'On top of earlier loose files' }).click();
  await app.pick([mod('Third')]);
  await expect(button('Compare')).toBeVisible();
  await button('Compare').click();
  await expect(app.status).toHaveText('1 table changed');

  await app.showTable('FactionGroup');
  const build = page.getByLabel('Build', { exact: true });
  await build.selectOption({ label: '2.4.3.8606' });
  await button('File options').click();
  await button('Close this table').click();
  await expect(button('Try sample data')).toBeVisible();
  await app.pick([factionGroup([['Next']])]);
  await expect(build.locator('option:checked')).toContainText('detected');
});

test('a patch that is rebuilt with no tables offers to close its earlier self', async ({ app, page }) => {
  const { bytes } = factionGroup([['Stock']]);
  await app.pick([
    { name: 'patch.MPQ', bytes: writeMpq([{ path: 'DBFilesClient/FactionGroup.dbc', bytes }]) },
    mod('First'),
  ]);
  await expect(app.row(0)).toContainText('First');
  await app.pick([mod('Second')]);
  await expect(app.row(0)).toContainText('Second');
  await app.pick([
    { name: 'patch-M.MPQ', bytes: writeMpq([{ path: 'Sound/bell.wav', bytes: Uint8Array.of(1) }]) },
  ]);
  await page.getByRole('button', { name: 'Close the earlier one' }).click();
  await expect(app.row(0)).toContainText('Stock');
});

test('renamed, empty and broken files are called what they are', async ({ app, page }) => {
  await app.pick([factionGroup([['Renamed']], 'FactionGroup_old.dbc')]);
  await expect(app.row(0)).toBeVisible();
  await page.getByRole('button', { name: 'Read as FactionGroup' }).click();
  await expect(app.header('InternalName')).toBeVisible();
  await app.pick([textFile('FactionGroup.dbc', '')]);
  await expect(page.getByText('FactionGroup.dbc is empty')).toBeVisible();

  await app.pick([lanterns(), textFile('Lantern.dbd', 'COLUMNS\nwhat')]);
  await expect(page.getByRole('alert').filter({ hasText: 'Lantern.dbd' })).toBeVisible();
  await expect(page.getByText('Took 1 definition')).toBeHidden();
  await app.pick([textFile('Lantern_v2.dbd', LANTERN_DBD)]);
  await expect(page.getByText('name it Lantern.dbd')).toBeVisible();
  await app.pick([textFile('Lantern (1).dbd', LANTERN_DBD)]);
  await app.showTable('Lantern');
  await expect(app.header('Radius')).toBeVisible();
  await expect(page.getByText('Lantern.dbd')).toHaveCount(0);
});

test('a link waits for its table while the files are opening', async ({ app, page, context }) => {
  await app.go('#/table/FactionGroup');
  await expect(page.getByText('FactionGroup is not open')).toBeVisible();
  // The worker fetches the code for archives with the first of them.
  let release = (): void => undefined;
  const isReleased = new Promise<void>((resolve) => (release = resolve));
  await context.route(/open-archive/, (route) => isReleased.then(() => route.continue()));
  await app.pick([mod('Late')]);
  await expect(page.getByText('Looking for FactionGroup')).toBeVisible();
  release();
  await expect(app.row(0)).toContainText('Late');
});

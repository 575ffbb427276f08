import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { App, expect, test } from './support/app';
import { editing } from './support/editing';

test('an edit is downloaded as a mod, whose patch opens with the edit in it', async ({
  app,
  page,
  browser,
}) => {
  const { button, set, switchOn } = editing(app);
  await app.openSample();
  await app.showTable('FactionTemplate', 'q=ID=11');
  await switchOn();
  await (await app.cell(app.row(0), 'ID')).click();
  await set('Faction', '4321');
  await app.go('#/changes');
  await expect(page.getByText('The changes introduce 1 problem.')).toBeVisible();
  const arrival = page.waitForEvent('download');
  await button('Download mod').click();
  const zip = unzipSync(readFileSync(await (await arrival).path()));
  const [patch, loose] = ['client/Data/patch-A.MPQ', 'server/dbc/FactionTemplate.dbc'];
  const sql = ['server/sql/FactionTemplate.sql', 'server/sql/revert/FactionTemplate.sql'];
  expect(Object.keys(zip)).toEqual(['README.txt', 'changes.json', patch, loose, ...sql]);
  expect(strFromU8(zip[sql[0]])).toMatch(/VALUES\n\(11,4321,[^)]*\);/);
  expect(strFromU8(zip['changes.json'])).toContain('4321');
  await expect(page.getByText('overrides every stock row').first()).toBeVisible();
  await app.showTable('FactionTemplate');
  await expect(page.getByText('Edits downloaded').first()).toBeVisible();
  await app.go('#/changes');

  await button('Review').click();
  const dialog = page.getByRole('dialog', { name: 'The mod' });
  await expect(dialog.getByRole('region', { name: 'Introduced' })).toContainText('4321');
  const part = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Patch MPQ' }).click();
  expect((await part).suggestedFilename()).toBe('patch-A.MPQ');
  await page.keyboard.press('Escape');

  await button('Undo').click();
  await expect(button('Download mod')).toBeDisabled();

  const player = new App(await browser.newPage());
  await player.page.goto(page.url().replace(/#.*/, ''));
  await player.pick([{ name: 'patch-A.MPQ', bytes: zip[patch] }]);
  await expect(player.tables).toBeVisible();
  await player.showTable('FactionTemplate', 'q=Faction=4321');
  await expect(await player.cell(player.row(0), 'ID')).toHaveText('11');
  expect(new Uint8Array(await player.download('DBC file'))).toEqual(zip[loose]);
  await player.page.close();
});

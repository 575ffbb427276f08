import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './support/app';
import { editing } from './support/editing';
import { factionGroup } from './support/fixtures';

test('an edit is downloaded as a mod, whose patch opens with the edit in it', async ({ app, page }) => {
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

  await app.go('#/files');
  await button('Close all').click();
  await expect(button('Try sample data')).toBeVisible();
  await app.pick([{ name: 'patch-A.MPQ', bytes: zip[patch] }]);
  await expect(app.tables).toBeVisible();
  await app.showTable('FactionTemplate', 'q=Faction=4321');
  await expect(await app.cell(app.row(0), 'ID')).toHaveText('11');
  expect(new Uint8Array(await app.download('DBC file'))).toEqual(zip[loose]);
});

test('a comparison is downloaded as a mod, after its faults and its blank text are shown', async ({
  app,
  page,
}) => {
  await app.go('#/compare');
  await app.pick([factionGroup([['Player']])], 'Open baseline files');
  const mod = factionGroup([['Player'], ['Pirates'], ['Raiders']]);
  const view = new DataView(mod.bytes.buffer, mod.bytes.byteOffset);
  // The third row takes the second's ID.
  view.setInt32(20 + 2 * view.getInt32(12, true), 2, true);
  await app.pick([mod]);
  await page.getByRole('button', { name: 'Download mod' }).click();
  const dialog = page.getByRole('dialog', { name: 'The mod' });
  await expect(dialog.getByRole('region', { name: 'Introduced' })).toContainText('ID 2 occurs twice');
  const cure = dialog.getByRole('button', { name: 'Copy new text to the empty slots' });
  await cure.click();
  await expect(cure).toBeHidden();
  const arrival = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Download mod' }).click();
  const zip = unzipSync(readFileSync(await (await arrival).path()));
  expect(strFromU8(zip['changes.json'])).toContain('"Name_lang_ruRU": "Raiders"');
  expect(Object.keys(zip)).toContain('server/dbc/FactionGroup.dbc');
});

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expect, test } from '../support/app';
import { editing } from '../support/editing';

async function take(page: Page, name: string) {
  await page.mouse.move(0, 0);
  // Zooms and dialogs are animated.
  await page.waitForTimeout(1000);
  const path = `docs/images/${name}.png`;
  await page.screenshot({ path });
  // Where it is installed, this makes the file much smaller.
  spawnSync('pngquant', ['--nofs', '--strip', '--force', '--output', path, path]);
}

test.beforeEach(({ app }) => app.openSample());

test('a table, and the views of the game', async ({ app, page }) => {
  await app.showTable('FactionTemplate', 'id=11');
  await expect(app.record.getByRole('link', { name: /profile/i })).toBeVisible();
  await take(page, 'table');

  await app.showTable('Spell', 'id=101');
  await expect(page.getByRole('region', { name: 'Tooltip' })).toContainText('Fire damage');
  await take(page, 'spell');

  await app.go('#/map?map=0&x=-300&y=700');
  await expect(page.getByRole('region', { name: 'Place' })).toContainText('yd');
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  await take(page, 'map');

  await app.go('#/talents');
  await page.getByRole('button', { name: /^Kettle On/ }).click();
  await expect(page.getByRole('region', { name: 'Talent' })).toContainText('Requires');
  await take(page, 'talents');

  await app.go('#/factions?a=15&b=34');
  await expect(page.getByRole('region', { name: 'Reaction' })).toContainText('cmangos');
  await page.getByRole('button', { name: 'Hide the list' }).click();
  await page.getByRole('button', { name: 'Show the whole matrix' }).click();
  await expect(page.locator('canvas[data-painted=true]')).toBeVisible();
  await take(page, 'factions');
});

test('the worked example of docs/mods.md, step by step', async ({ app, page }) => {
  const { button, dialog, set, switchOn } = editing(app);
  const showView = (name: string) => page.getByRole('banner').getByRole('link', { name }).click();

  await app.tables.getByRole('link', { name: 'FactionTemplate' }).click();
  await app.filter.fill('Faction=Bramblewick');
  await expect(app.status).toHaveText(/^3 of/);

  await switchOn();
  await button('Change rows').click();
  await dialog.getByRole('textbox', { name: 'Assignments' }).fill('EnemyGroup&=~Horde FriendGroup|=Horde');
  await expect(dialog).toContainText('3 rows will change');
  await button('Apply').click();

  await page.getByRole('button', { name: 'Dismiss' }).click();

  await showView('Factions');
  await page.getByRole('main').getByRole('link', { name: 'Changes' }).click();
  await expect(page.getByText('42 hostile to friendly')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/0\s*No longer hostile/);
  await take(page, 'changed-reactions');

  await app.tables.getByRole('link', { name: 'FactionTemplate' }).click();
  await app.row(0).getByRole('link', { name: 'Bramblewick' }).first().click();
  await set('ReputationBase_2', '0');
  await app.go('#/factions?mode=changes');
  await expect(page.getByRole('main')).toContainText(/3\s*No longer hostile/);

  await showView('Problems');
  await expect(page.getByText('Not from your edits')).toBeVisible();
  await expect(page.getByText('Introduced', { exact: true })).toBeHidden();

  await showView('Changes');
  await expect(app.status).toHaveText('2 tables edited');
  await take(page, 'changes');
  const arrival = page.waitForEvent('download');
  await button('Download mod').click();
  const zip = unzipSync(readFileSync(await (await arrival).path()));
  expect(Object.keys(zip)).toEqual(
    expect.arrayContaining([
      'changes.json',
      'client/Data/patch-A.MPQ',
      'server/dbc/Faction.dbc',
      'server/sql/FactionTemplate.sql',
      'server/sql/revert/FactionTemplate.sql',
    ]),
  );
});

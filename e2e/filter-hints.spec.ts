import { expect, needsRealFiles, test } from './support/app';

test('a filter from SQL is offered in the language, and Back returns to it', async ({ app, page }) => {
  await app.openSample();
  await app.showTable('FactionTemplate');
  const typed = 'WHERE `ID` IN (1, 2);';
  await app.filter.fill(typed);
  await page.getByRole('button', { name: 'ID=1,2 2 rows' }).click();
  await expect(app.filter).toHaveValue('ID=1,2');
  await expect(app.filter).toBeFocused();
  await expect(app.status).toContainText('2 of');
  await page.goBack();
  await expect(app.filter).toHaveValue(typed);
});

test('a search of all tables offers the word with its accents', async ({ app, page }) => {
  await app.openSample();
  await app.go('#/search?q=meche');
  await page.getByRole('link', { name: 'Search for “mèche”' }).click();
  await expect(page.getByRole('main').getByText('Pichenette de mèche').first()).toBeVisible();
});

test('a mask whose 0 means all says so, and offers those rows', async ({ app, page }) => {
  needsRealFiles();
  await app.openCorpus('3.3.5', ['SkillLineAbility']);
  await app.showTable('SkillLineAbility', 'q=RaceMask:Horde');
  await expect(await app.cell(app.row(0), 'ClassMask')).toHaveText('All 0');
  await page.getByRole('button', { name: 'Include those rows 10,118 rows' }).click();
  await expect(app.status).toContainText('10,118 of');
});

test('a menu ticks one meaning of a number, and what was typed', async ({ app, page }) => {
  needsRealFiles();
  await app.openCorpus('3.3.5', [
    'Achievement_Criteria',
    'AreaTable',
    'WorldMapOverlay',
    'Faction',
    'FactionTemplate',
  ]);
  await app.showTable('Achievement_Criteria');
  const assets = await app.openColumnMenu('Asset_ID');
  await assets.getByRole('searchbox').fill('stormwind city');
  await assets.getByRole('checkbox', { name: /^Stormwind City 1519 / }).check();
  await expect(app.filter).toHaveValue(/^\(Asset_ID=1519 Type=/);
  await expect(app.grid).not.toContainText('Wyrmrest');
  await page.keyboard.press('Escape');

  await app.showTable('FactionTemplate', 'q=Flags:guard');
  const flags = await app.openColumnMenu('Flags');
  await flags.getByRole('checkbox', { name: /0x1000 38$/, checked: true }).uncheck();
  await expect(app.filter).toHaveValue('');
});

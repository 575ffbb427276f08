import { unzipSync } from 'fflate';
import { expect, needsRealFiles, test } from './support/app';
import { spellFiles } from './support/fixtures';

test('the filter box completes columns and flags', async ({ app, page }) => {
  await app.openSample();
  await app.grid.press('/');
  await page.keyboard.type('fla');
  await expect(page.getByRole('option', { name: /^Flags/ })).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.type(':contes');
  await page.getByRole('option', { name: /Contested guard/ }).click();
  await expect(app.status).toHaveText('4 of 57 rows');
  await page.getByRole('button', { name: 'Syntax help' }).click();
  await expect(page.getByRole('dialog')).toContainText('Flags&0x1000');
});

test('header menus and cell menus edit the same filter', async ({ app, page }) => {
  await app.openSample();
  const ids = await app.openColumnMenu('ID');
  await expect(ids).toContainText('Distinct57');
  await ids.getByLabel('From').fill('10');
  await ids.getByLabel('To', { exact: true }).fill('40');
  await expect(app.filter).toHaveValue('ID=10..40');
  await page.keyboard.press('Escape');

  const factions = await app.openColumnMenu('Faction');
  await factions.getByLabel('Find a value').fill('bramblew');
  await factions.getByRole('checkbox', { name: /^Bramblewick 21/ }).check();
  await expect(app.filter).toHaveValue('ID=10..40 Faction=21');
  await page.keyboard.press('Escape');

  await expect(app.status).toHaveText('3 of 57 rows');
  await app.grid.getByText('PvP', { exact: true }).first().click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Exclude PvP' }).click();
  await expect(app.filter).toHaveValue('ID=10..40 Faction=21 -Flags&0x800');
  await expect(app.status).toHaveText('2 of 57 rows');
  await expect(app.row(0)).toContainText('Bramblewick');
  await expect(app.grid.getByText('PvP', { exact: true })).toHaveCount(0);
});

test('columns hide, pin, move, resize and change form, table by table', async ({ app, page }) => {
  await app.pick(spellFiles());
  await app.showTable('Spell');
  const headers = app.grid.getByRole('columnheader');
  await expect(headers.nth(1)).toHaveText('Name_lang');
  await page.getByRole('button', { name: 'Columns' }).click();
  await page.getByRole('button', { name: 'File order' }).click();
  await page.keyboard.press('Escape');
  await expect(headers.nth(1)).toHaveText('Category');
  await (await app.openColumnMenu('Attributes')).getByLabel('Show as').selectOption('hex');
  await expect(app.row(0)).toContainText('0x40');
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await expect(headers.nth(1)).toHaveText('Attributes');

  await page.getByRole('button', { name: 'Columns' }).click();
  await page.getByRole('button', { name: /^Hide empty \(/ }).click();
  await expect(app.grid).toHaveAttribute('aria-colcount', '10');
  await page.getByLabel('Find a column').fill('schoolm');
  await page.keyboard.press('Enter');
  await expect(app.header('SchoolMask')).toBeInViewport();
  await expect(app.grid).toBeFocused();

  await app.grid.press('Home');
  await app.header('DurationIndex').getByText('DurationIndex').dragTo(app.header('CastingTimeIndex'));
  await expect(headers.nth(2)).toHaveText('DurationIndex');
  const box = (await app.header('ID').boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await page.mouse.move(box.x + box.width - 3, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 57, box.y + 10);
  await page.mouse.up();
  await expect(app.header('ID')).toHaveCSS('width', `${box.width + 60}px`);

  await app.showTable('SpellDuration');
  await expect(app.grid).toHaveAttribute('aria-colcount', '4');
  await app.showTable('Spell');
  await expect(headers.nth(2)).toHaveText('DurationIndex');

  await test.step('a link to a hidden column shows it', async () => {
    await app.showTable('Spell', 'column=manacostpct');
    await expect(app.header('ManaCostPct')).toBeInViewport();
  });
});

test('a narrow or empty grid still says what it holds, and keeps the focus', async ({ app, page }) => {
  await app.openSample();
  await app.showTable('FactionTemplate', 'id=11&sort=faction:name');
  await expect(app.selectedRow).toBeVisible();
  await expect((await app.openColumnMenu('Faction')).getByLabel('Sort by name, ascending')).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await page.keyboard.press('Escape');
  await expect(app.grid).toBeFocused();

  await app.grid.press('ArrowRight');
  for (let step = 0; step < 18; step++) await page.keyboard.press('-');
  await expect(app.selectedRow.getByText('+2', { exact: true })).toBeInViewport({ ratio: 1 });

  await app.record.getByRole('button', { name: 'Close' }).press('Enter');
  await expect(app.grid).toBeFocused();
  await app.filter.fill('nowhere');
  await page.getByRole('button', { name: 'Clear' }).press('Enter');
  await expect(app.filter).toBeFocused();

  await app.go('#/table/FactionGroup?q=Nope=1');
  await page.getByRole('button', { name: 'Show all rows' }).click();
  await expect(app.grid).toBeVisible();
  await page.getByRole('button', { name: 'Columns', exact: true }).click();
  for (const name of ['ID', 'MaskID', 'InternalName', 'Name_lang'])
    await page.getByRole('checkbox', { name, exact: true }).uncheck();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Show all columns' }).press('Enter');
  await expect(app.grid).toHaveAttribute('aria-colcount', '4');
  await expect(app.grid).toBeFocused();
});

test('the record panel searches, hides empty fields, and lists bits and bytes', async ({ app }) => {
  await app.openSample();
  await app.showTable('FactionTemplate', 'id=11');
  const fields = app.record.getByRole('term');
  await expect(fields).toHaveCount(14);
  await app.record.getByLabel('Hide empty').check();
  await expect(fields.first()).toHaveText('Faction');
  await expect(fields.filter({ hasText: 'Friend_3' })).toHaveCount(0);
  await expect(app.record).not.toContainText('Server code:');
  await app.record.getByLabel('Describe').check();
  await expect(app.record).toContainText('Server code:');
  await app.record.getByLabel('Find a field').fill('pvp');
  await expect(fields).toHaveText(['Flags']);
  await app.record.getByText('bit by bit').click();
  await expect(app.record.getByRole('img', { name: 'set' })).toHaveCount(3);
  await expect(app.record.getByRole('img', { name: 'clear' })).toHaveCount(29);
  await app.record.getByText('Bytes (56)').click();
  await expect(app.record.getByRole('row', { name: '0004 15 00 00 00 Faction' })).toBeVisible();
});

test('the palette goes to a table, a row, a column and a view', async ({ app, page }) => {
  await app.openSample();
  const goals = {
    animationd: /#\/table\/AnimationData$/,
    'faction 21': /#\/table\/Faction\?id=21$/,
    'chrraces.factionid': /#\/table\/ChrRaces\?column=FactionID$/,
    files: /#\/files$/,
  };
  for (const [typed, url] of Object.entries(goals)) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Go to' }).fill(typed);
    await expect(page.getByRole('dialog').getByRole('option').first()).not.toContainText('Search for');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(url);
  }
  const zip = unzipSync(await app.download('SQL for SQLite', 'Export all as a zip'));
  const clientTables = app.tables.getByRole('link').filter({ hasNotText: 'world.' });
  expect(Object.keys(zip)).toHaveLength(await clientTables.count());
});

test.describe('in a whole 3.3.5a folder', () => {
  needsRealFiles();

  test('the daily jobs each take a few actions', async ({ app, page }) => {
    await app.openCorpus('3.3.5');

    await test.step('find the contested guards', async () => {
      await (
        await app.openColumnMenu('Flags')
      )
        .getByRole('checkbox', { name: 'Contested guard 0x1000 38' })
        .check();
      await expect(app.status).toHaveText('38 of 841 rows');
      await page.keyboard.press('Escape');
    });

    await test.step('list what refers to Faction 72', async () => {
      await app.showTable('Faction', 'id=72');
      await expect(app.record.getByRole('link', { name: 'FactionTemplate.Faction 5 rows' })).toBeVisible();
      await expect(app.record.getByRole('link', { name: 'FactionTemplate.Enemies 2 rows' })).toBeVisible();
      await expect(
        app.record.getByRole('link', { name: 'Achievement_Criteria.Asset_ID 3 rows' }),
      ).toBeVisible();
      await app.record.getByRole('link', { name: 'FactionTemplate.Friend 6 rows' }).click();
      await expect(app.status).toHaveText('6 of 841 rows');
    });

    await test.step('follow a race to its template and faction, and back', async () => {
      await app.tables.getByRole('link', { name: /^ChrRaces/ }).click();
      await app.row(1).getByRole('link', { name: 'PLAYER, Orc 2' }).click();
      await expect(page).toHaveURL(/FactionTemplate\?id=2$/);
      await app.selectedRow.getByRole('link', { name: 'PLAYER, Orc 2' }).click();
      await expect(app.record).toContainText('Faction ID 2');
      await page.goBack();
      await page.goBack();
      await expect(app.record).toContainText('ChrRaces ID 2');
    });

    await test.step('find Stormwind everywhere', async () => {
      await page.getByRole('link', { name: 'Search', exact: true }).click();
      await page.getByLabel('Search all tables').fill('Stormwind');
      await expect(app.status).toHaveText(/^[\d,]+ rows in \d+ tables$/);
      const group = page.locator('section', { has: page.getByRole('heading', { name: 'TaxiNodes' }) });
      await expect(page.getByRole('heading', { name: 'AreaTable', exact: true })).toBeVisible();
      await group.getByRole('link', { name: 'Stormwind, Elwynn 2' }).click();
      await expect(app.selectedRow).toContainText('Stormwind, Elwynn');
    });
  });
});

import { expect, test } from './support/app';
import { expectNothingSerious } from './support/axe';
import { lanterns, textFile } from './support/fixtures';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious in the shell and tables, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectNothingSerious(page);

    await app.openSample();
    await app.pick([lanterns(), textFile('Broken.dbc', 'junk')]);
    await app.showTable('FactionTemplate', 'q=ID<20&id=11');
    await app.grid.press('Shift+End');
    await app.grid.press('Shift+Home');
    await app.grid.press('Shift+ArrowRight');
    await app.record.getByText('bit by bit').first().click();
    await expect(await app.openColumnMenu('Flags')).toContainText('Contested guard');
    await expectNothingSerious(page);
    await page.keyboard.press('Escape');

    await app.showTable('Lantern');
    await app.filter.fill('Nonsense=1 i');
    await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
    await expectNothingSerious(page);

    await app.go('#/search?q=bramble');
    await expect(app.status).toHaveText(/tables$/);
    await expectNothingSerious(page);

    await app.go('#/files');
    await expect(page.getByRole('heading', { name: 'Definitions' })).toBeVisible();
    await expectNothingSerious(page);

    await page.keyboard.press('Control+k');
    await expect(page.getByRole('dialog').getByRole('option').first()).toBeVisible();
    await expectNothingSerious(page);
  });
}

test('at 200% zoom the page needs no sideways scrolling, and rows stay in view', async ({ app, page }) => {
  await page.setViewportSize({ width: 720, height: 450 });
  await page.reload();
  await page.getByRole('button', { name: 'Try sample data' }).click();
  await app.row(2).getByRole('gridcell').first().click();
  await expect(app.record).toBeInViewport();
  await expect(app.status).toBeInViewport();
  await expect(app.row(3)).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(720);

  await app.go('#/files');
  const file = page.getByRole('row', { name: /^FactionTemplate/ });
  expect((await file.boundingBox())?.height).toBeLessThan(70);
  await file.hover({ position: { x: 5, y: 5 } });
  await page.mouse.wheel(1000, 0);
  await expect(file.getByRole('button', { name: 'Close the table' })).toBeInViewport();
});

test('the theme follows the system until it is switched', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(app.page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.getByRole('button', { name: /^Theme/ }).click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 25, 30)');
});

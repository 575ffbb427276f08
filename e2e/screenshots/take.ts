import { expect, test } from '../support/app';

test('the pictures in the docs, from the sample data', async ({ app, page }) => {
  const take = (name: string) => page.screenshot({ path: `docs/images/${name}.png` });
  await app.openSample();

  await app.showTable('FactionTemplate', 'id=11');
  await expect(app.record.getByRole('link', { name: /profile/i })).toBeVisible();
  await page.mouse.move(0, 0);
  await take('table');

  await app.go('#/factions?a=15&b=34');
  await expect(page.getByRole('region', { name: 'Reaction' })).toContainText('cmangos');
  await page.getByRole('button', { name: 'Hide the list' }).click();
  await page.getByRole('button', { name: 'Show the whole matrix' }).click();
  await page.mouse.move(0, 0);
  await expect(page.locator('canvas[data-painted=true]')).toBeVisible();
  // The zoom is animated.
  await page.waitForTimeout(1000);
  await take('factions');

  await app.go('#/animations?id=19');
  await page.getByRole('button', { name: 'Show the list' }).click();
  await page.mouse.move(0, 0);
  await expect(page.getByRole('treeitem', { selected: true })).toBeVisible();
  await take('animations');
});

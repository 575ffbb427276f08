import { expect, test } from './support/app';

test('the sample’s map is searched, plotted and edited, and icons come back after a reload', async ({
  app,
  page,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const place = page.getByRole('region', { name: 'Place' });
  const record = page.getByRole('region', { name: 'Record' });
  const canvas = page.getByRole('application');
  const search = page.getByRole('searchbox', { name: 'Find a place' });
  await app.openSample();

  await app.showTable('TaxiNodes', 'q=Pos_0>0&id=1');
  await button('Plot these rows').click();
  await expect(page.getByText('This map has 2 of 2 rows')).toBeVisible();
  await page.goBack();
  await record.getByRole('link', { name: 'Show on map' }).click();
  await expect(place).toContainText('Map 0: 500, 1500, 40');

  await search.fill('Map: 0 (Valley) Zone: 1 X: -1200 Y: 330 Z: 2');
  await search.press('Enter');
  await expect(place).toContainText('Goose Marsh37.8, 63.9');
  await expect(place).toContainText('Puddle Landing30 yd');
  await place.getByRole('button', { name: 'Puddle Landing', exact: true }).click();
  await expect(record.getByRole('heading', { name: 'Puddle Landing' })).toBeVisible();

  // The point is in the middle, at 3 yards a pixel.
  await button('Edit').click();
  await expect(button('Add a flight from here')).toBeVisible();
  const { x, y, width, height } = await canvas.evaluate((element) => element.getBoundingClientRect());
  await canvas.hover();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2 - 50, { steps: 3 });
  await page.mouse.up();
  await expect(place).toContainText(/Map 0: -10[45]\d/);

  await button('Add a flight from here').click();
  await canvas.press('ArrowRight');
  await canvas.press('Enter');
  await search.fill('beekeeper');
  await search.press('Enter');
  await expect(page.getByText('by 1 waypoint, to Beekeeper’s Rest')).toBeVisible();
  await button('Add flight').click();
  const layers = page.getByRole('region', { name: 'Layers' });
  await expect(layers).toContainText('Flight paths34');
  await button('Undo').click();
  await expect(layers).toContainText('Flight paths28');

  await app.showTable('SpellIcon');
  const icon = page.getByRole('grid').locator('canvas[data-drawn]').first();
  await expect(icon).toBeVisible();
  await page.reload();
  await expect(icon).toBeVisible();
});

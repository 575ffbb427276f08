import { expect, test } from './support/app';

// The one file that also runs in Firefox.
test('the sample opens, filters, and follows a key and comes back', async ({ app, page }) => {
  await expect(page.getByText('Your files stay in this tab')).toBeVisible();
  await app.openSample();
  await expect(app.status).toHaveText('57 rows');

  await app.filter.fill('ID=11');
  await expect(app.status).toHaveText('1 of 57 rows');
  await app.row(0).getByRole('link', { name: 'Bramblewick 21' }).first().click();
  await expect(page.getByRole('grid', { name: 'Faction', exact: true })).toBeVisible();
  await expect(app.record.getByRole('heading', { name: 'Bramblewick' })).toBeVisible();

  await page.evaluate(() => history.back());
  await expect(app.status).toHaveText('1 of 57 rows');
});

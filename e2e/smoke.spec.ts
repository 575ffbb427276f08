import { expect, test } from './support/app';
import { expectSaved } from './support/saved-work';

// The one file that also runs in Firefox.
test('the sample opens, filters, and follows a key, comes back and outlasts a reload', async ({
  app,
  page,
}) => {
  await expect(page.getByText('Your files stay in this tab')).toBeVisible();
  await app.openSample();
  await expect(app.status).toHaveText('57 rows');

  await app.filter.pressSequentially('ID=11');
  await expect(app.status).toHaveText('1 of 57 rows');
  await app.row(0).getByRole('link', { name: 'Bramblewick 21' }).first().click();
  await expect(page.getByRole('grid', { name: 'Faction', exact: true })).toBeVisible();
  await expect(app.record.getByRole('heading', { name: 'Bramblewick' })).toBeVisible();

  await page.evaluate(() => history.back());
  await expect(app.status).toHaveText('1 of 57 rows');

  await expectSaved(app);
  await page.reload();
  await expect(app.status).toHaveText('1 of 57 rows');
});

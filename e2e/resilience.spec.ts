import { rmSync } from 'node:fs';
import { expect, onDisk, test } from './support/app';
import { factionGroup, lanterns } from './support/fixtures';
import { crashWorker, expectSaved } from './support/saved-work';

// Takes 2⁶⁰ steps on sixty a's that no b follows.
const RUNAWAY = 'Name:/^(a|a)+b/';

test('a runaway filter can be cancelled, or typed over, with the files intact', async ({ app, page }) => {
  await app.pick([factionGroup([['a'.repeat(60)], ['b']])]);
  await expect(app.status).toHaveText('2 rows');
  await app.filter.fill(RUNAWAY);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(app.filter).toHaveValue('');

  await app.filter.fill('ID=2');
  await expect(app.status).toHaveText('1 of 2 rows');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a crashed worker is replaced, and the view goes on', async ({ app, page }) => {
  await app.openSample();
  await app.showTable('FactionTemplate', 'q=Flags:guard&id=18');
  await expect(app.status).toHaveText('4 of 57 rows');
  await crashWorker(page);

  await app.grid.press('ArrowDown');
  await expect(app.record).toContainText('FactionTemplate ID 37');
  await expect(app.status).toHaveText('4 of 57 rows');
});

test('a view that throws leaves the rest working', async ({ app, page }) => {
  await app.openSample();
  await page.route('**/search-view-*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'export function SearchView() { throw new Error("A planted fault"); }',
    }),
  );
  await app.go('#/search');
  await expect(page.getByRole('alert')).toContainText('A planted fault');
  await app.tables.getByRole('link', { name: /^AnimationData/ }).click();
  await expect(app.status).toHaveText('46 rows');
});

test('a file that is gone from the disk is read from its copy, by a new worker too', async ({
  app,
  page,
}) => {
  const path = onDisk(lanterns());
  await app.pick([path]);
  await expectSaved(app);
  rmSync(path);
  await crashWorker(page);
  expect(new Uint8Array(await app.download('DBC file'))).toEqual(lanterns().bytes);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

import { rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, onDisk, test } from './support/app';
import { factionGroup, lanterns } from './support/fixtures';

// Takes 2⁶⁰ steps on sixty a's that no b follows.
const RUNAWAY = 'Name:/^(a|a)+b/';

function currentWorker(page: Page) {
  const worker = page.workers().at(-1);
  if (!worker) throw new Error('The page has no worker.');
  return worker;
}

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
  const worker = currentWorker(page);
  const closed = worker.waitForEvent('close');
  await worker.evaluate(() => void setTimeout(() => self.reportError(new Error('A planted crash'))));
  await closed;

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

test('a file that is gone from the disk is asked for again', async ({ app, page }) => {
  const path = onDisk(lanterns());
  await app.pick([path]);
  await expect(app.status).toHaveText('3 rows');
  rmSync(path);

  await page.getByRole('button', { name: 'File options' }).click();
  await page.getByRole('button', { name: 'Save the file' }).click();
  await expect(page.getByRole('alert').filter({ hasText: /Saving Lantern.*Drop it again/ })).toBeVisible();
  await expect(app.row(0)).toContainText('Paper lantern');
});

import type { Locator, Page } from '@playwright/test';
import { idField, intField } from '../src/formats/stored-fields';
import { writeWdbc } from '../src/formats/write-wdbc';
import { expect, test, type App } from './support/app';
import { factionGroup, sampleFile, spellFiles } from './support/fixtures';

async function exportedIds(app: App, only: RegExp) {
  await app.page.getByRole('button', { name: 'Export', exact: true }).click();
  await app.page.getByRole('menuitemcheckbox', { name: only }).click();
  const arrival = app.page.waitForEvent('download');
  await app.page.getByRole('menuitem', { name: 'JSON', exact: true }).click();
  const text = Buffer.concat(await (await (await arrival).createReadStream()).toArray()).toString();
  return [...text.matchAll(/"ID": ?(\d+)/g)].map(([, id]) => Number(id));
}

function pressInRussian(page: Page, key: string, code: string) {
  return page.locator(':focus').dispatchEvent('keydown', { key, code, ctrlKey: true });
}

function scrollOf(list: Locator) {
  return list.evaluate((element) => element.scrollTop);
}

/** FactionTemplate with these IDs and Flags, and zeros in the rest. */
function templates(rows: readonly (readonly [id: number, flags: number])[]) {
  const fields = [idField(), ...Array.from({ length: 13 }, () => intField())];
  const cells = rows.map(([id, flags]) => fields.map((_, cell) => [id, 0, flags][cell] ?? 0));
  return { name: 'FactionTemplate.dbc', bytes: writeWdbc(fields, cells) };
}

test('the rows that are counted are those that are shown, selected and exported', async ({ app, page }) => {
  await app.pick([
    templates([
      [1, 0],
      [2, 1],
      [3, 1],
      [3, 0],
      [4, 1],
    ]),
  ]);
  await app.showTable('FactionTemplate', 'id=3');
  await expect(app.selectedRow).toHaveAttribute('aria-rowindex', '4');

  await app.showTable('FactionTemplate', 'q=Flags=1&id=1');
  await expect(page.getByText('and the linked row')).toBeVisible();
  await app.grid.focus();
  await pressInRussian(page, 'ф', 'KeyA');
  expect(await exportedIds(app, /the 3 selected rows/)).toEqual([2, 3, 4]);

  await app.filter.fill('ID>2');
  await expect(page).toHaveURL(/q=ID%3E2&id=1/);
  await expect(app.grid).toHaveAttribute('aria-rowcount', '4');
  await page.reload();
  await expect(app.status).toHaveText('3 of 5 rows');
  await expect(app.grid).toHaveAttribute('aria-rowcount', '4');
  await expect(app.record).toContainText('ID 1');
  await app.grid.focus();
  await pressInRussian(page, 'л', 'KeyK');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('Hide empty follows the file, and the footer tells of it', async ({ app, page }) => {
  await app.pick([templates([[1, 1]])]);
  await page.getByRole('button', { name: 'Columns' }).click();
  await page.getByRole('button', { name: 'Hide empty (12)' }).click();
  await page.getByRole('checkbox', { name: 'Flags', exact: true }).uncheck();
  await page.keyboard.press('Escape');
  await expect(page.getByText('13 columns hidden')).toBeVisible();

  await app.pick([sampleFile('FactionTemplate')]);
  await expect(app.header('Faction')).toBeVisible();
  await expect(app.header('Flags')).toBeHidden();
  await page.getByRole('button', { name: 'Unhide' }).click();
  await expect(app.grid).toHaveAttribute('aria-colcount', '14');
});

test('pinned and moved columns stay in reach, in every language', async ({ app, page }) => {
  await app.pick([...spellFiles(), factionGroup([['Player', '', 'Joueur']])]);
  await app.showTable('FactionGroup');
  await page.getByRole('button', { name: 'Columns' }).click();
  await page.getByRole('button', { name: 'Pin Name_lang', exact: true }).click();
  await page.getByRole('checkbox', { name: 'Show every language' }).check();
  await expect(app.grid.locator('[role=columnheader].pinned')).toHaveText(['ID', /enUS/, /frFR/]);
  await page.keyboard.press('Escape');

  await app.showTable('Spell');
  const menu = await app.openColumnMenu('Category');
  for (let step = 0; step < 12; step++) await menu.getByRole('button', { name: 'Move right' }).click();
  await expect(app.header('Category')).toBeInViewport({ ratio: 0.95 });
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Columns' }).click();
  const pins = page.getByRole('button', { name: /^Pin Attributes/ });
  for (let place = 0; place < 8; place++) await pins.nth(place).click();
  await page.getByRole('button', { name: 'Jump to ManaCost', exact: true }).click();
  await app.header('ManaCost').getByText('ManaCost').click();
  await expect(page).toHaveURL(/sort=ManaCost/);
});

test('links in cells are selected like other cells, and places are kept', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await app.openSample();
  await expect(page.getByRole('note')).toContainText('This sample is invented');
  const link = (position: number) => app.row(position).getByRole('link').first();
  await link(0).click({ button: 'right' });
  await expect(page.getByRole('menuitem', { name: 'Open link in a new tab' })).toBeVisible();
  await page.keyboard.press('Escape');
  await link(2).click({ modifiers: ['Shift'] });
  expect(await exportedIds(app, /the 3 selected rows/)).toEqual([1, 2, 3]);

  await link(0).hover();
  await page.mouse.down();
  await page.mouse.move(400, 595, { steps: 4 });
  await expect(app.row(56).getByRole('gridcell', { selected: true }).first()).toBeVisible();
  await page.mouse.up();

  await app.filter.fill('ID>5');
  await expect(app.status).toHaveText('52 of 57 rows');
  await app.grid.evaluate((grid) => grid.scrollTo(0, 600));
  await expect(app.row(0)).toBeHidden();
  await app.tables.getByRole('link', { name: /^Faction \d/ }).click();
  await app.tables.getByRole('link', { name: /^FactionTemplate/ }).click();
  await expect(app.filter).toHaveValue('ID>5');
  await expect.poll(() => scrollOf(app.grid)).toBe(600);

  // Both lists arrive in parts, and are whole once their last link leads here.
  for (const [hash, selector, lastTarget] of [
    ['#/search?q=a', '.view-body', /world\.npc_vendor/],
    ['#/table/Faction?id=21', '.record-sections', /FactionTemplate\?q=/],
  ] as const) {
    await app.go(hash);
    const lastLink = page.locator(`${selector} a`).last();
    await expect(lastLink).toHaveAttribute('href', lastTarget);
    await lastLink.hover();
    const top = await scrollOf(page.locator(selector));
    expect(top).toBeGreaterThan(0);
    await lastLink.click();
    await expect(page).not.toHaveURL((url) => url.hash === hash);
    await page.goBack();
    await expect.poll(() => scrollOf(page.locator(selector))).toBe(top);
  }
});

test('a diff has the menus of a table', async ({ app, page }) => {
  await app.go('#/compare/FactionTemplate');
  await app.pick([
    templates([
      [1, 0],
      [2, 0],
      [3, 0],
    ]),
  ]);
  await app.go('#/compare');
  await app.pick(
    [
      templates([
        [1, 1],
        [2, 2],
        [4, 0],
      ]),
    ],
    'Open baseline files',
  );
  await page.getByRole('main').getByRole('link', { name: 'FactionTemplate', exact: true }).click();
  await expect(app.status).toHaveText('4 rows');
  await (await app.openColumnMenu('Flags')).getByRole('checkbox', { name: 'Only the 2 rows' }).click();
  await expect(app.status).toHaveText('2 of 4 rows');
  await page.keyboard.press('Escape');

  await app.row(1).click();
  expect(await exportedIds(app, /the 1 selected row/)).toEqual([2]);
  await (await app.cell(app.row(1), 'Flags')).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Filter to the value 2' }).click();
  await expect(app.status).toHaveText('1 of 4 rows');
  await (await app.openColumnMenu('Flags')).getByRole('button', { name: 'Hide' }).click();
  await expect(page.getByText('1 column hidden')).toBeVisible();
});

/** The cells whose text runs over their edge with nothing to cut it. */
function spillingCells(app: App) {
  return app.grid
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells
        .filter(
          (cell) => cell.scrollWidth > cell.clientWidth && getComputedStyle(cell).overflowX === 'visible',
        )
        .map((cell) => cell.textContent),
    );
}

for (const spacing of ['normal', '6px']) {
  test(`no cell runs into the next, with a reader's letter spacing at ${spacing}`, async ({ app, page }) => {
    await page.addInitScript((value) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`* { letter-spacing: ${value} !important }`);
      document.adoptedStyleSheets = [sheet];
    }, spacing);
    await page.reload();
    await app.openSample();
    await app.showTable('FactionTemplate');
    expect(await spillingCells(app)).toEqual([]);

    for (const column of ['Faction', 'Flags']) {
      const edge = await app.header(column).boundingBox();
      await page.mouse.move((edge?.x ?? 0) + (edge?.width ?? 0) - 3, (edge?.y ?? 0) + 10);
      await page.mouse.down();
      await page.mouse.move(edge?.x ?? 0, (edge?.y ?? 0) + 10);
      await page.mouse.up();
      await expect(app.header(column)).toHaveCSS('width', '44px');
    }
    expect(await spillingCells(app)).toEqual([]);
  });
}

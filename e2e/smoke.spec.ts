import type { Locator } from '@playwright/test';
import { expect, onDisk, test } from './support/app';
import { editing } from './support/editing';
import { expectSaved } from './support/saved-work';

/** Firefox's driver reports no download, so the zip is taken as the page hands it to the browser. */
async function zipFrom(button: Locator) {
  const waiting = await button.page().evaluateHandle(() => ({
    zip: new Promise<Blob>((resolve) => {
      const createUrl = URL.createObjectURL.bind(URL);
      HTMLAnchorElement.prototype.click = () => undefined;
      URL.createObjectURL = (blob: Blob) => {
        if (blob.type === 'application/zip') resolve(blob);
        return createUrl(blob);
      };
    }),
  }));
  await button.click();
  const text = await waiting.evaluate(async ({ zip }) =>
    new Uint8Array(await (await zip).arrayBuffer()).join(),
  );
  return Uint8Array.from(text.split(','), Number);
}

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

test('a spell, a talent and a faction are changed, and the downloaded mod opens with all three', async ({
  app,
  page,
}) => {
  const { button, field, switchOn } = editing(app);
  // `fill` does not reach these boxes in Firefox.
  async function set(name: string, text: string) {
    await field(name).click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
    await expect(button('Undo')).toHaveAttribute('data-tip', new RegExp(`Set ${name} in`));
  }
  await app.openSample();
  await app.showTable('Spell', 'id=101');
  await switchOn();
  await set('ManaCost', '7');
  await expect(field('ManaCost')).toBeInViewport();
  await button('Go to anything (Ctrl+K)').click();
  await page.getByRole('combobox', { name: 'Go to' }).pressSequentially('Talents');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await page.getByRole('button', { name: /tier 2, column 0/ }).press('Shift+ArrowDown');
  await expect(page.getByRole('button', { name: /tier 3, column 0/ })).toBeFocused();
  await app.showTable('Faction', 'id=21');
  await set('Name_lang', 'Thornwick');

  await page.getByRole('link', { name: /^Changes/ }).click();
  const bytes = await zipFrom(button('Download mod'));

  await app.go('#/files');
  await button('Close all').click();
  await button('Close and discard edits').click();
  await expect(button('Try sample data')).toBeVisible();
  await app.pick([onDisk({ name: 'mod.zip', bytes })]);
  await expect(app.tables.getByRole('link')).toHaveText([/^Faction/, /^Spell/, /^Talent/]);
  for (const [table, filter] of [
    ['Spell', 'ID=101 ManaCost=7'],
    ['Talent', 'ID=4 TierID=3'],
    ['Faction', 'ID=21 Name=Thornwick'],
  ]) {
    await app.showTable(table, `q=${filter}`);
    await expect(app.status).toHaveText(/^1 of/);
  }
});

import { idField, intField } from '../src/formats/stored-fields';
import { writeDb2 } from '../src/testing/writers/db2-writer';
import { expect, test } from './support/app';
import { expectNothingSerious } from './support/axe';
import { editing } from './support/editing';
import { lanterns, sampleFile } from './support/fixtures';
import { messages } from './support/saved-work';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the sample is edited in the grid by keyboard, and undoing it all gives the same file', async ({
  app,
  page,
}) => {
  const { button, cellBox, changedCells, paste } = editing(app);
  const { keyboard } = page;
  await app.openSample();
  await app.showTable('FactionTemplate', 'q=ID=11..14');
  const faction = await app.cell(app.row(0), 'Faction');
  const flags = await app.cell(app.row(0), 'Flags');

  await app.grid.focus();
  await keyboard.press('ArrowRight');
  await keyboard.type('5');
  await expect(messages(app)).toContainText('Editing is off');
  await keyboard.press('Control+e');
  await expect(button('Undo')).toBeDisabled();

  // A key by name.
  await keyboard.type('bramble');
  await expect(cellBox).toHaveValue('bramble');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Bramblewick');
  await keyboard.press('Escape');
  await keyboard.press('Enter');
  await expect(page.getByRole('listbox', { name: 'Choices' })).toBeVisible();
  await keyboard.press('ArrowDown');
  await keyboard.press('Tab');
  await expect(faction).toHaveText('Willow Weir 22');

  // A refusal stays beside the cell, and flags are ticked.
  await keyboard.type('4294967296\n');
  await expect(page.getByRole('alert')).toContainText('does not fit in Flags');
  await expect(cellBox).toBeFocused();
  await keyboard.press('Escape');
  await keyboard.press('F2');
  const firstFlag = page.locator('.cell-editor').getByRole('checkbox').first();
  const wasTicked = await firstFlag.isChecked();
  await keyboard.press('ArrowDown');
  await keyboard.press('Space');
  await expect(firstFlag).toBeChecked({ checked: !wasTicked });
  await expect(flags).toHaveAttribute('aria-description', 'changed');
  await expectNothingSerious(page);
  await keyboard.press('Enter');
  await expect(app.grid).toBeFocused();

  // The row stays, though the filter no longer matches it, and the URL follows its ID.
  await keyboard.press('Home');
  await keyboard.type('7000\n');
  await expect(page.getByRole('dialog')).toContainText(/creature_template.faction read-only/);
  await button('Go on, and leave them').press('Enter');
  await expect(app.grid).toBeFocused();
  await expect(app.row(0)).toContainText('7000');
  await expect(page).toHaveURL(/id=7000/);
  await expect(app.status).toHaveText('3 of 57 rows');

  await keyboard.press('ArrowDown');
  await keyboard.press('ArrowRight');
  await paste('1\t0x8000\r\n1\tnonsense\r\n');
  await expect(messages(app).getByRole('alert')).toContainText(/Nothing was changed.*nonsense/);
  await paste('1\t0x8000\r\n');
  await expect(changedCells).toHaveCount(5);
  await keyboard.press('Shift+ArrowDown');
  await keyboard.press('Shift+ArrowDown');
  await keyboard.press('Control+d');
  await expect(changedCells).toHaveCount(7);
  await expect(app.tables.getByRole('img', { name: 'edited' })).toHaveCount(1);

  // Ctrl+Z as a Russian layout sends it.
  for (let step = 0; step < 5; step++)
    await app.grid.dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect(button('Undo')).toBeDisabled();
  await expect(changedCells).toHaveCount(0);
  expect(await app.download('DBC file')).toEqual(Buffer.from(sampleFile('FactionTemplate').bytes));
  await keyboard.press('Control+y');
  await expect(changedCells).toHaveCount(1);
});

test('a record and rows are edited by mouse, and the list of changes reverts them', async ({ app, page }) => {
  const { button, field, dialog, switchOn, set, clone, cellBox } = editing(app);
  await app.openSample();
  await app.showTable('Faction', 'id=21');
  await switchOn();

  await field('Name_lang').fill('Bramble');
  await field('Name_lang').press('Shift+Enter');
  await field('Name_lang').pressSequentially('Keep\n');
  await expect(app.record.getByRole('heading', { name: 'Bramble Keep' })).toBeVisible();
  await expect(field('Name_lang')).toHaveValue('Bramble\nKeep');
  await app.record.getByText('each locale').first().click();
  await set('Name_lang_deDE', 'Dornfeste');
  await field('ReputationIndex').fill('1.5');
  await field('ReputationIndex').press('Enter');
  await expect(field('ReputationIndex')).toHaveAccessibleDescription(/whole numbers/);
  await field('ReputationIndex').press('Escape');

  await button('New IDs').click();
  await page.getByLabel('My IDs start at').fill('9000');
  await expect(dialog).toContainText('gets ID 9000');
  await page.keyboard.press('Enter');
  await clone(9000);
  await button('Add row').click();
  await expect(field('ID')).toHaveValue('9001');
  await (await app.cell(app.selectedRow, 'Name_lang')).dblclick();
  await cellBox.fill('Moth Court');
  await app.status.click();
  await expect(field('Name_lang')).toHaveValue('Moth Court');

  await app.go('#/table/Faction?id=21');
  await expect(field('ID')).toHaveValue('21');
  await button('Delete rows').click();
  await expect(dialog).toContainText('FactionTemplate.Faction');
  await button('Cancel').click();
  await field('ID').fill('8000');
  await field('ID').press('Enter');
  await button('Go on, and update them').click();
  await expect(page).toHaveURL(/id=8000/);
  await app.showTable('FactionTemplate', 'q=ID=11');
  await expect(app.row(0).getByRole('link', { name: 'Bramble Keep 8000' }).first()).toBeVisible();

  await page.getByRole('link', { name: 'Changes', exact: true }).click();
  const card = page.getByRole('region', { name: 'Faction', exact: true });
  await expect(card).toContainText('2 added');
  await expect(card).toContainText('Dornfeste');
  await expectNothingSerious(page);
  await card.getByRole('button', { name: 'Revert Name_lang_deDE' }).click();
  await expect(card).not.toContainText('Dornfeste');
  await card.getByRole('link', { name: 'Faction', exact: true }).click();
  await app.grid.getByRole('row').filter({ hasText: 'Moth Court' }).getByRole('gridcell').first().click();
  await expect(button('Revert row')).toBeVisible();
  await button('Revert row').click();
  await expect(app.grid).not.toContainText('Moth Court');
  await button('Revert table').click();
  await button('Go on, and update them').click();
  await expect(page.getByRole('heading', { name: 'Faction is as it was dropped' })).toBeVisible();
  await page.getByRole('link', { name: 'All changes' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing is changed' })).toBeVisible();
  await button('Undo').click();
  await expect(card).toBeVisible();

  await page.setViewportSize({ width: 1024, height: 700 });
  await app.showTable('Faction', 'id=8000');
  const bar = page.getByRole('banner');
  await expect(field('ID')).toBeVisible();
  expect(await bar.evaluate((element) => [element.clientHeight < 50, element.scrollWidth])).toEqual([
    true,
    1024,
  ]);
  await app.showTable('FactionTemplate', 'id=11');
  await expect(field('ID')).toHaveValue('11');
  await expect(page.getByText('Edits kept in this browser')).toBeVisible();
  expect(await page.locator('.table-header').evaluate((title) => title.clientHeight)).toBeLessThan(50);
});

test('a guessed table is edited under a sort, and a later format says that it is read-only', async ({
  app,
  page,
}) => {
  const { button, switchOn } = editing(app);
  const later = writeDb2({
    format: 'WDB5',
    table: 'Wick',
    fields: [idField(), intField()],
    sections: [{ rows: [[1, 2]] }],
  });
  await app.pick([lanterns(), { name: 'Wick.db2', bytes: later }]);
  await app.showTable('Lantern', 'sort=Field_2');
  await switchOn();
  const radius = await app.cell(app.row(0), 'Field_2');
  await radius.click();
  await page.keyboard.type('99.123456789\n');
  await button('Use 99.12346').click();
  await expect(radius).toHaveText('99.12346');
  await expect(app.row(0)).toContainText('Paper lantern');

  // A range means the rows on screen, with the held one among them.
  await page.keyboard.press('Shift+ArrowDown');
  await button('Delete rows').dblclick();
  await expect(app.status).toHaveText('1 row');
  await expect(app.row(0)).toContainText('Fen light');
  await button('Undo').click();
  await expect(app.row(2)).toContainText('Paper lantern');

  await app.showTable('Wick');
  await expect(page.getByText('Read-only', { exact: true })).toBeVisible();
  await expect(button('Edit')).toBeHidden();
  await app.row(0).getByRole('gridcell').first().dblclick();
  await expect(messages(app)).toContainText('Wick is read-only');
});

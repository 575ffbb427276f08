import { expect, test } from './support/app';
import { editing } from './support/editing';
import { sampleFile } from './support/fixtures';
import { messages } from './support/saved-work';

const fileOf = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text, 'latin1'),
});

test('a spreadsheet’s file is imported as one step, and its text reaches other languages', async ({
  app,
  page,
}) => {
  const { button, dialog, switchOn } = editing(app);
  async function importFile(text: string) {
    const choosing = page.waitForEvent('filechooser');
    await button('Import').click();
    await (await choosing).setFiles(fileOf('mine.csv', text));
  }
  await app.openSample();
  await app.showTable('FactionGroup');
  await switchOn();

  await importFile('ID,MaskID\n1,0\n2,many\n');
  await expect(dialog.getByRole('alert')).toContainText('mine.csv: Line 3, column 2 (MaskID)');
  await expect(button('Apply')).toBeDisabled();
  await button('Cancel').click();

  await importFile('Meine Gruppen;;\r\nid;maskid;name\r\n2;1;Bündnis\r\n;;\r\n90;7;Räuber\r\n');
  await expect(dialog.getByRole('alert')).toContainText('Line 3 is not UTF-8');
  await button('Read as Windows-1252').click();
  await expect(dialog).toContainText('ID 90 Räuber');
  await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText('Bündnis');
  await dialog.getByRole('checkbox', { name: /^Remove the/ }).check();
  await expect(dialog).toContainText('Removed:');
  await button('Apply').click();
  await expect(app.grid).toHaveAttribute('aria-rowcount', '3');

  await button('Languages').click();
  await expect(dialog).toContainText('2 new texts in FactionGroup would be blank');
  await dialog.getByRole('radio', { name: /^Take a language/ }).check();
  const stock = { ...fileOf('FactionGroup.dbc', ''), buffer: Buffer.from(sampleFile('FactionGroup').bytes) };
  await dialog.getByLabel('Tables, a zip or an MPQ').setInputFiles(stock);
  await dialog.getByLabel('Put it in').selectOption('koKR');
  await expect(dialog).toContainText('1 text in FactionGroup will be copied');
  await button('Copy new text to the empty slots').click();
  await expect(dialog).toContainText('There is nothing to copy');
  await button('Cancel').click();
  await button('Undo').click();
  await expect(button('Undo')).toHaveAttribute('data-tip', /Import mine.csv/);
  await button('Undo').click();
  await expect(button('Undo')).toBeDisabled();

  await page
    .getByLabel('Open files')
    .setInputFiles(fileOf('Faction.json', '[{"ID": 9000, "Name": "Guild"}]'));
  await messages(app).getByRole('button', { name: 'Import into Faction' }).click();
  await expect(dialog).toContainText('1 row added');
  await button('Apply').click();
  await expect(messages(app)).toContainText('Imported Faction.json into Faction: 1 row added.');
});

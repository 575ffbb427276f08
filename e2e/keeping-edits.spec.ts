import { expect, test, type App } from './support/app';
import { editing } from './support/editing';
import { factionGroup } from './support/fixtures';
import { crashWorker, expectSaved, messages, openSecondTab, storedWork } from './support/saved-work';

const KEPT = 'Edits kept in this browser';
const groups = (...names: string[]) => factionGroup(names.map((name) => [name]));
const tag = ({ page }: App, text: string) => page.getByText(text, { exact: true });

async function startEditing(app: App) {
  await app.showTable('FactionGroup', 'id=1');
  await editing(app).switchOn();
}

async function openAndEdit(app: App) {
  await app.pick([groups('Guild', 'Watch')]);
  await expect(app.grid).toBeVisible();
  await startEditing(app);
  await editing(app).set('Name_lang', 'Order');
}

test('edits and their history outlast a worker and a reload, and go only when the user says so', async ({
  app,
  page,
}) => {
  const { button, dialog, set } = editing(app);
  await openAndEdit(app);
  await set('InternalName', 'Second');
  await button('Undo').click();
  await expect(app.row(0)).toContainText('Group0');
  await crashWorker(page);
  await expect(tag(app, KEPT)).toBeVisible();
  await app.download('DBC file');
  await expect(tag(app, 'Edits downloaded')).toBeVisible();
  await expect.poll(async () => JSON.stringify((await storedWork(page)).list)).toContain('"step"');

  await page.reload();
  await expect(app.row(0)).toContainText('Order');
  await expect(tag(app, 'Edits downloaded')).toBeVisible();
  await startEditing(app);
  await button('Redo').click();
  await expect(app.row(0)).toContainText('Second');
  await expect(tag(app, KEPT)).toBeVisible();

  await app.go('#/files');
  for (const name of [
    'Close the table FactionGroup',
    'Close FactionGroup.dbc',
    'Close all',
    'Forget everything',
  ]) {
    await button(name).click();
    await expect(dialog).toContainText('Not downloaded yet: FactionGroup');
    await button('Cancel').click();
  }
  await button('Close FactionGroup.dbc').click();
  const arrival = page.waitForEvent('download');
  await button('Download, then close').click();
  expect((await arrival).suggestedFilename()).toBe('FactionGroup.dbc');
  await expect.poll(() => storedWork(page)).toEqual({ list: undefined, copies: {} });
});

test('a new copy of an edited table asks first, and can take the edits over', async ({ app, page }) => {
  const { button, dialog } = editing(app);
  await openAndEdit(app);
  await app.pick([groups('Guild', 'Guard')]);
  await expect(dialog).toContainText('FactionGroup');
  await button('Cancel').click();
  await expect(app.row(1)).toContainText('Watch');

  await app.pick([groups('Guild', 'Guard')]);
  await button('Open without the edits').click();
  await expect(app.row(0)).toContainText('Guild');
  await button('Undo').click();
  await expect(messages(app)).toContainText('a copy of FactionGroup which is not the one shown');
  await button('Redo').click();
  await expect(messages(app)).toContainText('Redone');
  await expectSaved(app);
  await page.reload();
  await app.go('#/files');
  await button('Close FactionGroup.dbc').last().click();
  await expect(button('Close FactionGroup.dbc')).toHaveCount(1);
  await app.showTable('FactionGroup');
  await expect(app.row(0)).toContainText('Order');

  await app.pick([groups('Guild', 'Guard')]);
  await button('Carry the edits over').click();
  await expect(app.grid).toContainText(/Order.*Guard/);
  await app.pick([groups('League', 'Wardens')]);
  await button('Carry the edits over').click();
  await expect(page.getByRole('region', { name: 'FactionGroup' })).toContainText(
    /ID 1.*Guild.*League.*Order/s,
  );
  await button('Take incoming').click();
  await button('Apply').click();
  await expect(page).toHaveURL(/#\/changes$/);
  await app.showTable('FactionGroup');
  await expect(app.grid).toContainText(/Order.*Wardens/);
  await expect(tag(app, KEPT)).toBeVisible();
});

test('a second tab’s edits are not saved over the first’s, and can be downloaded', async ({ app, page }) => {
  await openAndEdit(app);
  await expect(tag(app, KEPT)).toBeVisible();
  const second = await openSecondTab(app);
  await expect(second.row(0)).toContainText('Order');
  await editing(app).set('InternalName', 'First');
  await expect(tag(app, KEPT)).toBeVisible();
  const before = await storedWork(page);

  const { button, dialog, set } = editing(second);
  await startEditing(second);
  await set('InternalName', 'Second');
  await expect(tag(second, 'Edits not saved')).toBeVisible();
  await expect(messages(second)).toContainText('edits are not saved');
  await button('Download edited tables').click();
  await expect(tag(second, 'Edits downloaded')).toBeVisible();
  await button('Save this tab instead').click();
  await expect(dialog).toContainText('keeps edits to FactionGroup.dbc that this tab does not have');
  await button('Cancel').click();
  expect(await storedWork(page)).toEqual(before);
});

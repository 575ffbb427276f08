import { templateFile } from '../src/testing/template-file';
import { expect, test } from './support/app';
import { expectNothingSerious } from './support/axe';
import { sampleFile } from './support/fixtures';
import { workbench } from './support/workbench';

test('the matrix by pointer and by keyboard', async ({ app, page }) => {
  const { canvas, announcement, forth, back, painted, pick } = workbench(app);
  await app.openSample();
  await app.go('#/factions?order=id');
  await painted();
  await canvas.press('ArrowDown');
  await canvas.press('ArrowRight');
  await expect(announcement).toHaveText(
    'Hedgefolk Wayfarers (template 1) toward Cinderkin Wayfarers (template 2): hostile',
  );
  await canvas.press('Control+End');
  await expect(page).toHaveURL(/a=87&b=87/);
  await canvas.press('Home');
  await canvas.press('x');
  await expect(page).toHaveURL(/a=1&b=87/);
  await canvas.press('0');
  await expect(page).toHaveURL(/view=all/);
  await canvas.press('+');
  await expect(page).toHaveURL(/view=\d/);
  await canvas.press('Escape');
  await expect(forth).toBeHidden();

  await pick('Jump to', 'bramble');
  await expect(announcement).toContainText('Bramblewick (template 10) toward Bramblewick (template 10)');

  // Four cells of 28 pixels, after the labels: 15 and 34 toward 15 and 34.
  await app.go('#/factions?order=id&rows=ID=15,34&cols=ID=15,34');
  await expect(app.status).toHaveText('2 × 2 templates');
  await painted();
  const { width, height } = await canvas.evaluate((element) => element.getBoundingClientRect());
  const position = { x: Math.min(190, width * 0.3) + 42, y: Math.min(150, height * 0.26) + 14 };
  await canvas.hover({ position });
  await expect(page.getByRole('tooltip')).toHaveText(/template 15.*friendly.*template 34/);
  await canvas.click({ position });
  await expect(forth).toContainText('EnemyGroup says hostile, but Croakmire is on the Friend list.');
  await back.getByRole('link', { name: 'Croakmire template 34' }).click();
  await expect(app.record).toContainText('FactionTemplate ID 34');
  await page.goBack();
  await expect(forth).toContainText('template 15');

  await app.go('#/factions?view=40,10,10');
  await painted();
  await canvas.dragTo(canvas, { sourcePosition: { x: 300, y: 300 }, targetPosition: { x: 220, y: 260 } });
  await expect(page).toHaveURL(/view=40,12,11$/);
});

test('filters, hand-picked sets, grouping and exports', async ({ app, page }) => {
  const { box, reaction, legend, canvas, painted } = workbench(app);
  await app.openSample();
  await app.go('#/factions');
  await box('Filter rows').fill('Flags:guard');
  await expect(app.status).toHaveText('4 × 57 templates');
  await box('Filter rows').fill('Flgs:guard');
  await expect(page.getByRole('alert')).toContainText('Flags');
  await expect(app.status).toHaveText('4 × 57 templates');
  await box('Filter rows').fill('ID=61,62');

  await page.getByRole('button', { name: 'Pick columns' }).click();
  await page.getByRole('checkbox', { name: 'template 1', exact: false }).first().check();
  await page.getByRole('checkbox', { name: 'template 87' }).check();
  await page.keyboard.press('Escape');
  await expect(box('Filter columns')).toHaveValue('ID=1,87');
  await expect(app.status).toHaveText('2 × 2 templates');
  expect((await app.download('CSV')).toString()).toBe('ID,1,87\r\n61,H,F\r\n62,N,F\r\n');
  const picture = await app.download('PNG');
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 760]);

  await page.getByLabel('Group by faction').check();
  await expect(legend.last()).toHaveText('1 mixed');
  await painted();
  await canvas.press('Home');
  await expect(reaction).toContainText('is mixed: its templates disagree');

  await app.go('#/factions?rows=ID=61,62&cols=ID=1,2,53');
  await page.getByLabel('Hide all-neutral').check();
  await expect(app.status).toHaveText('1 × 2 templates');
  await box('Filter rows').fill('ID=999');
  await page.getByRole('button', { name: 'Show all templates' }).click();
  await expect(app.status).toHaveText('57 × 57 templates');
});

test('odd and missing tables get a notice, and the views still work', async ({ app, page }) => {
  const { forth, reaction, box, painted } = workbench(app);
  const notes = page.getByRole('note');
  await app.go('#/factions?a=2.2&b=1');
  await expect(page.getByText('FactionTemplate is not open')).toBeVisible();
  const rows = [
    { id: 1, faction: 21, factionGroup: 3 },
    { id: 2, faction: 21 },
    { id: 2, faction: 999, enemyGroup: 1 },
  ];
  await app.pick([templateFile(rows)]);
  await expect(notes).toContainText([
    'Duplicate template IDs: 2',
    /Faction is not open.*FactionGroup is not open/,
  ]);
  await expect(forth).toContainText('template 2.2is hostile to Faction 21');
  await painted();

  await app.pick([sampleFile('Faction'), sampleFile('FactionGroup')]);
  await expect(notes).toContainText(['Duplicate template IDs: 2', 'a Faction that does not exist: 999']);
  await expect(forth).toContainText('is hostile to Bramblewick');
  await app.go('#/factions?a=21&b=1&rules=mine');
  await expect(reaction).toContainText(/No template has the ID 21.*Bramblewick Faction 21/);
  await expect(notes.first()).toContainText('no rules named “mine”');
  await app.go('#/factions/player');
  await expect(notes).toContainText([/the classic races are offered.*the classic classes are offered/]);
  await expect(box('Race').getByRole('option')).toHaveText(['Human', 'Orc']);

  await app.pick([templateFile(Array.from({ length: 20_001 }, (_, id) => ({ id })))]);
  await expect(page.getByRole('alert')).toContainText(
    /FactionTemplate\.dbc.*20,001 templates.*limited to 20,000/,
  );
});

test('from a Faction to a profile, its nearest, and their IDs', async ({ app, page }) => {
  const { box, rowsOf, pick } = workbench(app);
  await app.openSample();
  await app.showTable('Faction', 'id=21');
  await app.record.getByRole('link', { name: 'template 11' }).click();
  await expect(
    page.getByRole('region', { name: 'Whom it attacks' }).getByRole('listitem').first(),
  ).toContainText('is on the Enemies list');
  await box('Rules').selectOption('cmangos');
  await page.getByRole('link', { name: 'More in the finder' }).click();
  await expect(box('Rules')).toHaveValue('cmangos');
  await box('Contested guard').selectOption('required');
  await pick('Add a template', '2');
  await box('Cinderkin Wayfarers (template 2)').selectOption('hostile');
  await expect(rowsOf('Matches')).toHaveText([/^18.*Flags: \+Contested guard/]);
  await page.getByRole('button', { name: 'Copy ID', exact: true }).click();
  await expect(page.getByText('Copied 1 template ID.')).toBeVisible();
  await app.filter.press('ControlOrMeta+v');
  await expect(app.filter).toHaveValue('18');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious in the faction views, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.openSample();
    await app.go('#/factions?mode=changes');
    await app.pick(
      [templateFile([{ id: 1, enemyGroup: 4 }, { id: 2, factionGroup: 4 }, { id: 3 }])],
      'Open baseline files',
    );
    for (const [hash, text] of [
      ['?mode=changes', 'changed reactions'],
      ['?a=15&b=34', 'Decides'],
      ['/finder?q=21&like=11', 'as a Faction ID'],
      ['/player?race=2&a=11&q=21', 'fits, and decides'],
      ['/template/11', 'Nearest templates'],
    ]) {
      await app.go(`#/factions${hash}`);
      await expect(page.getByText(text).first()).toBeVisible();
      await expectNothingSerious(page);
    }

    // At 200% zoom the matrix keeps room for cells beside its labels.
    await page.setViewportSize({ width: 720, height: 450 });
    await app.go('#/factions?a=15&b=34');
    const { width, height } = (await workbench(app).canvas.boundingBox()) ?? {};
    expect(width).toBeGreaterThan(450);
    expect(height).toBeGreaterThan(280);
  });
}

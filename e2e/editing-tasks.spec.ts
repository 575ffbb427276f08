// Whole modding tasks, on the game's own files.
import { readFileSync } from 'node:fs';
import { expect, needsRealFiles, sharedPath, test, type App } from './support/app';
import { editing } from './support/editing';
import { FACTION_TABLES, workbench } from './support/workbench';

test.beforeEach(() => needsRealFiles());

async function showProblems(app: App) {
  await app.go('#/problems');
  await expect(app.status).toContainText('checked');
  return app.page.getByRole('region', { name: 'Introduced' });
}

test('flying in the old world changes one flag of 972 areas, and nothing else', async ({ app, page }) => {
  const { button, dialog, switchOn } = editing(app);
  await app.openCorpus('3.3.5', ['AreaTable', 'Map']);
  await app.showTable('AreaTable');
  await app.filter.fill('ContinentID=0,1 -Flags&0x400');
  await expect(app.status).toContainText('972 of');
  await switchOn();
  await button('Change rows').click();
  const assignments = dialog.getByRole('textbox', { name: 'Assignments' });
  await assignments.fill('Flags|=Flyng');
  await expect(dialog.getByRole('alert')).toContainText('Did you mean "Flying"?');
  await assignments.clear();
  await dialog.getByLabel('Column').selectOption('Flags');
  await dialog.getByLabel('Flag', { exact: true }).selectOption('Flying');
  await expect(assignments).toHaveValue('Flags|=Flying');
  await expect(dialog).toContainText('972 rows will change');
  await button('Apply').click();
  await expect(app.status).toHaveText(/^0 of/);

  const expected = readFileSync(sharedPath('corpus', '3.3.5', 'AreaTable.dbc'));
  for (let row = 0; row < expected.readUInt32LE(4); row++) {
    const start = 20 + row * expected.readUInt32LE(12);
    const [continent, flags] = [expected.readUInt32LE(start + 4), expected.readUInt32LE(start + 16)];
    if (continent <= 1) expected.writeUInt32LE((flags | 0x400) >>> 0, start + 16);
  }
  expect((await app.download('DBC file')).equals(expected)).toBe(true);
  await app.go('#/changes/AreaTable');
  await expect(app.status).toHaveText('972 rows');
  await button('Undo').click();
  await expect(page.getByRole('heading', { name: 'AreaTable is as it was dropped' })).toBeVisible();
});

test('a title is cloned with a free ID and bit, and Problems stays clean', async ({ app }) => {
  const { field, switchOn, set, clone } = editing(app);
  await app.openCorpus('3.3.5', ['CharTitles']);
  await app.showTable('CharTitles', 'id=1');
  await switchOn();
  await clone(178);
  await expect(field('Mask_ID')).toHaveValue('143');
  await set('Name_lang', '%s the Tinkerer');
  await expect(app.selectedRow).toContainText('%s the Tinkerer');
  await expect(await showProblems(app)).toBeHidden();
  await expect(app.status).toHaveText('1 table checked. No faults.');
});

test('a faction with reputation and its template are cloned, and a ticked mask changes the matrix', async ({
  app,
}) => {
  const { field, switchOn, set, clone } = editing(app);
  const { forth, legend } = workbench(app);
  await app.openCorpus('3.3.5', FACTION_TABLES);
  await app.showTable('Faction', 'id=72');
  await switchOn();
  await clone(1161);
  await expect(field('ReputationIndex')).toHaveValue('105');
  await set('Name_lang', 'Lamplighters');
  await app.showTable('FactionTemplate', 'id=11');
  await clone(2237);
  await set('Faction', 'Lamplighters');
  await expect(app.selectedRow.getByRole('link', { name: 'Lamplighters 1161' })).toBeVisible();

  // Template 55 is of Ironforge.
  await app.go('#/factions?a=2237&b=55');
  await expect(forth).toContainText('is friendly to');
  await expect(legend.first()).toHaveText(/^11\d,\d+ hostile/);
  const hostileBefore = await legend.first().innerText();
  await app.showTable('FactionTemplate', 'id=2237');
  const enemies = app.record.locator('.field', {
    has: app.page.getByRole('textbox', { name: 'EnemyGroup' }),
  });
  await enemies.getByText('tick flags').click();
  await enemies.getByRole('checkbox', { name: 'Alliance' }).check();
  await expect(field('EnemyGroup')).toHaveValue('14');
  await app.go('#/factions?a=2237&b=55');
  await expect(forth).toContainText('is hostile to');
  await expect(legend.first()).toHaveText(/^11\d,\d+ hostile/);
  await expect(legend.first()).not.toHaveText(hostileBefore, { useInnerText: true });
});

test('a Human Hunter gets its row, outfits and skills, as Problems asks', async ({ app, page }) => {
  const { button, field, dialog, switchOn, set } = editing(app);
  const tables = [
    'CharBaseInfo',
    'CharStartOutfit',
    'SkillRaceClassInfo',
    'SkillLine',
    'ChrRaces',
    'ChrClasses',
  ];
  await app.openCorpus('3.3.5', tables);
  await app.showTable('CharBaseInfo');
  await switchOn();
  await button('Add row').click();
  await set('RaceID', 'Human');
  await set('ClassID', 'Hunter');

  const introduced = await showProblems(app);
  await expect(introduced).toContainText('no outfit for a male or female Human Hunter');
  await introduced.getByRole('link', { name: 'Show the outfits to clone' }).click();
  for (const sex of [0, 1]) {
    await app.filter.fill(`ClassID=3 RaceID=3 SexID=${sex}`);
    await expect(app.status).toHaveText(/^1 of/);
    await expect(app.grid).toHaveAttribute('aria-rowcount', '2');
    await app.row(0).getByRole('gridcell').first().click();
    await expect(app.record).not.toContainText('· added');
    await button('Clone row').click();
    await expect(app.record).toContainText('· added');
    await set('RaceID', 'Human');
    await expect(app.selectedRow).toContainText('Human');
    await expect(field('RaceID')).toBeFocused();
  }

  await showProblems(app);
  await expect(introduced).not.toContainText('no outfit');
  await introduced.getByRole('link', { name: 'Show the skills to clone' }).click();
  await expect(page.getByRole('grid', { name: 'SkillRaceClassInfo' })).toBeVisible();
  await button('Change rows').click();
  await dialog.getByRole('textbox', { name: 'Assignments' }).fill('RaceMask|=Human');
  await button('Apply').click();
  await expect(dialog).toBeHidden();
  await expect(await showProblems(app)).toBeHidden();
  await app.go('#/changes');
  await expect(app.status).toHaveText('3 tables edited');
});

test('Fireball gets other damage and text, which outlast a reload', async ({ app, page }) => {
  const { button, field, switchOn, set } = editing(app);
  await app.openCorpus('3.3.5-spell', ['Spell']);
  await app.showTable('Spell', 'id=133');
  await switchOn();
  await expect(field('EffectBasePoints_0')).toHaveValue('13');
  await set('EffectBasePoints_0', '99');
  await set('Description_lang', 'Hurls a very large ball for $s1 Fire damage.');
  await expect(page.getByText('Edits kept in this browser')).toBeVisible();

  await page.reload();
  await expect(app.record).toContainText('Hurls a very large ball');
  await expect(button('Edit')).toHaveAttribute('aria-pressed', 'false');
  await switchOn();
  await expect(field('EffectBasePoints_0')).toHaveValue('99');
  await button('Undo').click();
  await expect(field('Description_lang')).toHaveValue(/^Hurls a fiery ball/);
});

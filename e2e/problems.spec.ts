import { AxeBuilder } from '@axe-core/playwright';
import { animationFile, factionFile, templateFile } from '../src/testing/problem-files';
import { expect, needsRealFiles, sharedPath, test, type App } from './support/app';
import { textFile } from './support/fixtures';

function entries({ page }: App, group: string) {
  return page.getByRole('region', { name: group, exact: true }).getByRole('listitem');
}

test('problems are marked, ranked, and lead to their rows', async ({ app, page }) => {
  const factions = factionFile([1, 2, 1]);
  await app.pick([
    { ...factions, bytes: Uint8Array.of(...factions.bytes, 0, 0) },
    templateFile([
      { id: 1, faction: 1 },
      { id: 2, faction: 9 },
      { id: 3, enemies: [2], friends: [2] },
    ]),
    animationFile({ 0: 0, 146: 148, 148: 146 }),
    textFile('Map.dbc', 'These are not the bytes of a table.'),
  ]);
  await expect(app.tables.locator('[data-level]')).toHaveCount(2);
  const faction = app.tables.getByRole('link', { name: 'Faction 3', exact: true });
  await faction.locator('[data-level=fault]').hover();
  await expect(page.getByRole('tooltip')).toContainText('Duplicate IDs');

  await app.go('#/problems');
  await expect(app.status).toHaveText('3 tables checked. 3 faults, 2 doubtful.');
  await expect(entries(app, 'Faults')).toContainText([
    'Map.dbc Cannot be opened',
    /^Faction Damage.*2 extra bytes/,
    /^Faction Duplicate IDs ID 1 occurs twice/,
  ]);
  await expect(entries(app, 'Doubtful')).toContainText([
    'faction 2 in template 3',
    'Faction has no row for: 9',
  ]);
  await expect(entries(app, 'Usual in stock clients')).toHaveCount(0);
  await page.getByText('Usual in stock clients').click();
  await expect(entries(app, 'Usual in stock clients')).toContainText(['Pose146 146, Pose148 148']);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);
  }

  await entries(app, 'Faults').getByRole('link', { name: 'Show 2 rows' }).click();
  await expect(app.status).toHaveText('2 of 3 rows');
  await app.go('#/problems?q=no row');
  await page.getByRole('link', { name: 'Show the row' }).click();
  await expect(app.selectedRow).toContainText('9 (no row)');

  await app.pick([factionFile([1, 2, 9])]);
  await expect(app.tables.locator('[data-level]')).toHaveCount(1);
});

test('a baseline tells what the mod introduced', async ({ app }) => {
  await app.go('#/compare');
  await app.pick([
    factionFile([1]),
    templateFile([
      { id: 1, faction: 8 },
      { id: 2, faction: 9 },
    ]),
  ]);
  await expect(app.tables).toBeVisible();
  await app.pick([templateFile([{ id: 1, faction: 8 }])], 'Open baseline files');
  await app.go('#/problems');
  await expect(entries(app, 'Introduced')).toContainText([/no row for: 9 /]);
  await expect(entries(app, 'Also in the baseline')).toContainText([/no row for: 8 /]);
});

test("a real server's duplicate IDs and its CreatureType are found", async ({ app }) => {
  needsRealFiles();
  await app.go('#/problems');
  await app.openCorpus('3.3.5-modded');
  await expect(app.status).toContainText('45 tables checked', { timeout: 20_000 });
  await expect(entries(app, 'Faults')).toHaveText([
    /^CreatureType Bad string offsets 3,188 rows/,
    /^GameObjectDisplayInfo Duplicate IDs ID 10929 /,
    /^Item Duplicate IDs 2 IDs/,
    /^Lock Duplicate IDs ID 5036 /,
    /^SkillLineAbility Duplicate IDs 26 IDs/,
    /^AreaTable Invalid text/,
    /^ZoneMusic Invalid text/,
    ...Array.from({ length: 10 }, () => /^CharBaseInfo Missing rows CharStartOutfit has no outfit/),
  ]);
  await entries(app, 'Faults').getByRole('link', { name: 'Show 3,188 rows' }).click();
  await expect(app.status).toHaveText('3,188 of 3,849 rows');
});

test('a Human Hunter is led to the outfits and skills to clone', async ({ app, page }) => {
  needsRealFiles();
  await app.go('#/problems');
  await app.openCorpus('3.3.5', [
    'ChrRaces',
    'ChrClasses',
    'CharStartOutfit',
    'SkillLine',
    'SkillRaceClassInfo',
  ]);
  await app.pick([sharedPath('cases', 'game-limits', 'CharBaseInfo.dbc')]);
  await expect(entries(app, 'Faults')).toContainText(['no outfit for a male or female Human Hunter']);
  await page.getByRole('link', { name: 'Show the outfits to clone' }).click();
  await expect(app.status).toHaveText('14 of 126 rows');
  await page.goBack();
  await entries(app, 'Doubtful').getByRole('link', { name: 'Show the skills to clone' }).click();
  await expect(app.grid).toContainText('Guns');
});

import { writeWdbc } from '../src/formats/write-wdbc';
import { idField, intField } from '../src/formats/stored-fields';
import { corpusFiles, expect, needsRealFiles, test, type App } from './support/app';
import { expectNothingSerious } from './support/axe';
import { factionGroup, lanterns, sampleFile } from './support/fixtures';

const BASELINE = 'Open baseline files';

/** Rows added, removed and changed. */
async function expectCounts({ page }: App, table: string, counts: readonly number[]) {
  const row = page.getByRole('row').filter({ has: page.getByRole('link', { name: table, exact: true }) });
  for (const [place, count] of counts.entries())
    await expect(row.getByRole('cell').nth(place)).toHaveText(String(count));
}

/** The sample's templates, with the lowest bit of Flags flipped in the first and the last one gone. */
function moddedTemplates() {
  const { name, bytes } = sampleFile('FactionTemplate');
  const words = new Int32Array(bytes.slice(20, -1).buffer);
  const rows = Array.from({ length: words.length / 14 - 1 }, (_, row) => [
    ...words.subarray(row * 14, row * 14 + 14),
  ]);
  rows[0][2] ^= 1;
  return { name, bytes: writeWdbc([idField(), ...Array.from({ length: 13 }, () => intField())], rows) };
}

test('a mod is compared from an empty page: overview, diff, filter, export, swap and close', async ({
  app,
  page,
}) => {
  await app.go('#/compare');
  const stock = factionGroup([['Player'], ['Dawn Pact'], ['Dusk Pact']]);
  await app.pick([stock, sampleFile('FactionTemplate'), sampleFile('Faction'), lanterns()], BASELINE);
  await expect(page.getByRole('heading', { name: 'Now open the changed files' })).toBeVisible();
  await app.pick([
    factionGroup([['Player'], ['Dawn League'], ['Dusk Pact'], ['Pirates']]),
    moddedTemplates(),
    lanterns(),
  ]);

  await expect(app.status).toHaveText('2 tables changed, 1 the same');
  await expectCounts(app, 'FactionGroup', [1, 0, 1]);
  await expectCounts(app, 'FactionTemplate', [0, 1, 1]);
  await expect(page.getByText('Only in the baseline')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Changed reactions' })).toHaveAttribute(
    'href',
    '#/factions?mode=changes',
  );
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectNothingSerious(page);
  }

  await app.go('#/compare/factiontemplate');
  await expect(await app.cell(app.row(0), 'Flags')).toHaveText(/^[+−]\w/);
  // Named from the baseline's Faction, which the mod lacks.
  await expect(await app.cell(app.row(0), 'Faction')).toHaveText(/^\D+ \d+$/);
  await expect((await app.cell(app.row(0), 'Faction')).getByRole('link')).toHaveCount(0);
  await expect(app.row(1)).toContainText('Removed');

  await app.go('#/factions/finder?q=Faction:bramblewick');
  await expect(page.getByRole('main').getByRole('note')).toHaveText(
    'The baseline supplies what the open files lack: Faction.',
  );
  await expect(page.getByRole('link', { name: /^Bramblewick/ }).first()).toBeVisible();

  await app.go('#/compare/FactionGroup?sort=-ID&id=2');
  await expect(app.row(0)).toContainText('Pirates');
  await expect(app.selectedRow).toContainText('Dawn Pact → Dawn League');
  await expect(app.record).toContainText('Dawn Pact → Dawn League');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectNothingSerious(page);
  }

  // At 200% zoom the toolbars and the panel leave room for rows.
  await page.setViewportSize({ width: 720, height: 450 });
  expect((await page.getByRole('grid').boundingBox())?.height).toBeGreaterThan(150);
  await page.setViewportSize({ width: 1440, height: 900 });

  await app.filter.fill('pact');
  await expect(app.status).toHaveText('1 of 2 rows');
  await app.filter.blur();
  expect((await app.download('CSV')).toString()).toMatch(
    /^\ufeffChange,ID,Name_lang_old,Name_lang,.*\r\nchanged,2,Dawn Pact,Dawn League,.*\r\n$/,
  );
  await page.getByLabel('Look in').selectOption('new values');
  await expect(page).toHaveURL(/q=pact&in=new/);
  await page.getByRole('button', { name: 'Show all differences' }).click();
  await page.getByRole('button', { name: 'Added 1' }).click();
  await expect(app.status).toHaveText('1 of 2 rows');
  expect(JSON.parse((await app.download('Added and changed rows as JSON')).toString())).toMatchObject([
    { ID: 4 },
  ]);

  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('checkbox', { name: 'Name_lang' }).uncheck();
  await expect(app.status).toHaveText('1 row');
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'All changes' }).click();
  await page.getByRole('button', { name: 'Swap the sides' }).click();
  await expectCounts(app, 'FactionGroup', [0, 1, 1]);
  await page.getByRole('button', { name: 'Close the baseline' }).click();
  await expect(page.getByRole('heading', { name: 'Open a baseline to compare with' })).toBeVisible();
  await expect(page.getByLabel(BASELINE)).toBeAttached();
});

test('real mods and another build compare with 3.3.5', async ({ app, page }) => {
  needsRealFiles();
  const tables = ['FactionTemplate', 'Faction', 'Map', 'CharTitles', 'Lock'];
  await app.go('#/compare');
  await app.pick(corpusFiles('3.3.5', tables), BASELINE);
  await app.pick([...corpusFiles('3.3.5-faction-free', tables), ...corpusFiles('3.3.5-modded', tables)]);
  await expectCounts(app, 'FactionTemplate', [0, 0, 274]);
  await expectCounts(app, 'Faction', [0, 0, 38]);
  await expectCounts(app, 'Map', [1, 0, 0]);
  await expectCounts(app, 'CharTitles', [0, 0, 69]);

  await app.go('#/compare/FactionTemplate?id=11');
  await expect(app.status).toHaveText('274 rows');
  await expect(app.selectedRow).toContainText('Stormwind−Horde+Horde');
  await app.go('#/compare/Lock');
  await expect(page.getByText(/IDs? occurs? more than once/)).toBeVisible();

  await app.pick(corpusFiles('2.4.3-frFR', tables));
  await app.go('#/compare/Faction?id=72');
  await expect(app.record).toContainText('Stormwind → Hurlevent');
  await expect(page.getByText(/Only the baseline has ParentFactionMod_0/)).toBeVisible();
  await page.getByRole('button', { name: 'Leave the text out' }).click();
  await expect(app.record).not.toContainText('Stormwind');
});

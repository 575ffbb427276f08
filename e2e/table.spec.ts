import { parse } from 'csv-parse/sync';
import { writeNarrowShape, writeSpellShape } from '../src/testing/spell-shape';
import { CORE_TABLES, expect, needsRealFiles, onDisk, test } from './support/app';
import { spellFiles } from './support/fixtures';

test('sorting by several columns, by value or name, lives in the URL and the export', async ({
  app,
  page,
}) => {
  await app.openSample();
  // The rows are fetched while the pointer rests here.
  await app.header('Faction').getByText('Faction').hover();
  await expect(page.getByRole('tooltip')).toBeVisible();
  await app.header('Faction').getByText('Faction').click();
  const isAscending = async () => {
    const ids = await app.grid
      .locator('[role=gridcell][aria-colindex="2"] .named > :last-child')
      .allTextContents();
    return ids.length > 20 && ids.every((id, at) => at === 0 || Number(id) >= Number(ids[at - 1]));
  };
  await expect.poll(isAscending).toBe(true);
  await app
    .header('ID')
    .getByText('ID')
    .click({ modifiers: ['Shift'] });
  await app
    .header('ID')
    .getByText('ID')
    .click({ modifiers: ['Shift'] });
  await expect(page).toHaveURL(/sort=Faction,-ID$/);
  await expect(app.header('ID')).toHaveAttribute('aria-sort', 'descending');

  await app.filter.fill('ID<30');
  await expect(app.status).toContainText('of 57 rows');
  const rows = JSON.parse(String(await app.download('JSON'))) as { ID: number; Faction: number }[];
  await expect(app.status).toHaveText(`${rows.length} of 57 rows`);
  expect(rows).toEqual(rows.toSorted((a, b) => a.Faction - b.Faction || b.ID - a.ID));
  const csv = parse<{ ID: string }>(await app.download('CSV'), { bom: true, columns: true });
  expect(csv.map(({ ID }) => Number(ID))).toEqual(rows.map(({ ID }) => ID));

  const menu = await app.openColumnMenu('Faction');
  await menu.getByRole('button', { name: 'Sort by name, descending' }).click();
  await expect(page).toHaveURL(/sort=-Faction:name/);
  const names = () =>
    app.grid.locator('[role=gridcell][aria-colindex="2"] .named > :first-child').allTextContents();
  const descending = (await names()).toSorted((a, b) => b.localeCompare(a));
  await expect.poll(names).toEqual(descending);
});

test('a mistake in the filter is pointed at, and the last good rows stay', async ({ app, page }) => {
  await app.openSample();
  await app.filter.fill('ID=1,2');
  await expect(app.status).toHaveText('2 of 57 rows');
  await app.filter.fill('Factoin=21');
  await expect(page.getByRole('alert').locator('mark')).toHaveText('Factoin');
  await expect(app.status).toHaveText('2 of 57 rows');
  await page.getByRole('button', { name: 'Use Faction' }).click();
  await expect(app.filter).toHaveValue('Faction=21');

  await app.filter.fill('ID=9999');
  await page.getByRole('button', { name: 'Show all rows' }).click();
  await expect(app.status).toHaveText('57 rows');
});

test('a linked row is shown even when the filter would hide it', async ({ app }) => {
  await app.openSample();
  await app.showTable('FactionTemplate', 'q=ID=1,2&id=11');
  await expect(app.status).toHaveText('2 of 57 rows');
  await expect(app.selectedRow).toContainText('Bramblewick');
});

test('a spell reads by name and by value', async ({ app }) => {
  await app.pick(spellFiles());
  await app.showTable('Spell', 'id=133');
  const meanings = {
    Attributes: /Passive/,
    SchoolMask: /Fire/,
    Effect_0: /School damage/,
    Effect_1: /Apply aura/,
    EffectAura_1: /Periodic damage/,
    CastingTimeIndex: /1\.5 s/,
    DurationIndex: /8 s/,
    RangeIndex: /35 yd/,
  };
  for (const [column, meaning] of Object.entries(meanings)) {
    await expect(app.record.locator(`dt:text-is("${column}") + dd.field-value`)).toHaveText(meaning);
  }
});

test('a table of Spell’s size scrolls, sorts and filters with few cells in the page', async ({
  app,
  page,
}) => {
  await app.pick([onDisk({ name: 'Spell.dbc', bytes: writeSpellShape(49_839) })]);
  await expect(app.status).toHaveText('49,839 rows');
  await app.grid.press('Control+End');
  await expect(app.row(49_838)).toBeInViewport();
  await expect(app.header('Difficulty')).toBeInViewport();
  await expect(app.header('ID')).toBeInViewport();
  expect(await app.grid.getByRole('gridcell').count()).toBeLessThan(1000);

  await app.showTable('Spell', 'sort=-Name&column=Name_lang');
  await expect(await app.cell(app.row(0), 'Name_lang')).toHaveText(/^Thornwhirl/);
  await app.filter.pressSequentially('Name:/^amberbloom /');
  await expect(await app.cell(app.row(0), 'Name_lang')).toHaveText(/^Amberbloom /);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('on a 2× screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the last of more rows than a browser can lay out is reached', async ({ app, page }) => {
    await app.pick([onDisk({ name: 'Item.dbc', bytes: writeNarrowShape(700_000) })]);
    await expect(app.status).toHaveText('700,000 rows');
    await app.grid.evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
    await expect(app.row(699_999)).toBeInViewport({ ratio: 0.5 });

    await app.showTable('Item', 'row=350000');
    await expect(app.selectedRow).toHaveAttribute('aria-rowindex', '350002');
    const top = async () => (await app.row(350_000).boundingBox())?.y ?? 0;
    const before = await top();
    await app.grid.hover();
    await page.mouse.wheel(0, 112);
    await expect.poll(top).toBeLessThan(before);
    await expect(app.row(350_000)).toBeInViewport();
  });
});

test.describe('real files', () => {
  needsRealFiles();

  test('template 11 leads to Faction 72, and Back returns to the same place', async ({ app, page }) => {
    await app.openCorpus('3.3.5', CORE_TABLES);
    await expect(app.status).toHaveText('841 rows');
    const guard = app.row(8);
    await expect((await app.cell(guard, 'Flags')).locator('.badge')).toHaveText([
      /call for help/,
      /Search for enemies/,
      'PvP',
    ]);
    await expect(guard.getByRole('link', { name: 'Horde' })).toHaveAttribute(
      'href',
      '#/table/FactionGroup?id=3',
    );

    await guard.getByRole('link', { name: 'Stormwind 72' }).first().hover();
    await expect(page.getByRole('tooltip')).toContainText('Faction ID 72');
    await guard.getByRole('link', { name: 'Stormwind 72' }).first().click();
    await expect(page).toHaveURL(/#\/table\/Faction\?id=72$/);
    await expect(app.selectedRow.getByRole('gridcell').first()).toHaveText('72');
    await expect(app.selectedRow).toBeInViewport();

    await page.goBack();
    await expect(app.selectedRow).toContainText('Stormwind');
    await app.grid.evaluate((grid) => grid.scrollTo(40, 9000));
    await app.row(330).getByRole('link').first().click();
    await expect(page.getByRole('grid', { name: 'Faction', exact: true })).toBeVisible();
    await page.goBack();
    await expect(app.selectedRow).toHaveAttribute('aria-rowindex', '332');
    expect(await app.grid.evaluate((grid) => [grid.scrollLeft, grid.scrollTop])).toEqual([40, 9000]);
  });

  test('each kind of filter gives its count', async ({ app }) => {
    await app.openCorpus('3.3.5', CORE_TABLES);
    const counts = {
      'Faction=72': 5,
      'ID=100..200': 45,
      'ID=1,2,3': 3,
      'Faction:storm': 10,
      'Flags&0x1000': 38,
      'Enemies=72': 2,
      'Flags:guard': 38,
      'Enemies_1=72': 2,
      'EnemyGroup:Horde -EnemyGroup:Alliance': 120,
      'Faction.ReputationIndex>=0': 283,
    };
    for (const [filter, count] of Object.entries(counts)) {
      await app.filter.fill(filter);
      await expect(app.status).toHaveText(`${count} of 841 rows`);
    }
  });

  const SETS = [
    ['0.5.3', /^0\.5\.3/, 'Stormwind'],
    ['1.12-modded', /1\.12/, 'Stormwind'],
    ['2.4.3-frFR', /2\.4\.3/, 'Hurlevent'],
    ['3.3.5-ruRU', /3\.3\.5/, 'Штормград'],
    ['4.3.0', /^4\.3/, 'Stormwind'],
    ['6.2.4', /^6\.2/, 'Stormwind'],
    ['10.1.5', /10\.1/, 'Stormwind'],
  ] as const;
  for (const [set, build, name] of SETS) {
    test(`${set} opens with no setting touched`, async ({ app, page }) => {
      await app.openCorpus(set);
      await expect(app.grid.getByRole('link', { name: `${name} 72` }).first()).toBeVisible();
      await expect(page.getByLabel('Build', { exact: true }).locator('option:checked')).toHaveText(build);
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }
});

test('Back ends a bout of typing: it opens no completions, and the next bout is a step of its own', async ({
  app,
  page,
}) => {
  await app.openSample();
  await app.showTable('FactionTemplate', 'q=ID>1');
  await app.filter.fill('Fla');
  await expect(page.getByRole('listbox', { name: 'Completions' })).toBeVisible();
  await page.goBack();
  await expect(app.filter).toHaveValue('ID>1');
  await expect(app.filter).toHaveAttribute('aria-expanded', 'false');
  await app.filter.fill('ID>2');
  await page.goBack();
  await expect(app.filter).toHaveValue('ID>1');
});

import { idField, intField } from '../src/formats/stored-fields';
import { writeWdbc } from '../src/formats/write-wdbc';
import { writeZip } from '../src/testing/archives/write-zip';
import { corpusFiles, expect, needsRealFiles, sharedPath, test, type NamedBytes } from './support/app';
import { editing } from './support/editing';
import { factionGroup, textFile } from './support/fixtures';

function templates(...rows: [id: number, faction: number][]): NamedBytes {
  const values = rows.map((row) => [...row, 0]);
  return {
    name: 'FactionTemplate.dbc',
    bytes: writeWdbc([idField(), intField(), { ...intField(), count: 12 }], values),
  };
}

const CHANGES = JSON.stringify({
  format: 'dbc-viewer changes',
  version: 1,
  tables: [
    {
      table: 'FactionGroup',
      key: ['ID'],
      changes: [
        { row: { ID: 1 }, column: 'Name_lang_enUS', old: 'Guild', new: 'Order' },
        { row: { ID: 2 }, column: 'Name_lang_enUS', old: 'Guard', new: 'Watch' },
      ],
    },
  ],
});

test('two mods merge with their conflicts settled, as one step that outlasts a reload', async ({
  app,
  page,
}) => {
  const { button } = editing(app);
  await app.go('#/compare');
  await app.pick([factionGroup([['Guild'], ['Guard']]), templates([1, 10])], 'Open baseline files');
  await app.pick([factionGroup([['League'], ['Guard'], ['Ours']])]);
  await page.getByRole('link', { name: 'Merge a mod' }).click();
  await app.pick([factionGroup([['Order'], ['Watch'], ['Theirs']]), templates([1, 20])], 'Bring in files');

  const groups = page.getByRole('region', { name: 'FactionGroup' });
  await expect(app.status.filter({ hasText: '2 conflicts to settle' })).toBeVisible();
  await expect(groups).toContainText(/ID 1.*Guild.*League.*Order/s);
  await expect(button('Apply')).toBeDisabled();
  await groups.getByRole('group', { name: 'ID 1 Name_lang_enUS' }).getByText('Keep open').click();
  await button('Keep both').click();
  await expect(groups).toContainText('Incoming becomes ID 4');
  await button('Apply').click();
  await expect(page).toHaveURL(/#\/compare$/);

  await app.showTable('FactionGroup');
  await expect(page.getByText('Edits kept in this browser')).toBeVisible();
  await page.reload();
  await app.showTable('FactionGroup');
  await expect(app.grid).toContainText(/League.*Watch.*Ours.*Theirs/);
  await app.showTable('FactionTemplate');
  await expect(await app.cell(app.row(0), 'Faction')).toContainText('20');
  await app.go('#/changes');
  await button('Undo').click();
  await expect(page.getByText('Nothing is changed')).toBeVisible();
});

test('a change file applies with a preview, loose or from a zip, and a bad one is named', async ({
  app,
  page,
}) => {
  const { button } = editing(app);
  await app.pick([textFile('changes.json', CHANGES)]);
  await expect(page.getByRole('alert')).toContainText('FactionGroup is not open');
  await app.pick([factionGroup([['Guild'], ['Watch']])]);
  await expect(page.getByRole('region', { name: 'FactionGroup' })).toContainText(
    '1 cell changed, 1 already so',
  );

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'changes.json'));
      window.dispatchEvent(new DragEvent('drop', { dataTransfer, clientX: window.innerWidth - 9 }));
    },
    CHANGES.slice(0, -9),
  );
  await expect(page.getByRole('alert')).toContainText('changes.json: It is not valid JSON');

  const members = [
    textFile('changes.json', CHANGES),
    factionGroup([['Order']], 'server/dbc/FactionGroup.dbc'),
  ];
  await app.pick([
    { name: 'mod.zip', bytes: writeZip(members.map(({ name, bytes }) => ({ path: name, bytes }))) },
  ]);
  await button('Apply it to the earlier tables instead').click();
  await button('Apply').click();
  await expect(page).toHaveURL(/#\/changes$/);
  await app.showTable('FactionGroup');
  await expect(app.grid).toContainText(/Order.*Watch/);
});

test('Patch-A’s outfits are matched by race, class and sex, in Compare and in a merge', async ({
  app,
  page,
}) => {
  needsRealFiles();
  const patch = [sharedPath('corpus/mpq/real/Patch-A.MPQ')];
  const tables = ['CharStartOutfit', 'CharBaseInfo', 'SkillRaceClassInfo', 'ChrRaces', 'ChrClasses'];
  const matchBy = async (scope = page.locator('body')) => {
    for (const column of ['RaceID', 'ClassID', 'SexID']) {
      await scope.getByLabel('Match by columns').first().selectOption(column);
      await expect(page).toHaveURL(new RegExp(column));
    }
  };
  await app.go('#/compare');
  await app.pick(corpusFiles('3.3.5', tables), 'Open baseline files');
  await app.pick(corpusFiles('3.3.5-modded', tables));
  await page.getByRole('link', { name: 'Merge a mod' }).click();
  await app.pick(patch, 'Bring in files');
  const outfits = page.getByRole('region', { name: 'CharStartOutfit' });
  await expect(outfits).toContainText('to settle');
  await matchBy(outfits);
  await expect(outfits).toContainText('96 rows added, 116 cells changed');
  await outfits.getByRole('button', { name: 'Details' }).click();
  await editing(app).button('Apply').click();
  await expect(page).toHaveURL(/#\/compare$/);

  await app.go('#/compare/CharStartOutfit?by=RaceID');
  await page.getByLabel('Match by columns').selectOption('ClassID');
  await expect(page).toHaveURL(/by=RaceID(,|%2C)ClassID/);
  await expect(page.getByRole('group', { name: 'Kind of change' })).toContainText(/Added 96.*Removed 0/);
});

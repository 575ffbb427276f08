import { gzipSync } from 'node:zlib';
import { idField, intField } from '../src/formats/stored-fields';
import { writeWdbc } from '../src/formats/write-wdbc';
import { sampleFiles } from '../src/workspace/sample/sample-files';
import { SERVER_DUMP } from '../src/workspace/sample/server-dump';
import { expect, test } from './support/app';
import { expectSaved } from './support/saved-work';

const file = (name: string, text: string) => ({ name, bytes: Buffer.from(text) });

test('a dump is read, told apart from the server, and comes back without the players', async ({
  app,
  page,
}) => {
  await app.pick([
    { name: 'world.sql.gz', bytes: gzipSync(SERVER_DUMP) },
    file(
      'z-update.sql',
      '-- A buff\nUPDATE creature_template SET minlevel = 80;\nINSERT INTO npc_vendor VALUES (104,500,0),(104,5',
    ),
    file('auth.sql', "INSERT INTO account (id, username) VALUES (1, 'ADMIN');"),
  ]);
  const database = page.getByRole('region', { name: 'Server database' });
  await expect(database).toContainText('AzerothCore · 4 tables from 3 files');
  await expect(database).toContainText('z-update.sql: The file is cut short');
  await expect(database.getByRole('row').nth(1)).toHaveText(/z-update.sql2UPDATE creature_template/);

  await app.showTable('world.npc_vendor');
  await expect(app.status).toHaveText('6 rows');
  await app.grid.getByRole('link', { name: 'Mother Crumb 102' }).first().click();
  await expect(app.record).toContainText('Baker');
  await expect(page.getByRole('note').filter({ hasText: "may differ from the server's" })).toBeVisible();
  await app.filter.fill('subname=NULL npcflag:gossip');
  await expect(app.status).toHaveText('1 of 11 rows');

  await expectSaved(app);
  await page.reload();
  await expect(app.status).toHaveText('1 of 11 rows');
  await expect(app.tables.getByRole('link')).toHaveText([/creature_template/, /item_template/, /npc_vendor/]);
});

test('the server’s rows lie on top, and its rows and items become edits', async ({ app, page }) => {
  const item = writeWdbc(
    [idField(), ...Array.from({ length: 7 }, () => intField())],
    [[500, 0, 5, -1, 0, 0, 0, 0]],
  );
  await app.pick([
    ...sampleFiles(),
    { name: 'Item.dbc', bytes: item },
    file(
      'world.sql',
      `${SERVER_DUMP} REPLACE INTO factiontemplate_dbc VALUES (83,21,0,0,0,0,0,0,0,0,0,0,0,0);`,
    ),
  ]);
  await app.showTable('FactionTemplate', 'q=ID=83');
  await expect(page.getByRole('note').filter({ hasText: 'disagree in 1 row: 83' })).toBeVisible();
  await expect(app.row(0)).toContainText('Bramblewick');
  await page.getByRole('checkbox', { name: 'Server’s rows on top' }).click();
  await expect(app.row(0)).not.toContainText('Bramblewick');
  await page.getByRole('checkbox', { name: 'Server’s rows on top' }).click();
  await expect(app.row(0)).toContainText('Bramblewick');
  const edit = page.getByRole('button', { name: 'Edit', exact: true });
  await edit.click();
  await expect(app.row(0)).not.toContainText('Bramblewick');
  await edit.click();
  await expect(app.row(0)).toContainText('Bramblewick');
  await edit.click();
  await expect(app.row(0)).not.toContainText('Bramblewick');
  await page.getByRole('button', { name: 'Import as edits' }).click();
  await expect(page.getByRole('note').filter({ hasText: 'They agree with the file' })).toBeVisible();
  await expect(app.row(0)).toContainText('Bramblewick');

  await app.go('#/factions?mode=changes');
  await expect(page.getByRole('region', { name: 'Changes' })).toContainText('This affects 1 creature,');

  await app.go('#/problems');
  await page.getByRole('button', { name: 'Add the rows to Item' }).click();
  await expect(page.getByText('red question mark')).toHaveCount(0);
  await app.showTable('Item');
  await expect(app.status).toHaveText('4 rows');
});

test('the faction views go by the sample’s creatures', async ({ app, page }) => {
  await app.openSample();
  await app.go('#/factions?b=1');
  const reaction = page.getByRole('region', { name: 'Reaction' });
  await reaction.getByRole('combobox', { name: 'Who reacts' }).fill('stuffed');
  await page.getByRole('option', { name: /Stuffed Howler/ }).click();
  await expect(reaction).toContainText(/Stuffed Howler creature 107\s*Not attackable\s*Not selectable/);
  await expect(reaction).toContainText('It has template 61, among 2 creatures');
  await page.getByRole('checkbox', { name: 'Only templates in use' }).click();
  await expect(app.status).toContainText('15 × 15');

  await app.go('#/factions/player');
  await page.getByRole('combobox', { name: 'Creature' }).fill('cinderbelly');
  await page.keyboard.press('Enter');
  await expect(reaction).toContainText(/hostile.*Old Cinderbelly creature 108\s*Immune to players/);

  await app.go('#/factions/template/61');
  await page.getByRole('region', { name: 'Creatures' }).getByRole('link', { name: '2 creatures' }).click();
  await expect(app.status).toHaveText('2 of 11 rows');
});

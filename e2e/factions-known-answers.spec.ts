import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { corpusFiles, expect, needsRealFiles, sharedPath, test } from './support/app';
import { FACTION_TABLES, workbench } from './support/workbench';

needsRealFiles();

test('the matrix of 3.3.5: its counts, its hash, and where the cores differ', async ({ app }) => {
  const { box, legend, forth, pick } = workbench(app);
  await app.openCorpus('3.3.5', FACTION_TABLES);
  await app.go('#/factions');
  await expect(app.status).toHaveText('841 × 841 templates');
  await expect(legend).toHaveText(['113,813 hostile', '512,528 neutral', '80,940 friendly']);
  const letters = (await app.download('CSV')).toString().replaceAll(/[^HFN]/g, '');
  const expected = JSON.parse(readFileSync(sharedPath('expected', 'faction-matrix.json'), 'utf8'));
  expect(createHash('sha256').update(letters).digest('hex')).toBe(expected['3.3.5'].documented.sha256);

  await box('Highlight').selectOption('one-way');
  await expect(app.status).toContainText('47,701 one-way pairs');
  const differing = { trinitycore: '739', azerothcore: '955', vmangos: '3,140', cmangos: '770' };
  for (const [core, cells] of Object.entries(differing)) {
    await box('Highlight').selectOption(core);
    await expect(app.status).toContainText(`· ${cells} cells differ under ${core}`);
  }

  await pick('Who reacts', '54');
  await pick('Toward whom', '734');
  await expect(forth).toContainText('EnemyGroup says hostile, but Dark Iron Dwarves is on the Friend list.');
  for (const [pair, usual, reason, core, own] of [
    ['a=54&b=734', 'friendly', 'Friend list', 'cmangos', 'hostile'],
    ['a=1630&b=7', 'hostile', 'Flag 0x2000', 'vmangos', 'neutral'],
    ['a=1606&b=1606', 'hostile', 'template 1606', 'trinitycore', 'friendly'],
  ]) {
    await app.go(`#/factions?rules=documented&${pair}`);
    await expect(forth).toContainText(`Under ${core}: ${own}`);
    await expect(forth).toContainText(`is ${usual} to`);
    await expect(forth).toContainText(reason);
    await box('Rules').selectOption(core);
    await expect(forth).toContainText(`is ${own} to`);
  }
});

test('the finder, a new character and a profile in 3.3.5', async ({ app, page }) => {
  const { box, reaction, rowsOf } = workbench(app);
  await app.openCorpus('3.3.5', FACTION_TABLES);
  await app.go('#/factions/finder');
  for (const [alliance, horde, count] of [
    ['friendly', 'hostile', 115],
    ['hostile', 'friendly', 96],
    ['hostile', 'hostile', 298],
    ['friendly', 'friendly', 106],
  ] as const) {
    await box('Alliance players').selectOption(alliance);
    await box('Horde players').selectOption(horde);
    await expect(app.status).toHaveText(`${count} of 841 templates`);
  }
  await page.getByRole('link', { name: 'Start over' }).click();
  await box('Has reputation').selectOption('yes');
  await expect(app.status).toHaveText('283 of 841 templates');
  await page.getByRole('link', { name: 'Start over' }).click();
  await app.filter.fill('ID=14,634');
  await expect(rowsOf('Matches')).toHaveText([
    /^14Monsterhostilehostile/,
    /^634Monster(neutral|friendly){2}/,
  ]);
  await app.filter.fill('69');
  await expect(page.getByRole('region', { name: 'Both readings' })).toContainText(
    /template ID.*Ratchet.*Faction ID.*Darnassus/,
  );

  await page.getByRole('link', { name: 'New character', exact: true }).click();
  await box('Race').selectOption('Orc');
  await app.filter.fill('1981');
  await page.getByRole('link', { name: 'Warsong Offensive template 1981' }).click();
  await expect(reaction).toContainText('is neutral to a new Orc Warrior.');
  await expect(reaction).toContainText('Reputation: Neutral (0), from slot 1.');
  await expect(reaction).toContainText('friendly to PLAYER, Orc template 2');

  await box('Show').selectOption('Standing by faction');
  for (const faction of ['980', '1097']) {
    await page.getByLabel('Find a faction').fill(faction);
    await box('Rules').selectOption('azerothcore');
    await expect(rowsOf('Standings')).toHaveText([new RegExp(`Faction ${faction}.*no slot fits`)]);
    await box('Rules').selectOption('vmangos');
    await expect(rowsOf('Standings')).toHaveText([/slot 0/]);
  }

  await app.showTable('FactionTemplate', 'id=11');
  await app.record.getByRole('link', { name: 'Profile' }).click();
  await expect(page.getByRole('region', { name: 'What it is' })).toContainText('Alliance Faction 469');
  await expect(page.getByRole('row', { name: /^Orc/ })).toContainText(/hostile.*Hated/);
});

test('a cross-faction mod against 3.3.5', async ({ app, page }) => {
  const { box, legend, forth, rowsOf } = workbench(app);
  await app.openCorpus('3.3.5-faction-free', FACTION_TABLES);
  await app.go('#/factions?mode=changes');
  await app.pick(corpusFiles('3.3.5', FACTION_TABLES), 'Open baseline files');
  await expect(app.status).toContainText('32,948 changed reactions');
  await expect(legend).toHaveText([
    '23,269 hostile to friendly',
    '5,210 hostile to neutral',
    '4,469 neutral to friendly',
    'unchanged',
  ]);
  await expect(page.getByRole('region', { name: 'Changes' })).toContainText('274 changed templates');
  await expect(page.getByRole('button', { name: 'Still hostile', pressed: true })).toBeVisible();
  await box('Search the list').fill('Faction:aldor');
  await expect(rowsOf('Still hostile')).toHaveText(
    Array(7).fill(/The Aldor.*Blood Elf: Reputation: Hostile/),
  );
  await box('Search the list').fill('');
  await expect(rowsOf('Still hostile').nth(10)).toBeVisible();
  await box('Toward').selectOption('Horde: Orc');
  await page.getByLabel('Count a new character’s reputation').uncheck();
  await expect(page.getByRole('button', { name: '298 Still hostile' })).toBeVisible();
  await page.getByRole('button', { name: 'No longer hostile' }).click();
  await rowsOf('No longer hostile').getByRole('link', { name: 'Stormwind template 11', exact: true }).click();
  await expect(forth).toContainText('In the baseline: hostile');
  await expect(forth).toContainText('−Horde');

  await app.openCorpus('3.3.5', ['FactionTemplate']);
  await app.go('#/factions?mode=changes');
  await expect(page.getByText('Reputation changed, but no cell did')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Changes' })).toContainText('Hated (at war) to Friendly');
});

test('capitals by name, kept across the finder and a mistake, under the user’s core', async ({
  app,
  page,
}) => {
  const { box, reaction, announcement, pick } = workbench(app);
  const tab = (name: string) => page.getByRole('link', { name, exact: true });
  await app.openCorpus('3.3.5', FACTION_TABLES);
  await app.go('#/factions?a=97&b=1');
  await expect(reaction).toContainText('They fight: template 97 attacks a new Human by reputation.');
  await expect(reaction).toContainText('All cores agree');
  await box('Rules').selectOption('trinitycore (master)');
  await box('Filter rows').fill('Stormwind');
  await box('Filter columns').fill('Stormwind, Orgrimmar');
  await expect(page.getByText('Read as names: Stormwind, Orgrimmar.')).toBeVisible();
  await page.getByRole('button', { name: 'Pick columns' }).click();
  await page.getByLabel('Name or ID').fill('ironf');
  await page.getByRole('checkbox', { name: 'Ironforge Faction 47' }).check();
  await page.keyboard.press('Escape');
  await expect(box('Filter columns')).toHaveValue('Faction=47,72,76');
  await page.getByRole('button', { name: 'Only Stormwind (5 templates)' }).click();
  await page.getByRole('button', { name: 'Use trinitycore-3.3.5' }).click();
  await expect(app.status).toHaveText(/^5 × /);

  await box('Filter rows').fill('Factoin=72');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByLabel('Group by faction').check();
  await expect(app.status).toHaveText('1 × 3 factions');
  expect((await app.download('CSV as shown')).toString()).toBe(
    '\uFEFFRow reacts to column,Stormwind,Ironforge,Orgrimmar\r\nStormwind,F,F,M\r\n',
  );
  await pick('Jump to', '97');
  await expect(announcement).toContainText('Syndicate (Faction 70) toward');

  await tab('Finder').click();
  await app.filter.fill('Factoin=72');
  await expect(page.getByRole('alert')).toBeVisible();
  await box('Has reputation').selectOption('yes');
  await expect(app.status).toHaveText('283 of 841 templates');
  await tab('Matrix').click();
  await expect(box('Filter rows')).toHaveValue('Faction=72 or ID=97');

  await app.go('#/problems');
  await page.reload();
  await tab('Factions').click();
  await expect(box('Rules')).toHaveValue('trinitycore-3.3.5');
});

test('a template is edited from its explanation, and the matrix and the changes follow', async ({
  app,
  page,
}) => {
  const { reaction, forth, legend, announcement } = workbench(app);
  const editor = reaction.getByRole('group', { name: 'Edit a template' });
  const changed = reaction.getByRole('group', { name: 'Changed reactions' });
  await app.openCorpus('3.3.5', FACTION_TABLES);
  await app.go('#/factions?a=2&b=634');
  await reaction.getByRole('button', { name: 'Edit', exact: true }).click();
  await editor.getByRole('button', { name: 'Template 634' }).click();
  await reaction.getByRole('button', { name: 'Swap the two' }).click();
  await expect(forth).toContainText('template 634is neutral to');
  await editor.getByRole('checkbox', { name: 'Horde' }).first().click();
  await expect(forth).toContainText(/is hostile to.*In the unedited files: neutral.*\+Horde/);
  await expect(announcement).toContainText('(template 2): hostile');
  await expect(changed).toContainText(/Template 634 toward \d+ templates: neutral to hostile/);
  await expect(legend.first()).toHaveText(/^11[34],(?!813)\d+ hostile/);

  await changed.getByRole('link', { name: 'All that your edits changed' }).click();
  await expect(page.getByRole('region', { name: 'Changes' })).toContainText(
    '1 changed template against the unedited files.',
  );
  await page.goBack();
  await editor.getByRole('button', { name: 'Undo' }).click();
  await expect(legend.first()).toHaveText('113,813 hostile');
  await expect(changed).toBeHidden();
});

test('other builds and languages', async ({ app }) => {
  const { forth, painted } = workbench(app);
  for (const [set, name, size] of [
    ['0.5.3', 'Stormwind', '148'],
    ['2.4.3-frFR', 'Hurlevent', '605'],
    ['3.3.5-ruRU', 'Штормград', '841'],
    ['10.1.5', 'Stormwind', '1,729'],
  ]) {
    await app.openCorpus(set, FACTION_TABLES);
    await app.go('#/factions?a=11&b=2');
    await expect(app.status).toHaveText(`${size} × ${size} templates`);
    await expect(forth).toContainText(`${name} template 11is hostile`);
    await painted();
  }
});

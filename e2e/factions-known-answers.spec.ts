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
  const { legend, forth, rowsOf } = workbench(app);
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
  await expect(page.getByRole('button', { name: '298 Still hostile', pressed: true })).toBeVisible();
  await page.getByRole('button', { name: 'No longer hostile' }).click();
  await rowsOf('No longer hostile').getByRole('link', { name: 'Stormwind template 11', exact: true }).click();
  await expect(forth).toContainText('In the baseline: hostile');
  await expect(forth).toContainText('−Horde');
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

import { expect, needsRealFiles, test } from './support/app';

test("a built-in table answers to the servers' words, and to links and settings with guessed names", async ({
  app,
  page,
}) => {
  needsRealFiles();
  const settings = {
    visibility: { Field_1: false },
    pinned: ['ID', 'Field_22'],
    formats: { Field_22: 'hex' },
  };
  const stored = JSON.stringify({ version: 1, data: { tables: { spellshapeshiftform: settings } } });
  await page.evaluate((text) => localStorage.setItem('dbc-viewer.preferences', text), stored);
  await page.reload();
  await app.openCorpus('3.3.5', ['SpellShapeshiftForm']);

  await app.showTable('SpellShapeshiftForm', 'q=Field_22%3D2500&sort=-Field_22');
  await expect(app.status).toContainText('2 of 32');
  await expect(app.header('CombatRoundTime')).toHaveAttribute('aria-sort', 'descending');
  await expect(app.header('CombatRoundTime')).toHaveAttribute('aria-colindex', '2');
  await expect(await app.cell(app.row(0), 'CombatRoundTime')).toHaveText(/^0x0*9C4$/i);
  await expect(app.header('BonusActionBar')).toHaveCount(0);

  await app.filter.fill('flags1&SHAPESHIFT_FLAG_AGILITY_ATTACK_BONUS creatureType=CREATURE_TYPE_BEAST');
  await expect(app.status).toContainText('1 of 32');
  await (await app.cell(app.row(0), 'ID')).click();
  await expect(app.record).toContainText('SHAPESHIFT_FLAG_AGILITY_ATTACK_BONUS');
});

import { expect, test } from './support/app';
import { editing } from './support/editing';

test('a spell is read and reworded, and its talent is moved and given a prerequisite', async ({
  app,
  page,
}) => {
  const { button, switchOn } = editing(app);
  const tooltip = page.getByRole('region', { name: 'Tooltip' });
  await app.openSample();
  await app.showTable('Spell', 'id=101');
  await expect(tooltip).toContainText('16 to 22 Fire damage, and 6 more over 6 sec.');
  await app.record.getByRole('spinbutton', { name: 'Level' }).fill('9');
  await app.record.getByRole('checkbox', { name: 'With Moth Cloud' }).check();
  await expect(tooltip).toContainText('20 to 26 Fire damage, and 6 more over 6 sec. The moths approve.');

  await tooltip.getByRole('link', { name: '6 sec' }).click();
  await expect(app.record.locator('[aria-current]')).toContainText('Duration6 s');
  await page.goBack();
  await tooltip.getByRole('link', { name: '20 to 26' }).click();
  await expect(app.record.locator('[data-field=EffectBasePoints_0][aria-current]')).toBeInViewport();

  await switchOn();
  await button('Raw text').click();
  const raw = app.record
    .locator('.spell-raw')
    .getByRole('textbox', { name: 'Description_lang', exact: true });
  await raw.fill('|cff00ff00<b>${$m1*2}</b>|r $oops');
  await expect(tooltip).toContainText('<b>40</b>');
  await raw.press('Escape');
  await expect(tooltip).toContainText('Flicks a burning wick');
  await raw.fill('|cff00ff00<b>$c</b>|r');
  await raw.press('Enter');
  await expect(button('Undo')).toHaveAttribute('data-tip', /Set Description_lang/);
  await expect(tooltip.getByText('25', { exact: true })).toHaveCSS('color', 'rgb(0, 255, 0)');

  const modifier = app.record.getByRole('list', { name: 'Affected by' }).getByRole('link').first();
  await modifier.hover();
  await expect(page.getByRole('tooltip')).toContainText('Your Wick Flick burns 4% hotter.');
  await modifier.click();
  await expect(app.record.getByRole('list', { name: 'Affects' })).toContainText('Wick Flick (Rank 1)');
  await app.record.getByRole('link', { name: 'Stargazer Lanterns talent, rank 1' }).click();

  const tree = page.getByRole('group', { name: 'Talent tree' });
  const goodOil = tree.getByRole('button', { name: /^Good Oil/ });
  await page.getByRole('group', { name: 'Rank' }).getByRole('button', { name: '3' }).click();
  await expect(tooltip).toContainText('burns 12% hotter');
  await goodOil.press('Shift+ArrowLeft');
  await expect(goodOil).toHaveAccessibleName(/tier 0, column 0/);
  await expect(goodOil).toBeFocused();
  await goodOil.dragTo(tree.locator('[data-cell="3,3"]'));
  await expect(page.getByText('Kettle On: It requires talent 2, which lies below it.')).toBeVisible();
  await button('Undo').click();
  await expect(goodOil).toHaveAccessibleName(/tier 0, column 0/);
  await goodOil.press('ArrowDown');
  await expect(tree.getByRole('button', { name: /^Moth Cloud/ })).toBeFocused();
  await page.getByLabel('Prerequisite', { exact: true }).selectOption('Good Oil 2');
  await expect(page.getByRole('region', { name: 'Talent' })).toContainText('Requires 3 points in Good Oil.');

  const stillAir = tree.getByRole('button', { name: /^Still Air/ });
  await stillAir.press('Shift+ArrowDown');
  await expect(stillAir).toHaveAccessibleName(/tier 3, column 0/);
  await expect(stillAir).toBeFocused();
  await expect(stillAir).not.toHaveAttribute('data-preview');
  await goodOil.hover();
  await expect(page.getByRole('tooltip')).toContainText('burns 4% hotter');

  await app.showTable('Spell', 'id=120');
  await button('Edit').click();
  await expect(app.record.locator('.game-color')).toHaveText('Harmless to wool.');
});

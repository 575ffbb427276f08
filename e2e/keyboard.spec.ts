import type { Page } from '@playwright/test';
import { writeNarrowShape } from '../src/testing/spell-shape';
import { expect, test } from './support/app';
import { expectNothingSerious } from './support/axe';
import { factionGroup } from './support/fixtures';

// There is one clipboard.
test.describe.configure({ mode: 'default' });

async function clipboard(page: Page, type = 'text/plain') {
  const waiting = await page.evaluateHandle((wanted) => {
    const pasted = new Promise<string | undefined>((resolve) => {
      document.addEventListener('paste', (event) => resolve(event.clipboardData?.getData(wanted)), {
        once: true,
      });
    });
    return { pasted };
  }, type);
  await page.keyboard.press('Control+v');
  return waiting.evaluate(({ pasted }) => pasted);
}

test('the grid follows the ARIA pattern', async ({ app, page }) => {
  await app.openSample();
  await app.grid.focus();
  const focusedPlace = () =>
    app.grid.evaluate((grid) => {
      const cell = document.getElementById(grid.getAttribute('aria-activedescendant') ?? '');
      return `${cell?.parentElement?.ariaRowIndex}:${cell?.ariaColIndex}`;
    });
  const steps = [
    ['ArrowDown', '3:1'],
    ['End', '3:14'],
    ['Control+End', '58:14'],
    ['Home', '58:1'],
    ['Control+Home', '2:1'],
    ['PageDown', /^2\d:1$/],
    ['PageUp', '2:1'],
    ['ArrowUp', '1:1'],
    ['Enter', '1:1'],
    ['ArrowRight', '1:2'],
  ] as const;
  for (const [key, place] of steps) {
    await page.keyboard.press(key);
    await expect.poll(focusedPlace).toMatch(typeof place === 'string' ? new RegExp(`^${place}$`) : place);
  }
  await expect(app.header('ID')).toHaveAttribute('aria-sort', 'ascending');

  await page.keyboard.press('Alt+ArrowDown');
  await expect(page.getByRole('dialog', { name: 'Faction column' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(app.grid).toBeFocused();

  await expect(app.grid).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.press('ArrowDown');
  await expect(app.grid.locator('.focused').getByRole('link')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('grid', { name: 'Faction', exact: true })).toBeFocused();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
});

test('menus work by keyboard, and give the focus back', async ({ app, page }) => {
  await app.openSample();
  const button = page.getByRole('button', { name: 'Export', exact: true });
  await button.press('Enter');
  await expect(page.getByRole('menu')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'CSV', exact: true })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
  await button.press('Enter');
  await expect(page.getByRole('menu')).toBeFocused();
  await expectNothingSerious(page);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(button).toBeFocused();
  await button.click();
  await expect(page.getByRole('menu')).toBeVisible();
  await button.click();
  await expect(page.getByRole('menu')).toBeHidden();

  const options = page.getByRole('button', { name: 'File options' });
  await options.press('Enter');
  await expect(page.locator('[role=dialog]:focus-within')).toBeVisible();
  await page.getByRole('button', { name: 'Close this table' }).press('Tab');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(options).toBeFocused();
});

test('a range pastes as it was, and a row copies as JSON, SQL or a link', async ({ app, page }) => {
  await app.pick([factionGroup([['+10 Strength'], ['007'], ['Two  spaces\nand a line']])]);
  await app.row(0).getByText('Group0').click();
  await app
    .row(1)
    .getByText('007')
    .click({ modifiers: ['Shift'] });
  await page.keyboard.press('Control+c');
  await expect(page.getByText('Copied 4 cells.')).toBeVisible();
  expect((await clipboard(page))?.trim().split(/\r?\n/)).toEqual(['Group0\t+10 Strength', 'Group1\t007']);
  expect(await clipboard(page, 'text/html')).toContain('mso-number-format');

  const forms = {
    'Copy row as JSON': /"Name_lang": "007"/,
    'Copy row as SQL': /^INSERT INTO .*'007'/s,
    'Copy link to row': /^http.*#\/table\/FactionGroup\?id=2$/,
  };
  for (const [item, content] of Object.entries(forms)) {
    await app.record.getByRole('button', { name: 'Copy row' }).click();
    await page.getByRole('menuitem', { name: item }).click();
    await expect.poll(() => clipboard(page)).toMatch(content);
  }

  await app.row(2).getByText('spaces').click();
  await page.keyboard.press('Control+c');
  await expect.poll(() => clipboard(page, 'text/html')).toMatch(/mso-spacerun.*mso-data-placement/s);
});

test('a range far larger than the screen is copied whole', async ({ app, page }) => {
  await app.pick([{ name: 'Item.dbc', bytes: writeNarrowShape(20_000) }]);
  await expect(app.row(0)).toBeVisible();
  await app.grid.press('Control+Shift+ArrowDown');
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Control+c');
  await expect(page.getByText('Copied 40,000 cells.')).toBeVisible();
  expect((await clipboard(page))?.trim().split('\n')).toHaveLength(20_000);
  expect((await clipboard(page, 'text/html'))?.match(/<td>/g)).toHaveLength(40_000);
});

import { expect, type App } from './app';

/** The controls of editing. */
export function editing(app: App) {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => app.record.getByRole('textbox', { name, exact: true });
  return {
    button,
    field,
    dialog: page.getByRole('dialog'),
    changedCells: app.grid.locator('[aria-description=changed]'),
    /** The editor over a cell of the grid. */
    cellBox: page.locator('.cell-editor').getByRole('textbox').first(),
    switchOn: async () => {
      await button('Edit').click();
      await expect(button('Edit')).toHaveAttribute('aria-pressed', 'true');
      await expect(button('Add row')).toBeVisible();
    },
    /** Types into a field of the record, and waits until it is the newest undo step. */
    set: async (name: string, text: string) => {
      await field(name).fill(text);
      await field(name).press('Enter');
      await expect(button('Undo')).toHaveAttribute('data-tip', new RegExp(`Set ${name} in`));
    },
    /** Clones the selected row, and waits for the clone's record. */
    clone: async (newId: number) => {
      await button('Clone row').click();
      await expect(field('ID')).toHaveValue(String(newId));
    },
    paste: async (text: string) => {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+v');
    },
  };
}

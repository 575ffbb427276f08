import { expect, type App } from './app';

export const FACTION_TABLES = ['FactionTemplate', 'Faction', 'FactionGroup', 'ChrRaces', 'ChrClasses'];

/** The parts of the faction views. */
export function workbench({ page }: App) {
  const canvas = page.getByRole('application', { name: 'Faction matrix' });
  const reaction = page.getByRole('region', { name: 'Reaction' });
  const box = (name: string) => page.getByRole('combobox', { name, exact: true });
  return {
    canvas,
    reaction,
    box,
    forth: reaction.getByRole('group', { name: 'Row toward column' }),
    back: reaction.getByRole('group', { name: 'Column toward row' }),
    legend: page.getByRole('list', { name: 'Legend' }).getByRole('listitem'),
    announcement: page.locator('.matrix-stage [aria-live]'),
    rowsOf: (table: string) =>
      page.getByRole('table', { name: table }).getByRole('rowgroup').getByRole('row'),
    painted: () => expect(canvas).toHaveAttribute('data-painted', 'true'),
    pick: async (name: string, text: string) => {
      await box(name).fill(text);
      await box(name).press('Enter');
      await expect(box(name)).not.toHaveValue(text);
    },
  };
}

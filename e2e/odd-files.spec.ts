import { readdirSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, needsRealFiles, sharedPath, test, type App } from './support/app';

needsRealFiles();

async function open(app: App, oddity: string) {
  const folder = sharedPath('odd-files', oddity);
  await app.pick(readdirSync(folder).map((file) => `${folder}/${file}`));
}

/** Each file replaces the one before it, so what is checked must differ from case to case. */
const CASES: [oddity: string, rows: string, shown: RegExp, notice?: RegExp][] = [
  ['duplicate-id', '3 rows', /Alliance/, /ID 1 occurs twice/],
  ['mid-string-offset', '1 row', /(?<!All)iance/],
  ['offset-past-block', '2 rows', /bad offset \d+.*Horde/, /bad string offset/],
  ['no-leading-zero', '2 rows', /Alliance.*Horde/, /string block/],
  ['russian-slot-only', '1 row', /Орда/],
  ['unterminated-string', '2 rows', /HordeHorde$/],
  ['cut-in-strings', '2 rows', /Alliance/, /196.*190|190.*196/],
  ['cut-in-records', '1 row', /1/, /196.*146|146.*196/],
  ['trailing-bytes', '2 rows', /Horde/, /64 (extra )?bytes/],
  ['header-claims-billions', '1 row', /1/, /header/],
  ['renamed', '2 rows', /MaskID.*Alliance/],
];

test('damaged and edited files show all that can be read, and say why', async ({ app, page }) => {
  for (const [oddity, rows, shown, notice] of CASES) {
    await test.step(oddity, async () => {
      await open(app, oddity);
      await expect(app.status).toHaveText(rows);
      await expect(app.grid).toContainText(shown);
      if (notice)
        await expect(page.getByRole('main').getByRole('note').filter({ hasText: notice })).toBeVisible();
    });
  }
});

test('text in an old code page reads right once it is chosen', async ({ app, page }) => {
  await open(app, 'windows-1252');
  await expect(page.getByText('invalid UTF-8')).toBeVisible();
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await expect(app.grid).toContainText('Déjà vu');
});

test('an ID with its high bit set is reached by URL and by filter', async ({ app }) => {
  await open(app, 'id-high-bit');
  await app.showTable('FactionGroup', 'id=2147483649');
  await expect(app.selectedRow).toContainText('2147483649');
  const margins = await (
    await app.cell(app.selectedRow, 'ID')
  ).evaluate((cell) => {
    const digits = document.createRange();
    digits.selectNodeContents(cell);
    return cell.clientWidth - digits.getBoundingClientRect().width;
  });
  expect(margins, 'every digit fits between the paddings').toBeGreaterThanOrEqual(16);
  await app.filter.fill('ID=2147483649');
  await expect(app.status).toHaveText('1 of 2 rows');
});

test('an extra column and a file of another build are pointed out', async ({ app, page }) => {
  await app.openCorpus('3.3.5', ['Faction', 'AnimationData', 'Map']);
  await open(app, 'extra-column');
  await app.showTable('FactionTemplate');
  await expect(app.grid).toHaveAttribute('aria-colcount', '15');
  await expect(page.getByText('This layout is a guess')).toBeVisible();

  await open(app, 'vanilla-layout');
  await app.tables.getByRole('link', { name: /FactionGroup.*other build/ }).click();
  await expect(app.grid).toContainText('Horde');
  await expect(page.getByText('This file is of another build')).toBeVisible();
});

test('text survives JSON, and is no formula in CSV', async ({ app }) => {
  await open(app, 'text-stays-text');
  const names = (JSON.parse(String(await app.download('JSON'))) as { Name_lang: string }[]).map(
    (row) => row.Name_lang,
  );
  expect(names).toHaveLength(3);
  for (const [position, name] of names.entries()) await expect(app.row(position)).toContainText(name);
  const cells = parse(await app.download('CSV'), { bom: true }).flat();
  expect(names.filter((name) => /^[=+@]/.test(name))).not.toEqual([]);
  expect(cells.filter((cell) => /^[=+@]/.test(cell))).toEqual([]);
});

test('lookalikes are refused by name and cause', async ({ app, page }) => {
  await open(app, 'can-bus');
  await open(app, 'lfs-pointer');
  await expect(page.getByRole('alert')).toHaveText([
    /vehicle\.dbc.*CAN bus/,
    /Spell\.dbc.*Git LFS pointer.*real file/,
  ]);
});

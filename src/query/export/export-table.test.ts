import { expect, test } from 'vitest';
import { asStock, allRows, madeTable } from '../../testing/exports/made-tables';
import { NO_LINKS } from '../table';
import { UNWATCHED } from '../../common/task';
import { exportTable } from './export-table';
import { offeredForms } from './forms';

const count = 20_000;
const long = madeTable(
  'ID Text:string',
  Array.from({ length: count }, (_, id) => [id, `Ряд ${id} `.repeat(20)]),
);
const offered = (table) => offeredForms(table).map((form) => form.name);

test('the menu offers AzerothCore only for its tables, and SQL only up to the column limit', () => {
  const always = [
    'CSV',
    'CSV with names',
    'JSON',
    'CSV for wow.tools',
    'CSV for WDBX Editor',
    'WDBX CSV with a decimal comma',
  ];
  const sql = ['SQL for MySQL', 'SQL for SQLite'];
  expect(offered(madeTable('ID', []))).toEqual([...always, ...sql]);
  expect(offered(madeTable('ID', [], asStock('Item')))).toEqual([...always, ...sql, 'SQL for AzerothCore']);
  expect(offered(madeTable('Cell[4096]', []))).toEqual(always);
});

test('a form that is not offered is refused with both numbers', async () => {
  await expect(
    exportTable(madeTable('Cell[2001]', []), new Uint32Array(), 'sql-sqlite', NO_LINKS, UNWATCHED),
  ).rejects.toThrow(
    'Odd cannot be exported as SQL for SQLite: it has 2001 columns, and the database has room for 2000.',
  );
});

test('a large export comes out whole, with rising progress', async () => {
  const fractions = [];
  const task = { checkpoint: async (fraction) => void fractions.push(fraction) };
  const { fileName, blob } = await exportTable(long, allRows(long), 'json', NO_LINKS, task);
  const rows = JSON.parse(await blob.text());
  expect([fileName, blob.type]).toEqual(['Odd.json', 'application/json']);
  expect(rows.map((row) => row.ID)).toEqual([...allRows(long)]);
  expect(fractions.length).toBeGreaterThan(20);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeCloseTo(1, 1);
});

test('cancelling stops it', async () => {
  const task = {
    checkpoint: (fraction) => (fraction > 0.5 ? Promise.reject(new Error('Cancelled.')) : Promise.resolve()),
  };
  await expect(exportTable(long, allRows(long), 'csv', NO_LINKS, task)).rejects.toThrow('Cancelled.');
});

import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { asStock, exportedText, madeTable } from '../../testing/exports/made-tables';
import { NO_LINKS } from '../table';
import { UNWATCHED } from '../../common/task';
import { exportZip } from './export-zip';

const named = (table, rows = [[1, 'Один']], options = {}) =>
  madeTable('ID Text:string', rows, { table, ...options });
const large = named(
  'Large',
  Array.from({ length: 30_000 }, (_, id) => [id, `Row ${id * 7919}`]),
);

async function* each(...items) {
  for (const item of items)
    yield typeof item === 'string' ? { leftOut: item } : { table: item, links: NO_LINKS };
}

async function unzipped({ blob }) {
  const files = unzipSync(new Uint8Array(await blob.arrayBuffer()));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

test('each table is the file that it would be alone', async () => {
  const empty = named('Пусто', []);
  const zip = await exportZip(each(large, empty), 'json', UNWATCHED);
  expect(zip.fileName).toBe('tables-json.zip');
  expect(await unzipped(zip)).toEqual({
    'Large.json': await exportedText(large, 'json'),
    'Пусто.json': await exportedText(empty, 'json'),
  });
});

test('names stay apart and inside the folder', async () => {
  const zip = await exportZip(each(named('Item'), named('item'), named('../Up')), 'csv', UNWATCHED);
  expect(Object.keys(await unzipped(zip))).toEqual(['Item.csv', 'item_2.csv', '_._Up.csv']);
});

test('tables that are left out are listed with the reason', async () => {
  const served = named('Item', undefined, asStock('Item'));
  const files = await unzipped(
    await exportZip(each(served, named('Own'), 'Lock is damaged.'), 'sql-azerothcore', UNWATCHED),
  );
  expect(Object.keys(files)).toEqual(['Item.azerothcore.sql', 'Left out.txt']);
  expect(files['Left out.txt']).toMatch(
    /^Own cannot be exported as SQL for AzerothCore: .+\nLock is damaged\.\n$/,
  );
});

test('progress spans the tables, and cancelling asks for no further one', async () => {
  const asked = [];
  async function* tables() {
    for (const turn of [1, 2, 3, 4]) {
      asked.push(turn);
      yield { table: large, links: NO_LINKS };
    }
  }
  const task = {
    checkpoint: (fraction) => (fraction > 0.3 ? Promise.reject(new Error('Cancelled.')) : Promise.resolve()),
  };
  await expect(exportZip(tables(), 'csv', task, 4)).rejects.toThrow('Cancelled.');
  expect(asked).toEqual([1, 2]);
});

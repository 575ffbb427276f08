import { expect, test } from 'vitest';
import { AWKWARD_TEXTS, exportedText, madeTable } from '../../testing/exports/made-tables';

const read = async (...args) => JSON.parse(await exportedText(args[0], 'json', args[1]));

test('arrays are arrays, a localized string is one text, and 64-bit integers are strings', async () => {
  const table = madeTable('ID One[1] Pair[2]:i64 Name_lang', [
    [1, [4], [2n ** 63n - 1n, 1], ['', '', 'Un'], 0],
    [2, [-5], [-1n, 0], ['', '', 'Deux'], 0],
  ]);
  expect(await read(table, Uint32Array.of(1, 0))).toEqual([
    { ID: 2, One: [-5], Pair: ['-1', '0'], Name_lang: 'Deux' },
    { ID: 1, One: [4], Pair: ['9223372036854775807', '1'], Name_lang: 'Un' },
  ]);
});

test('floats are shortest, and those that JSON lacks are strings', async () => {
  const table = madeTable('Value[6]:float', [[[0.1, -0, 1e-45, NaN, Infinity, -Infinity]]]);
  expect(await read(table)).toEqual([{ Value: [0.1, -0, 1e-45, 'NaN', 'Infinity', '-Infinity'] }]);
});

test('text is exact, and a bad offset is null', async () => {
  const table = madeTable(
    'Text:string',
    [...AWKWARD_TEXTS, 99_999].map((text) => [text]),
  );
  expect((await read(table)).map((row) => row.Text)).toEqual([...AWKWARD_TEXTS, null]);
});

test('two fields of one name both survive', async () => {
  const [field] = madeTable('Twin', []).schema.fields;
  expect(await read(madeTable([field, field], [[1, 2]]))).toEqual([{ Twin: 1, Twin_2: 2 }]);
});

test('an empty table is an empty array', async () => {
  expect(await read(madeTable('ID', []))).toEqual([]);
});

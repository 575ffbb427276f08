import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { allRows, AWKWARD_TEXTS, madeTable } from '../../testing/exports/made-tables';
import { NO_LINKS } from '../table';
import { UNWATCHED } from '../../common/task';
import { rangeForClipboard, rowAsJson, rowAsSql } from './clipboard';

function copy(table, options = {}, task = UNWATCHED) {
  const all = { withHeader: false, names: false, ...options };
  return rangeForClipboard(table, allRows(table), table.columns, all, NO_LINKS, task);
}

/** Each HTML cell's content, in quotes where it is marked as text. */
function htmlCells(html) {
  return [...html.matchAll(/<td([^>]*)>(.*?)<\/td>/gs)].map(([, attributes, content]) => {
    const text = content
      .replace(/<br[^>]*>/g, '\n')
      .replace(/<\/?span[^>]*>/g, '')
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    return attributes.includes('mso-number-format:"\\@"') ? `"${text}"` : text;
  });
}

test('the text reads back exactly as tab-separated values', async () => {
  const { text } = await copy(
    madeTable(
      'ID Text:string',
      AWKWARD_TEXTS.map((cell, id) => [id, cell]),
    ),
    { withHeader: true },
  );
  expect(parse(text, { delimiter: '\t' })).toEqual([
    ['ID', 'Text'],
    ...AWKWARD_TEXTS.map((cell, id) => [`${id}`, cell]),
  ]);
});

test('the HTML marks text and 64-bit integers as text, and leaves numbers numbers', async () => {
  const texts = ['+10 Strength', '007', '1-2', 'a\tb\r\n  c', '<img src=x onerror="f()">&amp;'];
  const { html } = await copy(
    madeTable('Base Scale[2]:float Big:i64 Text[5]:string', [[-5, [1.5, NaN], 2n ** 62n, texts]]),
  );
  const marked = ['NaN', '4611686018427387904', ...texts].map((text) => `"${text.replace('\r', '')}"`);
  expect(htmlCells(html)).toEqual(['-5', '1.5', ...marked]);
  expect(html).toContain('x:num="1.5"');
  expect(html).not.toContain('<img');
});

test('a single cell is bare, and plain integers need no HTML', async () => {
  expect((await copy(madeTable('Text:string', [['say "hi"\n']]))).text).toBe('say "hi"\n');
  expect(
    await copy(
      madeTable('ID Base', [
        [1, -2],
        [3, 4],
      ]),
    ),
  ).toEqual({ text: '1\t-2\n3\t4' });
});

test('names replace the values that have one', async () => {
  const meanings = { Kind: { reading: { kind: 'enum', values: new Map([[1, { name: '1-2' }]]) } } };
  const table = madeTable('Kind', [[1], [7]], { meanings });
  const { text, html } = await copy(table, { names: true });
  expect([text, htmlCells(html)]).toEqual(['1-2\n7', ['"1-2"', '7']]);
  expect((await copy(table)).text).toBe('1\n7');
});

test('a long range is whole, and can be cancelled', async () => {
  const table = madeTable(
    'ID Text:string',
    Array.from({ length: 30_000 }, (_, id) => [id, `00${id}`]),
  );
  const { text, html } = await copy(table);
  expect(text.split('\n')).toHaveLength(30_000);
  expect(htmlCells(html).slice(-2)).toEqual(['29999', '"0029999"']);
  const task = {
    checkpoint: (fraction) => (fraction > 0.5 ? Promise.reject(new Error('Cancelled.')) : Promise.resolve()),
  };
  await expect(copy(table, {}, task)).rejects.toThrow('Cancelled.');
});

test('one row as JSON and as SQL', () => {
  const table = madeTable('ID Pair[2] Text:string', [[1], [2, [3, -4], "It's\\"]]);
  expect(rowAsJson(table, 1)).toBe(`{\n  "ID": 2,\n  "Pair": [3, -4],\n  "Text": "It's\\\\"\n}`);
  expect(rowAsSql(table, 1)).toBe(
    "INSERT INTO `Odd` (`ID`, `Pair_0`, `Pair_1`, `Text`) VALUES (2, 3, -4, 'It''s\\\\');",
  );
});

test('a column that is shown in hex is copied so, as text', async () => {
  const { text, html } = await copy(
    madeTable('ID Mask', [
      [16, -1],
      [17, 255],
    ]),
    { hexColumns: [1] },
  );
  expect(text).toBe('16\t0xFFFFFFFF\n17\t0xFF');
  expect(htmlCells(html)).toEqual(['16', '"0xFFFFFFFF"', '17', '"0xFF"']);
});

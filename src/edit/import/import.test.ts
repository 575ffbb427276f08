import { describe, expect, test } from 'vitest';
import { EditedForTest } from '../../testing/editing';
import { AWKWARD_TEXTS, exportedText, madeTable } from '../../testing/exports/made-tables';
import { importInto } from '../../testing/importing';
import { openSheets } from './open-sheet';

const COLUMNS = 'ID Pair[2] X:float Note:string';
const things = () =>
  madeTable(COLUMNS, [
    [1, [2, 3], 1.5, 'one'],
    [2, [0, 0], 8840.5625, 'two\r\nlines, é'],
  ]);

async function imported(file, options, table = things()) {
  const subject = new EditedForTest(table);
  let result;
  const isChanged = await subject.edit(async (editor) => (result = await importInto(editor, file, options)));
  return { ...result, isChanged, values: (name) => subject.values(name) };
}

const utf16 = (text) => new Uint8Array(Buffer.from(`\ufeff${text}`, 'utf16le'));

test.each([
  ['clean', 'ID,Pair_0,X,Note\n1,1234,0.25,+5 Luck\n9,-1,2,new\n'],
  [
    'German, with a title',
    "Meine Tabelle;;;\r\n;;;\r\nid;PAIR_0;x;note;\r\n1;1.234;0,25;'+5 Luck;\r\n;;;\r\n9;-1;2,00;new\r\n",
  ],
  ['Unicode text', utf16('ID\tPair[0]\tX\tNote\r\n1\t1,234\t2.5E-01\t+5 Luck\r\n9\t\u22121\t2\tnew')],
  ['old Mac, spaced', '\ufeffID, Note, Pair_0, X\r1, "+5 Luck", 1234, .25\r9, new, 0xFFFFFFFF, 2\r'],
  ['spaced, but not before quotes', 'ID, Pair_0, X, Note\n1, 1234, 0.25,"+5 Luck"\n9, -1, 2, new'],
  ['joined', 'sep=|\nID|Pair_0|X|Note\n1|1234.0|0.25|"+5 Luck"\r\nID|Pair_0|X|Note\r\n9|-1|2|new'],
  [
    'JSON',
    '[\n {"ID": 1, "Pair": [1234], "X": 0.25, "Note": "+5 Luck"},\n {"id": "9", "Pair_0": -1, "x": 2, "note": "new"}]',
  ],
])('a file that is %s gives the same rows', async (_, file) => {
  const { values, absentRows } = await imported(file);
  expect(['ID', 'Pair_0', 'Pair_1', 'X'].map((name) => values(name).join())).toEqual([
    '1,2,9',
    '1234,0,-1',
    '3,0,0',
    '0.25,8840.5625,2',
  ]);
  expect(values('Note')).toEqual(['+5 Luck', 'two\r\nlines, é', 'new']);
  expect(absentRows).toEqual([1]);
});

test.each(['csv', 'json', 'csv-wowtools'])(
  '%s carries awkward text into an empty table, across pieces',
  async (form) => {
    const texts = Array.from({ length: 12_000 }, (_, at) => AWKWARD_TEXTS[at % AWKWARD_TEXTS.length]);
    const file = await exportedText(
      madeTable(
        'ID Note:string',
        texts.map((text, at) => [at, text]),
      ),
      form,
    );
    expect(file.length).toBeGreaterThan(2 ** 18);
    expect((await imported(file, {}, madeTable('ID Note:string', []))).values('Note')).toEqual(texts);
  },
);

test.each([
  ['ID,Note,X\n1,"a\nb",1\n2,c,wide', /^Line 4, column 3 \(X\): "wide" is not a number/],
  ['ID,Pair_0\n1,4294967296', /^Line 2, column 2 \(Pair_0\): .* does not fit/],
  ['ID,Pair_0\n1,1.5', /whole numbers/],
  ['ID,Pair_0\n1,1.68E+07', /lost digits/],
  ['ID,X\nTotal,3', /^Line 2, column 1 \(ID\)/],
  ['ID,X\n2147483648,3', /^Line 2: The game cannot look up/],
  ['ID,X\n1,1,5', /^Line 2: It has 3 cells, and the header has 2/],
  ['ID,Pair_0,X\n1,2', /^Line 2, column 3 \(X\): .*cut short/],
  ['ID,Note\n1,"open\n2,b', /^Line 2 has a quote/],
  ['ID,Note\n1,#NAME?', /spreadsheet's error/],
  ['ID,X,x\n1,1,2', /both stand for X/],
  ['ID,X\n', /no rows/],
  ['[{"ID":1},\n{"ID":2,"X":"far"}]', /^Line 2, X: /],
  ['[{"ID":1},\n{"ID":2}', /cut short/],
  ['{"rows":[{"ID":1}]}', /array of objects/],
  ['PK\x03\x04', /workbook/],
])('%j is refused', async (file, message) => {
  await expect(imported(file)).rejects.toThrow(message);
});

test('a file past the limit is refused unread', async () => {
  await expect(openSheets({ size: 2 ** 29 + 1 }, {})).rejects.toThrow(/512 MiB/);
});

test.each([
  ['ID;X\n1;2,500', /^Line 2, column 2 \(X\): 2,500 can mean 2.5 or 2500/, 'X', ['2.5', '2500']],
  ['ID,X\n2,0.5\n1,"2,500"', /can mean/, 'X', ['2.5', '2500']],
  ['ID,X\n1,', /It is empty/, 'X', ['1.5', '0']],
  ['ID,X\n1,4\n1,4\n1,5', /Lines 2 and 4/, 'X', ['5', '4']],
  ['ID,X,Notes\n1,4,mine', /no column named Notes. The nearest name is Note/, 'X', ['4']],
  ['X\n4', /no ID column/, 'X', ['1.5', '4']],
  [Buffer.from('ID,Note\n1,caf\xe9', 'latin1'), /^Line 2 is not UTF-8/, 'Note', ['café', 'cafй']],
])('%j asks, and each answer settles it', async (file, message, column, firstValues) => {
  const question = await imported(file).catch((error) => error);
  expect(question.message).toMatch(message);
  for (const [at, value] of firstValues.entries())
    expect((await imported(file, question.answers[at].options)).values(column)[0]).toBe(value);
});

test('what other programs lose is no change, unless the user says so', async () => {
  const file = 'ID,X,Note\n2,8840.563,"twolines, é"';
  expect(await imported(file)).toMatchObject({ isChanged: false, losses: { digits: 1, 'line breaks': 1 } });
  expect((await imported('ID,Note\n2,"two\r\nlines, ?"')).losses).toEqual({ letters: 1 });
  expect((await imported(file, { takesLosses: true })).values('Note')[1]).toBe('twolines, é');
  expect((await imported('ID,X\n2,8840.6')).values('X')[1]).toBe('8840.6');
});

test("elements count from 1 in WDBX Editor's names, and a header that could be either says so", async () => {
  expect((await imported('ID,Pair_1,Pair_2\n1,8,9')).values('Pair_0')[0]).toBe('8');
  const { values, doubt } = await imported('ID,Pair_1\n1,8');
  expect([values('Pair_1')[0], doubt.message]).toEqual(['8', expect.stringContaining('name of Pair_0')]);
  expect((await imported('ID,Pair_1\n1,8', doubt.answers[0].options)).values('Pair_0')[0]).toBe('8');
});

describe('rows', () => {
  test('that are absent go only by choice', async () => {
    expect((await imported('ID\n2', { removesAbsentRows: true })).values('ID')).toEqual(['2']);
  });

  test('of one ID go to the row that they are most like, or else the one that the game reads', async () => {
    const twins = () =>
      madeTable('ID A B', [
        [5, 1, 1],
        [5, 2, 2],
      ]);
    expect((await imported('ID,A,B\n5,2,2\n5,1,1', {}, twins())).isChanged).toBe(false);
    expect((await imported('ID,A,B\n5,1,9', {}, twins())).values('B')).toEqual(['9', '2']);
    expect((await imported('ID,B\n5,9', {}, twins())).values('B')).toEqual(['1', '9']);
  });

  test('without IDs go by number or in order, and a part of them asks', async () => {
    const pairs = () =>
      madeTable('A B', [
        [1, 1],
        [1, 2],
        [2, 1],
      ]);
    expect((await imported('#,B\n2,7', {}, pairs())).values('B')).toEqual(['1', '2', '7']);
    expect((await imported('B\n4\n5\n6', {}, pairs())).values('B')).toEqual(['4', '5', '6']);
    await expect(imported('A,B\n2,1\n3,3', {}, pairs())).rejects.toThrow(/2 rows for the table's 3/);
    expect((await imported('A,B\n2,1\n3,3', { linesWithoutId: 'new' }, pairs())).values('A')).toEqual([
      '1',
      '1',
      '2',
      '3',
    ]);
  });
});

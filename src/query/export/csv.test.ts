import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AWKWARD_TEXTS, exportedText, madeTable } from '../../testing/exports/made-tables';

const FLAGS = { reading: { kind: 'flags', flags: [{ bit: 0, name: 'Shiny' }] } };
const read = async (...args) => parse(await exportedText(...args), { bom: true, skip_empty_lines: true });

describe('CSV', () => {
  test('holds the given rows in their order, with a BOM and CRLF', async () => {
    const table = madeTable('ID Enemies[2] Name_lang', [
      [1, [5, 6], ['', '', 'Un'], 0],
      [2, [7, 8], ['', '', 'Deux'], 0],
      [3, [9, -1], ['', '', 'Trois'], 0],
    ]);
    expect(await exportedText(table, 'csv', Uint32Array.of(2, 0))).toBe(
      '\ufeffID,Enemies_0,Enemies_1,Name_lang\r\n3,9,-1,Trois\r\n1,5,6,Un\r\n',
    );
  });

  test('keeps numbers exact, and never guards a negative one', async () => {
    const rows = [[2 ** 31 + 1, -5, -0.1, -(2n ** 63n), 2 ** 31]];
    const table = madeTable('ID Base Scale:float Big:i64 Flags', rows, { meanings: { Flags: FLAGS } });
    expect((await read(table, 'csv'))[1]).toEqual([
      '2147483649',
      '-5',
      '-0.1',
      '-9223372036854775808',
      '2147483648',
    ]);
  });

  test.each(['+10 Strength', '=1+1', '-5', '@here', '\t=1', '\r=1', '  =1'])(
    'guards the text %j',
    async (text) => {
      expect((await read(madeTable('Text:string', [[text]]), 'csv'))[1]).toEqual([`'${text}`]);
    },
  );

  test('keeps a row whose only cell is empty', async () => {
    expect(await read(madeTable('Text:string', [[''], ['a-b']]), 'csv')).toEqual([['Text'], [''], ['a-b']]);
  });

  test('gives an empty table its header', async () => {
    expect(await read(madeTable('ID Text:string', []), 'csv')).toEqual([['ID', 'Text']]);
  });
});

test('CSV with names follows each coded column with its words, row by row', async () => {
  const target = madeTable('ID Name:string', [[1, '=Stormy, Inc.']], { table: 'Town', label: ['{Name}'] });
  const meanings = {
    Kind: { reading: { kind: 'enum', values: new Map([[1, { name: 'Visit' }]]) } },
    Value: {
      cases: [{ column: 'Kind', values: [1], reading: { kind: 'key', table: 'Town' } }],
      reading: { kind: 'milliseconds' },
    },
    Flags: FLAGS,
  };
  const table = madeTable(
    'ID Kind Value Flags',
    [
      [1, 1, 1, 5],
      [2, 2, 1, 0],
      [3, 1, 9, 1],
    ],
    { meanings },
  );
  expect(await read(table, 'csv-names', undefined, { table: () => target })).toEqual([
    ['ID', 'Kind', 'Kind_name', 'Value', 'Value_name', 'Flags', 'Flags_name'],
    ['1', '1', 'Visit', '1', "'=Stormy, Inc.", '5', 'Shiny, 0x4'],
    ['2', '2', '', '1', '0.001 s', '0', ''],
    ['3', '1', 'Visit', '9', '', '1', 'Shiny'],
  ]);
});

describe('CSV for other tools', () => {
  const columns = 'ID Flags Enemies[2] Name_lang';
  const rows = [[1, 2 ** 31, [5, 6], ['One', '', 'Un'], 0xffffffff]];
  const table = madeTable(columns, rows, { meanings: { Flags: FLAGS } });
  const values = ['1', '-2147483648', '5', '6', 'One', '', 'Un', ...Array(13).fill(''), '4294967295'];

  test('wow.tools has brackets, every slot, declared signs and no BOM', async () => {
    const slots = Array.from({ length: 16 }, (_, slot) => `Name_lang[${slot}]`);
    const header = ['ID', 'Flags', 'Enemies[0]', 'Enemies[1]', ...slots, 'Name_lang_mask'];
    expect(await exportedText(table, 'csv-wowtools')).toBe(`${header.join()}\r\n${values.join()}\r\n`);
  });

  test('WDBX Editor has its own labels, counts from 1 and quotes every cell', async () => {
    const labels = 'enUS enGB koKR frFR deDE enCN zhCN enTW zhTW esES esMX ruRU ptPT ptBR itIT Unk Mask';
    const header = [
      'ID',
      'Flags',
      'Enemies_1',
      'Enemies_2',
      ...labels.split(' ').map((label) => `Name_Lang_${label}`),
    ];
    expect(await exportedText(table, 'csv-wdbx')).toBe(
      `"${header.join('","')}"\r\n"${values.join('","')}"\r\n`,
    );
  });

  test.each([
    [8, 'csv-wowtools', ['Name_lang[7]', 'Name_lang_mask']],
    [8, 'csv-wdbx', ['Name_Lang_enTW', 'Name_Lang_Mask']],
    [1, 'csv-wowtools', ['ID', 'Name_lang']],
    [1, 'csv-wdbx', ['ID', 'Name_Lang']],
  ])('with %i slots, %s ends in %j', async (localeSlots, form, last) => {
    const [header] = await read(madeTable('ID Name_lang', [], { localeSlots }), form);
    expect(header.slice(-2)).toEqual(last);
  });

  test('wow.tools keeps any text exact', async () => {
    const anyText = fc.string({ unit: fc.constantFrom('"', ',', '\r', '\n', ' ', '=', '\\', 'я', '🐸') });
    await fc.assert(
      fc.asyncProperty(fc.array(anyText), async (texts) => {
        const cells = texts.map((text) => [text]);
        expect((await read(madeTable('Text:string', cells), 'csv-wowtools')).slice(1)).toEqual(cells);
      }),
      { examples: [[AWKWARD_TEXTS]] },
    );
  });
});

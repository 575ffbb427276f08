import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EditError } from '../common/errors';
import { UNWATCHED } from '../common/task';
import { viewOf } from '../formats/bytes';
import { wdbc } from '../formats/wdbc';
import { createTable } from '../query/create-table';
import { rangeForClipboard } from '../query/export/clipboard';
import { shownColumns } from '../query/export/cells';
import { FilterError } from '../query/filter/syntax';
import type { Table } from '../query/table';
import { EditedForTest, valuesOf } from '../testing/editing';
import { createQueryWorld } from '../testing/query-world';
import { enumOf, tableOf } from '../testing/tables';
import { assign } from './assignments';
import { fillDown, paste, type Pasted } from './paste';
import { saveTable } from './save';
import { setTyped } from './values';

const { units, links } = createQueryWorld();
const ALL = Uint32Array.of(0, 1, 2, 3, 4);

async function typed(name: string, text: string, table: Table = units, row = 0) {
  const subject = new EditedForTest(table);
  await subject.edit((editor, column) => setTyped(editor, row, column(name), text, { links }));
  return subject;
}

describe('a typed value', () => {
  it.each([
    ['Level', ' 0x10 ', '16'],
    ['Level', '4294967295', '-1'],
    ['Level', '1e3', '1000'],
    ['Odd name', '-128', '128'],
    ['Guid', '18446744073709551615', '18446744073709551615'],
    ['Speed', '-0', '-0'],
    ['Speed', '1,5', '1.5'],
    ['Speed', '-8913.230469', '-8913.23'],
    ['Flags', 'guard | UNIT_FLAG_UNK32, 0x2', '2147487746'],
    ['Hates', 'Valley|Горы', '6'],
    ['Effect', 'apply aura', '6'],
    ['Clan', 'ёжики', '5'],
    ['Clan', 'Ёжики 5', '5'],
    ['Name', ' two\nlines ', ' two\nlines '],
    ['Name_lang_frFR', 'Épée', 'Épée'],
  ])('in %s takes %j', async (name, text, stored) => {
    expect((await typed(name, text)).values(name)[0]).toBe(stored);
  });

  it.each([
    ['Level', '4294967296', '32 bits hold -2,147,483,648 to 4,294,967,295'],
    ['Odd name', '256', '8 bits hold -128 to 255'],
    ['Level', '1.5', 'holds whole numbers'],
    ['Level', '2.000', 'can mean 2 or 2000'],
    ['Level', '', 'cannot be empty'],
    ['Level', '1,000', '"1,000" is not one'],
    ['Flags', '1,024', '"1,024" is not one'],
    ['Guid', '1e19', 'too large to be exact'],
    ['Speed', '16777217', 'The nearest that it can is 16777216'],
    ['Speed', '1e-60', 'The nearest that it can is 0'],
    ['Speed', '1e39', 'too large for a float'],
    ['Speed', '0x10', 'is not one'],
    ['Speed', '1,500', 'can mean 1.500 or 1500'],
    ['Flags', 'gaurd', 'Did you mean "Guard"?'],
    ['Name', 'a\0b', 'U+0000'],
    ['Name', '\ud800', 'half of a character'],
    ['ID', '2', 'another row with ID 2'],
    ['ID', '-1', 'An ID can be from 0 to 2147483647'],
  ])('in %s refuses %j', async (name, text, reason) => {
    await expect(typed(name, text)).rejects.toThrow(reason);
  });

  it('keeps CR LF, which a text box loses', async () => {
    const table = tableOf('T', { Text: 'string' }, [{ Text: 'a\r\nb' }]);
    expect((await typed('Text', 'a\nb', table)).edited.counts.changed).toBe(0);
    expect((await typed('Text', 'a\nb\nc', table)).values('Text')).toEqual(['a\r\nb\r\nc']);
  });

  it.each([
    ['windows-1251', 'Яд', [0xdf, 0xe4]],
    ['gbk', '火', [0xbb, 0xf0]],
  ] as const)('is written as %s', async (encoding, text, bytes) => {
    const table = tableOf('T', { Text: 'string' }, [{}], { encoding });
    expect([...wdbc.open(await (await typed('Text', text, table)).save()).strings]).toEqual([0, ...bytes, 0]);
    await expect(typed('Text', 'a한', table)).rejects.toThrow(`is ${encoding}, which has no "한"`);
  });

  it('leaves NaNs, invalid text and bad offsets as they are', async () => {
    const made = tableOf('T', { Speed: 'float', Text: 'string', Other: 'string' }, [
      { Text: 'abc' },
      { Text: 7 },
    ]);
    const bytes = new EditedForTest(made).originalBytes.slice();
    viewOf(bytes).setUint32(20, 0x7fa0_0001, true);
    bytes[bytes.length - 2] = 0xff;
    const table = createTable(wdbc.open(bytes), made.schema);

    const saved = await (await typed('Speed', '2', table, 1)).save();
    expect([...saved.keys()].filter((at) => saved[at] !== bytes[at])).toEqual([35]);
    expect(await (await typed('Speed', 'NaN', table)).save()).toEqual(bytes);
    expect(await (await typed('Text', 'ab\ufffd', table)).save()).toEqual(bytes);
    await expect(typed('Text', 'Ab\ufffd', table)).rejects.toThrow("Choose the file's encoding");
  });

  it('lays no new text where a bad offset points', async () => {
    const rows = [{ Text: 'abc' }, { Text: 7 }, { Text: 12 }, { Text: 20 }, { Text: 9000 }];
    const subject = await typed('Other', 'longer', tableOf('T', { Text: 'string', Other: 'string' }, rows));
    await subject.edit((editor, column) => setTyped(editor, 1, column('Other'), 'second', { links }));
    const saved = createTable(wdbc.open(await subject.save()), subject.original.schema);
    expect(valuesOf(saved, 'Other')).toEqual(['longer', 'second', '', '', '']);
    expect(valuesOf(saved, 'Text')).toEqual(['abc', '', '', '', '']);
    expect([...ALL].map((row) => saved.columns[0]?.cell.read(row))).toEqual([1, 7, 12, 20, 9000]);
  });

  it('refuses to save text that lies under a column which was retyped as text since', async () => {
    const rows = [{ Text: 'abc' }, { Text: 'abc', Other: 7 }];
    const { edited } = await typed('Text', 'longer', tableOf('T', { Text: 'string', Other: 'int' }, rows));
    const { schema } = tableOf('T', { Text: 'string', Other: 'string' }, []);
    const [table, original] = [
      createTable(edited.table.file, schema),
      createTable(edited.original.file, schema),
    ];
    await expect(saveTable({ ...edited, table, original }, UNWATCHED)).rejects.toThrow(
      'Other in row 1 pointed outside',
    );
  });
});

describe('assignments', () => {
  async function assigned(text: string, rows: ArrayLike<number> = ALL) {
    const subject = new EditedForTest(units);
    await subject.edit((editor) => assign(editor, rows, text, links, UNWATCHED));
    return subject;
  }

  it.each([
    ['Level+=11 level *= 1.15', 'Level', '12 95 13 13 13'],
    ['Level-=2 Level/=2', 'Level', '-2 35 -1 -1 -1'],
    ['Speed*=2', 'Speed', '0.2 0 -5 0 NaN'],
    ['Flags|=guard Flags&=~"Calls for help"', 'Flags', '4096 4096 4096 4096 2147487744'],
    ['Flags&=0x1', 'Flags', '1 0 0 0 0'],
    ['Clan=Stormhold', 'Clan', '72 72 72 72 72'],
    ['Enemies=5 Enemies[0]=0', 'Enemies_1', '5 5 5 5 5'],
    ['Effect_0="Apply aura" Misc_0=Frost', 'Misc_0', '72 72 72 72 72'],
    ['Name="a""b" Name+=!', 'Name', 'a"b! a"b! a"b! a"b! a"b!'],
  ])('%s', async (text, column, values) => {
    expect((await assigned(text)).values(column).join(' ')).toBe(values);
  });

  it('keeps 64 bits exact, and checks IDs only at the end', async () => {
    const subject = await assigned('Guid+=1 ID+=1', [0, 1, 2, 3]);
    expect(subject.values('Guid')[1]).toBe('9007199254740994');
    expect(subject.values('ID').slice(0, 4)).toEqual(['2', '3', '4', '5']);
  });

  it.each([
    ['Level=1 Levle=2', 'Levle', 'Did you mean Level?', 'Level=1 Level=2'],
    ['Flags|=Gaurd', 'Gaurd', 'Did you mean "Guard"?', 'Flags|=Guard'],
    ['Name=Old Keep', 'Keep', 'Put a value with spaces in quotes', undefined],
    ['Level= Speed=1', 'Level=', 'A value must follow', undefined],
    ['Flags-=2', '2', 'In ID 2: Flags would be -2', undefined],
    ['Speed|=1', '1', 'holds floats', undefined],
    ['Level/=0', '0', 'divided by 0', undefined],
    ['#=1', '#', 'no column named #', expect.anything()],
  ])('points at the mistake in %s', async (text, part, message, fix) => {
    const error: unknown = await assigned(text).catch((caught: unknown) => caught);
    if (!(error instanceof FilterError)) throw error;
    expect([text.slice(error.start, error.end), error.message, error.fix?.filter]).toEqual([
      part,
      expect.stringContaining(message),
      fix,
    ]);
  });
});

describe('pasting', () => {
  async function pasted(content: Pasted, first: string, size = { height: 1, width: 1 }, table = units) {
    const subject = new EditedForTest(table);
    await subject.edit((editor, column) => {
      const columns = shownColumns(editor.table).filter(({ index }) => index >= column(first).index);
      return paste(editor, content, { rows: ALL, columns, ...size }, links, UNWATCHED);
    });
    return subject;
  }

  it.each([true, false])('takes our own copy back, with names: %s', async (names) => {
    const columns = shownColumns(units).slice(1);
    const copy = await rangeForClipboard(units, ALL, columns, { names, withHeader: names }, links, UNWATCHED);
    const empty = new EditedForTest(units);
    await empty.edit((editor) => {
      for (const row of ALL) for (const column of editor.table.columns.slice(1)) editor.set(row, column, 0);
    });
    const subject = await pasted(copy, 'Name', undefined, empty.edited.table);
    const untouched = new EditedForTest(units);
    for (const { name } of columns) expect(subject.values(name), name).toEqual(untouched.values(name));
  });

  it.each([
    'Name\tCost\rA\t5\rB\t6\r',
    'Name\tCost\r\nA\t5\nB\t6\r\n',
    'Name\tCost\nA\t5\n\n  \nB\t6\n\n\n',
    'Name,Cost\nA,5\nB,6',
    '"Name";"Cost"\r\n"A";5\r\nB;6\r\n',
  ])('takes %j as two rows', async (text) => {
    const table = tableOf(
      'T',
      { Name: 'string', Cost: 'int' },
      [...ALL].map(() => ({ Name: 'old' })),
    );
    const subject = await pasted({ text }, 'Name', undefined, table);
    expect(subject.values('Name')).toEqual(['A', 'B', 'old', 'old', 'old']);
    expect(subject.values('Cost')).toEqual(['5', '6', '0', '0', '0']);
  });

  it('reads what spreadsheets write', async () => {
    const excel = await pasted({ text: `'+10 Strength\t5\r\n"two\nlines"\t72\r\n` }, 'Name');
    expect(excel.values('Name').slice(0, 3)).toEqual(['+10 Strength', 'two\nlines', 'Sword']);
    expect((await pasted({ text: '"Old" Keep\r\nB\r\n' }, 'Name')).values('Name').slice(0, 2)).toEqual([
      '"Old" Keep',
      'B',
    ]);
    expect(
      (await pasted({ text: '0,333333333333333' }, 'Speed', { height: 2, width: 1 }))
        .values('Speed')
        .slice(0, 3),
    ).toEqual(['0.33333334', '0.33333334', '-2.5']);
  });

  it('tells one cell of several lines from several rows', async () => {
    const table = tableOf('T', { Text: 'string' }, [{ Text: 'x' }, { Text: 'a\r\n"b"' }]);
    const copy = await rangeForClipboard(
      table,
      Uint32Array.of(1),
      table.columns,
      { names: false, withHeader: false },
      links,
      UNWATCHED,
    );
    expect((await pasted(copy, 'Text', undefined, table)).values('Text')).toEqual(['a\r\n"b"', 'a\r\n"b"']);
  });

  it('keeps an empty last row of our own copy', async () => {
    const table = tableOf('T', { Text: 'string' }, [{ Text: 'x' }, { Text: 'y' }, {}]);
    const options = { names: false, withHeader: false };
    const copy = await rangeForClipboard(
      table,
      Uint32Array.of(1, 2),
      table.columns,
      options,
      links,
      UNWATCHED,
    );
    expect((await pasted(copy, 'Text', { height: 2, width: 1 }, table)).values('Text')).toEqual([
      'y',
      '',
      '',
    ]);
  });

  it("tells a heading from a value with the column's name", async () => {
    const table = tableOf('T', { Horde: { reading: enumOf({ 1: 'Horde' }) }, Level: 'int' }, [{}, {}]);
    expect((await pasted({ text: 'Horde\n2' }, 'Horde', undefined, table)).values('Horde')).toEqual([
      '1',
      '2',
    ]);
    expect((await pasted({ text: 'level\n2' }, 'Level', undefined, table)).values('Level')).toEqual([
      '2',
      '0',
    ]);
  });

  it('refuses the whole of a range that does not fit', async () => {
    await expect(pasted({ text: '1\nx' }, 'Level')).rejects.toThrow('Line 2, cell 1 cannot go into ID 2.');
    await expect(pasted({ text: '1\n'.repeat(6) }, 'Level')).rejects.toThrow(
      'has 6 rows of 1 cell, and there is room for 5',
    );
  });

  it('fills down', async () => {
    const subject = new EditedForTest(units);
    await subject.edit((editor, column) =>
      fillDown(editor, Uint32Array.of(2, 0, 1), ['Name', 'Speed'].map(column)),
    );
    expect([subject.values('Name')[0], subject.values('Speed')[1], subject.values('Speed')[3]]).toEqual([
      'Sword',
      '-2.5',
      '0',
    ]);
  });
});

it('meets any assignment or paste with a change or a reason', async () => {
  const names = units.columns
    .map(({ name }) => name)
    .slice(0, 2)
    .concat('Flags', 'Hates', 'Clan', 'Misc', 'Speed', 'Guid');
  const piece = fc.constantFrom(
    ...'0 1 -1 0x 1e400 1e-400 .5 9999999999999999999999 , | " \' / ~ # Guard NaN inf s'.split(' '),
    ' ',
    '\t',
    '\n',
  );
  const value = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
  const operator = fc.constantFrom('=', '+=', '-=', '*=', '/=', '|=', '&=', '&=~');
  const property = fc.asyncProperty(fc.constantFrom(...names), operator, value, async (name, sign, text) => {
    const outcomes = await Promise.allSettled([
      new EditedForTest(units).edit((editor) => assign(editor, ALL, name + sign + text, links, UNWATCHED)),
      new EditedForTest(units).edit((editor, column) =>
        paste(
          editor,
          { text },
          { rows: ALL, columns: [column(name)], height: 1, width: 1 },
          links,
          UNWATCHED,
        ),
      ),
    ]);
    const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason] : []));
    expect(errors.filter((error) => !(error instanceof EditError || error instanceof FilterError))).toEqual(
      [],
    );
  });
  await fc.assert(property, { seed: 16, numRuns: 500 });
});

import { describe, expect, it } from 'vitest';
import { bytesSource } from '../common/byte-source';
import { UNWATCHED } from '../common/task';
import { joinBytes, viewOf } from '../formats/bytes';
import { openTable } from '../formats/open-table';
import { readOnlyReason } from '../formats/working-copy';
import { createTable } from '../query/create-table';
import { NO_LINKS, type Table } from '../query/table';
import type { GameLimit } from '../schema/game-limit';
import { EditedForTest, valuesOf } from '../testing/editing';
import { createQueryWorld } from '../testing/query-world';
import { tableOf, type RowSpec } from '../testing/tables';
import { Draft } from './draft';
import { addRows, limitNotes } from './new-rows';
import { findPointers, updatePointers } from './pointers';
import { TableEditor } from './table-editor';
import { setTyped } from './values';

const ROWS = [
  { ID: 1, Bit: 1, Text: 'one' },
  { ID: 5, Bit: 3 },
  { ID: 9, Bit: -1 },
];

function made(limits: readonly object[] = [], rows: readonly RowSpec[] = ROWS): EditedForTest {
  const { file, schema } = tableOf('T', { ID: 'id', Bit: 'int', Text: 'string' }, rows);
  return new EditedForTest(createTable(file, { ...schema, limits: limits as GameLimit[] }));
}

describe('a new row', () => {
  it('gets the next ID, or the first free one of a range, and goes where the IDs are in order', async () => {
    const subject = made();
    await subject.edit((editor) => editor.remove(2));
    await subject.edit((editor) => addRows(editor, [0]));
    await subject.edit((editor) => addRows(editor, [undefined, undefined], 4));
    expect(subject.values('ID')).toEqual(['1', '4', '5', '6', '10']);
    await subject.edit((editor, column) => editor.set(0, column('ID'), 7));
    expect(subject.values('Text')).toEqual(['', '', '', 'one', 'one']);

    const unsorted = made([], ROWS.toReversed());
    await unsorted.edit((editor) => addRows(editor, [0], 2));
    expect(unsorted.values('ID')).toEqual(['9', '5', '1', '2']);
  });

  it("gets a free value in a unique column, from the gaps once the game's limit is reached", async () => {
    const subject = made([
      { kind: 'unique', columns: ['Bit'], none: -1 },
      { kind: 'highest', column: 'Bit', value: 4, breaks: 'It is lost.' },
    ]);
    await subject.edit((editor) => {
      addRows(editor, [0, 2, 0, 0]);
      expect(limitNotes(editor)).toEqual(['Bit is above 4. It is lost.']);
    });
    expect(subject.values('Bit').slice(3)).toEqual(['4', '-1', '2', '5']);
  });

  it('can only be appended where position is the key', async () => {
    const subject = made([{ kind: 'position' }]);
    await subject.edit((editor) => addRows(editor, [0], 2));
    expect(subject.values('ID')).toEqual(['1', '5', '9', '2']);
    await expect(subject.edit((editor) => editor.remove(1))).rejects.toThrow('by their position');
  });
});

describe('what points at a row', () => {
  const { units, clans, groups } = createQueryWorld();

  async function follow(target: Table, change: (editor: TableEditor) => void) {
    const editor = new TableEditor(new EditedForTest(target).edited);
    change(editor);
    const subject = new EditedForTest(units);
    await subject.edit(async (source) =>
      updatePointers(source, await findPointers(editor, source.table, UNWATCHED)),
    );
    return (name: string) => subject.values(name).join(' ');
  }

  it('follows a new ID, only where the cell is a key', async () => {
    const values = await follow(clans, (editor) =>
      editor.set(1, editor.table.idColumn ?? expect.unreachable(), 80),
    );
    expect(['Clan', 'Enemies_1', 'Misc_0', 'Misc_1'].map(values)).toEqual([
      '80 5 80 99 0',
      '0 80 0 0 0',
      '0 0 72 0 2',
      '0 0 5 80 0',
    ]);
  });

  it('is cleared with the row, in keys and masks', async () => {
    expect((await follow(clans, (editor) => editor.remove(1)))('Clan')).toBe('0 5 0 99 0');
    expect((await follow(groups, (editor) => editor.remove(0)))('Hates')).toBe('4 4 0 0 0');
  });
});

describe('a file', () => {
  const { original, originalBytes } = made();

  async function asWdb2(maxId: number) {
    const more = new Uint8Array(28 + 6 * maxId);
    [0xabcd, 15_595, 0, Number(maxId > 0), maxId].forEach((word, at) =>
      viewOf(more).setUint32(4 * at, word, true),
    );
    const bytes = joinBytes([
      new TextEncoder().encode('WDB2'),
      originalBytes.subarray(4, 20),
      more,
      originalBytes.subarray(20),
    ]);
    return new EditedForTest(createTable(await openTable(bytesSource(bytes)), original.schema));
  }

  it('in WDB2 keeps its header, and with an ID index takes only numbers', async () => {
    const plain = await asWdb2(0);
    await plain.edit((editor) => addRows(editor, [0]));
    const saved = await plain.save();
    expect(saved.subarray(20, 48)).toEqual(plain.originalBytes.subarray(20, 48));
    expect(valuesOf(createTable(await openTable(bytesSource(saved)), original.schema), 'Text')).toEqual([
      'one',
      '',
      '',
      'one',
    ]);

    const indexed = await asWdb2(9);
    const type = (name: string) =>
      indexed.edit((editor, column) => setTyped(editor, 0, column(name), '7', { links: NO_LINKS }));
    expect(await type('Bit')).toBe(true);
    for (const refused of [
      () => type('ID'),
      () => type('Text'),
      () => indexed.edit((editor) => editor.add()),
      () => indexed.edit((editor) => editor.remove(0)),
    ]) {
      await expect(refused()).rejects.toThrow('has an ID index');
    }
  });

  it('is read-only when cut short, and keeps bytes after its end', async () => {
    expect(readOnlyReason(await openTable(bytesSource(originalBytes.subarray(0, -2))))).toContain(
      'shorter than its header says',
    );
    const longer = await openTable(bytesSource(joinBytes([originalBytes, Uint8Array.of(7, 8)])));
    const subject = new EditedForTest(createTable(longer, original.schema));
    await subject.edit((editor, column) =>
      setTyped(editor, editor.add(0), column('Text'), 'z', { links: NO_LINKS }),
    );
    expect([...(await subject.save()).subarray(-4)]).toEqual([122, 0, 7, 8]);
  });

  it('refuses a change that was made on other bytes', () => {
    const editor = new TableEditor(made().edited);
    editor.set(0, editor.table.find('Bit')[0] ?? expect.unreachable(), 2);
    const other = new Draft(made([], ROWS.toReversed()).original.file);
    expect(() => other.moveTo([editor.finish() ?? expect.unreachable()])).toThrow(
      'another version of its file',
    );
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesSource } from '../../common/byte-source';
import { UNWATCHED } from '../../common/task';
import { viewOf } from '../../formats/bytes';
import { wdbc } from '../../formats/wdbc';
import { fixedPartsOf } from '../../formats/working-copy';
import { createTable } from '../../query/create-table';
import type { Table } from '../../query/table';
import { EditedForTest, valuesOf } from '../../testing/editing';
import { exactRows, throughFile } from '../../testing/merging';
import { tableOf, type RowSpec } from '../../testing/tables';
import { Draft } from '../draft';
import { saveTable } from '../save';
import { isChangeFile, readChangeFile, writeChangeFile } from './change-file';
import { conflictLines, type Settle } from './conflicts';
import { changesBetween, type ChangeOptions, type TableChanges } from './table-changes';
import { TableMerge } from './table-merge';

const lamps = (rows: readonly RowSpec[]) => tableOf('Lamp', { ID: 'id', Oil: 'int', Title: 'string' }, rows);
const diff = (before: Table, after: Table, options: ChangeOptions = {}) =>
  changesBetween(before, after, options, UNWATCHED);
const read = (text: string | Uint8Array) =>
  readChangeFile(bytesSource(typeof text === 'string' ? new TextEncoder().encode(text) : text));

/** Applies changes, saves the file and reads it again. */
async function apply(original: Table, changes: TableChanges, settle: Settle = () => undefined) {
  const { edited } = new EditedForTest(original);
  const merge = await TableMerge.open(edited, changes, UNWATCHED);
  const { outcome, change } = await merge.run([], settle, UNWATCHED);
  const draft = new Draft(original.file);
  draft.moveTo(change ? [change] : []);
  const table = createTable(draft.state.file, original.schema);
  const bytes = await saveTable({ ...edited, ...draft.state, table, original }, UNWATCHED);
  return { ...outcome, result: createTable(wdbc.open(bytes), original.schema) };
}

async function expectExact(before: Table, after: Table) {
  const [changes] = await throughFile([await diff(before, after)]);
  if (!changes) throw new Error('The file lost its table.');
  const { result, conflicts } = await apply(before, changes);
  expect(conflicts).toEqual([]);
  expect(exactRows(result).toSorted()).toEqual(exactRows(after).toSorted());
  const again = await apply(result, changes);
  expect(again).toMatchObject({ conflicts: [], counts: { added: 0, removed: 0, changed: 0 } });
  return { changes, result };
}

const VERSION_1 = `{
  "format": "dbc-viewer changes",
  "version": 1,
  "tables": [
    {
      "table": "Lamp",
      "key": ["ID"],
      "columns": {
        "ID": "int",
        "Oil": "int",
        "Title": "string"
      },
      "changes": [
        {"row": {"ID": 1}, "column": "Oil", "old": 5, "new": -6},
        {"row": {"ID": 1}, "column": "Title", "old": "Fen", "new": "Fén\\r\\n"},
        {"row": {"ID": 2}, "remove": {
          "Oil": 7
        }},
        {"row": {"ID": 1}, "index": 1, "add": {}}
      ]
    }
  ]
}
`;

describe('the change file', () => {
  const before = lamps([
    { ID: 1, Oil: 5, Title: 'Fen' },
    { ID: 2, Oil: 7 },
  ]);
  const after = lamps([{ ID: 1, Oil: -6, Title: 'Fén\r\n' }, { ID: 1 }]);

  it('has one cell a line', async () => {
    expect(await writeChangeFile([await diff(before, after)]).text()).toBe(VERSION_1);
  });

  it('reads the same as Windows saves it', async () => {
    const windows = `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`;
    for (const saved of [VERSION_1, windows, Buffer.from(windows, 'utf16le')]) {
      expect(await read(saved)).toEqual([await diff(before, after)]);
    }
  });

  it.each([
    ['[]', /not a change file/],
    [VERSION_1.slice(0, 200), /not valid JSON/],
    [Buffer.from(VERSION_1, 'latin1'), /not UTF-8/],
    [VERSION_1.replace('      "key"', '<<<<<<< HEAD\n"key"'), /Line 7 starts a git conflict/],
    [VERSION_1.replace('"version": 1', '"version": 2'), /version 2.*Update/],
    [VERSION_1.replace('"new": -6', '"new": null'), /tables\.0\.changes\.0\.new: It must be a number/],
    [VERSION_1.replace('"index"', '"idnex"'), /changes\.3\.idnex/],
    [VERSION_1.replace('"column": "Title"', '"column": "Oil"'), /Change 2 of Lamp clashes.*ID 1/],
    [VERSION_1.replace('{"ID": 2}', '{"Oil": 2}'), /Change 3 of Lamp must name its row by.*ID/],
  ])('names the cause in a bad file (%#)', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  it('is known with its members in any order', async () => {
    const isKnown = (content: object) => isChangeFile(bytesSource(Buffer.from(JSON.stringify(content))));
    const tables = ['x'.repeat(5000)];
    expect(await isKnown({ tables, format: 'dbc-viewer changes' })).toBe(true);
    expect(await isKnown({ format: 'dbc-viewer changes', tables })).toBe(true);
    expect(await isKnown({ tables })).toBe(false);
  });

  it('refuses a file past the limit without reading it', async () => {
    const source = { size: 2 ** 29 + 1, read: () => Promise.reject(new Error('It was read.')) };
    await expect(readChangeFile(source)).rejects.toThrow(/512 MiB/);
  });

  it.each([
    ['"new": -6', '"new": 4294967296', /ID 1: 4294967296 does not fit in Oil/],
    ['"new": -6', '"new": 1.5', /Oil holds whole numbers/],
    ['"column": "Oil"', '"column": "Fuel"', /Lamp has no column Fuel/],
    ['"Oil": "int"', '"Oil": "string"', /Oil holds text in the changes/],
  ])('does not apply what the table cannot hold (%#)', async (from, to, message) => {
    const tables = await read(VERSION_1.replace(from, to));
    await expect(Promise.all(tables.map((changes) => apply(before, changes)))).rejects.toThrow(message);
  });

  it('keeps every bit of floats, long integers, odd text and masks', async () => {
    const fields = {
      ID: 'id',
      Size: { type: 'float', count: 4 },
      Big: 'int64',
      Name_lang: 'locstring',
    } as const;
    const plain = tableOf('Lamp', fields, [{ ID: 1, Name_lang: ['One', '', 'Un'] }]);
    const odd = tableOf('Lamp', fields, [
      { ID: 1, Size: [0.1, -0, Infinity, 0], Big: -(2n ** 63n) + 1n, Name_lang: ['x?', '', '\ufeffUne'] },
    ]);
    const { bytes, shape } = fixedPartsOf(odd.file);
    const view = viewOf(bytes);
    view.setUint32(shape.start + 16, 0x7f80_0123, true);
    view.setUint32(shape.start + 28 + 12, 99_999, true);
    view.setUint32(shape.start + 28 + 64, 0xff00_01fe, true);
    bytes[bytes.lastIndexOf('?'.charCodeAt(0))] = 0xe9;
    const { changes } = await expectExact(plain, odd);
    const values = changes.rows.flatMap((row) =>
      row.kind === 'change' ? row.cells.map((cell) => cell.new) : [],
    );
    expect(values).toEqual([
      0.1,
      { bits: '0x80000000' },
      { bits: '0x7F800000' },
      { bits: '0x7F800123' },
      '-9223372036854775807',
      { bytes: '78e9' },
      '\ufeffUne',
      { offset: 99_999 },
      0xff00_01fe,
    ]);
    await expectExact(odd, plain);
  });

  it('turns any table into any other, with repeated IDs or with none', async () => {
    const row = fc.record({
      ID: fc.nat(4),
      Oil: fc.integer({ min: -1, max: 1 }),
      Title: fc.constantFrom('', 'a', 'é'),
    });
    const rows = fc.array(row, { maxLength: 6 });
    const property = fc.asyncProperty(rows, rows, fc.constantFrom('id', 'int'), async (a, b, type) => {
      const fields = { ID: type, Oil: 'int', Title: 'string' } as const;
      await expectExact(tableOf('Lamp', fields, a), tableOf('Lamp', fields, b));
    });
    await fc.assert(property, { seed: 17, numRuns: 200 });
  });
});

describe('conflicts', () => {
  const base = lamps([1, 2, 3, 4, 5].map((ID) => ({ ID, Oil: 1 })));
  const ours = lamps([
    { ID: 1, Oil: 2 },
    { ID: 2, Oil: 2 },
    { ID: 4, Oil: 9 },
    { ID: 5, Oil: 1 },
    { ID: 6, Oil: 2 },
  ]);
  const theirs = lamps([
    { ID: 1, Oil: 3, Title: 'New' },
    { ID: 4, Oil: 9 },
    { ID: 3, Oil: 3 },
    { ID: 6, Oil: 3 },
    { ID: 7, Oil: 3 },
  ]);
  const rowsOf = (table: Table) =>
    valuesOf(table, 'ID').map((id, row) => `${id}:${valuesOf(table, 'Oil')[row]}`);

  it('are listed in three ways, while the rest applies', async () => {
    const { conflicts, counts, result } = await apply(ours, await diff(base, theirs));
    expect(conflicts.flatMap(conflictLines)).toEqual([
      'Lamp: ID 1 was changed on both sides.',
      '  Oil: was 1, here 2, incoming 3',
      'Lamp: ID 2 is to be removed, but was changed here.',
      '  Oil: was 1, here 2',
      'Lamp: ID 3 is to be changed, but is not here.',
      '  Oil: was 1, incoming 3',
      'Lamp: ID 6 was added on both sides.',
      '  Oil: here 2, incoming 3',
    ]);
    expect(counts).toEqual({ added: 1, removed: 1, changed: 1, already: 1 });
    expect(rowsOf(result)).toEqual(['1:2', '2:2', '4:9', '6:2', '7:3']);
  });

  it('take all the incoming rows of an ID along when it is renumbered', async () => {
    const twins = lamps([
      { ID: 6, Oil: 3 },
      { ID: 6, Oil: 4 },
    ]);
    const { result, notes } = await apply(ours, await diff(lamps([]), twins), () => 'renumber');
    expect(rowsOf(result).slice(-3)).toEqual(['6:2', '7:3', '7:4']);
    expect(notes.join()).toMatch(/1 added row: the ID is in use/);
  });

  it('are settled for the incoming side, or with an ID that neither side has', async () => {
    const changes = await diff(base, theirs, { keepsRows: true });
    const taken = await apply(ours, changes, () => 'theirs');
    expect(rowsOf(taken.result)).toEqual(['1:3', '3:3', '4:9', '6:3', '7:3']);
    const both = await apply(ours, changes, () => 'renumber');
    expect(rowsOf(both.result).slice(-3)).toEqual(['6:2', '7:3', '8:3']);
    expect(both.conflicts.map(({ settlement }) => settlement)).toEqual([
      undefined,
      undefined,
      undefined,
      'renumber',
    ]);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { haveSameBytes } from '../common/byte-source';
import { wdbc } from '../formats/wdbc';
import { fixedPartsOf, readOnlyReason } from '../formats/working-copy';
import { createTable } from '../query/create-table';
import { NO_LINKS, storedColumns, storedText, type Column, type Table } from '../query/table';
import { EditedForTest, valuesOf } from '../testing/editing';
import { hasShared, sharedPath } from '../testing/shared-folder';
import { openCorpus, tableOf } from '../testing/tables';
import { readdirSync } from 'node:fs';
import { addRows } from './new-rows';
import { allHandles, revert } from './revert';
import { setTyped } from './values';

const FIELDS = {
  ID: 'id',
  Tier: 'int8',
  Small: 'uint8',
  Wide: 'int16',
  Big: 'int64',
  Speed: 'float',
  Path: 'string',
  Name_lang: 'locstring',
} as const;
const text = fc.constantFrom('', 'a', 'ab', 'b', 'Épée', 'x'.repeat(3000));
const VALUES = {
  Tier: fc.integer({ min: -1, max: 2 }),
  Small: fc.constantFrom(0, 1, 255),
  Wide: fc.constantFrom(0, -32768, 32767),
  Big: fc.constantFrom(0n, -1n, 2n ** 32n, 2n ** 63n - 1n),
  Speed: fc.constantFrom(0, 0.5, -2.25),
  Path: text,
  Name_lang: text,
};
type Values = {
  [Name in keyof typeof VALUES]: (typeof VALUES)[Name] extends fc.Arbitrary<infer Value> ? Value : never;
};
/** `first` is its place in the dropped file, or beyond that for an added row. */
type Row = Values & { ID: number; first: number };
const BLANK: Values = { Tier: 0, Small: 0, Wide: 0, Big: 0n, Speed: 0, Path: '', Name_lang: '' };

const at = fc.nat(20);
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constant('set'), at, values: fc.record(VALUES, { requiredKeys: [] }) }),
  },
  fc.record({ kind: fc.constantFrom('add', 'clone', 'delete', 'revert'), at }),
  fc.record({ kind: fc.constantFrom('undo', 'redo') }),
);

function fileOf(rows: readonly Row[], isGuessed: boolean): Table {
  const { file, schema } = tableOf('Made', FIELDS, rows);
  const limits = [{ kind: 'order', columns: ['Tier'], isNeeded: true, builds: [] }] as const;
  return createTable(file, { ...schema, limits, source: isGuessed ? 'inferred' : 'builtin' });
}

/** By tier; within one, the dropped file's rows that kept theirs, then the others. */
function inStockOrder(rows: readonly Row[], dropped: readonly Row[]): Row[] {
  const isLoose = (row: Row) => Number(dropped[row.first]?.Tier !== row.Tier);
  return rows.toSorted((a, b) => a.Tier - b.Tier || isLoose(a) - isLoose(b) || a.first - b.first);
}

function expectRows(table: Table, rows: readonly Row[]) {
  const names = Object.keys(FIELDS) as (keyof typeof FIELDS)[];
  expect(names.map((name) => valuesOf(table, name))).toEqual(
    names.map((name) => rows.map((row) => String(row[name]))),
  );
}

it('agrees with a list of rows through edits, undo, redo, saving and reopening', async () => {
  const inputs = [
    fc.array(fc.record(VALUES), { maxLength: 6 }),
    fc.array(step, { maxLength: 16, size: 'max' }),
    fc.boolean(),
  ] as const;
  const property = fc.asyncProperty(...inputs, async (values, steps, isGuessed) => {
    const dropped = values
      .toSorted((a, b) => a.Tier - b.Tier)
      .map((row, first) => ({ ...row, ID: 50 - first, first }));
    const subject = new EditedForTest(fileOf(dropped, isGuessed));
    const untouched = subject.originalBytes.slice();
    let history: Row[][] = [dropped];
    let position = 0;

    for (const action of steps) {
      const rows = history[position] ?? [];
      if (!('at' in action)) {
        subject[action.kind]();
        position =
          action.kind === 'undo' ? Math.max(0, position - 1) : Math.min(history.length - 1, position + 1);
      } else {
        const record = action.at % rows.length;
        const row = rows[record];
        const others = rows.filter((other) => other !== row);
        const fresh = {
          ID: Math.max(0, ...[...rows, ...dropped].map(({ ID }) => ID)) + 1,
          first: Math.max(dropped.length, ...rows.map(({ first }) => first + 1)),
        };
        let next = rows;
        const isStep = await subject.edit((editor, column) => {
          if (action.kind === 'revert') {
            revert(editor, [action.at % 8]);
            next = [
              ...rows.filter(({ first }) => first !== action.at % 8),
              ...dropped.slice(action.at % 8).slice(0, 1),
            ];
          } else if (action.kind === 'add' || !row) {
            addRows(editor, [undefined]);
            next = [...rows, { ...BLANK, ...fresh }];
          } else if (action.kind === 'set') {
            for (const [name, value] of Object.entries(action.values))
              setTyped(editor, record, column(name), String(value), { links: NO_LINKS });
            next = [...others, { ...row, ...action.values }];
          } else if (action.kind === 'clone') {
            addRows(editor, [record]);
            next = [...rows, { ...row, ...fresh }];
          } else {
            editor.remove(record);
            next = others;
          }
        });
        next = inStockOrder(next, dropped);
        if (isStep) history = [...history.slice(0, ++position), next];
        else expect(next).toEqual(rows);
      }
      expectRows(subject.edited.table, history[position] ?? []);
    }

    const rows = history[position] ?? [];
    const kept = rows.filter(({ first }) => first < dropped.length);
    const differs = (row: Row) =>
      Object.entries(row).some(([name, value]) => dropped[row.first]?.[name as keyof Row] !== value);
    expect(subject.edited.counts).toEqual({
      added: rows.length - kept.length,
      removed: dropped.length - kept.length,
      changed: kept.filter(differs).length,
    });
    const saved = await subject.save();
    expectRows(createTable(wdbc.open(saved), subject.original.schema), rows);

    await subject.edit((editor) => revert(editor, allHandles(editor)));
    expect(haveSameBytes(await subject.save(), untouched)).toBe(true);
    expect(haveSameBytes(subject.originalBytes, untouched)).toBe(true);
  });
  await fc.assert(property, { seed: 16, numRuns: 120 });
});

it('packs the text of a file that was packed, and appends to any other', async () => {
  const rows = [{ Path: 'one' }, { Path: 'two' }].map((row, first) => ({
    ...BLANK,
    ...row,
    ID: first + 1,
    first,
  }));
  const blocks = [false, true].map(async (isGuessed) => {
    const subject = new EditedForTest(fileOf(rows, isGuessed));
    await subject.edit((editor, column) => setTyped(editor, 0, column('Path'), 'three', { links: NO_LINKS }));
    return new TextDecoder().decode(wdbc.open(await subject.save()).strings);
  });
  expect(await Promise.all(blocks)).toEqual(['\0three\0two\0', '\0one\0two\0three\0']);
});

describe.skipIf(!hasShared)('the corpus', () => {
  const folders = hasShared ? readdirSync(sharedPath('corpus')).filter((name) => /^[0-6]\./.test(name)) : [];

  it.each(folders)(
    'survives an edit and its reverse in every WDBC and WDB2 file of %s',
    async (folder) => {
      const { tables } = await openCorpus(folder);
      for (const table of tables.filter(
        ({ file }) => /^WDB[C2]$/.test(file.header.format) && file.rowCount > 0,
      )) {
        expect(readOnlyReason(table.file), table.name).toBeUndefined();
        const subject = new EditedForTest(table);
        const row = table.rowCount >> 1;
        const canBeTyped = (column: Column) =>
          column.type !== 'string' || !table.text.isBad(column.cell.read(row));
        const columns = ['int', 'float', 'string'].flatMap(
          (type) =>
            storedColumns(table).findLast(
              (column) => column.type === type && column !== table.idColumn && canBeTyped(column),
            ) ?? [],
        );
        const type = (texts: readonly string[]) =>
          subject.edit((editor) => {
            const record = editor.edited.order.rowOf(row) ?? -1;
            columns.forEach(({ index }, place) =>
              setTyped(
                editor,
                record,
                editor.table.columns[index] ?? expect.unreachable(),
                texts[place] ?? '',
                { links: NO_LINKS },
              ),
            );
          });
        const olds = columns.map((column) => storedText(table, column, row));

        await type(olds.map((old) => (old === '77' ? '78' : '77')));
        await subject.edit((editor) => addRows(editor, [0]));
        const saved = await subject.save();
        expect(haveSameBytes(saved, subject.originalBytes), table.name).toBe(false);

        await subject.edit((editor) => editor.remove(editor.edited.order.rowOf(table.rowCount) ?? -1));
        await type(olds);
        expect(haveSameBytes(await subject.save(), subject.originalBytes), table.name).toBe(true);
        // The records themselves are back, so the answer above is not merely the original handed out.
        const { bytes, shape } = fixedPartsOf(subject.edited.table.file);
        const end = shape.start + shape.recordCount * shape.recordSize;
        expect(
          haveSameBytes(bytes.subarray(20, end), subject.originalBytes.subarray(20, end)),
          table.name,
        ).toBe(true);
      }
    },
    60_000,
  );
});

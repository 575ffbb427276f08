import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesSource } from '../../common/byte-source';
import { UNWATCHED } from '../../common/task';
import { openTable } from '../../formats/open-table';
import { wdbc } from '../../formats/wdbc';
import { writeWdbc } from '../../formats/write-wdbc';
import { idField, intField, stringField } from '../../formats/stored-fields';
import { BUILTIN_ONLY, resolveFolder } from '../../testing/corpus';
import { hasShared } from '../../testing/shared-folder';
import { writeSpellShape } from '../../testing/spell-shape';
import { openCorpus, tableOf } from '../../testing/tables';
import { createTable } from '../create-table';
import { changeOf, diffTables, isChangedIn } from './diff-tables';

const diffOf = (before, after, options = {}) => diffTables({ before, after }, options, UNWATCHED);

/** Each differing row as `change oldIndex newIndex changedColumns…`. */
async function linesOf(before, after, options) {
  const diff = await diffOf(before, after, options);
  return Array.from(diff.rows.after, (row, index) => {
    const changed = diff.columns.filter((pair) => isChangedIn(diff, pair, index));
    return [
      changeOf(diff, index),
      diff.rows.before[index],
      row,
      ...changed.map(({ column }) => column.name),
    ].join(' ');
  });
}

const counted = (...rows) =>
  tableOf(
    'T',
    { ID: 'id', Count: 'int' },
    rows.map(([ID, Count]) => ({ ID, Count })),
  );
const single = (type, Value, options) => tableOf('T', { ID: 'id', Value: type }, [{ ID: 1, Value }], options);
const withoutIds = (...values) =>
  tableOf(
    'T',
    { Value: 'int' },
    values.map((Value) => ({ Value })),
  );

async function resolved(name, bytes) {
  const [{ file, schema }] = resolveFolder(
    [{ name, file: await openTable(bytesSource(bytes)) }],
    BUILTIN_ONLY,
  ).resolved;
  return createTable(file, schema);
}

describe('matching rows', () => {
  it('goes by ID in any file order, and lists by ID', async () => {
    const lines = await linesOf(counted([3, 0], [1, 5], [2, 0]), counted([4, 0], [2, 0], [1, 6]));
    expect(lines).toEqual(['changed 1 2 Count', 'removed 0 -1', 'added -1 0']);
  });

  it('pairs the equal rows of a repeated ID first, and the rest in file order', async () => {
    expect(await linesOf(counted([1, 5]), counted([1, 9], [1, 5]))).toEqual(['added -1 0']);
    const [before, after] = [counted([1, 5], [1, 6], [1, 7]), counted([1, 8], [1, 5])];
    expect(await linesOf(before, after)).toEqual(['removed 2 -1', 'changed 1 0 Count']);
    expect((await diffOf(before, after)).repeatedIds).toBe(1);
  });

  it('goes by position without IDs, and by content if the lengths differ or it is asked to', async () => {
    expect(await linesOf(withoutIds(1, 2), withoutIds(1, 3))).toEqual(['changed 1 1 Value']);
    expect(await linesOf(withoutIds(1, 2, 2), withoutIds(2, 9, 1, 2))).toEqual(['added -1 1']);
    expect(await linesOf(withoutIds(1, 2), withoutIds(2, 1), { matchBy: 'content' })).toEqual([]);
  });

  it('accounts for every row once, and keeps as many as the two sides share', async () => {
    const rows = fc.array(fc.tuple(fc.nat(6), fc.nat(2)), { maxLength: 20 });
    await fc.assert(
      fc.asyncProperty(rows, rows, fc.constantFrom('id', 'content'), async (old, now, matchBy) => {
        const { counts } = await diffOf(counted(...old), counted(...now), { matchBy });
        const left = old.map(String);
        const shared = now.filter(
          (row) => left.includes(String(row)) && left.splice(left.indexOf(String(row)), 1),
        );
        expect(counts.same).toBe(shared.length);
        expect(counts.same + counts.changed + counts.removed).toBe(old.length);
        expect(counts.same + counts.changed + counts.added).toBe(now.length);
      }),
    );
  });
});

describe('comparing cells', () => {
  it.each([
    ['float', Number.NaN, 'float', Number.NaN, false],
    ['float', 0, 'float', -0, true],
    ['int', -1, 'uint', 0xffffffff, false],
    ['uint8', 255, 'int', 255, false],
    ['uint8', 255, 'int', -1, true],
    ['int', 2, 'float', 2, false],
    ['int', 7, 'int64', 7n, false],
    ['uint64', 2n ** 63n, 'uint64', 2n ** 63n + 1n, true],
    ['string', 'Fen', 'string', 'Fens', true],
    ['string', 'Fen', 'string', 'Fan', true],
    ['string', '', 'string', 'Fen', true],
    ['string', 'Fen', 'locstring', 'Fen', false],
  ])('%s %s against %s %s', async (oldType, oldValue, newType, newValue, differs) => {
    const { counts } = await diffOf(single(oldType, oldValue), single(newType, newValue));
    expect(counts.changed).toBe(Number(differs));
  });

  it('takes text by content, wherever it lies in the string block', async () => {
    const named = (first) =>
      tableOf('T', { ID: 'id', Name: 'string' }, [
        { ID: 1, Name: first },
        { ID: 2, Name: 'Moor' },
      ]);
    expect(await linesOf(named('Fen'), named('Fenland'))).toEqual(['changed 0 0 Name']);
  });

  it('tells a bad offset from empty text', async () => {
    const empty = single('string', '');
    const bad = createTable(wdbc.open(writeWdbc([idField(), intField()], [[1, 999]])), empty.schema);
    expect(await linesOf(empty, bad)).toEqual(['changed 0 0 Value']);
    expect(await linesOf(bad, bad)).toEqual([]);
  });
});

describe('matching columns', () => {
  it('goes by name, through a new order, a new column and a value that became an array', async () => {
    const before = tableOf('T', { ID: 'id', Gone: 'int', Flags: 'int', Size: 'int' }, [
      { ID: 1, Gone: 4, Flags: 8, Size: 2 },
    ]);
    const after = tableOf('T', { size: 'int', Key: 'id', Flags: { count: 2 } }, [
      { Key: 1, size: 3, Flags: [8, 1] },
    ]);
    expect(await linesOf(before, after)).toEqual(['changed 0 0 size']);
    const { columns } = await diffOf(before, after);
    expect(columns.filter((pair) => !pair.comparison).map(({ column }) => column.name)).toEqual([
      'Flags_1',
      'Gone',
    ]);
    expect(await linesOf(before, after, { ignored: ['SIZE'] })).toEqual([]);
  });

  it('names a localized change once, in whichever slot it is', async () => {
    const before = single('locstring', ['Fen', '', 'Marais']);
    expect(await linesOf(before, single('locstring', ['Moor', '', 'Marais']))).toEqual(['changed 0 0 Value']);
    expect(await linesOf(before, single('locstring', ['Fen', '', 'Lande']))).toEqual([
      'changed 0 0 Value_frFR',
    ]);
  });

  it('compares the shown text of files in two languages, unless text is left out', async () => {
    const [english, french] = [single('locstring', ['Fen']), single('locstring', ['', '', 'Marais'])];
    expect((await diffOf(english, french)).languages).toEqual({ before: 0, after: 2 });
    expect(await linesOf(english, french)).toEqual(['changed 0 0 Value']);
    expect(await linesOf(english, single('locstring', ['', '', 'Fen']))).toEqual([]);
    expect(await linesOf(english, french, { ignoresText: true })).toEqual([]);
  });

  it('reads two files of an unknown table by one guess', async () => {
    const write = (names) =>
      resolved(
        'Lantern.dbc',
        writeWdbc(
          [idField(), stringField()],
          names.map((name, at) => [at + 1, name]),
        ),
      );
    const [before, after] = [await write(['', '', '']), await write(['Paper', 'Storm', ''])];
    expect(before.columns[1].type).not.toBe(after.columns[1].type);
    expect((await diffOf(before, after)).counts).toMatchObject({ changed: 2, same: 1 });
  });
});

it('finds one cell in a wide table, reports progress and can be cancelled', async () => {
  const bytes = writeSpellShape(3000);
  const edited = bytes.slice();
  edited[20 + 2500 * 936 + 4 * 4] ^= 0x40;
  const tables = { before: await resolved('Spell.dbc', bytes), after: await resolved('Spell.dbc', edited) };
  expect(await linesOf(tables.before, tables.after)).toEqual([
    expect.stringMatching(/^changed 2500 2500 Attributes\w*$/),
  ]);
  const checkpoint = (done) => (done > 0.5 ? Promise.reject(new Error('Cancelled')) : Promise.resolve());
  await expect(diffTables(tables, {}, { checkpoint })).rejects.toThrow('Cancelled');
});

describe.skipIf(!hasShared)('against the real 3.3.5', () => {
  let stock;
  it.each([
    ['3.3.5-faction-free', 'FactionTemplate', { added: 0, removed: 0, changed: 274 }],
    ['3.3.5-faction-free', 'Faction', { added: 0, removed: 0, changed: 38 }],
    ['3.3.5-modded', 'Map', { added: 1, removed: 0, changed: 0 }],
    ['3.3.5-modded', 'CharTitles', { added: 0, removed: 0, changed: 69 }],
    ['2.4.3-frFR', 'Faction', { added: 0, removed: 79, changed: 322 }],
  ])('%s: %s', async (set, name, counts) => {
    stock ??= await openCorpus('3.3.5');
    expect((await diffOf(stock.table(name), (await openCorpus(set)).table(name))).counts).toMatchObject(
      counts,
    );
  });
});

import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { flagsOf, linksOf, tableOf } from '../../testing/tables';
import { gridCell, gridSources, sourceNamed } from './diff-grid';
import { diffTables } from './diff-tables';
import { diffForClipboard, exportDiff } from './export-diff';
import { diffAddress, diffIndexAt, filterDiff, sortDiff } from './select-rows';

const FIELDS = {
  ID: 'id',
  Name: 'string',
  Size: 'float',
  Owner: { reading: { kind: 'key', table: 'Clan' } },
  Flags: { reading: flagsOf({ 0: 'Lit', 1: 'Hung' }) },
};
const clans = (Name) =>
  linksOf(
    tableOf('Clan', { ID: 'id', Name: 'string' }, [
      { ID: 1, Name },
      { ID: 2, Name: 'Reeds' },
    ]),
  );
const before = tableOf('Lamp', FIELDS, [
  { ID: 1, Name: 'Paper', Size: 2, Owner: 1, Flags: 1 },
  { ID: 2, Name: '=Storm', Size: -1 },
  { ID: 3, Name: 'Fen', Size: 0.5, Flags: 1 },
]);
const after = tableOf('Lamp', FIELDS, [
  { ID: 1, Name: 'Paper', Size: 2, Owner: 2, Flags: 6 },
  { ID: 3, Name: 'Fen', Size: 0.5, Flags: 3 },
  { ID: 4, Name: 'Moor', Size: 10 },
]);
const diff = {
  ...(await diffTables({ before, after }, {}, UNWATCHED)),
  links: { before: clans('Old Oaks'), after: clans('New Oaks') },
};
const sources = gridSources(diff);
const source = (name) => sourceNamed(sources, name);
const ALL = Uint32Array.of(0, 1, 2, 3);
const idsOf = (rows) => Array.from(rows, (index) => diffAddress(diff, index).id);

describe('the grid of a diff', () => {
  it('puts the most often changed columns first', () => {
    expect(sources.map(({ name }) => name)).toEqual([
      'Change',
      'ID',
      'Label',
      'Flags',
      'Owner',
      'Name',
      'Size',
    ]);
  });

  it('gives flags as bits gained and lost, and each side’s key by its own name', () => {
    expect(gridCell(diff, source('Flags'), 0)).toMatchObject({
      gained: [{ flag: { name: 'Hung' } }, { hex: '0x4' }],
      lost: [{ flag: { name: 'Lit' } }],
    });
    expect(gridCell(diff, source('Owner'), 0)).toMatchObject({
      before: { label: 'Old Oaks' },
      after: { label: 'Reeds' },
    });
  });

  it('names a key without linking it where only the baseline has its table', () => {
    const links = { ...diff.links, before: { ...diff.links.before, isBorrowed: () => true } };
    const { before: old } = gridCell({ ...diff, links }, source('Owner'), 0);
    expect(old).toMatchObject({ stored: '1', term: { name: 'Old Oaks' } });
    expect(old).not.toHaveProperty('link');
  });

  it('finds a removed row by its ID', () => {
    expect([2, 9].map((id) => diffIndexAt(diff, { id }))).toEqual([1, undefined]);
  });

  it.each([
    [{ filter: 'Flags:lit' }, [1, 3]],
    [{ filter: 'Flags:lit', filterSide: 'after' }, [3]],
    [{ filter: 'Flags:hung', filterSide: 'before' }, []],
    [{ filter: 'storm or moor' }, [2, 4]],
    [{ filter: '', filterSide: 'after' }, [1, 2, 3, 4]],
    [{ filter: '', change: 'removed' }, [2]],
    [{ filter: '', changedIn: source('Owner').pair }, [1]],
  ])('filters, case %#', async (choice, ids) => {
    expect(idsOf(await filterDiff(diff, choice, UNWATCHED))).toEqual(ids);
  });

  it('points out a mistake in the filter', async () => {
    await expect(filterDiff(diff, { filter: 'Flugs=1' }, UNWATCHED)).rejects.toThrow('Did you mean Flags?');
  });

  it.each([
    ['Size', false, [2, 3, 1, 4]],
    ['Name', true, [1, 4, 3, 2]],
    ['Change', false, [4, 1, 3, 2]],
  ])('sorts the rows of both sides by %s', async (name, descending, ids) => {
    expect(idsOf(await sortDiff(diff, ALL, [{ source: source(name), descending }], UNWATCHED))).toEqual(ids);
  });
});

describe('the exports of a diff', () => {
  const textOf = async (form) => (await exportDiff(diff, sources, ALL, form, UNWATCHED)).blob.text();

  it('writes CSV with old beside new, and formulas guarded', async () => {
    expect(parse(await textOf('csv')).map((cells) => cells.join('|'))).toEqual([
      'Change|ID|Label|Flags_old|Flags|Owner_old|Owner|Name|Size',
      'changed|1|Paper|1|6|1|2|Paper|2',
      "removed|2|'=Storm|0|0|0|0|'=Storm|-1",
      'changed|3|Fen|1|3|0|0|Fen|0.5',
      'added|4|Moor||0||0|Moor|10',
    ]);
  });

  it('writes JSON with each row and its changes', async () => {
    const [, removed, changed] = JSON.parse(await textOf('json'));
    expect(removed).toEqual({
      change: 'removed',
      changes: {},
      row: { ID: 2, Name: '=Storm', Size: -1, Owner: 0, Flags: 0 },
    });
    expect(changed.changes).toEqual({ Flags: { old: 1, new: 3 } });
  });

  it('copies a changed cell with both values', () => {
    expect(diffForClipboard(diff, [source('ID'), source('Owner')], ALL.subarray(0, 2))).toBe(
      '1\t1 → 2\n2\t0',
    );
  });
});

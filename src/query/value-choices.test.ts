import { describe, expect, it } from 'vitest';
import { UNWATCHED } from '../common/task';
import { createQueryWorld } from '../testing/query-world';
import { hasShared } from '../testing/shared-folder';
import { enumOf, openCorpus, tableOf } from '../testing/tables';
import { readColumnFilter, writeColumnFilter } from './filter/column-terms';
import { filterRows } from './filter/filter-rows';
import { spellOutTerms } from './filter/spell-out-terms';
import { countUp } from './sort/radix-order';
import { bitChoices, valueChoices } from './value-choices';

const world = createQueryWorld();
const NONE = { bitsSet: [], bitsClear: [], values: [] };
const brief = (choices) => choices.map(({ value, count }) => `${value.stored}×${count}`);

function menu(name, table = world.units, links = world.links) {
  const [column] = table.find(name);
  const subject = { table, column, links, rows: countUp(table.rowCount) };
  const rowsOf = async (terms) =>
    (await filterRows(table, writeColumnFilter(table, '', column, terms), links, UNWATCHED)).length;
  const values = (search = '', terms = NONE) => valueChoices(subject, terms, search, UNWATCHED);
  return {
    values,
    rowsOf,
    bits: (terms = NONE) => bitChoices(subject, terms, UNWATCHED),
    ticks: (filter) => readColumnFilter(table, spellOutTerms(table, column, filter, links), column),
    /** Ticks each entry alone. */
    async expectTrueCounts(search) {
      const choices = await values(search);
      for (const { value, meaning, count } of choices) {
        const terms = { ...NONE, ...(meaning ? { meanings: [meaning] } : { values: [value.stored] }) };
        const filter = writeColumnFilter(table, '', column, terms);
        expect(filter).not.toMatch(/[\r\n]/);
        expect(await rowsOf(terms), filter).toBe(count);
        expect(this.ticks(filter)).toEqual(terms);
      }
      return choices.length;
    },
  };
}

describe('values', () => {
  it.each([
    ['', ['72×2', '0×1', '5×1', '99×1']],
    ['ЕЖ', ['5×1']],
    ['7', ['72×2']],
    ['0x63', ['99×1']],
  ])('are those in use for "%s"', async (search, expected) => {
    expect(brief(await menu('Clan').values(search))).toEqual(expected);
  });

  it.each(world.units.columns.map(({ name }) => name))('of %s give the rows that they count', (name) =>
    expect(menu(name).expectTrueCounts()).resolves.toBeGreaterThan(0),
  );

  it('that = takes for one text are one entry', async () => {
    const texts = ['Ab', 'aB', 'one\r\ntwo', '/x/', 'or', 999];
    const text = menu(
      'Text',
      tableOf(
        'T',
        { Text: 'string' },
        texts.map((Text) => ({ Text })),
      ),
    );
    expect(brief(await text.values())).toEqual(['Ab×2', 'one\r\ntwo×1', '/x/×1', 'or×1']);
    await text.expectTrueCounts();
  });

  it('have an entry for each meaning that reads differently', async () => {
    const cases = [
      { column: 'A', values: [1], reading: enumOf({ 5: 'Fire' }) },
      { column: 'B', values: [1], reading: enumOf({ 5: 'Frost' }) },
    ];
    const rows = [
      [1, 0, 5],
      [1, 1, 5],
      [0, 1, 5],
      [0, 0, 5],
      [1, 0, 0],
      [0, 1, 0],
    ].map(([A, B, Value]) => ({ A, B, Value }));
    const varying = menu('Value', tableOf('T', { A: 'int', B: 'int', Value: { cases } }, rows));
    const meanings = ['Value=5 A=1', 'Value=5 A=0 B=1', 'Value=5 A=0 B=0'];
    expect((await varying.values()).map(({ meaning }) => meaning)).toEqual(
      expect.arrayContaining([undefined, ...meanings]),
    );
    await varying.expectTrueCounts();
    expect(varying.ticks('Value=0,5')).toEqual({ ...NONE, values: ['0'], meanings });
    expect(varying.ticks('Value:frost').meanings).toEqual([meanings[1]]);
  });

  it('include a ticked one that is too rare for the list', async () => {
    const table = tableOf(
      'T',
      { N: 'int' },
      Array.from({ length: 20 }, (_, N) => ({ N })),
    );
    const listed = brief(await menu('N', table).values('', { ...NONE, values: ['1', '19'] }));
    expect(listed.slice(0, 3)).toEqual(['19×1', '0×1', '1×1']);
  });
});

it('counts each bit among the rows that the other ticks leave', async () => {
  const reading = world.units.find('Flags')[0].meaning.reading;
  const rows = [1n, 3n, 7n, 6n, 2n ** 63n + 1n].map((Flags) => ({ Flags }));
  const flags = menu('Flags', tableOf('T', { Flags: { reading, type: 'uint64' } }, rows));
  expect((await flags.bits()).map(({ bit, count }) => `${bit}×${count}`)).toEqual([
    '0×4',
    '1×3',
    '2×2',
    '12×0',
    '31×0',
    '63×1',
  ]);
  const terms = { ...NONE, bitsSet: [0], bitsClear: [1, 2] };
  for (const { bit, count } of await flags.bits(terms)) {
    const ticked = {
      ...NONE,
      bitsSet: [0, bit],
      bitsClear: terms.bitsClear.filter((other) => other !== bit),
    };
    expect(await flags.rowsOf(ticked)).toBe(count);
  }
});

it.each([
  ['Flags:guard -Flags&Hidden', 'Flags', { bitsSet: [12], bitsClear: [31] }],
  ['Flags&Guard|1', 'Flags', { bitsSet: [0, 12] }],
  ['Flags:a', 'Flags', { contains: 'a' }],
  ['Clan=Stormhold', 'Clan', { values: ['72'] }],
  ['Clan:storm or Clan=0x5', 'Clan', { values: ['72', '5'] }],
  ['Effect_1=reputation ID>0', 'Effect_1', { values: ['7'] }],
  ['Speed=0.10', 'Speed', { values: ['0.1'] }],
  ['Level=-1..9', 'Level', { min: '-1', max: '9' }],
])('shows %s as ticks', (filter, name, expected) => {
  expect(menu(name).ticks(filter)).toEqual({ ...NONE, ...expected });
});

it.runIf(hasShared)('tells Stormwind City from Wyrmrest Temple in Achievement_Criteria', async () => {
  const corpus = await openCorpus('3.3.5');
  const assets = menu('Asset_ID', corpus.table('Achievement_Criteria'), corpus.links);
  expect(await assets.values('stormwind city')).toContainEqual(
    expect.objectContaining({ meaning: expect.any(String) }),
  );
  await assets.expectTrueCounts('stormwind');
  await assets.expectTrueCounts();
});

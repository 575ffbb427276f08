import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UNWATCHED } from '../../common/task';
import { createQueryWorld } from '../../testing/query-world';
import { linksOf, tableOf } from '../../testing/tables';
import { completeFilter } from './complete';
import { filterRows } from './filter-rows';
import { parseFilter } from './parse-filter';
import { FilterError, printFilter, quote } from './syntax';

const SEED = 335;
const { units, links } = createQueryWorld();

const PIECES = [
  ...'ID Name Clan Flags Hates Misc Speed Guid Effect Parent # Enemies[1] or and Guard ж'.split(' '),
  ...'= != < <= > >= : & - - ( ) ( ) " " \' / / \\ , . .. | [ ^ 0 1 72 0x1 1e999 0.5'.split(' '),
  ...' ; ; ; or ;\n;\0;ID=1;Name:a;"a b";/a b/;Clan.Name='.split(';'),
];
const anyText = fc.oneof(
  { weight: 5, arbitrary: fc.array(fc.constantFrom(...PIECES), { maxLength: 9 }).map((all) => all.join('')) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

function withoutSpans(node) {
  return JSON.stringify(node, (key, value) => (key === 'start' || key === 'end' ? undefined : value));
}

async function mistakeOr(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof FilterError) return error;
    throw error;
  }
}

const integer = fc.oneof(fc.integer({ min: -2, max: 4 }), fc.constantFrom(2 ** 31 - 1, -(2 ** 31)));
const text = fc.string({ unit: fc.constantFrom(...'aAéÉжЖ1 "'.split('')), maxLength: 3 });
const pair = fc.tuple(integer, integer);
const anyRow = fc.record({ A: integer, Pair: pair, Text: text, Key: fc.integer({ min: 0, max: 4 }) });

const has = (whole, part) => whole.toLowerCase().includes(part.toLowerCase());
const ORDERINGS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
const nonEmpty = text.filter(Boolean);

/** Each filter comes with what it means, for a plain row and the row that its key leads to. */
const { filter: anyFilter } = fc.letrec((tie) => ({
  term: fc.oneof(
    pair.map(([a, b]) => [`A=${a},${b >>> 0}`, (row) => row.A === a || row.A === b]),
    integer.map((n) => [`Pair!=${n}`, (row) => !row.Pair.includes(n)]),
    integer.map((n) => [`Pair_1&${n}`, (row) => (row.Pair[1] & n) === n]),
    integer.map((n) => [`Pair=${n}..`, (row) => row.Pair.some((cell) => cell >= n)]),
    fc
      .tuple(fc.constantFrom(...Object.keys(ORDERINGS)), integer)
      .map(([sign, n]) => [`A${sign}${n}`, (row) => ORDERINGS[sign](row.A, n)]),
    text.map((part) => [`Text:${quote(part)}`, (row) => has(row.Text, part)]),
    text.map((all) => [`Text=${quote(all)}`, (row) => row.Text.toLowerCase() === all.toLowerCase()]),
    integer.map((n) => [`Key.A>${n}`, (_, target) => target !== undefined && target.A > n]),
    nonEmpty.map((part) => [quote(part), (row, target) => has(`${row.Text}\n${target?.Text ?? ''}`, part)]),
    integer.map((n) => [
      `${n}`,
      (row, target) =>
        [row.ID, row.A, row.Key, ...row.Pair].includes(n) ||
        has(`${row.Text}\n${target?.Text ?? ''}`, `${n}`),
    ]),
  ),
  filter: fc.oneof(
    { maxDepth: 3 },
    tie('term'),
    tie('filter').map(([inner, holds]) => [`-(${inner})`, (...rows) => !holds(...rows)]),
    fc
      .tuple(tie('filter'), tie('filter'))
      .map(([[a, first], [b, second]]) => [`${a} ${b}`, (...rows) => first(...rows) && second(...rows)]),
    fc
      .tuple(tie('filter'), tie('filter'))
      .map(([[a, first], [b, second]]) => [`(${a} or ${b})`, (...rows) => first(...rows) || second(...rows)]),
  ),
}));

describe('filter properties', () => {
  it('agrees with a naive model', async () => {
    const key = { reading: { kind: 'key', table: 'T' } };
    const fields = { ID: 'id', A: 'int', Pair: { count: 2 }, Text: 'string', Key: key };
    // A lone byte in each record makes the filter read cell by cell, as it does in packed formats.
    const anyLayout = fc.constantFrom(fields, { Byte: 'uint8', ...fields });
    const property = fc.asyncProperty(
      anyLayout,
      fc.array(anyRow),
      anyFilter,
      async (layout, drafts, [filter, holds]) => {
        const rows = drafts.map((row, index) => ({ ...row, ID: index + 1, Byte: 99 }));
        const table = tableOf('T', layout, rows);
        const expected = [...rows.keys()].filter((index) => holds(rows[index], rows[rows[index].Key - 1]));
        expect([...(await filterRows(table, filter, linksOf(table), UNWATCHED))]).toEqual(expected);
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: 400 });
  });

  it('parses a printed filter to itself', async () => {
    const sources = fc.oneof(
      anyText,
      anyFilter.map(([filter]) => filter),
    );
    const property = fc.asyncProperty(sources, async (source) => {
      const node = await mistakeOr(() => parseFilter(source));
      fc.pre(!(node instanceof FilterError));
      expect(withoutSpans(parseFilter(printFilter(node)))).toBe(withoutSpans(node));
    });
    await fc.assert(property, { seed: SEED, numRuns: 2000 });
  });

  it('gives rows or a mistake within the text, for any text', async () => {
    const property = fc.asyncProperty(anyText, async (filter) => {
      const result = await mistakeOr(() => filterRows(units, filter, links, UNWATCHED));
      const isWithin = result.start >= 0 && result.start <= result.end && result.end <= filter.length;
      expect(result instanceof Uint32Array || isWithin).toBe(true);
    });
    await fc.assert(property, { seed: SEED, numRuns: 2000 });
  });

  it('completes around the caret, in any text', () => {
    const property = fc.property(anyText, fc.nat(), (filter, seed) => {
      const caret = seed % (filter.length + 1);
      const { start, end } = completeFilter(units, filter, caret, links);
      expect(start <= caret && caret <= end && end <= filter.length).toBe(true);
    });
    fc.assert(property, { seed: SEED, numRuns: 2000 });
  });
});

import { describe, expect, it } from 'vitest';
import { createQueryWorld } from '../testing/query-world';
import { tableOf } from '../testing/tables';
import { filterRows } from './filter/filter-rows';
import { otherQueries, searchTable } from './search';
import { UNWATCHED } from '../common/task';

const { units, links } = createQueryWorld();
const search = (query, table = units) => searchTable(table, query, links, UNWATCHED, 2);

describe('searchTable', () => {
  it('counts every row, and describes the first', async () => {
    expect(await search(' STORM ')).toEqual({
      count: 4,
      filter: 'STORM',
      hits: [
        { address: { id: 1 }, label: 'Stand', column: 'Clan', excerpt: 'Stormhold (72)', match: [0, 5] },
        {
          address: { id: 2 },
          label: 'Stand Up',
          column: 'Enemies_1',
          excerpt: 'Stormhold (72)',
          match: [0, 5],
        },
      ],
    });
  });

  it('names a locale slot only when it is not the one shown', async () => {
    expect((await search('sword')).hits[0].column).toBe('Name_lang');
    expect((await search('épée')).hits[0]).toMatchObject({ column: 'Name_lang_frFR', excerpt: 'Épée d’été' });
  });

  it('marks a match that was typed in quotes, or with a plain apostrophe', async () => {
    expect((await search('"d\'été"')).hits[0].match).toEqual([5, 10]);
  });

  it('cuts long text around the match', async () => {
    const table = tableOf('T', { Text: 'string' }, [
      { Text: `${'hay '.repeat(99)}needle${' hay'.repeat(99)}` },
    ]);
    expect((await search('needle', table)).hits[0].excerpt).toMatch(/^….{30}needle.{84}…$/);
  });

  it.each([
    ['stand up', 1],
    ['"stand up"', 1],
    ['72', 4],
    ['-1', 3],
    ['-stand', 0],
    ['or', 4],
    ['ID=1', 0],
    ['"le', 1],
  ])('takes %s as plain text, and gives a filter for the same rows', async (query, count) => {
    const result = await search(query);
    expect(result.count).toBe(count);
    expect(await filterRows(units, result.filter, links, UNWATCHED)).toHaveLength(count);
  });
});

it.each([
  ['EPEE', ['épée']],
  ['"epee d\'ete"', ["épée d'été"]],
  ['épée', []],
  ['ep', []],
  ['72', []],
])('offers %s with the accents that a table has: %j', async (query, offered) => {
  expect(await otherQueries(units, query, UNWATCHED)).toEqual(offered);
});

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseSort, printSort } from '../../common/sort-terms';
import { addressIn, addressParams, href, parseRoute } from './route';

const RUNS = { seed: 12_340, numRuns: 1000 };
const syntax = fc.constantFrom(' ', ...'# / ? & = + % , : %20 %2 &id= &0x1'.split(' '));
const anyText = fc
  .string({ unit: fc.oneof(syntax, fc.string({ unit: 'binary', maxLength: 1 })) })
  .filter(Boolean);
const anyRoute = fc.record({
  path: fc.array(anyText, { maxLength: 3 }),
  params: fc.dictionary(fc.constantFrom('q', 'sort', 'id', 'row', 'rules', 'a', 'b'), anyText),
});

describe('a printed URL parses to itself', () => {
  it('for any path and parameters, also after a trip through the address bar', () => {
    const property = fc.property(anyRoute, (route) => {
      const printed = href(route.path, route.params);
      expect(parseRoute(printed)).toEqual(route);
      expect(parseRoute(new URL(printed, 'http://localhost/').hash)).toEqual(route);
    });
    fc.assert(property, RUNS);
  });

  it('for any sort order and selected record', () => {
    const term = fc.record({
      column: fc.stringMatching(/^\w+$/),
      descending: fc.boolean(),
      byName: fc.boolean(),
    });
    const address = fc.oneof(fc.record({ id: fc.maxSafeInteger() }), fc.record({ row: fc.nat() }));
    const property = fc.property(fc.array(term), address, (sort, selected) => {
      const { params } = parseRoute(
        href(['table', 'Map'], { sort: printSort(sort), ...addressParams(selected) }),
      );
      expect(parseSort(params.sort)).toEqual(sort);
      expect(addressIn(params)).toEqual(selected);
    });
    fc.assert(property, RUNS);
  });
});

it.each([
  ['#/table/Map?q=Flags&0x1000&id=11', { q: 'Flags&0x1000', id: '11' }],
  ['#/table/Map?q=Name:100%+ID>=5', { q: 'Name:100% ID>=5' }],
  ['#/table/Map/?q=%D0%B6%20&sort=', { q: 'ж ' }],
  ['#/table/Map?q=%FF', { q: '%FF' }],
])('takes the hand-typed link %s', (hash, params) => {
  expect(parseRoute(hash)).toEqual({ path: ['table', 'Map'], params });
});

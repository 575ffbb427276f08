import { describe, expect, it } from 'vitest';
import { createQueryWorld } from '../../testing/query-world';
import { addTerm, readColumnFilter, writeColumnFilter } from './column-terms';

const { units } = createQueryWorld();
const NONE = { bitsSet: [], bitsClear: [], values: [] };
const column = (name) => units.find(name)[0];

describe('readColumnFilter', () => {
  it.each([
    ['flags&0x1001 -Flags&2 storm', 'Flags', { bitsSet: [0, 12], bitsClear: [1] }],
    ['-Flags&3', 'Flags', {}],
    ['Clan=5,72', 'Clan', { values: ['5', '72'] }],
    ['Clan=5 or Clan=72', 'Clan', { values: ['5', '72'] }],
    ['Clan=5 or ID=72', 'Clan', {}],
    ['Level=-1..9', 'Level', { min: '-1', max: '9' }],
    ['Level>=3 ID<=9', 'Level', { min: '3' }],
    ['Name:"a b"', 'Name', { contains: 'a b' }],
    ['Enemies=72', 'Enemies_0', {}],
    ['Clan=5 (', 'Clan', {}],
  ])('reads %s for %s', (filter, name, expected) => {
    expect(readColumnFilter(units, filter, column(name))).toEqual({ ...NONE, ...expected });
  });
});

describe('writeColumnFilter', () => {
  it.each([
    ['', 'Flags', { bitsSet: [12, 31], bitsClear: [0] }, 'Flags&0x80001000 -Flags&0x1'],
    ["clan=5 name : 'a b'", 'Clan', { values: ['5', '72'] }, "Clan=5,72 name : 'a b'"],
    ['a and Clan=5 b', 'Clan', {}, 'a b'],
    ['a or b', 'Level', { min: '1', max: '2' }, '(a or b) Level=1..2'],
    ['(a or b) Level=1..2', 'Level', { max: '2' }, '(a or b) Level<=2'],
    ['', 'Level', { min: '9', max: '2' }, 'Level>=9 Level<=2'],
    ['flags&4096', 'Flags', { bitsSet: [12], bitsClear: [1] }, 'flags&4096 -Flags&0x2'],
    ['', 'Name', { contains: 'say "or"' }, 'Name_lang:"say ""or"""'],
    ['', 'Name', { values: ['a/b\r\n(c)', 'd'] }, 'Name_lang=/^a\\/b\\r\\n\\(c\\)$/,d'],
    ['', 'Misc_0', { meanings: ['Misc_0=72 Effect_0=6'] }, '(Misc_0=72 Effect_0=6)'],
    ['', 'Odd name', { values: ['1'] }, '"Odd name"=1'],
  ])('edits "%s" for %s', (filter, name, change, expected) => {
    const next = { ...NONE, ...change };
    expect(writeColumnFilter(units, filter, column(name), next)).toBe(expected);
    expect(readColumnFilter(units, expected, column(name))).toEqual(next);
  });
});

describe('addTerm', () => {
  it.each([
    ['', { column: 'Level', exclude: false, value: '-1', isText: false }, 'Level=-1'],
    ['a or b', { column: 'Name', exclude: true, value: '1..2', isText: true }, '(a or b) Name!="1..2"'],
    ['', { column: 'Name', exclude: false, value: 'a\nb', isText: true }, 'Name=/^a\\nb$/'],
    ['(a) or (b)', { column: 'Flags', exclude: true, bitsHex: '0x2' }, '((a) or (b)) -Flags&0x2'],
    ['Flags&0x2 a', { column: 'Flags', exclude: false, bitsHex: '0x2' }, 'Flags&0x2 a'],
    ['Flags&0x2 a', { column: 'Flags', exclude: true, bitsHex: '0x2' }, 'a -Flags&0x2'],
  ])('narrows "%s"', (filter, term, expected) => {
    expect(addTerm(filter, term)).toBe(expected);
  });
});

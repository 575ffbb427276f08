import { describe, expect, it } from 'vitest';
import { dbdText } from '../../testing/schema-fixtures';
import { covers, parseBuild } from '../build';
import { applyMeta } from './apply-meta';
import { parseDbd } from './parse-dbd';
import { parseMapping, parseTerms } from './parse-meta';

const MAPPINGS = parseMapping(`FLAGS Camp::Flags[1] CampFlags
FLAGS Camp::Retired CampFlags // gone before Legion
ENUM Camp::Kind CampKind
ENUM Camp::Value CampKind Camp::Kind=5
COLOR Camp::Tint`);
const FILES = new Map([
  [
    'meta/flags/CampFlags.dbdf',
    parseTerms('0x1 HAS_FIRE // Warm\n0x2\n0x3 BOTH\n0x8000000000000000 Last one'),
  ],
  ['meta/enums/CampKind.dbde', parseTerms('(BUILD WotLK, Legion) 1 Old tent\n1 Tent\n-1 None')],
]);
const LAYOUTS = {
  '1.12.1.5875-3.3.5.12340': 'ID Flags Kind Value Tint Retired',
  '9.0.1.1': 'ID Flags Kind Value',
};
const table = applyMeta(parseDbd('Camp', dbdText(LAYOUTS)), MAPPINGS, FILES);

function meaning(column, build) {
  return table.meanings.get(column).find(({ builds }) => !builds || covers(builds, parseBuild(build)));
}

describe('applyMeta', () => {
  it('names single bits in a modern build', () => {
    expect(meaning('flags_1', '9.0.1.1').reading.flags).toEqual([
      { bit: 0, name: 'Has fire', constant: 'HAS_FIRE', about: 'Warm' },
      { bit: 63, name: 'Last one' },
    ]);
  });

  it('pins no modern name on an old build', () => {
    expect(meaning('flags_1', '3.3.5.12340').reading).toEqual({ kind: 'flags', flags: [] });
    expect(meaning('kind', '1.12.1.5875').reading).toBeUndefined();
    expect(meaning('value', '1.12.1.5875').cases).toEqual([]);
  });

  it('keeps colours, and the names of a column that only old builds have', () => {
    expect(meaning('tint', '3.3.5.12340').reading).toEqual({ kind: 'color' });
    expect(meaning('retired', '3.3.5.12340').reading.flags).toHaveLength(2);
  });

  it.each([
    ['3.3.5.12340', ['Old tent']],
    ['7.3.5.26972', ['Old tent', 'None']],
    ['9.0.1.1', ['Tent', 'None']],
  ])('follows the builds that a line names, in %s', (build, names) => {
    expect([...meaning('kind', build).reading.values.values()].map(({ name }) => name)).toEqual(names);
  });

  it('turns a condition into a case', () => {
    expect(meaning('value', '9.0.1.1').cases).toMatchObject([
      { column: 'Kind', values: [5], reading: { kind: 'enum' } },
    ]);
  });

  it('names a malformed line', () => {
    expect(() => parseMapping('COLOR Camp::Tint\n<html>')).toThrow('Line 2');
    expect(() => parseTerms('0x1 A\n\nnonsense')).toThrow('Line 3');
  });
});

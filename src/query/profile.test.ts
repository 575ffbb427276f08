import { describe, expect, it } from 'vitest';
import { createQueryWorld } from '../testing/query-world';
import { tableOf } from '../testing/tables';
import { matchingValues, profileColumn, uniformColumns } from './profile';
import { countUp } from './sort/radix-order';
import { UNWATCHED } from '../common/task';

const { units, links } = createQueryWorld();
const brief = (counts) => counts.map(({ value, count }) => `${value.stored}×${count}`);

function profile(name, table = units, rows = countUp(table.rowCount)) {
  return profileColumn(table, table.find(name)[0], rows, links, UNWATCHED);
}

describe('profileColumn', () => {
  it('counts a key, with the names of its commonest values', async () => {
    const result = await profile('Clan');
    expect(result).toMatchObject({
      rowCount: 5,
      distinctCount: 4,
      emptyCount: 1,
      minimum: '0',
      maximum: '99',
    });
    expect(result.frequent[0]).toMatchObject({ value: { label: 'Stormhold' }, count: 2 });
  });

  it('gives exact extremes, and leaves NaN out of them', async () => {
    expect(await profile('Speed')).toMatchObject({ minimum: '-2.5', maximum: '0.1' });
    expect(await profile('Guid')).toMatchObject({ distinctCount: 4, maximum: '18446744073709551615' });
  });

  it('counts each bit that is named or in use', async () => {
    const flags = { reading: units.find('Flags')[0].meaning.reading, type: 'uint64' };
    const table = tableOf('T', { Flags: flags }, [{ Flags: 1 }, { Flags: 1 }, { Flags: 2n ** 63n + 1n }]);
    const { bits } = await profile('Flags', table);
    expect(bits.map(({ bit, count }) => `${bit}×${count}`)).toEqual(['0×3', '12×0', '31×0', '63×1']);
  });

  it('counts enum values in the given rows only', async () => {
    expect(brief((await profile('Effect_1', units, Uint32Array.of(0, 2, 3))).enumValues)).toEqual([
      '0×1',
      '7×2',
    ]);
    expect(await profile('Level', units, Uint32Array.of())).toMatchObject({ distinctCount: 0, frequent: [] });
  });

  it('counts one text at two offsets as one value', async () => {
    const table = tableOf('T', { Text: 'string' }, [{ Text: 'xab' }, { Text: 2 }, { Text: 'ab' }, {}]);
    const result = await profile('Text', table);
    expect(result).toMatchObject({ distinctCount: 3, emptyCount: 1 });
    expect(brief(result.frequent)[0]).toBe('ab×2');
  });
});

describe('matchingValues', () => {
  it.each([
    ['', 2, ['72×2', '0×1']],
    ['ЁЖ', 9, ['5×1']],
    ['7', 9, ['72×2']],
    ['0x63', 1, ['99×1']],
  ])('lists the values in use for "%s"', async (text, limit, expected) => {
    expect(brief(await matchingValues(units, units.find('Clan')[0], countUp(5), text, links, limit))).toEqual(
      expected,
    );
  });

  it('lists a value once when its meanings read the same', async () => {
    const cases = [{ column: 'Kind', values: [1], reading: { kind: 'key', table: 'Clan' } }];
    const table = tableOf('T', { Kind: 'int', Value: { cases } }, [{}, { Kind: 1 }, { Kind: 1 }]);
    expect(brief(await matchingValues(table, table.columns[1], countUp(3), '', links, 9))).toEqual(['0×3']);
  });
});

describe('uniformColumns', () => {
  it('tells empty and constant columns from the rest', async () => {
    const table = tableOf(
      'T',
      { Zero: 'int', Blank: 'string', Same: 'float', Big: 'uint64', Bad: 'string' },
      [
        { Same: 1.5, Big: 2n ** 60n },
        { Same: 1.5, Big: 2n ** 60n + 1n, Bad: 999 },
      ],
    );
    expect(await uniformColumns(table, UNWATCHED)).toEqual({ empty: [0, 1], constant: [2] });
  });
});

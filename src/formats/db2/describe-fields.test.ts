import { describe, expect, it } from 'vitest';
import { writeDb2 } from '../../testing/writers/db2-writer';
import { floatField, idField, intField, relationField, stringField, uintField } from '../stored-fields';
import { openBytes, readBack } from '../../testing/writers/read-back';

function open(format, fields, rows, options = {}) {
  return openBytes(writeDb2({ format, table: 'Any', fields, sections: [{ rows }], ...options }));
}

/** Such as `u16[2]`, with a question mark where the type is uncertain. */
function summary({ type, bits, signed, count, isId, place, certain }) {
  if (isId || place !== 'record') return isId ? `id:${place}` : place;
  const name = type === 'int' ? `${signed ? 'i' : 'u'}${bits}` : type;
  return `${name}${count > 1 ? `[${count}]` : ''}${certain ? '' : '?'}`;
}

const describeAll = (file) => file.describe().map(summary).join(' ');

describe('a dense table without a definition', () => {
  it('tells its ID, widths, arrays, signs and relation', async () => {
    const fields = [
      stringField(),
      uintField(16, 2),
      { ...idField(), storage: 'packed', storedBits: 9 },
      { ...intField(), storage: 'packed', storedBits: 5 },
      { ...floatField(3), storage: 'pallet' },
      relationField(),
    ];
    const file = await open('WDC3', fields, [['Oak', [1, 2], 300, -4, [1, 2, 3], 8]]);
    expect(describeAll(file)).toBe('i32? u16[2] id:record i8 i32[3]? relation-map');
  });

  it("does not take a record's padding for cells of its last array", async () => {
    const fields = [idField('id-list'), intField(), uintField(8, 2)];
    expect(describeAll(await open('WDB5', fields, [[1, 2, [0, 3]]]))).toBe('id:id-list i32? u8[2]');
  });

  it('leaves out the garbage above narrow values in a pallet', async () => {
    const fields = [
      idField('id-list'),
      { ...uintField(8), storage: 'pallet' },
      { ...intField(), storage: 'pallet' },
    ];
    const rows = [
      [1, 1, 70_010],
      [2, 9, 70_020],
    ];
    const file = await open('WDC4', fields, rows);
    expect(readBack(file, file.describe())).toEqual(rows);
  });

  it('reads a packed cell that is tried as a string as a bad one', async () => {
    const file = await open(
      'WDC1',
      [idField('id-list'), { ...intField(), storage: 'packed' }],
      [
        [1, 1],
        [2, 0],
      ],
    );
    expect(readBack(file, [stringField()])).toEqual([['<bad offset>'], ['']]);
  });
});

describe('a sparse table without a definition', () => {
  const NAMES = ['Worn Dagger', 'Épée', 'Ox', 'Большой щит', 'Rough Stone Hatchet'];
  const strings = Array.from({ length: 5 }, () => stringField());
  const fields = [
    idField('id-list'),
    intField(64),
    ...strings,
    floatField(),
    intField(),
    intField(),
    intField(32, 3),
    uintField(16),
    uintField(8),
  ];
  // Shaped like ItemSparse: a rare description, three names that are never used, then the name.
  const rows = Array.from({ length: 60 }, (_, index) => [
    index + 1,
    -1n,
    index % 7 === 0 ? 'It is\r\nsharp.' : '',
    '',
    '',
    '',
    NAMES[index % 5],
    index / 2,
    0,
    index * 37,
    [index, 0, 65],
    index,
    1,
  ]);

  it.each([
    ['WDB5', false],
    ['WDC2', true],
    ['WDC3', false],
    ['WDC5', true],
  ])('has its inline strings found: %s, unpadded %s', async (format, isUnpadded) => {
    const file = await open(format, fields, rows, { isSparse: true, isUnpadded });
    expect(describeAll(file)).toBe(`id:id-list i64 ${'string? '.repeat(5)}float? i32 i32 i32[3] u16 u8`);
    expect(readBack(file, file.describe())).toEqual(rows);
  });

  it('does not take numbers before a string for empty strings', async () => {
    const before = [idField('id-list'), intField(), floatField(), stringField(), intField()];
    const values = NAMES.map((name, index) => [index + 1, 0, 1, name, index]);
    const file = await open('WDB6', before, values, { isSparse: true });
    expect(readBack(file, file.describe())).toEqual(values);
  });

  it('shows its IDs and the bytes that all records have when it does not describe its fields', async () => {
    const values = [
      [1, 'Ox'],
      [4, 'Heron'],
    ];
    const file = await open('WDB4', [idField('id-list'), stringField()], values, { isSparse: true });
    expect(readBack(file, file.describe())).toEqual([
      [1, 79, 120, 0, 0],
      [4, 72, 101, 114, 111],
    ]);
  });
});

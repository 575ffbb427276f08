import { describe, expect, it } from 'vitest';
import { joinBytes, words } from '../../testing/writers/byte-parts';
import { writeDb2 } from '../../testing/writers/db2-writer';
import { idField, intField, stringField } from '../stored-fields';
import { openBytes, readBack } from '../../testing/writers/read-back';
import { writeWdb2 } from '../../testing/writers/wdb2-writer';
import { viewOf } from '../bytes';

const FIELDS = [idField('id-list'), stringField(), intField()];
const ROWS = [
  [5, 'Dawn', -1],
  [6, 'Dusk', 7],
];

function write(format, options = {}) {
  return writeDb2({ format, table: 'Map', fields: FIELDS, sections: [{ rows: ROWS }], ...options });
}

function withWord(bytes, offset, value) {
  bytes.set(words(value), offset < 0 ? bytes.length + offset : offset);
  return bytes;
}

async function open(bytes, fields = FIELDS) {
  const file = await openBytes(bytes);
  return { rows: readBack(file, fields), notices: file.notices.map(({ message }) => message).join('\n') };
}

describe('the header', () => {
  it.each([
    ['WDB4', { build: 21_384 }, { matchBy: 'cells-and-size', buildNumber: 21_384 }],
    ['WDB5', { build: 21_479 }, { matchBy: 'size', buildNumber: 21_479 }],
    ['WDB5', { layoutHash: '0A1B2C3D' }, { matchBy: 'layout-hash', layoutHash: '0A1B2C3D' }],
    ['WDC5', { version: '12.0.0.65028' }, { version: '12.0.0.65028', buildNumber: 65_028 }],
  ])('of %s with %j identifies the layout', async (format, options, expected) => {
    const { header } = await openBytes(write(format, options));
    expect(header).toMatchObject({
      format,
      tableHash: 'BD84CD62',
      hasIdList: true,
      rowCount: 2,
      ...expected,
    });
  });

  it('of an early cache counts its strings one byte short', async () => {
    const fields = [idField(), stringField(), intField()];
    const bytes = writeWdb2({ format: 'WCH2', table: 'Map', build: 12_911, fields, rows: ROWS });
    expect(await open(withWord(bytes, 16, 10), fields)).toEqual({ rows: ROWS, notices: '' });
  });
});

describe('rows', () => {
  it('hidden by encryption are counted with their copies, and the key is named', async () => {
    const hidden = { rows: [[8, 'Noon', 1]], copies: [[9, 8]], keyId: 0xabcdn, isEncrypted: true };
    const { rows, notices } = await open(write('WDC4', { sections: [hidden, { rows: ROWS }] }));
    expect(rows).toEqual(ROWS);
    expect(notices).toMatch(/^2 rows are hidden by encryption, under key 000000000000ABCD\./);
  });

  it('of zeros in a section whose key was known are kept', async () => {
    const sections = [{ rows: ROWS }, { rows: [[8, '', 0]], keyId: 1n }];
    expect(await open(write('WDC3', { sections }))).toEqual({ rows: [...ROWS, [8, '', 0]], notices: '' });
  });

  it('copied from themselves are skipped, and from nowhere are counted', async () => {
    const copies = [
      [5, 5],
      [7, 6],
      [8, 99],
    ];
    const { rows, notices } = await open(write('WDB5', { sections: [{ rows: ROWS, copies }] }));
    expect(rows).toEqual([...ROWS, [7, 'Dusk', 7]]);
    expect(notices).toMatch(/1 row whose source row is not in the file/);
  });

  it('count up from the lowest ID when the ID list is all zeros', async () => {
    expect(await open(write('WDC3').fill(0, -8))).toEqual({ rows: ROWS, notices: '' });
  });

  it('may share one record of an offset map', async () => {
    const bytes = write('WDB5', { isSparse: true });
    const map = viewOf(bytes).getUint32(16, true);
    bytes.copyWithin(map + 6, map, map + 6);
    expect((await open(bytes)).rows).toEqual([ROWS[0], [6, 'Dawn', -1]]);
  });

  it('keep an ID that is stored narrow positive, while other signed cells get their sign', async () => {
    const fields = [
      { ...idField(), signed: true, storedBits: 16 },
      { ...intField(), storedBits: 24 },
    ];
    const rows = [[40_000, -2]];
    expect((await open(write('WDB5', { fields, sections: [{ rows }] }), fields)).rows).toEqual(rows);
  });
});

describe('an inconsistent file', () => {
  it('cut in its ID list shows its rows and names the block', async () => {
    const bytes = write('WDC3');
    const { rows, notices } = await open(bytes.subarray(0, -3));
    expect(rows).toEqual([ROWS[0], [0, 'Dusk', 7]]);
    expect(notices).toMatch(
      new RegExp(`in its ID list: .* at least ${bytes.length}, and it has ${bytes.length - 3}`),
    );
  });

  it('cut before its fields are described is refused by the name of the block', async () => {
    await expect(openBytes(write('WDC3').subarray(0, 130))).rejects.toThrow(/field storage info.*168.*130/);
  });

  it('with a plain field that starts inside a byte is refused', async () => {
    await expect(openBytes(write('WDC3').fill(3, 120, 121))).rejects.toThrow(/field 0 .* starts at bit 3/);
  });

  it('with extra bytes counts them', async () => {
    expect((await open(joinBytes([write('WDC1'), words(1)]))).notices).toMatch(/4 extra bytes/);
  });

  it('whose header and sections disagree goes by the sections', async () => {
    const { rows, notices } = await open(withWord(write('WDC3'), 4, 4_000_000_000));
    expect(rows).toEqual(ROWS);
    expect(notices).toMatch(/4,000,000,000 records, but the section headers add up to 2/);
  });

  it('with an offset outside the records leaves that row out', async () => {
    const { rows, notices } = await open(withWord(write('WDC3', { isSparse: true }), -14, 9999));
    expect(rows).toEqual([ROWS[0]]);
    expect(notices).toMatch(/places 1 record outside the records/);
  });

  it('with an index past its pallet says so', async () => {
    const fields = [idField('id-list'), { ...intField(), storage: 'pallet' }];
    const bytes = write('WDC3', {
      fields,
      sections: [
        {
          rows: [
            [1, 10],
            [2, 20],
            [3, 30],
          ],
        },
      ],
    });
    const { rows, notices } = await open(withWord(bytes, -17, 3), fields);
    expect(rows[2]).toEqual([3, 0]);
    expect(notices).toMatch(/In 1 row, field 0 points past the 3 values/);
  });
});

describe('a layout that does not fit', () => {
  it.each([
    [{}, [intField()], /1 field in the record, but the file has 2/],
    [{}, [stringField(), intField(32, 2)], /2 cells in field 1, but the file has 1/],
    [{ isSparse: true }, [stringField(), intField(32, 3)], /past the end of 2 of the file's 2 records/],
  ])('is refused with both numbers', async (options, fields, message) => {
    const file = await openBytes(write('WDC3', options));
    expect(() => file.bind(fields)).toThrow(message);
  });
});

it('locates a cell that follows an inline string in each record', async () => {
  const rows = [
    [1, '', 1],
    [2, 'Dusk', 2],
  ];
  const file = await openBytes(write('WDC4', { isSparse: true, sections: [{ rows }] }));
  const [, [name], [number]] = file.bind(FIELDS);
  expect(name.span(1)).toEqual({ bitOffset: 0, bitCount: 40 });
  expect([number.span(0).bitOffset, number.span(1).bitOffset]).toEqual([8, 40]);
  expect([...file.recordBytes(0)]).toEqual([0, 1, 0, 0, 0, 0, 0, 0]);
});

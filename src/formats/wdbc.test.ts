import { describe, expect, it } from 'vitest';
import { joinBytes, textBytes, words } from '../testing/writers/byte-parts';
import { openBytes, readBack } from '../testing/writers/read-back';
import { writeWdbc } from './write-wdbc';
import { idField, intField, paddingField, stringField, uintField } from './stored-fields';

const FIELDS = [idField(), stringField()];
const ROWS = [
  [1, 'Dawn'],
  [2, 'Dusk'],
];
/** 20 bytes of header, 16 of records and 11 of strings. */
const SOUND = writeWdbc(FIELDS, ROWS);

async function open(bytes, fields = FIELDS) {
  const file = await openBytes(bytes);
  return { rows: readBack(file, fields), notices: file.notices.map(({ message }) => message).join('\n') };
}

function withWord(bytes, offset, value) {
  const changed = bytes.slice();
  changed.set(words(value), offset);
  return changed;
}

describe('a damaged WDBC file', () => {
  it('shows every record when it is cut in the strings', async () => {
    const { rows, notices } = await open(SOUND.subarray(0, 44));
    expect(rows).toEqual([ROWS[0], [2, 'Du']]);
    expect(notices).toMatch(/47 bytes, and the file has 44/);
  });

  it('shows the whole records when it is cut in the records', async () => {
    const { rows, notices } = await open(SOUND.subarray(0, 31));
    expect(rows).toEqual([[1, '<bad offset>']]);
    expect(notices).toMatch(/47 bytes, and the file has 31/);
  });

  it('ignores extra bytes and counts them', async () => {
    const { rows, notices } = await open(joinBytes([SOUND, new Uint8Array(64)]));
    expect(rows).toEqual(ROWS);
    expect(notices).toMatch(/64 extra bytes/);
  });

  it('finds the records and their text when the header claims billions', async () => {
    const { rows, notices } = await open(withWord(SOUND, 4, 4_000_000_000));
    expect(rows).toEqual(ROWS);
    expect(notices).toMatch(/disagree: 4,000,000,000 records/);
  });

  it('reads a last string that has no closing zero', async () => {
    const { rows, notices } = await open(withWord(SOUND, 16, 10).subarray(0, -1));
    expect(rows).toEqual(ROWS);
    expect(notices).toMatch(/no closing zero/);
  });

  it('reads offset 0 as text when the block has no leading zero, except in locale slots', async () => {
    const record = words(0, 5, 0, 0, 0, 0, 0, 0, 0);
    const bytes = joinBytes([textBytes('WDBC'), words(1, 9, 36, 10), record, textBytes('Dawn\0Dusk\0')]);
    const { rows, notices } = await open(bytes, [stringField(), stringField(8)]);
    expect(rows).toEqual([['Dawn', ['Dusk', '', '', '', '', '', '', '']]]);
    expect(notices).toMatch(/does not start with a zero/);
  });

  it('is refused when its records have no size', async () => {
    await expect(openBytes(withWord(SOUND, 12, 0))).rejects.toThrow('2 records of 0 bytes');
  });
});

describe('fields of a WDBC file', () => {
  it('may take fewer bytes than the record, but not more', async () => {
    const file = await openBytes(SOUND);
    expect(readBack(file, [idField()])).toEqual([[1], [2]]);
    expect(() => file.bind([...FIELDS, intField(8)])).toThrow(/9 bytes a record, but .* have 8/);
  });

  it('lie unaligned, and say where', async () => {
    const fields = [uintField(8), paddingField(2), intField(32, 2)];
    const file = await openBytes(writeWdbc(fields, { count: 2, row: (index) => [200, [index, -1]] }));
    expect(readBack(file, fields)[1]).toEqual([200, [1, -1]]);
    expect(file.bind(fields)[2][1].span(0)).toEqual({ bitOffset: 56, bitCount: 32 });
  });

  it('are described as words when the totals agree, and as bytes when they do not', async () => {
    const even = await openBytes(SOUND);
    const odd = await openBytes(writeWdbc([intField(16), intField(8)], [[1, 2]]));
    expect(even.describe().map(({ bits, certain }) => [bits, certain])).toEqual([
      [32, false],
      [32, false],
    ]);
    expect(odd.describe().map(({ bits }) => bits)).toEqual([8, 8, 8]);
  });
});

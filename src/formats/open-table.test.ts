import { describe, expect, it } from 'vitest';
import { bytesSource } from '../common/byte-source';
import { joinBytes, textBytes, words } from '../testing/writers/byte-parts';
import { writeDb2 } from '../testing/writers/db2-writer';
import { seedTables } from '../testing/writers/seed-tables';
import { magicOf } from './bytes';
import { isTableMagic, openTable, readTableHeader } from './open-table';
import { writeWdbc } from './write-wdbc';
import { idField, intField } from './stored-fields';

/** A file of any size that starts with `head`, and notes how much is asked of it. */
function claimedFile(head, size) {
  const reads = [];
  const read = (start, end) => {
    reads.push(end - start);
    return Promise.resolve(joinBytes([head, new Uint8Array(4096)]).subarray(start, end));
  };
  return { size, read, reads };
}

const wdbcHeader = (...counts) => joinBytes([textBytes('WDBC'), words(...counts)]);

describe('recognizing a file', () => {
  it.each([
    ['VERSION ""\n\nNS_ :\n', 'not-a-table', 'CAN bus database'],
    ['\uFEFF\r\nBO_ 100 Speed: 8 ECU', 'not-a-table', 'CAN bus database'],
    ['version https://git-lfs.github.com/spec/v1\n', 'not-a-table', 'git lfs pull'],
    ['\n<!DOCTYPE html>', 'not-a-table', 'web page'],
    ['PTCH', 'not-a-table', 'incremental patch'],
    ['GIF89a', 'not-a-table', 'a picture'],
    ['', 'not-a-table', 'is empty'],
    ['Some', 'not-a-table', '53 6F 6D 65'],
    ['XFTH', 'unsupported', 'DBCache.bin'],
    ['WCH3', 'unsupported', 'WCH3'],
    ['WCH8', 'unsupported', 'WCH8'],
    ['WDC6', 'unsupported', 'newer format'],
    ['WDBC12', 'damaged', 'takes 20 bytes, and the file has 6'],
    ['WDC5', 'damaged', 'takes 204 bytes, and the file has 4'],
  ])('refuses %j as %s, saying "%s"', async (text, kind, reason) => {
    const refusal = { kind, message: expect.stringContaining(reason) };
    await expect(readTableHeader(bytesSource(textBytes(text)))).rejects.toMatchObject(refusal);
  });

  it('knows a table by its first four bytes', () => {
    const magics = ['WDBC', 'WCH2', '1SLC', 'WDC5', 'WCH5', 'WDB', 'wdbc'];
    expect(magics.filter((magic) => isTableMagic(textBytes(magic)))).toEqual(magics.slice(0, 4));
  });

  it('reads a header with one small read', async () => {
    const source = claimedFile(wdbcHeader(49_839, 234, 936, 1), 21 + 49_839 * 936);
    expect(await readTableHeader(source)).toMatchObject({
      format: 'WDBC',
      rowCount: 49_839,
      fieldCount: 234,
    });
    expect(source.reads).toEqual([4096]);
  });

  it("does not copy the file's bytes", async () => {
    const bytes = writeWdbc([idField()], [[1]]);
    const file = await openTable(bytesSource(bytes));
    expect(file.recordBytes(0).buffer).toBe(bytes.buffer);
    expect(file.strings.buffer).toBe(bytes.buffer);
  });
});

describe('limits', () => {
  it.each([
    ['1 GiB', wdbcHeader(1, 1, 4, 1), 2 ** 30 + 1],
    ['20 million rows', wdbcHeader(20_000_001, 1, 4, 1), 21 + 20_000_001 * 4],
    ['4,096 cells a row', wdbcHeader(1, 4097, 4097 * 4, 1), 21 + 4097 * 4],
    ['20 million rows', joinBytes([textBytes('WDC3'), words(30_000_000, 1, 4)]), 200_000_000],
    ['20 million rows', joinBytes([textBytes('WDB2'), words(20_000_001, 1, 4, 1)]), 49 + 20_000_001 * 4],
    ['4,096 cells a row', joinBytes([textBytes('WDC3'), words(1, 4097, 4097)]), 200_000],
  ])('refuses a table past %s before reading it', async (limit, head, size) => {
    const source = claimedFile(head, size);
    await expect(openTable(source)).rejects.toMatchObject({
      kind: 'limit',
      message: expect.stringContaining(limit),
    });
    expect(source.reads).toEqual([4096]);
  });

  it.each(seedTables())('holds no false count in the header of $name against a limit', async ({ bytes }) => {
    const countsAt = magicOf(bytes) === 'WDC5' ? 136 : 4;
    // The counts of records, fields, bytes a record and bytes of strings.
    for (const offset of [0, 4, 8, 12]) {
      const lying = bytes.slice();
      lying.set(words(2 ** 31), countsAt + offset);
      const outcome = await openTable(bytesSource(lying)).catch((error) => error);
      expect(outcome.kind, outcome.message).not.toBe('limit');
    }
  });

  it('counts every element of an array as a cell', async () => {
    const fields = [idField(), intField(8, 4096)];
    const bytes = writeDb2({ format: 'WDC3', table: 'Wide', fields, sections: [{ rows: [[1]] }] });
    const file = await openTable(bytesSource(bytes));
    expect(() => file.bind(fields)).toThrow('4,097 cells a row, past the limit of 4,096');
  });

  it('accepts a table that is exactly at the limits', async () => {
    const rows = claimedFile(wdbcHeader(20_000_000, 1, 4, 1), 2 ** 30);
    const cells = claimedFile(wdbcHeader(1, 4096, 4096 * 4, 1), 21 + 4096 * 4);
    expect(await readTableHeader(rows)).toMatchObject({ rowCount: 20_000_000 });
    expect(await readTableHeader(cells)).toMatchObject({ fieldCount: 4096 });
  });
});

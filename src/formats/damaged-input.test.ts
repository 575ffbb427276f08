import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openBytes } from '../testing/writers/read-back';
import { seedTables } from '../testing/writers/seed-tables';
import { FileError } from './file-error';

const seeds = seedTables();

function rethrowUnlessRefusal(error) {
  if (!(error instanceof FileError)) throw error;
}

/** Undefined when the file is refused. */
async function openAndRead(bytes, fields) {
  const file = await openBytes(bytes).catch(rethrowUnlessRefusal);
  for (const layout of file ? [() => fields, () => file.describe()] : []) {
    let cells = [];
    try {
      cells = file.bind(layout()).flat();
    } catch (error) {
      rethrowUnlessRefusal(error);
    }
    for (let row = 0; row < file.rowCount; row++) {
      file.recordBytes(row);
      if (cells.some((cell) => !Number.isInteger(cell.read(row))))
        throw new Error(`Row ${row} is unreadable.`);
    }
  }
  return file;
}

describe('a damaged table', () => {
  it.each(seeds)('is refused or has a notice wherever it is cut: $name', async ({ bytes, fields }) => {
    const silentCuts = [];
    for (let length = 0; length < bytes.length; length += 5) {
      const file = await openAndRead(bytes.subarray(0, length), fields);
      if (file && !file.notices.some(({ kind }) => kind === 'damage')) silentCuts.push(length);
    }
    expect(silentCuts).toEqual([]);
  });

  it('gives a FileError, or no more rows than it has bytes, whatever is changed', async () => {
    const byte = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0x80, 0xff), fc.nat(255));
    const edits = fc.array(fc.tuple(fc.nat(4000), byte, fc.constantFrom(1, 1, 4)), {
      minLength: 1,
      maxLength: 5,
    });
    const property = fc.asyncProperty(fc.constantFrom(...seeds), edits, async (seed, changes) => {
      const bytes = seed.bytes.slice();
      for (const [at, value, width] of changes)
        bytes.fill(value, at % bytes.length, (at % bytes.length) + width);
      const file = await openAndRead(bytes, seed.fields);
      expect(file?.rowCount ?? 0).toBeLessThanOrEqual(bytes.length);
    });
    await fc.assert(property, { seed: 5875, numRuns: 2000 });
  });
});

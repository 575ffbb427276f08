import { describe, expect, it } from 'vitest';
import { openBytes } from '../testing/writers/read-back';
import { seedTables } from '../testing/writers/seed-tables';
import { FileError } from '../common/errors';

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
});

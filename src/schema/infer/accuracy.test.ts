import { describe, expect, it } from 'vitest';
import { loadAllDefinitions, openFolder, resolveFolder } from '../../testing/corpus';
import { hasShared } from '../../testing/shared-folder';
import { bindFields } from '../bind-schema';
import { inferLayout } from './infer-layout';

function cellTypes({ fields, localeSlots }) {
  return fields.flatMap(({ type, count }) => {
    if (type !== 'locstring') return Array(count).fill(type);
    return [...Array(localeSlots).fill('string'), 'int'];
  });
}

function isFilled(cell, rowCount) {
  for (let row = 0; row < rowCount; row++) if (cell.read(row) !== 0) return true;
  return false;
}

describe.runIf(hasShared)('inference on the stock 3.3.5 tables', () => {
  it('types 99% of the filled 32-bit columns as their definitions do', { timeout: 120_000 }, async () => {
    const { files } = await openFolder('corpus', '3.3.5');
    const { resolved } = resolveFolder(files, await loadAllDefinitions());
    const columns = resolved
      .filter(({ schema }) => schema.source !== 'inferred' && schema.fields.every(({ bits }) => bits === 32))
      .flatMap(({ name, file, schema }) => {
        const cells = bindFields(file, schema.fields, schema.localeSlots).flat();
        const guessed = cellTypes(inferLayout(file));
        return cellTypes(schema)
          .map((type, at) => ({ name, at, type, guess: guessed[at] }))
          .filter(({ at }) => isFilled(cells[at], file.rowCount));
      });
    const wrong = columns.filter(({ type, guess }) => type !== guess);
    expect(columns.length).toBeGreaterThan(1500);
    expect(wrong.length / columns.length).toBeLessThanOrEqual(0.01);
  });
});

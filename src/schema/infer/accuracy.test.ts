import { beforeAll, describe, expect, it } from 'vitest';
import { loadAllDefinitions, openFolder, resolveFolder } from '../../testing/corpus';
import { hasShared } from '../../testing/shared-folder';
import { bindFields } from '../bind-fields';
import { inferLayout } from './infer-layout';

function cellTypes({ fields, localeSlots }) {
  return fields.flatMap(({ type, count }) => {
    if (type !== 'locstring') return Array(count).fill(type);
    return localeSlots === 1 ? Array(count).fill('string') : [...Array(localeSlots).fill('string'), 'int'];
  });
}

function isFilled(cell, rowCount) {
  for (let row = 0; row < rowCount; row++) if (cell.read(row) !== 0) return true;
  return false;
}

describe.runIf(hasShared)('inference on real tables', () => {
  let definitions;
  beforeAll(async () => {
    definitions = await loadAllDefinitions();
  });

  // docs/formats.md gives these figures.
  it.each([
    ['1.12-modded', 1123, 10],
    ['2.4.3-frFR', 1263, 4],
    ['3.3.5', 2071, 11],
    ['4.3.0', 1709, 5],
  ])(
    'types the filled columns of %s, %i of them, with at most %i mistakes',
    async (folder, count, mistakes) => {
      const { files } = await openFolder('corpus', folder);
      const { resolved } = resolveFolder(files, definitions);
      const columns = resolved
        .filter(
          ({ schema }) => schema.source !== 'inferred' && schema.fields.every(({ bits }) => bits === 32),
        )
        .flatMap(({ name, file, schema }) => {
          const cells = bindFields(file, schema.fields, schema.localeSlots).flat();
          const guessed = cellTypes(inferLayout(file));
          return cellTypes(schema)
            .map((type, at) => ({ name, at, type, guess: guessed[at] }))
            .filter(({ at }) => isFilled(cells[at], file.rowCount));
        });
      const wrong = columns.filter(({ type, guess }) => type !== guess);
      expect(columns).toHaveLength(count);
      expect(wrong.length).toBeLessThanOrEqual(mistakes);
    },
  );
});

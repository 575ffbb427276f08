import type { CellReader, StoredField, TableFile } from '../formats/table-file';
import type { LayoutField } from './schema';

const LOCALE_MASK: StoredField = {
  type: 'int',
  bits: 32,
  signed: false,
  count: 1,
  place: 'record',
  isId: false,
};

function storedFields(field: LayoutField, localeSlots: number): StoredField[] {
  if (field.type !== 'locstring') return [{ ...field, type: field.type }];
  if (localeSlots === 1) return [{ ...field, type: 'string' }];
  return [{ ...field, type: 'string', count: localeSlots }, LOCALE_MASK];
}

/** The cell readers of each field. A localized string with several slots ends in its mask word. */
export function bindFields(
  file: TableFile,
  fields: readonly LayoutField[],
  localeSlots: number,
): CellReader[][] {
  const groups = fields.map((field) => storedFields(field, localeSlots));
  const readers = file.bind(groups.flat());
  return groups.map((group) => readers.splice(0, group.length).flat());
}

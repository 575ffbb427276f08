import { uintField } from '../formats/stored-fields';
import type { CellReader, StoredField, TableFile } from '../formats/table-file';
import type { LayoutField } from './schema';

function isStoredAsDeclared(field: LayoutField): field is LayoutField & StoredField {
  return field.type !== 'locstring';
}

/** The fields as a file has them: a localized string is one text, or its slots and then a mask. */
export function storedFields(fields: readonly LayoutField[], localeSlots: number): StoredField[] {
  const stored: StoredField[] = [];
  for (const field of fields) {
    if (isStoredAsDeclared(field)) stored.push(field);
    else if (localeSlots === 1) stored.push({ ...field, type: 'string' });
    else stored.push({ ...field, type: 'string', count: localeSlots }, uintField());
  }
  return stored;
}

/** The cell readers of each field. A localized string with several slots ends in its mask word. */
export function bindFields(
  file: TableFile,
  fields: readonly LayoutField[],
  localeSlots: number,
): CellReader[][] {
  const groups = fields.map((field) => storedFields([field], localeSlots));
  const readers = file.bind(groups.flat());
  return groups.map((group) => readers.splice(0, group.length).flat());
}

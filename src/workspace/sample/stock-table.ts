import { floatField, idField, intField, stringField } from '../../formats/stored-fields';
import type { StoredField } from '../../formats/table-file';
import { writeWdbc, type FieldValue } from '../../formats/write-wdbc';
import type { LayoutField, TableDefinition } from '../../schema/schema';
import type { SampleFile } from './sample-files';

/** By column name. What is left out is zero or empty, and a localized string is a list of its slots. */
export type NamedRow = Readonly<Record<string, FieldValue>>;

const LOCALE_MASK = 0xff01fe;

function storedAs({ type, count, isId }: LayoutField): StoredField[] {
  if (type === 'locstring') return [stringField(16), intField()];
  if (type === 'string') return [stringField(count)];
  if (type === 'float') return [floatField(count)];
  return [isId ? idField() : intField(32, count)];
}

/** A file in the newest of a built-in table's layouts, which must be 3.3.5a's. */
export function stockTable({ name, layouts }: TableDefinition, rows: readonly NamedRow[]): SampleFile {
  const fields = layouts.at(-1)?.fields ?? [];
  const valuesOf = (row: NamedRow): FieldValue[] =>
    fields.flatMap((field) => [row[field.name] ?? [], ...(field.type === 'locstring' ? [LOCALE_MASK] : [])]);
  return { name: `${name}.dbc`, bytes: writeWdbc(fields.flatMap(storedAs), rows.map(valuesOf)) };
}

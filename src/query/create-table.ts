import type { CellReader, RecordIndex, TableFile } from '../formats/table-file';
import { bindFields } from '../schema/bind-schema';
import { LOCALE_SLOTS } from '../schema/locales';
import type { Reading } from '../schema/meaning';
import type { Schema, SchemaField } from '../schema/schema';
import { hasText, mostFilledSlot, withFallback } from './locale-slots';
import type { Column, Table } from './table';
import { createTextBlock, type TextEncoding } from './text-block';

export interface TableOptions {
  /** Ignored by a table with no text in that slot. */
  readonly localeSlot?: number;
  readonly encoding?: TextEncoding;
}

type ColumnDraft = Omit<Column, 'index' | 'readingAt'>;

const UNSIGNED_READINGS: ReadonlySet<Reading['kind'] | undefined> = new Set(['flags', 'mask', 'color']);
const LOCALE_MASK_MEANING = {
  about: 'A word that follows the locale slots. It does not say which of them are filled.',
} as const;

function asUnsigned({ read, readBig, span }: CellReader, bits: number): CellReader {
  if (readBig) {
    const exact = (row: RecordIndex): bigint => BigInt.asUintN(bits, readBig(row));
    return { read: (row) => Number(exact(row)), readBig: exact, span };
  }
  const mask = 2 ** bits - 1;
  return { read: (row) => (read(row) & mask) >>> 0, span };
}

function plainColumns(field: SchemaField, cells: readonly CellReader[]): ColumnDraft[] {
  const type = field.type === 'int' || field.type === 'float' ? field.type : 'string';
  return cells.map((cell, element) => {
    const meaning = field.meanings[element] ?? {};
    const dropsSign =
      type === 'int' && field.signed && (field.isId || UNSIGNED_READINGS.has(meaning.reading?.kind));
    return {
      name: field.isArray ? `${field.name}_${element}` : field.name,
      field,
      element,
      role: 'value',
      type,
      cell: dropsSign ? asUnsigned(cell, field.place === 'record' ? field.bits : 32) : cell,
      meaning,
    };
  });
}

function localizedColumns(
  field: SchemaField,
  cells: readonly CellReader[],
  shown: CellReader,
): ColumnDraft[] {
  const text = { field, type: 'string', meaning: field.meanings[0] ?? {} } as const;
  const stored = cells.map((cell, element): ColumnDraft => {
    if (element < cells.length - 1) {
      return { ...text, name: `${field.name}_${LOCALE_SLOTS[element]}`, element, role: 'slot', cell };
    }
    const name = `${field.name}_mask`;
    return { name, field, element, role: 'locale-mask', type: 'int', cell, meaning: LOCALE_MASK_MEANING };
  });
  return [{ ...text, name: field.name, element: 0, role: 'value', cell: shown }, ...stored];
}

function indexNames<Item extends ColumnDraft>(columns: readonly Item[]): (name: string) => readonly Item[] {
  const values = columns.filter((column) => column.role === 'value');
  // From the strongest claim on a name to the weakest.
  const namings: [readonly Item[], (column: Item) => string | undefined][] = [
    [columns, (column) => column.name],
    [values, (column) => column.field.name],
    [values, (column) => column.field.name.replace(/_lang$/i, '')],
    [values, (column) => column.meaning.wikiName],
  ];
  const byName = new Map<string, Item[]>();
  for (const [items, nameOf] of namings) {
    const taken = new Set(byName.keys());
    for (const column of items) {
      const name = nameOf(column)?.toLowerCase();
      if (name && !taken.has(name)) byName.set(name, [...(byName.get(name) ?? []), column]);
    }
  }
  return (name) => byName.get(name.toLowerCase()) ?? [];
}

function readingPicker(
  column: ColumnDraft,
  find: (name: string) => readonly ColumnDraft[],
): Column['readingAt'] {
  const { cases = [], reading } = column.meaning;
  if (column.type !== 'int') return () => undefined;
  const tests = cases.flatMap((entry) => {
    const deciders = find(entry.column);
    const decider = deciders.length > 1 ? deciders[column.element] : deciders[0];
    return decider
      ? [{ read: decider.cell.read, values: new Set(entry.values), reading: entry.reading }]
      : [];
  });
  if (tests.length === 0) return () => reading;
  return (row) => tests.find((test) => test.values.has(test.read(row)))?.reading ?? reading;
}

export function createTable(file: TableFile, schema: Schema, options: TableOptions = {}): Table {
  const { rowCount } = file;
  const text = createTextBlock(file.strings, options.encoding ?? 'utf-8');
  const readers = bindFields(file, schema.fields, schema.localeSlots);
  const bound = schema.fields.map((field, position) => {
    const cells = readers[position] ?? [];
    const hasSlots = field.type === 'locstring' && schema.localeSlots > 1;
    return { field, cells, slots: hasSlots ? cells.slice(0, -1) : [] };
  });

  const localized = bound.map(({ slots }) => slots).filter((slots) => slots.length > 0);
  const wanted = localized.flatMap((slots) => slots[options.localeSlot ?? -1] ?? []);
  const isChosen = wanted.some((cell) => hasText(cell, text, rowCount));
  const filledSlot = localized.length > 0 ? mostFilledSlot(localized, text, rowCount) : undefined;
  const localeSlot = isChosen ? options.localeSlot : filledSlot;

  const drafts = bound.flatMap(({ field, cells, slots }) => {
    const preferred = slots[localeSlot ?? 0];
    if (!preferred) return plainColumns(field, cells);
    return localizedColumns(field, cells, withFallback(slots, preferred, text));
  });
  const findDraft = indexNames(drafts);
  const columns = drafts.map((draft, index): Column => ({
    ...draft,
    index,
    readingAt: readingPicker(draft, findDraft),
  }));

  return {
    name: schema.table,
    file,
    schema,
    rowCount,
    columns,
    idColumn: columns.find((column) => column.field.isId && column.type === 'int'),
    text,
    localeSlot,
    filledSlot,
    find: indexNames(columns),
  };
}

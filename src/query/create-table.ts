import { sampleRows } from '../common/sample-rows';
import type { CellReader, RecordIndex, TableFile } from '../formats/table-file';
import { bindFields } from '../schema/bind-fields';
import type { Reading } from '../schema/meaning';
import { LOCALE_SLOTS } from '../schema/releases';
import type { Schema, SchemaField } from '../schema/schema';
import { axisColumns } from './position-columns';
import { readingPicker } from './reading-picker';
import type { Column, Table } from './table';
import { createTextBlock, type TextBlock, type TextEncoding } from './text-block';

// Enough to tell a file's language without walking 50,000 wide rows before the first is shown.
const SAMPLED_ROWS = 512;

// A translation beside the original has a few rows that the original lacks.
const NEARLY_ALL = 0.9;

/** The first slot with text in about as many rows as any, so that a client's tables agree on one. */
function mostFilledSlot(fields: readonly CellReader[][], text: TextBlock, rowCount: number): number {
  const rows = sampleRows(rowCount, SAMPLED_ROWS);
  const counts = (fields[0] ?? []).map((_, slot) => {
    const cells = fields.flatMap((slots) => slots[slot] ?? []);
    return rows.filter((row) => cells.some((cell) => !text.isEmpty(cell.read(row)))).length;
  });
  return Math.max(
    0,
    counts.findIndex((count) => count >= Math.max(...counts) * NEARLY_ALL),
  );
}

function hasText(cell: CellReader, text: TextBlock, rowCount: number): boolean {
  for (let row = 0; row < rowCount; row++) if (!text.isEmpty(cell.read(row))) return true;
  return false;
}

/** Reads one slot, or another where that one is empty: mods add rows in their own language. */
function withFallback(slots: readonly CellReader[], preferred: CellReader, text: TextBlock): CellReader {
  function cellOf(row: RecordIndex): CellReader {
    const offset = preferred.read(row);
    if (!text.isEmpty(offset) || text.isBad(offset)) return preferred;
    for (const slot of slots) if (!text.isEmpty(slot.read(row))) return slot;
    return preferred;
  }
  return { read: (row) => cellOf(row).read(row), span: (row) => cellOf(row).span(row) };
}

/** The slots that hold text in any row. */
export function filledSlots(table: Table): number[] {
  const cells = table.columns.filter((column) => column.role === 'slot');
  const filled = new Set<number>();
  for (let row = 0; row < table.rowCount && cells.length > 0; row++) {
    for (const { cell, element } of cells) if (!table.text.isEmpty(cell.read(row))) filled.add(element);
  }
  return [...filled].toSorted((a, b) => a - b);
}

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

function asUnsigned({ read, readBig, span, word }: CellReader, bits: number): CellReader {
  if (readBig) {
    const exact = (row: RecordIndex): bigint => BigInt.asUintN(bits, readBig(row));
    return { read: (row) => Number(exact(row)), readBig: exact, span };
  }
  const mask = 2 ** bits - 1;
  return { read: (row) => (read(row) & mask) >>> 0, span, word };
}

function plainColumns(field: SchemaField, cells: readonly CellReader[]): ColumnDraft[] {
  const type = field.type === 'int' || field.type === 'float' ? field.type : 'string';
  return cells.map((cell, element) => {
    const meaning = field.meanings[element] ?? {};
    const dropsSign =
      type === 'int' &&
      field.signed &&
      !field.keepsSign &&
      (field.isId || UNSIGNED_READINGS.has(meaning.reading?.kind));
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

function withoutLang(name: string): string {
  return name.replace(/_lang$/i, '');
}

function indexNames<Item extends ColumnDraft>(columns: readonly Item[]): (name: string) => readonly Item[] {
  const values = columns.filter((column) => column.role === 'value');
  // From the strongest claim on a name to the weakest.
  const namings: [readonly Item[], (column: Item) => readonly (string | undefined)[] | undefined][] = [
    [columns, (column) => [column.name]],
    [values, (column) => [column.field.name]],
    [values, (column) => [withoutLang(column.field.name)]],
    [values, (column) => [column.meaning.wikiName]],
    [columns, (column) => column.otherNames?.former.flatMap((name) => [name, withoutLang(name)])],
    [columns, (column) => column.otherNames?.server],
  ];
  const byName = new Map<string, Item[]>();
  function learn([items, namesOf]: (typeof namings)[number]): void {
    const taken = new Set(byName.keys());
    for (const column of items) {
      for (const name of new Set(namesOf(column)?.map((other) => other?.toLowerCase()))) {
        if (name && !taken.has(name)) byName.set(name, [...(byName.get(name) ?? []), column]);
      }
    }
  }
  // Each edit makes the table anew, and most of those are asked only for the columns' own names.
  const unlearned = namings.values();
  function lookUp(name: string): Item[] | undefined {
    while (!byName.has(name)) {
      const naming = unlearned.next().value;
      if (!naming) return undefined;
      learn(naming);
    }
    return byName.get(name);
  }
  // The client's own code, and the servers' after it, begin a member's name with m_.
  return (name) => lookUp(name.toLowerCase()) ?? lookUp(name.toLowerCase().replace(/^m_/, '')) ?? [];
}

/** A game table's axes follow its ID, which counts from 1 and then stands for the row's position. */
function withAxes(stored: readonly ColumnDraft[], rowCount: number): ColumnDraft[] {
  const id = stored[0]?.field.isId ? stored[0].cell : undefined;
  const axes = stored.flatMap(({ meaning }) => meaning.axes ?? []);
  return stored.toSpliced(
    id ? 1 : 0,
    0,
    ...axisColumns(axes, rowCount, (row) => (id ? id.read(row) - 1 : row)),
  );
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

  const stored = bound.flatMap(({ field, cells, slots }) => {
    const preferred = slots[localeSlot ?? 0];
    if (!preferred) return plainColumns(field, cells);
    return localizedColumns(field, cells, withFallback(slots, preferred, text));
  });
  const drafts = withAxes(stored, rowCount);
  const findDraft = indexNames(drafts);
  const columns = drafts.map((draft, index): Column => ({
    ...draft,
    index,
    otherNames: schema.otherNames?.get(draft.name),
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

import { UNWATCHED } from '../../common/task';
import type { StoredField } from '../../formats/table-file';
import { wdbc } from '../../formats/wdbc';
import { writeWdbc, type RowValues } from '../../formats/write-wdbc';
import { stringField, uintField } from '../../formats/stored-fields';
import { createTable } from '../../query/create-table';
import { exportTable } from '../../query/export/export-table';
import type { ExportForm } from '../../query/export/forms';
import { NO_LINKS, type Links, type Table } from '../../query/table';
import { parseBuild } from '../../schema/build';
import { parseColumns } from '../../schema/builtin/notation/define-table';
import type { ColumnMeaning } from '../../schema/meaning';
import type { LayoutField, Schema } from '../../schema/schema';

interface MadeOptions extends Partial<Omit<Schema, 'fields'>> {
  /** By column name. */
  readonly meanings?: Readonly<Record<string, ColumnMeaning>>;
}

/** Texts that some reader or other is known to mangle. */
export const AWKWARD_TEXTS: readonly string[] = [
  `It's "quoted", twice ''`,
  'Interface\\Icons\\new\\',
  'one\r\ntwo\nthree\rfour\r\n\r\n',
  '\ttab; and <CR> and \u001a\r',
  "');\n.quit\n-- /* \\q",
  'Орда, 部落, déjà vu 🐸',
  '+10 Strength',
  '=1+1',
  '007',
  '  spaced  ',
  '',
];

/** A table with columns in the built-in notation. A localized string takes two values: its slots, its mask. */
export function madeTable(
  columns: string | readonly LayoutField[],
  rows: readonly RowValues[],
  { meanings = {}, ...overrides }: MadeOptions = {},
): Table {
  const layout = typeof columns === 'string' ? parseColumns(columns) : columns;
  const localeSlots = overrides.localeSlots ?? 16;
  const stored = layout.flatMap((field): StoredField[] => {
    if (field.type !== 'locstring') return [{ ...field, type: field.type }];
    return localeSlots === 1 ? [stringField()] : [stringField(localeSlots), uintField()];
  });
  const fields = layout.map((field) => ({
    ...field,
    isGuess: false,
    meanings: Array.from({ length: field.count }, () => meanings[field.name] ?? {}),
  }));
  const defaults = {
    table: 'Odd',
    label: [],
    source: 'dropped',
    creditsWowdbdefs: false,
    notices: [],
  } as const;
  return createTable(wdbc.open(writeWdbc(stored, rows)), { ...defaults, localeSlots, fields, ...overrides });
}

/** Makes a table pass for the stock 3.3.5a table of this name. */
export function asStock(table: string): MadeOptions {
  return { table, isStockLayout: true, build: parseBuild('3.3.5.12340') };
}

export function allRows(table: Table): Uint32Array {
  return new Uint32Array(table.rowCount).map((_, row) => row);
}

/** The exported file's text, with its byte order mark if it has one. */
export async function exportedText(
  table: Table,
  form: ExportForm,
  rows: Uint32Array = allRows(table),
  links: Links = NO_LINKS,
): Promise<string> {
  const { blob } = await exportTable(table, rows, form, links, UNWATCHED);
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(await blob.arrayBuffer());
}

import { withGuard } from '../../formats/formula-guard';
import { storedColumns, type Column, type Links, type Table } from '../table';
import {
  cellWriter,
  createNamer,
  hasNames,
  joinCells,
  nameWriter,
  quoted,
  shownColumns,
  withSign,
  type CellWriter,
} from './cells';

export interface CsvColumn {
  readonly heading: string;
  readonly write: CellWriter;
}

/** Without it, Excel reads UTF-8 in the system's code page. */
export const BOM = '\ufeff';
// Semicolons and tabs too, as many spreadsheets split on them.
const NEEDS_QUOTES = /[",;\t\r\n]/;

function exact(text: string): string {
  return NEEDS_QUOTES.test(text) ? quoted(text) : text;
}

export function guarded(text: string): string {
  return exact(withGuard(text));
}

function valueWriter(table: Table, column: Column, text: (text: string) => string): CellWriter {
  return cellWriter(table, column, { text, badText: () => text('') });
}

export function* lines(columns: readonly CsvColumn[], rows: Uint32Array, start = ''): Generator<string> {
  yield `${start}${columns.map((column) => column.heading).join(',')}\r\n`;
  const writers = columns.map((column) => column.write);
  // Readers skip a blank line, so a lone empty cell is quoted.
  for (const row of rows) yield `${joinCells(writers, row, ',') || '""'}\r\n`;
}

/** With `links`, each column that has names is followed by a column of them, and a game table has its axes. */
export function spreadsheetCsv(table: Table, rows: Uint32Array, links?: Links): Iterable<string> {
  const unique = createNamer();
  const positions = links ? table.columns.filter(({ role }) => role === 'position') : [];
  const shown = [...positions, ...shownColumns(table)].map((column) => ({
    column,
    name: unique(column.name),
  }));
  const columns = shown.flatMap(({ column, name }): CsvColumn[] => {
    const stored = { heading: guarded(name), write: valueWriter(table, column, guarded) };
    if (!links || !hasNames(column)) return [stored];
    return [
      stored,
      { heading: guarded(unique(`${name}_name`)), write: nameWriter(table, column, links, guarded) },
    ];
  });
  return lines(columns, rows, BOM);
}

/** The grid shows IDs and flags unsigned. Other tools parse them as the layout declares. */
export function asDeclared(column: Column): Column {
  return column.role === 'value' ? withSign(column, column.field.signed) : column;
}

function wowToolsName({ role, name, field, element }: Column): string {
  if (role === 'locale-mask') return name;
  return role === 'slot' || field.isArray ? `${field.name}[${element}]` : field.name;
}

export function wowToolsCsv(table: Table, rows: Uint32Array): Iterable<string> {
  const columns = storedColumns(table).map((column) => ({
    heading: exact(wowToolsName(column)),
    write: valueWriter(table, asDeclared(column), exact),
  }));
  return lines(columns, rows);
}

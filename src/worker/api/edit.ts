import { foldName } from '../../common/names';
import type { RowHandle } from '../../edit/changeset';
import { changedCellTest, originalColumn, originalRow } from '../../edit/edited-table';
import { namedValues } from '../../edit/names';
import { freeValues } from '../../edit/new-rows';
import { rowsRefusal, TableEditor } from '../../edit/table-editor';
import { readOnlyReason } from '../../formats/working-copy';
import { cellValue, type CellValue } from '../../query/cell-value';
import { termsOf } from '../../query/filter/match-names';
import { bitHex, bitWidth } from '../../query/flag-bits';
import { addressOf, type RowAddress } from '../../query/keys';
import { storedText } from '../../query/table';
import type { Reading } from '../../schema/meaning';
import { columnOf, recordOf, type ChosenColumn, type EditAction } from '../../workspace/editing/actions';
import { editedTable } from '../../workspace/editing/files';
import { planEdit, type EditPlan, type EditPreview } from '../../workspace/editing/plan';
import type { Request } from '../protocol';

/** Sentences that say what cannot be done to a table, and why. */
export interface EditAbility {
  readonly readOnly?: string;
  readonly cannotAdd?: string;
  readonly cannotDelete?: string;
}

export interface CellRef {
  readonly table: string;
  readonly row: RowHandle;
  readonly column: ChosenColumn;
}

export interface FieldOption {
  /** As it is typed: a flag's mask in hex, any other in decimal. */
  readonly value: string;
  readonly name: string;
  readonly about?: string;
}

/** All that a cell's editor shows. */
export interface FieldInfo {
  readonly text: string;
  /** The column that is written, which for a localized string is one of its slots. */
  readonly column: string;
  readonly bits: number;
  /** What the integer stands for in this row. */
  readonly reading?: Reading['kind'];
  /** An enum's values, or the named flags. */
  readonly options: readonly FieldOption[];
  /** The table that a key or mask points into. */
  readonly target?: string;
  /** The dropped file's value, where it differs. */
  readonly original?: CellValue;
}

export interface LocaleText {
  readonly column: string;
  readonly locale: string;
  readonly value: CellValue;
  /** Whether the grid's text is written to this one. */
  readonly isShown: boolean;
}

const KEY_OPTIONS = 50;

export async function describe({ workspace }: Request, params: { table: string }): Promise<EditAbility> {
  const table = await workspace.table(params.table);
  const readOnly = readOnlyReason(table.file);
  return {
    readOnly,
    cannotAdd: readOnly ?? rowsRefusal(table, 'add'),
    cannotDelete: readOnly ?? rowsRefusal(table, 'remove'),
  };
}

/** Does ahead of time what would slow a table's first edit. */
export async function prepare({ session, workspace }: Request, params: { table: string }): Promise<void> {
  const { file } = await workspace.table(params.table);
  const copy = workspace.entry(params.table)?.active;
  if (copy && !readOnlyReason(file)) await (await session.drafts()).prepare(copy);
}

/** The changeset takes effect once the page sends it back with `workspace.sync`. */
export function plan({ workspace, task }: Request, params: { action: EditAction }): Promise<EditPlan> {
  return planEdit(workspace, params.action, task);
}

export async function preview(request: Request, params: { action: EditAction }): Promise<EditPreview> {
  const { changeset: _, ...rest } = await plan(request, params);
  return rest;
}

export async function field({ workspace }: Request, cell: CellRef): Promise<FieldInfo> {
  const edited = await editedTable(workspace, cell.table);
  const { table, links } = await workspace.linked(cell.table);
  const [row, column] = [recordOf(edited, cell.row), columnOf(table, cell.column)];
  const reading = column.readingAt(row);
  const first = changedCellTest(edited, column)(row) ? originalRow(edited, row) : undefined;
  const terms = reading ? termsOf(reading, links) : [];
  return {
    text: storedText(table, column, row),
    column: new TableEditor(edited).storedColumn(row, column).name,
    bits: bitWidth(column),
    reading: reading?.kind,
    options: terms.map(({ number, term: { name, about } }) => ({
      value: reading?.kind === 'enum' ? String(number) : bitHex(number),
      name,
      about,
    })),
    target: reading && 'table' in reading ? reading.table : undefined,
    original:
      first === undefined
        ? undefined
        : cellValue(edited.original, originalColumn(edited, column), first, links),
  };
}

/** A localized text in each of its locales. */
export async function locales({ workspace }: Request, cell: CellRef): Promise<LocaleText[]> {
  const edited = await editedTable(workspace, cell.table);
  const { table, links } = await workspace.linked(cell.table);
  const [row, column] = [recordOf(edited, cell.row), columnOf(table, cell.column)];
  const written = new TableEditor(edited).storedColumn(row, column);
  return table.columns
    .filter((slot) => slot.role === 'slot' && slot.field === column.field)
    .map((slot) => ({
      column: slot.name,
      locale: slot.name.slice(column.name.length + 1),
      value: cellValue(table, slot, row, links),
      isShown: slot.index === written.index,
    }));
}

/** The rows that a key can point at: exact matches first, then names that start with the search, then the rest. */
export async function keyOptions(
  { workspace }: Request,
  params: CellRef & { search: string },
): Promise<FieldOption[]> {
  const edited = await editedTable(workspace, params.table);
  const { table, links } = await workspace.linked(params.table);
  const reading = columnOf(table, params.column).readingAt(recordOf(edited, params.row));
  const search = foldName(params.search.trim());
  const [exact, starting, containing]: [FieldOption[], FieldOption[], FieldOption[]] = [[], [], []];
  for (const { name, value } of reading?.kind === 'key' ? namedValues(reading, links) : []) {
    const option = { value: String(value), name };
    const folded = foldName(name);
    if (search && (option.value === search || folded === search)) exact.push(option);
    else if (folded.startsWith(search)) starting.push(option);
    else if (folded.includes(search)) containing.push(option);
  }
  return [...exact, ...starting, ...containing].slice(0, KEY_OPTIONS);
}

/** The ID that a new row would get. Null in a table without IDs. */
export async function nextId(
  { workspace }: Request,
  params: { table: string; firstId?: number },
): Promise<number | null> {
  const editor = new TableEditor(await editedTable(workspace, params.table));
  const { idColumn } = editor.table;
  return idColumn ? freeValues(editor, idColumn, params.firstId)() : null;
}

/** Null for a row that has been deleted. */
export async function locate(
  { workspace }: Request,
  params: { table: string; row: RowHandle },
): Promise<RowAddress | null> {
  const { table, order } = await editedTable(workspace, params.table);
  const record = order.rowOf(params.row);
  return record === undefined ? null : addressOf(table, record);
}

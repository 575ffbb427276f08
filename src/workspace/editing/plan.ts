import { EditError } from '../../common/errors';
import type { Task } from '../../common/task';
import type { Changeset, RowHandle } from '../../edit/changeset';
import { limitNotes } from '../../edit/new-rows';
import { findPointers, mayStrandPointers, updatePointers } from '../../edit/pointers';
import { TableEditor } from '../../edit/table-editor';
import { textOf } from '../../edit/values';
import type { RecordIndex } from '../../formats/table-file';
import { readOnlyReason } from '../../formats/working-copy';
import { cellValue, type CellValue } from '../../query/cell-value';
import { rowLabel } from '../../query/row-label';
import type { Column, Links } from '../../query/table';
import { tablesPointingAt } from '../references';
import type { Workspace } from '../workspace';
import { stage, type EditAction } from './actions';
import { editedTable } from './files';

/** The cells of one column that point at rows which are deleted or get another ID. */
export interface PointerCount {
  readonly table: string;
  readonly column: string;
  readonly count: number;
  /** Why they cannot be updated. */
  readonly readOnly?: string;
}

export interface SampleCell {
  /** `ID 72`, or `row 3` in a table without IDs. */
  readonly row: string;
  readonly label: string;
  readonly column: string;
  readonly before: CellValue;
  readonly after: CellValue;
}

/** What an action would do. The counts are for its own table. */
export interface EditPreview {
  /** The rows that it was given. */
  readonly rowCount: number;
  /** Those of the table's rows in which a cell gets another value. */
  readonly changedRows: number;
  readonly changedCells: number;
  readonly sample: readonly SampleCell[];
  readonly newRows: readonly RowHandle[];
  readonly pointers: readonly PointerCount[];
  readonly notes: readonly string[];
}

export interface EditPlan extends EditPreview {
  /** Undefined when nothing would change. */
  readonly changeset: Changeset | undefined;
}

const SAMPLED_CELLS = 50;

function sampleCell(editor: TableEditor, row: RecordIndex, column: Column, links: Links): SampleCell {
  const { table } = editor;
  const after: CellValue =
    column.type === 'string'
      ? { kind: 'text', stored: textOf(editor, row, column) }
      : cellValue(table, editor.staged(column), row, links);
  const before = cellValue(table, column, row, links);
  return { row: editor.nameOf(row), label: rowLabel(table, row, links), column: column.name, before, after };
}

export function describeCells(
  editor: TableEditor,
  links: Links,
): Pick<EditPreview, 'changedRows' | 'changedCells' | 'sample'> {
  const rows = new Set<RecordIndex>();
  let changedCells = 0;
  for (const values of editor.cells.values()) {
    for (const row of values.keys()) {
      if (row >= editor.table.rowCount) continue;
      rows.add(row);
      changedCells++;
    }
  }
  const sample: SampleCell[] = [];
  for (const row of rows) {
    for (const [column, values] of editor.cells) {
      if (values.has(row) && sample.length < SAMPLED_CELLS)
        sample.push(sampleCell(editor, row, column, links));
    }
    if (sample.length === SAMPLED_CELLS) break;
  }
  return { changedRows: rows.size, changedCells, sample };
}

/** Counts what points at the editor's deleted and renumbered rows. With `updates`, gives the other tables' editors. */
export async function followPointers(
  workspace: Workspace,
  target: TableEditor,
  updates: boolean,
  task: Task,
): Promise<{ pointers: PointerCount[]; editors: TableEditor[] }> {
  const [pointers, editors]: [PointerCount[], TableEditor[]] = [[], []];
  if (!mayStrandPointers(target)) return { pointers, editors };
  for (const name of await tablesPointingAt(workspace, target.table.name)) {
    const isOwn = name === target.table.name;
    const table = isOwn ? target.table : await workspace.tableIfReadable(name);
    const found = table ? await findPointers(target, table, task) : [];
    if (!table || found.length === 0) continue;
    const readOnly = readOnlyReason(table.file);
    pointers.push(
      ...found.map(({ column, cells }) => ({
        table: name,
        column: column.name,
        count: cells.size,
        readOnly,
      })),
    );
    if (!updates || readOnly) continue;
    const editor = isOwn ? target : new TableEditor(await editedTable(workspace, name));
    updatePointers(editor, found);
    if (!isOwn) editors.push(editor);
  }
  return { pointers, editors };
}

/** Works out an action's changeset, and changes nothing. Rejects with an `EditError` or a `FilterError`. */
export async function planEdit(workspace: Workspace, action: EditAction, task: Task): Promise<EditPlan> {
  const editor = new TableEditor(await editedTable(workspace, action.table));
  const { table, links } = await workspace.linked(action.table);
  // The rows were chosen among those that are shown, which may be the server's.
  if (table.file.readOnly) throw new EditError(`${table.name} cannot be edited. ${table.file.readOnly}`);
  const { label, rowCount } = await stage(workspace, editor, action, task);
  const cells = describeCells(editor, links);
  const { pointers, editors } = await followPointers(
    workspace,
    editor,
    action.updatesPointers === true,
    task,
  );
  const tables = [editor, ...editors].flatMap((each) => each.finish() ?? []);
  return {
    ...cells,
    rowCount,
    pointers,
    newRows: Array.from({ length: editor.rowCount - table.rowCount }, (_, at) =>
      editor.handleOf(table.rowCount + at),
    ),
    notes: [...editor.notes, ...(action.kind === 'revert' ? [] : limitNotes(editor))],
    changeset: tables.length > 0 ? { label: `${label} ${table.name}`, tables } : undefined,
  };
}

import { EditError } from '../../common/errors';
import type { Task } from '../../common/task';
import { countOf } from '../../common/wording';
import { assign } from '../../edit/assignments';
import type { RowHandle } from '../../edit/changeset';
import type { EditedTable } from '../../edit/edited-table';
import { addRows } from '../../edit/new-rows';
import { fillDown, paste, type Pasted } from '../../edit/paste';
import { allHandles, revert } from '../../edit/revert';
import type { TableEditor } from '../../edit/table-editor';
import { setTyped } from '../../edit/values';
import { checkRowCount } from '../../formats/limits';
import type { RecordIndex } from '../../formats/table-file';
import type { Column, ColumnIndex, Table } from '../../query/table';
import { onlyMatches, openView, type ViewSpec } from '../views';
import type { Workspace } from '../workspace';

/** Some rows, or the positions from `start` up to `end` of a view. With no range, all that its filter matches. */
export type ChosenRows =
  | { readonly handles: readonly RowHandle[] }
  | { readonly view: ViewSpec; readonly start?: number; readonly end?: number };

export type ChosenColumn = ColumnIndex | string;

interface PasteAction extends Pasted {
  readonly kind: 'paste';
  /** The selected rows are its positions from `start` up to `end`. */
  readonly view: ViewSpec;
  readonly start: number;
  readonly end: number;
  /** From the first selected column to the last that is shown. The first `width` are selected. */
  readonly columns: readonly ColumnIndex[];
  readonly width: number;
}

/** Something that a user does to a table, as one undo step. */
export type EditAction = {
  readonly table: string;
  /** Whether keys and masks in the open tables follow rows that are deleted or get another ID. */
  readonly updatesPointers?: boolean;
} & (
  | { readonly kind: 'set'; readonly row: RowHandle; readonly column: ChosenColumn; readonly text: string }
  | { readonly kind: 'assign'; readonly rows: ChosenRows; readonly assignments: string }
  | PasteAction
  | { readonly kind: 'fill'; readonly rows: ChosenRows; readonly columns: readonly ColumnIndex[] }
  | { readonly kind: 'add'; readonly count?: number; readonly firstId?: number }
  | { readonly kind: 'clone'; readonly rows: ChosenRows; readonly firstId?: number }
  | { readonly kind: 'delete'; readonly rows: ChosenRows }
  /** Without rows, the whole table. */
  | { readonly kind: 'revert'; readonly rows?: ChosenRows; readonly column?: ChosenColumn }
);

interface Outcome {
  /** Goes on with the table's name. */
  readonly label: string;
  /** How many rows the action was given. */
  readonly rowCount: number;
}

export function columnOf(table: Table, chosen: ChosenColumn): Column {
  const [column, other] = typeof chosen === 'string' ? table.find(chosen) : [table.columns[chosen]];
  if (column && !other) return column;
  throw new EditError(
    typeof chosen === 'string'
      ? `${table.name} has no single column named ${chosen}.`
      : 'This column stores nothing, so it cannot be changed.',
  );
}

export function recordOf({ table, order }: EditedTable, handle: RowHandle): RecordIndex {
  const row = order.rowOf(handle);
  if (row === undefined) throw new EditError(`This row of ${table.name} has been deleted.`);
  return row;
}

async function recordsOf(
  workspace: Workspace,
  edited: EditedTable,
  rows: ChosenRows,
  task: Task,
): Promise<Uint32Array> {
  if ('handles' in rows) return Uint32Array.from(new Set(rows.handles), (handle) => recordOf(edited, handle));
  const { view, start, end } = rows;
  const spec = start === undefined && end === undefined ? onlyMatches(view) : view;
  return (await openView(workspace, { ...spec, table: edited.table.name }, task)).rows.subarray(start, end);
}

/** Stages an action's changes in the editor of its table. Rejects with an `EditError` or a `FilterError`. */
export async function stage(
  workspace: Workspace,
  editor: TableEditor,
  action: EditAction,
  task: Task,
): Promise<Outcome> {
  const { edited, table } = editor;
  const { links } = await workspace.linked(table.name);
  const records = (rows: ChosenRows): Promise<Uint32Array> => recordsOf(workspace, edited, rows, task);
  const done = (verb: string, rows: ArrayLike<RecordIndex>): Outcome => ({
    label: `${verb} ${rows.length === 1 ? editor.nameOf(rows[0] ?? 0) : countOf(rows.length, 'row')} of`,
    rowCount: rows.length,
  });

  switch (action.kind) {
    case 'set': {
      const [row, column] = [recordOf(edited, action.row), columnOf(table, action.column)];
      setTyped(editor, row, column, action.text, { links });
      return done(`Set ${column.name} in`, [row]);
    }
    case 'assign': {
      const rows = await records(action.rows);
      await assign(editor, rows, action.assignments, links, task);
      return done('Change', rows);
    }
    case 'paste': {
      const { view, start, end, width } = action;
      const columns = action.columns.map((index) => table.columns[index]);
      const rows = await records({ view, start });
      const height = await paste(editor, action, { rows, columns, height: end - start, width }, links, task);
      return done('Paste into', rows.subarray(0, height));
    }
    case 'fill': {
      const rows = await records(action.rows);
      fillDown(
        editor,
        rows,
        action.columns.flatMap((index) => table.columns[index] ?? []),
      );
      return done('Fill down', rows);
    }
    case 'add': {
      const { count = 1, firstId } = action;
      checkRowCount(table.rowCount + count);
      addRows(editor, Array.from<undefined>({ length: count }), firstId);
      return { label: `Add ${countOf(count, 'row')} to`, rowCount: count };
    }
    case 'clone': {
      const rows = await records(action.rows);
      addRows(editor, [...rows], action.firstId);
      return done('Clone', rows);
    }
    case 'delete': {
      const rows = await records(action.rows);
      for (const row of rows) editor.remove(row);
      return done('Delete', rows);
    }
    case 'revert': {
      const { rows = { handles: allHandles(editor) } } = action;
      const handles =
        'handles' in rows ? rows.handles : (await records(rows)).map((row) => editor.handleOf(row));
      const column = action.column === undefined ? undefined : columnOf(table, action.column);
      revert(editor, new Set(handles), column);
      const parts = [column && `${column.name} in`, action.rows && `${countOf(handles.length, 'row')} of`];
      return { label: ['Revert', ...parts].filter(Boolean).join(' '), rowCount: handles.length };
    }
  }
}

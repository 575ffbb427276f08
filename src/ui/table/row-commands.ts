import { countOf } from '../../common/wording';
import type { ChosenRows, EditAction, RowHandle, TableInfo, ViewSpec } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { runJob } from '../controls/messages';
import { assignment } from '../editing/assignment';
import { reportStep, runCommand } from '../editing/run-edit';
import type { GridHandle } from '../grid/data-grid';
import type { GridRange } from '../grid/grid-cursor';
import { isAt } from '../grid/row-cache';
import type { GridColumn } from '../grid/use-grid-columns';
import { addressIn, addressParams, href } from '../routing/route';
import { navigate, useRouter } from '../routing/router';
import { usePreferences } from '../work/preferences';
import { withHeld, type TableRows } from './use-table-rows';

/** The table on screen, as a command finds it. */
export interface EditedGrid {
  readonly info: TableInfo;
  readonly grid: GridHandle;
  readonly columns: readonly GridColumn[];
  readonly shown: TableRows;
}

export interface SelectedRows {
  readonly rows: ChosenRows;
  readonly count: number;
}

/** The view with the rows held since it was loaded, so that its positions are those on screen. */
function specOf({ spec, held }: TableRows): ViewSpec {
  return withHeld(spec, held);
}

export function rowsIn({ shown }: EditedGrid, { top, bottom }: GridRange): SelectedRows {
  return { rows: { view: specOf(shown), start: top, end: bottom + 1 }, count: bottom - top + 1 };
}

/** The selected range's rows, or else the row whose record is open, which the filter may hide. */
export async function selectedRows(edited: EditedGrid): Promise<SelectedRows | undefined> {
  const { focus, range } = edited.grid.cursor();
  if (range) return rowsIn(edited, range);
  const address = addressIn(useRouter.getState().route.params);
  if (!address) return undefined;
  const focused = edited.shown.rows.at(focus.row);
  const row =
    focused && isAt(focused, address)
      ? focused
      : await runJob('Finding the row', () =>
          worker.call('record.read', { table: edited.info.name, address }),
        );
  return row?.handle === undefined ? undefined : { rows: { handles: [row.handle] }, count: 1 };
}

// More than a screen. Rows beyond these may take their new places, as nobody sees them go.
const MOST_HELD = 200;

/**
 * Keeps the rows that an action changes where they are on screen; an action on the whole view lets all go to
 * their places. Gives the way back, as the held rows must be those on screen if nothing comes of it.
 */
export function holdRows({ shown, grid }: EditedGrid, action: EditAction): () => void {
  const { rows, held } = shown;
  const before = [...held];
  const holdFrom = (start: number, end: number, only?: readonly RowHandle[]): void => {
    for (let position = start; position < end; position++) {
      const handle = rows.at(position)?.handle;
      if (handle !== undefined && (!only || only.includes(handle))) held.set(handle, position);
    }
  };
  function holdHandles(handles: readonly RowHandle[]): void {
    for (const middle of [grid.cursor().focus.row, rows.wanted?.start ?? 0])
      holdFrom(middle - MOST_HELD, middle + MOST_HELD, handles);
  }

  const chosen = 'rows' in action ? action.rows : undefined;
  if (action.kind === 'set') holdHandles([action.row]);
  else if (action.kind === 'paste') {
    const height = Math.max(action.end - action.start, action.text.trimEnd().split('\n', MOST_HELD).length);
    holdFrom(action.start, action.start + Math.min(height, MOST_HELD));
  } else if (!chosen || action.kind === 'clone' || action.kind === 'delete') held.clear();
  else if ('handles' in chosen) holdHandles(chosen.handles);
  else if (chosen.start === undefined || chosen.end === undefined) held.clear();
  else holdFrom(chosen.start, Math.min(chosen.end, chosen.start + MOST_HELD));
  return () => {
    for (const [handle, position] of before) held.set(handle, position);
  };
}

/** Adds an empty row, or clones some, and goes to the first. */
export async function addRows({ info, grid }: EditedGrid, sources?: ChosenRows): Promise<void> {
  const table = info.name;
  const { firstId } = usePreferences.getState();
  const outcome = await runCommand(
    sources ? { kind: 'clone', table, rows: sources, firstId } : { kind: 'add', table, firstId },
  );
  const [row, ...others] = outcome.state === 'done' ? outcome.plan.newRows : [];
  if (row === undefined) return;
  const address = await runJob('Finding the new row', () => worker.call('edit.locate', { table, row }));
  const { path, params } = useRouter.getState().route;
  if (!address || path[1]?.toLowerCase() !== table.toLowerCase()) return;
  navigate(href(path, { ...params, ...addressParams(address), column: undefined }), 'replace');
  if (others.length > 0) reportStep(`Cloned ${countOf(others.length + 1, 'row')}.`);
  grid.focus();
}

export async function deleteRows({ info, grid }: EditedGrid, { rows, count }: SelectedRows): Promise<void> {
  const outcome = await runCommand({ kind: 'delete', table: info.name, rows });
  if (outcome.state !== 'done') return;
  reportStep(`Deleted ${countOf(count, 'row')} of ${info.name}.`);
  const { focus, range } = grid.cursor();
  grid.moveTo({ ...focus, row: range?.top ?? focus.row }, { selects: false });
}

export function pasteInto(edited: EditedGrid, range: GridRange, clipboard: DataTransfer): void {
  const text = clipboard.getData('text/plain');
  if (!clipboard.types.includes('text/plain')) return;
  void runCommand({
    kind: 'paste',
    table: edited.info.name,
    view: specOf(edited.shown),
    start: range.top,
    end: range.bottom + 1,
    columns: edited.columns.slice(range.left).map(({ index }) => index),
    width: range.right - range.left + 1,
    text,
    html: clipboard.getData('text/html') || undefined,
  });
}

/** A range's columns but those that tell its rows apart. */
function fillableColumns({ info, columns }: EditedGrid, { left, right }: GridRange): TableInfo['columns'] {
  const stored = columns.slice(left, right + 1).flatMap(({ index }) => info.columns[index] ?? []);
  const fillable = stored.filter(({ isId, role }) => !isId && role !== 'position');
  if (fillable.length === 0) reportStep('What identifies a row is not filled down or cleared.');
  return fillable;
}

/** As in a spreadsheet, a single row is filled from the one above it. */
export function fillDown(edited: EditedGrid, range: GridRange): void {
  const top = range.top === range.bottom ? Math.max(0, range.top - 1) : range.top;
  const columns = fillableColumns(edited, range).map(({ index }) => index);
  if (columns.length === 0) return;
  void runCommand({
    kind: 'fill',
    table: edited.info.name,
    rows: rowsIn(edited, { ...range, top }).rows,
    columns,
  });
}

export function clearCells(edited: EditedGrid, range: GridRange): void {
  const assignments = fillableColumns(edited, range)
    .map(({ name, type }) => assignment(name, '=', type === 'string' ? '' : '0'))
    .join(' ');
  if (assignments === '') return;
  void runCommand({ kind: 'assign', table: edited.info.name, rows: rowsIn(edited, range).rows, assignments });
}

import type { SortTerm } from '../common/sort-terms';
import type { Task } from '../common/task';
import type { RowHandle } from '../edit/changeset';
import type { RecordIndex } from '../formats/table-file';
import { columnsNamed } from '../query/filter/columns-named';
import { countUp } from '../query/sort/radix-order';
import type { SortKey } from '../query/sort/sort-rows';
import type { Table } from '../query/table';
import type { Derived } from './derived';
import type { LinkedTable, Workspace } from './workspace';

/** Which rows of a table are shown, and in what order. */
export interface ViewSpec {
  readonly table: string;
  readonly filter: string;
  readonly sort: readonly SortTerm[];
  /** A linked row that the filter hides, shown before the rest. */
  readonly extraRow?: RowHandle;
  /** Rows that were edited in this view, and stay where they were whatever the filter and the order say. */
  readonly held?: readonly { readonly handle: RowHandle; readonly position: number }[];
}

export interface View extends LinkedTable {
  /** Record indexes, in the order in which they are shown. */
  readonly rows: Uint32Array;
}

// A view with its unsorted form and its held rows, and the same of the one before it for Back.
const VIEW_ROWS: Derived<Uint32Array> = { max: 6 };

function sortKeys(table: Table, terms: readonly SortTerm[]): SortKey[] {
  return terms.flatMap(({ column: name, descending, byName }) =>
    columnsNamed(table, name).map((column) => ({ column, descending, byName })),
  );
}

/** Undefined for a row that the table does not have. */
export function rowOfHandle(workspace: Workspace, table: string, handle: RowHandle): RecordIndex | undefined {
  const order = workspace.editsOf(table)?.state?.order;
  if (order) return order.rowOf(handle);
  const row: number = handle;
  return row < (workspace.entry(table)?.active.header?.rowCount ?? 0) ? row : undefined;
}

/** Puts the linked row and the held ones in their places. */
function withHeld(
  workspace: Workspace,
  { table, extraRow, held = [] }: ViewSpec,
  rows: Uint32Array,
): Uint32Array {
  const positions = new Map<RecordIndex, number>();
  for (const { handle, position } of extraRow === undefined
    ? held
    : [{ handle: extraRow, position: 0 }, ...held]) {
    const row = rowOfHandle(workspace, table, handle);
    if (row !== undefined) positions.set(row, position);
  }
  if ([...positions].every(([row, position]) => rows[position] === row)) return rows;
  // Every edit runs this over the whole view, so it is a plain loop.
  const isHeld = new Uint8Array([...positions.keys()].reduce((end, row) => Math.max(end, row + 1), 0));
  for (const row of positions.keys()) isHeld[row] = 1;
  let others = new Uint32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    if (row >= isHeld.length || isHeld[row] === 0) others[count++] = row;
  }
  others = others.subarray(0, count);
  const shown = new Uint32Array(others.length + positions.size);
  let [taken, filled] = [0, 0];
  for (const [row, position] of [...positions].toSorted((a, b) => a[1] - b[1])) {
    const before = others.subarray(taken, taken + Math.max(0, position - filled));
    shown.set(before, filled);
    taken += before.length;
    filled += before.length;
    shown[filled++] = row;
  }
  shown.set(others.subarray(taken), filled);
  return shown;
}

/** The rows that the filter matches, and no others. */
export function onlyMatches(spec: ViewSpec): ViewSpec {
  return { ...spec, extraRow: undefined, held: undefined };
}

async function computeRows(workspace: Workspace, spec: ViewSpec, task: Task): Promise<Uint32Array> {
  if (spec.extraRow !== undefined || spec.held?.length) {
    return withHeld(workspace, spec, await rowsOf(workspace, onlyMatches(spec), task));
  }
  if (spec.sort.length > 0) {
    const { sortRows } = await import('../query/sort/sort-rows');
    const unsorted = await rowsOf(workspace, { ...spec, sort: [] }, task);
    const { table, links } = await workspace.linked(spec.table);
    return sortRows(table, unsorted, sortKeys(table, spec.sort), links, task);
  }
  if (spec.filter === '') return countUp((await workspace.table(spec.table)).rowCount);
  const { filterPaths, filterRows } = await import('../query/filter/filter-rows');
  const { table, links } = await workspace.linked(spec.table, { paths: filterPaths(spec.filter) });
  return filterRows(table, spec.filter, links, task);
}

function rowsOf(workspace: Workspace, spec: ViewSpec, task: Task): Promise<Uint32Array> {
  const key = JSON.stringify([
    spec.table.toLowerCase(),
    spec.filter,
    spec.sort,
    spec.extraRow,
    spec.held ?? [],
  ]);
  return workspace.derive(VIEW_ROWS, key, (reading) => computeRows(reading, spec, task));
}

/** The table on screen, with the rows that a filter and a sort order give. Rejects with a `FilterError`. */
export async function openView(workspace: Workspace, spec: ViewSpec, task: Task): Promise<View> {
  return { ...(await workspace.show(spec.table)), rows: await rowsOf(workspace, spec, task) };
}

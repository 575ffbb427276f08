import { useEffect, useRef } from 'react';
import type { CellValue, Changeset, RowHandle, RowWindow, ViewInfo, ViewSpec } from '../../worker/contract';
import { parseSort, printSort } from '../../common/sort-terms';
import { useLoad, type Query } from '../work/use-query';
import { worker, type CallOptions } from '../client/worker-client';
import type { GridTarget } from '../grid/data-grid';
import { RowCache } from '../grid/row-cache';
import { ROW_HEIGHT } from '../grid/row-scroll';
import { addressIn, type RouteParams } from '../routing/route';
import { isAsLinked, useRouter, type RouterState } from '../routing/router';
import { beforeShowingEdits, useWorkspace } from '../work/workspace-store';

export interface TableRows extends Omit<ViewInfo, 'firstRows' | 'window'> {
  readonly rows: RowCache<CellValue>;
  readonly target: GridTarget;
  readonly arrival: number;
  /** The positions of rows that were edited in this view, and stay there. Editing adds to it. */
  readonly held: Map<RowHandle, number>;
  readonly edits: readonly Changeset[];
}

export function withHeld(spec: ViewSpec, held: TableRows['held']): ViewSpec {
  return { ...spec, held: [...held].map(([handle, position]) => ({ handle, position })) };
}

function screenRows(): number {
  return Math.ceil(window.innerHeight / ROW_HEIGHT);
}

function replacingWindow(shown: RowWindow | undefined, staysInPlace: boolean): RowWindow | undefined {
  if (!shown) return undefined;
  const { start, end, columns } = shown;
  return staysInPlace ? { start, end, columns } : { start: 0, end: screenRows(), columns };
}

/** The same view once more, with its held rows. Edits may move the linked row's record, so it is held instead. */
function specAgain({ spec, held, rows, edits }: TableRows, newEdits: TableRows['edits']): ViewSpec {
  const isEdited = edits !== newEdits;
  const linked = spec.extraRow === undefined ? undefined : rows.at(0)?.handle;
  if (isEdited && linked !== undefined) held.set(linked, 0);
  return { ...withHeld(spec, held), extraRow: isEdited ? undefined : spec.extraRow };
}

interface ViewRequest {
  readonly spec: ViewSpec;
  readonly window: RowWindow | undefined;
}

let fetchedAhead: { readonly question: string; readonly view: ViewInfo } | undefined;

function questionOf(revision: number, { spec, window }: ViewRequest): string {
  const { table, filter, sort, extraRow, held = [] } = spec;
  return JSON.stringify([revision, table, filter, printSort(sort), extraRow, held, window]);
}

/** A failure is reported if the view is really wanted. */
async function fetchAhead(revision: number, request: ViewRequest, options: CallOptions): Promise<void> {
  const view = await worker.call('table.view', request, options).catch(() => undefined);
  if (view) fetchedAhead = { question: questionOf(revision, request), view };
}

// Long enough that passing over a header asks nothing.
const REST_MS = 40;
// A sort that nobody has asked for must not take much time or memory.
const MOST_ROWS_SORTED_AHEAD = 500_000;

let restTimer: ReturnType<typeof setTimeout> | undefined;

/** Fetches the first rows of an order while the pointer rests on its header, so that a click shows them in one frame. */
export function sortAhead({ spec: { table, filter }, count, rows }: TableRows, sort: ViewSpec['sort']): void {
  clearTimeout(restTimer);
  if (count > MOST_ROWS_SORTED_AHEAD) return;
  restTimer = setTimeout(() => {
    const request = { spec: { table, filter, sort }, window: replacingWindow(rows.wanted, false) };
    void fetchAhead(useWorkspace.getState().revision, request, { isBackground: true });
  }, REST_MS);
}

export function specIn(table: string, { q: filter = '', sort }: RouteParams): ViewSpec {
  return { table, filter, sort: parseSort(sort) };
}

/** Undefined once the URL has left the table. */
function keyOf(table: string, { route, arrival }: RouterState): string | undefined {
  const [view, name] = route.path;
  const isHere = view === 'table' && name?.toLowerCase() === table.toLowerCase();
  return isHere ? JSON.stringify([arrival, specIn(table, route.params)]) : undefined;
}

/** The rows of the view in the URL, with the place where the grid should stand. */
export function useTableRows(table: string): Query<TableRows> {
  const previous = useRef<TableRows>(undefined);
  const keyNow = (): string | undefined => keyOf(table, useRouter.getState());

  useEffect(
    () =>
      beforeShowingEdits(async (edits) => {
        const last = previous.current;
        if (!last) return;
        const request = { spec: specAgain(last, edits), window: replacingWindow(last.rows.wanted, true) };
        await fetchAhead(useWorkspace.getState().revision + 1, request, { isUrgent: true });
      }),
    [],
  );

  async function load(options: CallOptions): Promise<TableRows> {
    const { route, entry, arrival } = useRouter.getState();
    const spec = specIn(table, route.params);
    const key = keyNow() ?? '';
    const last = previous.current;
    const { edits, revision } = useWorkspace.getState();
    // A link leads to its row, and a new filter or order to the top. New files leave the grid where it is.
    const isArrival = last?.arrival !== arrival;
    const isSameView = last?.target.key === key;
    const address = isArrival ? addressIn(route.params) : undefined;
    // The rows that replace those on screen come with the view, so that the grid never blinks.
    const request = {
      spec: isSameView ? specAgain(last, edits) : spec,
      window: isArrival ? undefined : replacingWindow(last?.rows.wanted, isSameView),
    };
    const isReady = request.window && fetchedAhead?.question === questionOf(revision, request);
    const { firstRows, window, ...view } =
      (isReady && fetchedAhead?.view) ||
      (await worker.call(
        'table.view',
        { ...request, address, addsLinkedRow: isAsLinked(), openingRows: screenRows() },
        { ...options, isUrgent: isSameView },
      ));
    const rows = new RowCache<CellValue>(view.length, (wanted) =>
      worker.call('table.rows', { spec: view.spec, ...wanted }),
    );
    if (window) rows.store(window, firstRows, last?.rows);
    const column = isArrival ? route.params['column'] : undefined;
    const { position } = view;
    const target = isSameView
      ? last.target
      : { key, entry, isArrival, position, column, view: JSON.stringify(spec) };

    const held = isSameView ? last.held : new Map<RowHandle, number>();
    const loaded = { ...view, rows, target, arrival, held, edits };
    if (!options.signal?.aborted) previous.current = loaded;
    return loaded;
  }

  return useLoad(
    useRouter((state) => keyOf(table, state)),
    load,
    keyNow,
  );
}

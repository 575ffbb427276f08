import {
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type Ref,
  type RefObject,
} from 'react';
import { flushSync } from 'react-dom';
import type { CellRef, CellValue, ColumnFacts, EditAction, TableInfo } from '../../worker/contract';
import { worker } from '../client/worker-client';
import { NoticeBar } from '../controls/notice-bar';
import type { MenuItem } from '../controls/popups';
import { isCommand, shortcutKey } from '../controls/use-shortcut';
import { CellEditor, type Step } from '../editing/cell-editor';
import { reportRefusal, type Draft } from '../editing/field-editor';
import { beforeEachEdit, runCommand, runEdit } from '../editing/run-edit';
import type { CellMenuRequest, GridHandle } from '../grid/data-grid';
import {
  cursorAt,
  HEADER_ROW,
  isTypingKey,
  rangeOf,
  type GridPoint,
  type GridRange,
} from '../grid/grid-cursor';
import type { GridColumn } from '../grid/use-grid-columns';
import { navigate } from '../routing/router';
import { useQuery } from '../work/use-query';
import { EditToolbar } from './edit-toolbar';
import {
  addRows,
  clearCells,
  deleteRows,
  fillDown,
  holdRows,
  pasteInto,
  rowsIn,
  type EditedGrid,
} from './row-commands';
import type { TableRows } from './use-table-rows';

export interface EditingHandle {
  menuItems(request: CellMenuRequest<CellValue>): MenuItem[];
}

interface TableEditingProps {
  readonly ref: Ref<EditingHandle>;
  readonly info: TableInfo;
  readonly grid: RefObject<GridHandle | null>;
  readonly columns: readonly GridColumn[];
  readonly shown: TableRows | undefined;
}

interface OpenCell {
  readonly point: GridPoint;
  readonly cell: CellRef;
  readonly column: ColumnFacts;
  readonly value: CellValue;
  readonly anchor: Element;
  readonly replaces: boolean;
  readonly draft?: Draft;
}

// How long a click on a link waits for a second one, which edits the cell.
const DOUBLE_CLICK_MS = 350;

function rangeIn(grid: GridHandle): GridRange {
  const { focus, range } = grid.cursor();
  return range ?? rangeOf(cursorAt(focus));
}

/** All that `Edit` adds to a table: the toolbar, the grid's keys and gestures, and the editor over a cell. */
export function TableEditing({ ref, info, grid, columns, shown }: TableEditingProps): ReactElement {
  const table = info.name;
  const ability = useQuery('edit.describe', { table }).data ?? {};
  const [open, setOpenState] = useState<OpenCell>();
  // Closing moves the focus, whose blur must find the editor closed already.
  const current = useRef(open);
  const linkTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const edited = (): EditedGrid | undefined =>
    grid.current && shown ? { info, grid: grid.current, columns, shown } : undefined;

  function setOpen(next: OpenCell | undefined): void {
    current.current = next;
    setOpenState(next);
  }

  // At once, so that the key which opened the editor is typed into it.
  function openEditor(point: GridPoint, replaces: boolean, draft?: Draft): boolean {
    const row = shown?.rows.at(point.row);
    const column = info.columns[columns[point.column]?.index ?? -1];
    const value = column && row?.cells.get(column.index);
    if (row?.handle === undefined || !column || !value) return false;
    flushSync(() => grid.current?.moveTo(point));
    const anchor = grid.current?.focusedCell();
    const cell = { table, row: row.handle, column: column.index };
    if (anchor) flushSync(() => setOpen({ point, cell, column, value, anchor, replaces, draft }));
    return Boolean(anchor);
  }

  // The editor closes before the worker answers, so that quick typing is never lost. A refusal opens it again.
  async function close(text: string | undefined, step?: Step): Promise<void> {
    const closed = current.current;
    if (!closed) return;
    setOpen(undefined);
    const { point, cell, column } = closed;
    const running = text === undefined ? undefined : runEdit({ kind: 'set', ...cell, text });
    if (step)
      grid.current?.moveTo({ row: Math.max(0, point.row + step.rows), column: point.column + step.columns });
    const outcome = await running;
    if (outcome?.state !== 'refused' || text === undefined) return;
    const draft = { text, failure: outcome.failure };
    const isAtHand = step && !current.current && closed.anchor.isConnected;
    if (!isAtHand || !openEditor(point, false, draft)) reportRefusal(column.name, draft);
  }

  function onKey(event: KeyboardEvent, target: EditedGrid): boolean {
    const { focus } = target.grid.cursor();
    if (isCommand(event) && shortcutKey(event) === 'd') fillDown(target, rangeIn(target.grid));
    else if (isCommand(event) || focus.row === HEADER_ROW) return false;
    else if (event.key === 'Delete' || event.key === 'Backspace') clearCells(target, rangeIn(target.grid));
    else return (event.key === 'Enter' || event.key === 'F2') && openEditor(focus, false);
    return true;
  }

  const onEvent = useEffectEvent((event: Event) => {
    const target = ability.readOnly ? undefined : edited();
    const element = event.target instanceof Element ? event.target : undefined;
    if (!target) return;
    if (event instanceof ClipboardEvent) {
      if (!event.clipboardData || !document.activeElement?.matches('[role=grid]')) return;
      event.preventDefault();
      pasteInto(target, rangeIn(target.grid), event.clipboardData);
    } else if (event instanceof KeyboardEvent && element?.matches('[role=grid]')) {
      if (onKey(event, target)) event.preventDefault();
      else if (!isTypingKey(event) || !openEditor(target.grid.cursor().focus, true)) return;
      event.stopPropagation();
    } else if (event instanceof MouseEvent && element?.closest('[role=gridcell]')) {
      const link = element.closest('a');
      clearTimeout(linkTimer.current);
      if (event.type === 'dblclick') openEditor(target.grid.cursor().focus, false);
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (event.detail < 2) linkTimer.current = setTimeout(() => navigate(link.hash), DOUBLE_CLICK_MS);
    }
  });
  const onEdit = useEffectEvent((action: EditAction) => {
    const target = edited();
    return target && action.table === table ? holdRows(target, action) : undefined;
  });

  // Before the toolbar is painted, so that no key is lost from then on.
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Ahead of the grid's own handlers, which serve the reader.
    for (const type of ['keydown', 'paste', 'click', 'dblclick'])
      document.addEventListener(type, (event) => onEvent(event), { capture: true, signal: listening.signal });
    const stop = beforeEachEdit((action) => onEdit(action));
    // A failure is reported by the first edit, which does the same work.
    void Promise.allSettled([worker.call('edit.prepare', { table })]);
    return () => {
      listening.abort();
      stop();
      clearTimeout(linkTimer.current);
    };
  }, [table]);

  useImperativeHandle(ref, () => ({
    menuItems({ row, column, range }) {
      const target = ability.readOnly ? undefined : edited();
      if (!target || row.handle === undefined) return [];
      const selected = rowsIn(target, range);
      const revert = (only?: number): void =>
        void runCommand({ kind: 'revert', table, rows: selected.rows, column: only });
      const rows = selected.count > 1 ? `these ${selected.count} rows` : 'this row';
      const items = [
        { label: 'Fill down', onSelect: () => fillDown(target, range) },
        { label: 'Clear', onSelect: () => clearCells(target, range) },
        !ability.cannotAdd && { label: `Clone ${rows}`, onSelect: () => void addRows(target, selected.rows) },
        !ability.cannotDelete && {
          label: `Delete ${rows}`,
          onSelect: () => void deleteRows(target, selected),
        },
        row.changed?.has(column.index) && {
          label: `Revert ${column.name}`,
          onSelect: () => revert(column.index),
        },
        Boolean(row.changed?.size) && { label: `Revert ${rows}`, onSelect: () => revert() },
      ];
      return items.flatMap((item) => item || []);
    },
  }));

  if (ability.readOnly) return <NoticeBar severity="info">{ability.readOnly}</NoticeBar>;
  const row = open && shown?.rows.at(open.point.row);
  return (
    <>
      <EditToolbar info={info} shown={shown} ability={ability} edited={edited} />
      {open && (
        <CellEditor
          key={`${open.cell.row} ${open.cell.column}`}
          {...open}
          draft={open.draft}
          value={(row?.handle === open.cell.row && row.cells.get(open.column.index)) || open.value}
          onChange={(text) => setOpen({ ...open, draft: { text } })}
          onClose={(text, step) => void close(text, step)}
        />
      )}
    </>
  );
}

import { useState, type DragEvent, type KeyboardEvent, type MouseEvent } from 'react';
import { isSameData } from '../../common/collections';
import { isCommand, shortcutKey } from '../controls/use-shortcut';
import { followDrag, scrollToward } from './follow-drag';
import {
  clampPoint,
  cursorAt,
  HEADER_ROW,
  moveCursor,
  rangeOf,
  wholeRange,
  type GridCursor,
  type GridPoint,
  type GridRange,
  type GridSize,
} from './grid-cursor';
import { DRAGGED_COLUMN } from './grid-header';

export interface GridActions {
  /** The user moved to this cell or chose it. */
  readonly visit: (point: GridPoint, by: 'key' | 'pointer') => void;
  readonly sort: (place: number, isAdded: boolean) => void;
  readonly resize: (place: number, change: number) => void;
  readonly copy: (range: GridRange) => void;
  readonly openMenu: (point: GridPoint, range: GridRange, target: Element) => void;
  readonly dismiss: () => void;
}

export interface GridInput {
  readonly focus: GridPoint;
  /** Undefined while only the focused cell is selected. */
  readonly range: GridRange | undefined;
  readonly setFocus: (change: Partial<GridPoint>) => void;
  readonly handlers: {
    readonly onKeyDown: (event: KeyboardEvent) => void;
    readonly onMouseDown: (event: MouseEvent) => void;
    readonly onDragStart: (event: DragEvent) => void;
    readonly onDragOver: (event: DragEvent) => void;
    readonly onClick: (event: MouseEvent) => void;
    readonly onContextMenu: (event: MouseEvent) => void;
  };
}

interface Selection extends GridCursor {
  /** Set by the keys that select whole rows or columns, which leave the focus where it is. */
  readonly whole?: GridRange;
}

const RESIZE_STEP = 16;
// A dragged header is heard of only while it is over the grid.
const COLUMN_DRAG_EDGE = 60;

function pointOf(target: EventTarget): GridPoint | undefined {
  const cell = target instanceof Element ? target.closest('[aria-colindex]') : null;
  if (!cell?.parentElement) return undefined;
  return {
    row: Number(cell.parentElement.getAttribute('aria-rowindex')) - 2,
    column: Number(cell.getAttribute('aria-colindex')) - 1,
  };
}

function isOnLink({ target }: MouseEvent): boolean {
  return target instanceof Element && target.closest('a') !== null;
}

/** A drag that starts on a link selects cells like any other. */
function onDragStart(event: DragEvent): void {
  if (isOnLink(event)) event.preventDefault();
}

function onDragOver({ currentTarget, clientX, dataTransfer }: DragEvent): void {
  if (dataTransfer.types.includes(DRAGGED_COLUMN))
    scrollToward(currentTarget, clientX, undefined, COLUMN_DRAG_EDGE);
}

function contains(range: GridRange, { row, column }: GridPoint): boolean {
  return row >= range.top && row <= range.bottom && column >= range.left && column <= range.right;
}

/** The keys and pointer gestures of the ARIA grid pattern. `focusId` is the id of the focused cell. */
export function useGridInput(size: GridSize, focusId: string, actions: GridActions): GridInput {
  const [stored, setSelection] = useState<Selection>(cursorAt({ row: 0, column: 0 }));
  const cursor = { focus: clampPoint(stored.focus, size), anchor: clampPoint(stored.anchor, size) };
  const { focus } = cursor;
  const range = stored.whole ?? rangeOf(cursor);

  function onActionKey(event: KeyboardEvent): boolean {
    const cell = document.getElementById(focusId);
    const link = event.key === 'Enter' ? cell?.querySelector('a') : undefined;
    const isHeader = focus.row === HEADER_ROW;
    if (event.key === 'Escape') {
      setSelection(cursorAt(focus));
      actions.dismiss();
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (isHeader) actions.sort(focus.column, event.shiftKey);
      else if (link) link.click();
      else actions.visit(focus, 'key');
    } else if (
      event.key === 'ContextMenu' ||
      (event.shiftKey && event.key === 'F10') ||
      (event.altKey && event.key === 'ArrowDown')
    ) {
      if (cell) actions.openMenu(focus, range, cell);
    } else if (event.ctrlKey || event.metaKey) {
      if (shortcutKey(event) !== 'c' || event.shiftKey) return false;
      actions.copy(range);
    } else if (isHeader && (event.key === '+' || event.key === '-')) {
      actions.resize(focus.column, event.key === '+' ? RESIZE_STEP : -RESIZE_STEP);
    } else {
      return false;
    }
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = { key: shortcutKey(event), shift: event.shiftKey, command: isCommand(event) };
    // Alt with an arrow is the browser's Back and Forward.
    const moved = event.altKey ? undefined : moveCursor(cursor, key, size);
    const whole = wholeRange(range, key, size);
    if (moved) {
      setSelection(moved);
      actions.visit(moved.focus, 'key');
    } else if (whole) {
      setSelection({ ...cursor, whole });
    } else if (!onActionKey(event)) {
      return;
    }
    event.preventDefault();
  }

  function onMouseDown(event: MouseEvent): void {
    const point = pointOf(event.target);
    if (!point || (event.button !== 0 && contains(range, point))) return;
    const extendsRange = event.shiftKey && point.row !== HEADER_ROW;
    setSelection(extendsRange ? { focus: point, anchor: cursor.anchor } : cursorAt(point));
    if (event.button !== 0 || point.row === HEADER_ROW) return;
    followDrag(event.currentTarget, event.nativeEvent, (element) => {
      const reached = pointOf(element);
      if (!reached || reached.row === HEADER_ROW) return;
      setSelection((last) =>
        last.focus.row === reached.row && last.focus.column === reached.column
          ? last
          : { focus: reached, anchor: last.anchor },
      );
    });
  }

  // On the click, not the press: the record panel that opens could cover a link before the release.
  function onClick(event: MouseEvent): void {
    const point = pointOf(event.target);
    // Shift extends the selection, where the browser would open the link in a window.
    if (event.shiftKey && !isCommand(event) && isOnLink(event)) event.preventDefault();
    if (point) actions.visit(point, 'pointer');
  }

  function onContextMenu(event: MouseEvent): void {
    const point = pointOf(event.target);
    // With Shift, a link has the browser's own menu.
    if (!point || (event.shiftKey && isOnLink(event)) || !(event.target instanceof Element)) return;
    event.preventDefault();
    actions.openMenu(point, contains(range, point) ? range : rangeOf(cursorAt(point)), event.target);
  }

  return {
    focus,
    range: range.top < range.bottom || range.left < range.right ? range : undefined,
    setFocus: (change) =>
      setSelection((previous) => {
        const next = cursorAt({ ...previous.focus, ...change });
        return isSameData(next, previous) ? previous : next;
      }),
    handlers: { onKeyDown, onMouseDown, onDragStart, onDragOver, onClick, onContextMenu },
  };
}

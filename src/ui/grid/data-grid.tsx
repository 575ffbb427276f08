import {
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
  type ReactElement,
  type Ref,
} from 'react';
import { flushSync } from 'react-dom';
import type { RowSpan } from '../../worker/contract';
import { useResize } from '../controls/use-resize';
import { useColumnWindow, useRevealColumn } from './column-window';
import { GridBodyRow, type CellRenderer } from './grid-body-row';
import { clampPoint, HEADER_ROW, type GridPoint, type GridRange } from './grid-cursor';
import { GridHeader } from './grid-header';
import type { GridRow, RowCache } from './row-cache';
import {
  offsetShowing,
  recallScroll,
  rememberScroll,
  ROW_HEIGHT,
  spacerHeight,
  useRowScroll,
  visibleRows,
} from './row-scroll';
import type { GridColumns, ShownColumn } from './use-grid-columns';
import { useGridInput } from './use-grid-input';
import './grid.css';

/** Where the grid should stand. It goes there whenever `key` changes. */
export interface GridTarget {
  readonly key: string;
  /** The history entry that the rows belong to. */
  readonly entry: string;
  /** Reached by link, Back or Forward. Then the place where the entry was left outranks the rest. */
  readonly isArrival: boolean;
  /** The row to show; the top when undefined. */
  readonly position?: number;
  readonly column?: string;
  /** Names the table, filter and order. Coming back to them from elsewhere finds the place that was left. */
  readonly view?: string;
}

export interface CellMenuRequest<Cell> {
  readonly row: GridRow<Cell>;
  readonly column: ShownColumn;
  readonly range: GridRange;
  /** The cell, or the element in it that was pointed at. */
  readonly anchor: Element;
}

export interface GridHandle {
  focus(): void;
  goToColumn(name: string): void;
  /** `range` is undefined while only the focused cell is selected. */
  cursor(): { focus: GridPoint; range: GridRange | undefined };
  /** Those of the selected range, or else the selected row. */
  selectedRows(): RowSpan | undefined;
  focusedCell(): Element | null;
  /** Takes the focus to a cell, as an arrow key would. */
  moveTo(point: GridPoint, options?: { selects: boolean }): void;
}

interface DataGridProps<Cell> {
  readonly ref?: Ref<GridHandle>;
  readonly name: string;
  readonly columns: GridColumns;
  readonly rows: RowCache<Cell>;
  readonly renderCell: CellRenderer<Cell>;
  readonly target: GridTarget;
  readonly outsideRows?: number;
  readonly isEditable?: boolean;
  /** Other rows are on their way. */
  readonly isBusy?: boolean;
  readonly isSelected: (row: GridRow<Cell>) => boolean;
  readonly onSelect: (row: GridRow<Cell> | undefined) => void;
  readonly onCopy?: (range: GridRange) => void;
  readonly onHeaderMenu?: (name: string, anchor: Element) => void;
  /** The pointer has come to a header, and may be about to sort by it. */
  readonly onPointAtHeader?: (name: string) => void;
  readonly onCellMenu?: (request: CellMenuRequest<Cell>) => void;
  readonly onFailure: (error: unknown) => void;
}

const OVERSCAN_ROWS = 3;

export function DataGrid<Cell extends object>({ ref, ...props }: DataGridProps<Cell>): ReactElement {
  const { name, columns, rows, target, onSelect } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const focusId = useId();
  const {
    scroll,
    geometry,
    scrollTo,
    scrollToTop,
    settle,
    follow: followRows,
  } = useRowScroll(scroller, rows.count);
  const {
    shown,
    drawn,
    indexes,
    indexesWithin,
    totalWidth,
    follow: followColumns,
  } = useColumnWindow(columns.shown);
  const reveal = useRevealColumn(scroller, shown);
  const { start, end } = visibleRows(scroll.offset, geometry, OVERSCAN_ROWS);
  const arrivedCells = useSyncExternalStore(rows.subscribe, () =>
    rows.countCells({ start, end, columns: indexes }),
  );
  // A row reached by key may not have arrived yet; it is selected when it does.
  const awaitedRow = useRef<number>(undefined);

  const size = {
    rows: rows.count,
    columns: shown.length,
    outsideRows: props.outsideRows,
    pageRows: Math.max(1, Math.floor(geometry.viewport / ROW_HEIGHT) - 1),
  };
  function visit({ row: position, column }: GridPoint, by: 'key' | 'pointer'): void {
    if (by === 'key') reveal(column);
    if (position === HEADER_ROW) return;
    if (by === 'key') scrollTo((offset, viewport) => offsetShowing(position, offset, viewport));
    const row = rows.at(position);
    awaitedRow.current = row ? undefined : position;
    if (row) onSelect(row);
  }
  const { focus, range, setFocus, handlers } = useGridInput(size, focusId, {
    visit,
    sort: (place, isAdded) => shown[place]?.control.toggleSorting(undefined, isAdded),
    resize(place, change) {
      const column = shown[place];
      if (column)
        columns.model.setColumnSizing((widths) => ({ ...widths, [column.name]: column.width + change }));
    },
    copy: (copied) => props.onCopy?.(copied),
    openMenu(point, selected, anchor) {
      const [row, column] = [rows.at(point.row), shown[point.column]];
      if (column && point.row === HEADER_ROW) props.onHeaderMenu?.(column.name, anchor);
      else if (column && row) props.onCellMenu?.({ row, column, range: selected, anchor });
    },
    dismiss: () => onSelect(undefined),
  });

  function goToColumn(columnName: string): void {
    const place = shown.findIndex((column) => column.name.toLowerCase() === columnName.toLowerCase());
    if (place < 0) return;
    reveal(place);
    setFocus({ column: place });
    if (scroller.current) followColumns(scroller.current);
  }
  useImperativeHandle(ref, () => ({
    focus: () => scroller.current?.focus(),
    goToColumn,
    cursor: () => ({ focus, range }),
    selectedRows() {
      const row = rows.at(focus.row);
      if (range) return range.bottom < range.top ? undefined : { start: range.top, end: range.bottom + 1 };
      return row && props.isSelected(row) ? { start: focus.row, end: focus.row + 1 } : undefined;
    },
    focusedCell: () => document.getElementById(focusId),
    moveTo(wanted, { selects } = { selects: true }) {
      const point = clampPoint(wanted, size);
      setFocus(point);
      if (selects) visit(point, 'key');
      scroller.current?.focus({ preventScroll: true });
      // Its scroll event would come too late for a caller that wants the cell.
      if (scroller.current) followColumns(scroller.current);
    },
  }));

  const hasArrived = useRef(false);
  // A link that led here took the focus away with it. Focusing forces a layout, so a new grid waits for its first.
  const wantsFocus = useRef(false);
  function takeLostFocus(): void {
    if (wantsFocus.current && document.activeElement?.matches('body, main'))
      scroller.current?.focus({ preventScroll: true });
    wantsFocus.current = false;
  }
  const goToTarget = useEffectEvent(() => {
    const { entry, isArrival, position, column, view } = target;
    const isFirst = !hasArrived.current;
    const isReturn = isFirst && position === undefined && !column && view !== undefined;
    const left = (isArrival ? recallScroll(entry) : undefined) ?? (isReturn ? recallScroll(view) : undefined);
    hasArrived.current = true;
    if (left) scrollTo(() => left.offset);
    else if (position === undefined) scrollToTop();
    else
      scrollTo((offset, viewport) => {
        const isInView = offsetShowing(position, offset, viewport) === offset;
        return isInView ? offset : (position - Math.floor(viewport / ROW_HEIGHT / 3)) * ROW_HEIGHT;
      });
    if (left) scroller.current?.scrollTo({ left: left.left });
    if (focus.row !== HEADER_ROW || position !== undefined) setFocus({ row: position ?? 0 });
    if (left) setFocus({ column: left.focusedColumn });
    else if (column) goToColumn(column);
    wantsFocus.current = isArrival;
    if (!isFirst) takeLostFocus();
  });
  useLayoutEffect(() => goToTarget(), [target.key]);

  const onFailure = useEffectEvent(props.onFailure);
  useEffect(() => {
    rows
      .want({ start, end, columns: indexes, columnsWithin: indexesWithin })
      .catch((error: unknown) => onFailure(error));
  }, [rows, start, end, indexes, indexesWithin]);

  const selectAwaitedRow = useEffectEvent(() => {
    const row = rows.at(awaitedRow.current ?? HEADER_ROW);
    if (!row) return;
    awaitedRow.current = undefined;
    onSelect(row);
  });
  useEffect(() => selectAwaitedRow(), [arrivedCells, start]);

  // Taken at each scroll event, as reading it after a render would force a layout.
  const scrollLeft = useRef(0);
  function remember(): void {
    const place = { offset: scroll.offset, left: scrollLeft.current, focusedColumn: focus.column };
    for (const key of [target.entry, target.view]) if (key) rememberScroll(key, place);
  }
  useEffect(remember);
  function follow(element: HTMLElement): void {
    scrollLeft.current = element.scrollLeft;
    remember();
    followRows(element);
    followColumns(element);
    takeLostFocus();
  }
  useResize(scroller, follow, shown);

  const bodyRows: ReactElement[] = [];
  for (let position = start; position < end; position++) {
    const row = rows.at(position);
    const inRange = range && position >= range.top && position <= range.bottom;
    if (!row) continue;
    bodyRows.push(
      <GridBodyRow
        key={position}
        row={row}
        position={position}
        top={position * ROW_HEIGHT + Math.round(scroll.scrollTop - scroll.offset)}
        drawn={drawn}
        renderCell={props.renderCell}
        isSelected={props.isSelected(row)}
        rangeLeft={inRange ? range.left : 0}
        rangeRight={inRange ? range.right : -1}
        focusedPlace={position === focus.row ? focus.column : undefined}
        focusId={focusId}
      />,
    );
  }
  const isFocusDrawn =
    [...drawn.pinned, ...drawn.scrolled].some((column) => column.place === focus.column) &&
    (focus.row === HEADER_ROW || (focus.row >= start && focus.row < end && rows.at(focus.row) !== undefined));

  return (
    <div
      ref={scroller}
      role="grid"
      className="grid"
      tabIndex={0}
      aria-label={name}
      aria-rowcount={rows.count + 1}
      aria-colcount={shown.length}
      aria-multiselectable
      aria-busy={props.isBusy}
      aria-readonly={!props.isEditable}
      aria-activedescendant={isFocusDrawn ? focusId : undefined}
      // Rendering at once lets the frame that scrolls show the new cells, and lay out only once.
      onScroll={({ currentTarget }) => flushSync(() => follow(currentTarget))}
      onScrollEnd={settle}
      {...handlers}
    >
      <div role="rowgroup" className="grid-head" style={{ width: totalWidth }}>
        <GridHeader
          columns={columns}
          drawn={drawn}
          focusedPlace={focus.row === HEADER_ROW ? focus.column : undefined}
          focusId={focusId}
          onMenu={props.onHeaderMenu}
          onPointAt={props.onPointAtHeader}
        />
      </div>
      <div
        role="rowgroup"
        className="grid-body"
        style={{ width: totalWidth, height: spacerHeight(rows.count) }}
      >
        {bodyRows}
      </div>
    </div>
  );
}

import { memo, type ReactElement, type ReactNode } from 'react';
import type { DrawnColumns, PlacedColumn } from './column-window';
import type { GridRow } from './row-cache';

/** A row's cells, with a spacer for the columns that are scrolled away. */
export function rowCells(
  { pinned, gap, scrolled }: DrawnColumns,
  cellOf: (column: PlacedColumn) => ReactElement,
): ReactElement[] {
  const spacer = gap > 0 ? [<div key="" className="grid-gap" style={{ width: gap }} />] : [];
  return [...pinned.map(cellOf), ...spacer, ...scrolled.map(cellOf)];
}

interface CellContent {
  /** The number 0 is dimmed by the cell itself, which spares most cells of a wide table an element. */
  readonly content: ReactNode;
  /** It is known to need no ellipsis, so the cell does not clip it. */
  readonly fits?: boolean;
}

export type CellRenderer<Cell> = (cell: Cell, column: PlacedColumn) => CellContent;

interface BodyRowProps<Cell> {
  readonly row: GridRow<Cell>;
  readonly position: number;
  readonly top: number;
  readonly drawn: DrawnColumns;
  readonly renderCell: CellRenderer<Cell>;
  readonly isSelected: boolean;
  /** The part of the selected range that lies in this row. */
  readonly rangeLeft: number;
  readonly rangeRight: number;
  readonly focusedPlace: number | undefined;
  readonly focusId: string;
}

interface CellMarks {
  /** Given to the focused cell alone. */
  readonly focusId?: string;
  readonly isInRange?: boolean;
  readonly isChanged?: boolean;
}

function cellElement(shown: CellContent | undefined, column: PlacedColumn, marks: CellMarks): ReactElement {
  const { focusId, isInRange, isChanged } = marks;
  const content = shown?.content;
  const look = (shown?.fits ? ' fits' : '') + (content === 0 ? ' zero' : '') + (focusId ? ' focused' : '');
  return (
    <div
      key={column.name}
      role="gridcell"
      id={focusId}
      className={column.className + look}
      style={column.style}
      aria-colindex={column.place + 1}
      aria-selected={isInRange || undefined}
      // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- ARIA 1.3 allows it on every role
      aria-description={isChanged ? 'changed' : undefined}
    >
      {content}
    </div>
  );
}

interface RenderedCell {
  readonly column: PlacedColumn;
  readonly renderCell: unknown;
  readonly content: CellContent;
  readonly unmarked: ReactElement;
}

// React passes over an element that it has seen, at less cost than a memoized component for each cell.
const renderedCells = new WeakMap<object, RenderedCell>();

function rendered<Cell extends object>(
  cell: Cell,
  column: PlacedColumn,
  renderCell: CellRenderer<Cell>,
): RenderedCell {
  const known = renderedCells.get(cell);
  if (known?.column === column && known.renderCell === renderCell) return known;
  const content = renderCell(cell, column);
  const made = { column, renderCell, content, unmarked: cellElement(content, column, {}) };
  renderedCells.set(cell, made);
  return made;
}

function BodyRow<Cell extends object>(props: BodyRowProps<Cell>): ReactElement {
  const { row, position, top, drawn, renderCell, rangeLeft, rangeRight, focusedPlace } = props;
  function cellOf(column: PlacedColumn): ReactElement {
    const cell = row.cells.get(column.index);
    const known = cell && rendered(cell, column, renderCell);
    const focusId = column.place === focusedPlace ? props.focusId : undefined;
    const isInRange = column.place >= rangeLeft && column.place <= rangeRight;
    const isChanged = row.changed?.has(column.index);
    if (known && !focusId && !isInRange && !isChanged) return known.unmarked;
    return cellElement(known?.content, column, { focusId, isInRange, isChanged });
  }
  return (
    <div
      role="row"
      className={row.tone ? `grid-row ${row.tone}` : 'grid-row'}
      style={{ top }}
      aria-rowindex={position + 2}
      aria-selected={props.isSelected}
    >
      {rowCells(drawn, cellOf)}
    </div>
  );
}

// `memo` drops the type parameter, which the assertion puts back.
export const GridBodyRow = memo(BodyRow) as typeof BodyRow;

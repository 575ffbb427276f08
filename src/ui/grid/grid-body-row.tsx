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

/** The number 0 is dimmed by the cell itself, which spares most cells of a wide table an element. */
export type CellRenderer<Cell> = (cell: Cell, column: PlacedColumn) => ReactNode;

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

interface BodyCellProps<Cell> {
  readonly cell: Cell | undefined;
  readonly column: PlacedColumn;
  readonly renderCell: CellRenderer<Cell>;
  /** Given to the focused cell alone. */
  readonly focusId: string | undefined;
  readonly isInRange: boolean;
  readonly isChanged: boolean | undefined;
}

function BodyCell<Cell>(props: BodyCellProps<Cell>): ReactElement {
  const { cell, column, renderCell, focusId, isInRange, isChanged } = props;
  const content = cell !== undefined && renderCell(cell, column);
  return (
    <div
      role="gridcell"
      id={focusId}
      className={column.className + (content === 0 ? ' zero' : '') + (focusId ? ' focused' : '')}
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

// `memo` drops the type parameter, which the assertions put back.
const GridCell = memo(BodyCell) as typeof BodyCell;

function BodyRow<Cell>(props: BodyRowProps<Cell>): ReactElement {
  const { row, position, top, drawn, renderCell, rangeLeft, rangeRight, focusedPlace } = props;
  return (
    <div
      role="row"
      className={row.tone ? `grid-row ${row.tone}` : 'grid-row'}
      style={{ top }}
      aria-rowindex={position + 2}
      aria-selected={props.isSelected}
    >
      {rowCells(drawn, (column) => (
        <GridCell
          key={column.name}
          cell={row.cells.get(column.index)}
          column={column}
          renderCell={renderCell}
          focusId={column.place === focusedPlace ? props.focusId : undefined}
          isInRange={column.place >= rangeLeft && column.place <= rangeRight}
          isChanged={row.changed?.has(column.index)}
        />
      ))}
    </div>
  );
}

export const GridBodyRow = memo(BodyRow) as typeof BodyRow;

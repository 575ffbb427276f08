import { memo, type ReactElement, type ReactNode } from 'react';
import { cellOf, type GridRow } from './row-cache';
import type { PlacedColumn } from './use-column-window';

export type CellRenderer<Cell> = (cell: Cell, column: PlacedColumn) => ReactNode;

interface BodyRowProps<Cell> {
  readonly row: GridRow<Cell>;
  readonly position: number;
  readonly top: number;
  readonly placed: readonly PlacedColumn[];
  readonly renderCell: CellRenderer<Cell>;
  readonly isSelected: boolean;
  /** The part of the selected range that lies in this row. */
  readonly rangeLeft: number;
  readonly rangeRight: number;
  readonly focusedPlace: number | undefined;
  readonly focusId: string;
}

function BodyRow<Cell>(props: BodyRowProps<Cell>): ReactElement {
  const { row, position, top, placed, renderCell, rangeLeft, rangeRight, focusedPlace } = props;
  return (
    <div
      role="row"
      className={row.tone ? `grid-row ${row.tone}` : 'grid-row'}
      style={{ top }}
      aria-rowindex={position + 2}
      aria-selected={props.isSelected}
    >
      {placed.map((column) => {
        const cell = cellOf(row, column.index);
        const isFocused = column.place === focusedPlace;
        return (
          <div
            key={column.name}
            role="gridcell"
            id={isFocused ? props.focusId : undefined}
            className={isFocused ? `${column.className} focused` : column.className}
            style={column.style}
            aria-colindex={column.place + 1}
            aria-selected={(column.place >= rangeLeft && column.place <= rangeRight) || undefined}
          >
            {cell !== undefined && renderCell(cell, column)}
          </div>
        );
      })}
    </div>
  );
}

// `memo` drops the type parameter, which this puts back.
export const GridBodyRow = memo(BodyRow) as typeof BodyRow;

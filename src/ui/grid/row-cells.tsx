import type { ReactElement } from 'react';
import type { DrawnColumns, PlacedColumn } from './use-column-window';

/** A row's cells, with a spacer for the columns that are scrolled away. */
export function rowCells(
  { pinned, gap, scrolled }: DrawnColumns,
  cellOf: (column: PlacedColumn) => ReactElement,
): ReactElement {
  return (
    <>
      {pinned.map(cellOf)}
      {gap > 0 && <div className="grid-gap" style={{ width: gap }} />}
      {scrolled.map(cellOf)}
    </>
  );
}

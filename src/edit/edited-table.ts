import type { RecordIndex } from '../formats/table-file';
import { compareCells } from '../query/compare/compare-cells';
import { NO_ROW } from '../query/compare/match-rows';
import type { Column, Table } from '../query/table';
import type { RowOrder } from './changeset';
import type { NetCounts } from './draft';

/** A table as its edits leave it, beside the dropped one. Both have one schema, and so the same columns. */
export interface EditedTable {
  readonly fileId: string;
  readonly table: Table;
  readonly original: Table;
  readonly order: RowOrder;
  readonly counts: NetCounts;
}

type Versions = Pick<EditedTable, 'table' | 'original' | 'order'>;

/** The row's record index in the dropped file; undefined for a row that was added. */
export function originalRow({ original, order }: Versions, row: RecordIndex): RecordIndex | undefined {
  const handle: number = order.handleOf(row);
  return handle < original.rowCount ? handle : undefined;
}

export function originalColumn({ original }: Versions, column: Column): Column {
  return original.columns[column.index] ?? column;
}

/** For a diff with the original, in which a row stays itself when its ID changes. */
export function partnersOf(edited: EditedTable): Int32Array {
  return Int32Array.from(edited.order.handles, (_, row) => originalRow(edited, row) ?? NO_ROW);
}

/** Whether a row's cell differs from the dropped file's. False in an added row. */
export function changedCellTest(edited: Versions, column: Column): (row: RecordIndex) => boolean {
  const { differs } = compareCells(
    { before: edited.original, after: edited.table },
    { before: originalColumn(edited, column), after: column },
  );
  return (row) => {
    const before = originalRow(edited, row);
    return before !== undefined && differs(before, row);
  };
}

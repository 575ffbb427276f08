import { inBatches, ROWS_PER_BATCH, type Task } from '../common/task';
import type { CellTest } from '../formats/scan-cells';
import type { RecordIndex } from '../formats/table-file';
import { anyCellTest, type RowTest } from './filter/row-test';
import { floatAt, storedText, type Column, type ColumnIndex, type Table } from './table';

export interface UniformColumns {
  /** Zero or empty text in every row. */
  readonly empty: ColumnIndex[];
  /** One other value in every row, of two rows or more. */
  readonly constant: ColumnIndex[];
}

/** Zero, or empty text. A bad string offset is something to see, so it is not blank. */
export function isBlank(table: Table, column: Column, row: RecordIndex): boolean {
  const value = column.cell.read(row);
  if (column.type === 'string') return table.text.isEmpty(value) && !table.text.isBad(value);
  return (column.type === 'float' ? floatAt(column, row) : value) === 0;
}

function sameAsFirstRow(table: Table, column: Column): RowTest {
  const { text } = table;
  const { read, readBig, readDouble, isNull } = column.cell;
  if (readBig || readDouble || isNull) {
    const exact = storedText(table, column, 0);
    return (row) => storedText(table, column, row) === exact;
  }
  const first = read(0);
  if (column.type !== 'string' || text.isBad(first)) return (row) => read(row) === first;
  const firstText = text.at(first);
  return (row) => {
    const offset = read(row);
    return offset === first || (!text.isBad(offset) && text.at(offset) === firstText);
  };
}

/** The columns that tell no row from another. */
export async function uniformColumns(table: Table, task: Task): Promise<UniformColumns> {
  if (table.rowCount === 0) return { empty: [], constant: [] };
  let uniform = table.columns.map((column): CellTest & { column: Column } => {
    const isSame = sameAsFirstRow(table, column);
    return { column, cell: column.cell, failsOn: column.cell.read(0), test: (row) => !isSame(row) };
  });
  let anyDiffers = anyCellTest(uniform);
  await inBatches(table.rowCount, ROWS_PER_BATCH, task, (from, to) => {
    for (let row = from; row < to; row++) {
      if (!anyDiffers(row)) continue;
      uniform = uniform.filter(({ test }) => !test(row));
      anyDiffers = anyCellTest(uniform);
    }
  });

  const columns = uniform.map(({ column }) => column);
  const empty = columns.filter((column) => isBlank(table, column, 0));
  const constant = table.rowCount > 1 ? columns.filter((column) => !isBlank(table, column, 0)) : [];
  return { empty: empty.map(({ index }) => index), constant: constant.map(({ index }) => index) };
}

import { floatFromBits } from '../formats/float-bits';
import type { RecordIndex } from '../formats/table-file';
import type { RowTest } from './filter/row-test';
import { anySifted, type SiftedTest } from './filter/match-wide';
import { inStretches, ROWS_PER_STRETCH } from './stretches';
import type { Column, ColumnIndex, Table } from './table';
import type { Task } from './task';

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
  return (column.type === 'float' ? floatFromBits(value) : value) === 0;
}

function sameAsFirstRow({ text }: Table, column: Column): RowTest {
  const { read, readBig } = column.cell;
  if (readBig) {
    const exact = readBig(0);
    return (row) => readBig(row) === exact;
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
  let uniform = table.columns.map((column): SiftedTest => {
    const isSame = sameAsFirstRow(table, column);
    return { column, word: column.cell.read(0), test: (row) => !isSame(row) };
  });
  let anyDiffers = anySifted(table, uniform);
  await inStretches(table.rowCount, ROWS_PER_STRETCH, task, (from, to) => {
    for (let row = from; row < to; row++) {
      if (!anyDiffers(row)) continue;
      uniform = uniform.filter(({ test }) => !test(row));
      anyDiffers = anySifted(table, uniform);
    }
  });

  const columns = uniform.map(({ column }) => column);
  const empty = columns.filter((column) => isBlank(table, column, 0));
  const constant = table.rowCount > 1 ? columns.filter((column) => !isBlank(table, column, 0)) : [];
  return { empty: empty.map(({ index }) => index), constant: constant.map(({ index }) => index) };
}

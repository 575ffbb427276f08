import type { RowHandle } from '../../edit/changeset';
import type { RecordIndex } from '../../formats/table-file';
import type { Column } from '../../query/table';
import type { Workspace } from '../workspace';

interface RowMarks {
  readonly handle: RowHandle;
  readonly tone?: 'added';
  /** For each column; absent where none differs from the dropped file. */
  readonly changed?: readonly boolean[];
}

/** Tells what edits have done to a row. Its code loads with the first edit, as a reader needs none of it. */
export async function editMarks(
  workspace: Workspace,
  name: string,
  columns: readonly (Column | undefined)[],
): Promise<(row: RecordIndex) => RowMarks> {
  const state = workspace.editsOf(name)?.state;
  if (!state) return (row) => ({ handle: Number(row) });
  const { changedCellTest } = await import('../../edit/edited-table');
  const [table, original] = [await workspace.table(name), await workspace.table(name, 'original')];
  const tests = columns.map(
    (column) => column && changedCellTest({ table, original, order: state.order }, column),
  );
  return (row) => {
    const handle = state.order.handleOf(row);
    if (handle >= original.rowCount) return { handle, tone: 'added' };
    const changed = tests.map((test) => test?.(row) === true);
    return changed.includes(true) ? { handle, changed } : { handle };
  };
}

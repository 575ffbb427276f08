import { haveSameBytes } from '../common/byte-source';
import type { RecordIndex } from '../formats/table-file';
import { isStored, storedColumns, type Column } from '../query/table';
import type { RowHandle } from './changeset';
import { originalColumn } from './edited-table';
import { storedAt, type TableEditor } from './table-editor';

/** Every row that the table has, or had when it was dropped. */
export function allHandles({ edited: { original, order } }: TableEditor): RowHandle[] {
  return Array.from({ length: Math.max(original.rowCount, order.end) }, (_, handle) => handle);
}

/**
 * Makes rows what they were in the dropped file: an added one goes, and a removed one comes back. With `only`,
 * just that column is reverted; a localized string's, in every locale that its shown text may come from.
 */
export function revert(editor: TableEditor, handles: Iterable<RowHandle>, only?: Column): void {
  const { table, original, order } = editor.edited;
  const isWanted = (column: Column): boolean =>
    !only ||
    (isStored(table, only) ? column === only : column.field === only.field && column.role === 'slot');
  const pairs = storedColumns(table)
    .filter(isWanted)
    .map((column) => [column, originalColumn(editor.edited, column)] as const);

  for (const handle of handles) {
    const row = order.rowOf(handle);
    const first: RecordIndex = Number(handle);
    if (first >= original.rowCount) {
      if (row !== undefined && !only) editor.remove(row);
    } else if (row === undefined) {
      if (!only) editor.restore(handle);
    } else if (!haveSameBytes(table.file.recordBytes(row), original.file.recordBytes(first))) {
      for (const [column, before] of pairs) {
        const value = storedAt(before, first);
        if (value !== storedAt(column, row)) editor.set(row, column, value);
      }
    }
  }
}

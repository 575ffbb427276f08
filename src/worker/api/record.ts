import type { RowHandle } from '../../edit/changeset';
import type { RecordIndex, RowId } from '../../formats/table-file';
import type { RowLink } from '../../query/cell-value';
import { offeredForms, type FormChoice } from '../../query/export/forms';
import { fieldSpans, recordFields, type FieldSpan, type RecordField } from '../../query/record-fields';
import { rowLabel } from '../../query/row-label';
import { rowAt } from '../../query/keys';
import type { ColumnIndex } from '../../query/table';
import { editMarks } from '../../workspace/editing/marks';
import { findReferences, type TableReference } from '../../workspace/references';
import type { Request } from '../protocol';

export interface RecordInfo {
  readonly record: RecordIndex;
  readonly handle: RowHandle;
  readonly isAdded: boolean;
  readonly changedColumns: readonly ColumnIndex[];
  readonly id?: RowId;
  readonly label: string;
  readonly fields: readonly RecordField[];
  readonly bytes: Uint8Array;
  readonly spans: readonly FieldSpan[];
  readonly exportForms: readonly FormChoice[];
}

/** Null when the table has no such row. */
export async function read({ workspace }: Request, link: RowLink): Promise<RecordInfo | null> {
  const { table, links } = await workspace.linked(link.table);
  const record = rowAt(table, link.address);
  if (record === undefined) return null;
  const { handle, tone, changed = [] } = (await editMarks(workspace, table.name, table.columns))(record);
  return {
    record,
    handle,
    isAdded: tone === 'added',
    changedColumns: changed.flatMap((isChanged, index) => (isChanged ? index : [])),
    id: table.idColumn?.cell.read(record),
    label: rowLabel(table, record, links),
    fields: recordFields(table, record, links),
    // A copy, or the message would take the whole file along.
    bytes: table.file.recordBytes(record).slice(),
    spans: fieldSpans(table, record),
    exportForms: offeredForms(table),
  };
}

export function references({ workspace, task }: Request, link: RowLink): Promise<TableReference[]> {
  return findReferences(workspace, link, task);
}

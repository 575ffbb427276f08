import { FileError } from '../../common/errors';
import type { RecordIndex, RowId } from '../../formats/table-file';
import type { RowLink } from '../../query/cell-value';
import { fieldSpans, recordFields, type FieldSpan, type RecordField } from '../../query/record-fields';
import { referencesTo, type Reference } from '../../query/references';
import { rowLabel } from '../../query/row-label';
import { partOf } from '../../common/task';
import { rowAt } from '../../query/keys';
import type { Request } from '../protocol';

export interface RecordInfo {
  readonly record: RecordIndex;
  readonly id?: RowId;
  readonly label: string;
  readonly fields: readonly RecordField[];
  readonly bytes: Uint8Array;
  readonly spans: readonly FieldSpan[];
}

export interface TableReference extends Reference {
  readonly table: string;
}

/** Null when the table has no such row. */
export function read({ workspace }: Request, link: RowLink): Promise<RecordInfo | null> {
  return workspace.withLinks(link.table, (table, links) => {
    const record = rowAt(table, link.address);
    if (record === undefined) return null;
    return {
      record,
      id: table.idColumn?.cell.read(record),
      label: rowLabel(table, record, links),
      fields: recordFields(table, record, links),
      // A copy, or the message would take the whole file along.
      bytes: table.file.recordBytes(record).slice(),
      spans: fieldSpans(table, record),
    };
  });
}

export async function references({ workspace, task }: Request, link: RowLink): Promise<TableReference[]> {
  const target = await workspace.table(link.table);
  const record = rowAt(target, link.address);
  if (record === undefined) return [];
  const found: TableReference[] = [];
  const names = workspace.tablesThatMayPointAt(target.name);
  for (const [position, name] of names.entries()) {
    const part = partOf(task, position / names.length, (position + 1) / names.length);
    await part.checkpoint(0);
    try {
      const entries = await workspace.withLinks(name, (source, links) =>
        referencesTo(target, record, source, links, part),
      );
      found.push(...entries.map((entry) => ({ ...entry, table: name })));
    } catch (error) {
      // A table that cannot be read points at nothing, and says why when it is opened.
      if (!(error instanceof FileError)) throw error;
    }
  }
  return found;
}

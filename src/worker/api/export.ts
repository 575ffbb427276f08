import { blobOf } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import type { RowLink } from '../../query/cell-value';
import {
  rangeForClipboard,
  rowAsJson,
  rowAsSql,
  rowForAzerothCore,
  type ClipboardContent,
  type CopyOptions,
} from '../../query/export/clipboard';
import { exportTable, type ExportedFile } from '../../query/export/export-table';
import type { ZipItem } from '../../query/export/export-zip';
import { offeredForms, type ExportForm, type FormChoice } from '../../query/export/forms';
import { columnsNamed } from '../../query/filter/columns-named';
import { RECORD_INDEX } from '../../query/filter/syntax';
import { rowAt } from '../../query/keys';
import { isServerName } from '../../common/names';
import type { Request } from '../protocol';
import { saveFile } from '../../workspace/editing/files';
import { onlyMatches, openView, type ViewSpec } from '../../workspace/views';
import type { Workspace } from '../../workspace/workspace';
import type { RowSpan, RowWindow } from './table';

/** Apart from the table's description, which would otherwise wait for the code of every form. */
export async function forms({ workspace }: Request, params: { table?: string }): Promise<FormChoice[]> {
  return offeredForms(params.table === undefined ? undefined : await workspace.table(params.table));
}

/** The rows that the filter matches, or `only` those at some positions of the view as it is shown. */
export async function table(
  { workspace, task }: Request,
  { spec, form, only }: { spec: ViewSpec; form: ExportForm; only?: RowSpan },
): Promise<ExportedFile> {
  const { table: opened, rows, links } = await openView(workspace, only ? spec : onlyMatches(spec), task);
  return exportTable(opened, rows.subarray(only?.start, only?.end), form, links, task);
}

/** A database beside the client's tables is left out: it is far larger, and has its dump already. */
function exportedNames(workspace: Workspace): string[] {
  const ofClient = workspace.tableNames().filter((name) => !isServerName(name));
  return ofClient.length > 0 ? ofClient : workspace.tableNames();
}

async function* zipItems(workspace: Workspace): AsyncGenerator<ZipItem> {
  for (const name of exportedNames(workspace)) {
    try {
      yield await workspace.linked(name);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      yield { leftOut: error.message };
    }
  }
}

export async function all({ workspace, task }: Request, params: { form: ExportForm }): Promise<ExportedFile> {
  const { exportZip } = await import('../../query/export/export-zip');
  return exportZip(zipItems(workspace), params.form, task, exportedNames(workspace).length);
}

/** The whole table with its edits. Without any, its own bytes as they come out of its archive. */
export async function file({ workspace, task }: Request, params: { table: string }): Promise<ExportedFile> {
  const { fileName, bytes } = await saveFile(workspace, params.table, task);
  return { fileName, blob: blobOf([bytes]) };
}

export async function range(
  { workspace, task }: Request,
  params: RowWindow & { spec: ViewSpec; options: CopyOptions },
): Promise<ClipboardContent> {
  const { table: opened, rows, links } = await openView(workspace, params.spec, task);
  const columns = params.columns.flatMap(
    (index) => opened.columns[index] ?? columnsNamed(opened, RECORD_INDEX),
  );
  return rangeForClipboard(
    opened,
    rows.subarray(params.start, params.end),
    columns,
    params.options,
    links,
    task,
  );
}

const ROW_WRITERS = { JSON: rowAsJson, SQL: rowAsSql, AzerothCore: rowForAzerothCore } as const;

export async function row(
  { workspace }: Request,
  params: RowLink & { form: keyof typeof ROW_WRITERS },
): Promise<ClipboardContent> {
  const opened = await workspace.table(params.table);
  const record = rowAt(opened, params.address);
  if (record === undefined) throw new FileError('unreadable', `${opened.name} no longer has this row.`);
  return { text: ROW_WRITERS[params.form](opened, record) };
}

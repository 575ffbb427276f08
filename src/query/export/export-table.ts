import { FileError } from '../../formats/file-error';
import type { Links, Table } from '../table';
import type { Task } from '../task';
import { createBlobBuilder } from './blob-builder';
import { type ExportForm, FORMS, refusalOf } from './forms';

export interface ExportedFile {
  readonly fileName: string;
  readonly blob: Blob;
}

/** A few milliseconds of work. */
const CHUNK_CHARACTERS: number = 2 ** 16;

/** The table's name, less what file systems refuse or take for a folder. */
export function fileStem(table: Table): string {
  return table.name.replace(/[\\/:*?"<>|\p{Cc}]|^\.|^$/gu, '_');
}

/** The file as UTF-8, a chunk at a time. */
export async function* exportChunks(
  table: Table,
  rows: Uint32Array,
  form: ExportForm,
  links: Links,
  task: Task,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const encoder = new TextEncoder();
  let chunk = '';
  let pieces = 0;
  await task.checkpoint(0);
  for (const piece of FORMS[form].write(table, rows, links)) {
    chunk += piece;
    pieces++;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield encoder.encode(chunk);
    chunk = '';
    await task.checkpoint(Math.min(1, pieces / rows.length));
  }
  yield encoder.encode(chunk);
}

/** These rows, in this order. Throws a `FileError` if the form is not offered for the table. */
export async function exportTable(
  table: Table,
  rows: Uint32Array,
  form: ExportForm,
  links: Links,
  task: Task,
): Promise<ExportedFile> {
  const refusal = refusalOf(table, form);
  if (refusal) throw new FileError('unsupported', refusal);
  const builder = createBlobBuilder();
  for await (const chunk of exportChunks(table, rows, form, links, task)) builder.add(chunk);
  return { fileName: fileStem(table) + FORMS[form].ending, blob: builder.finish(FORMS[form].mediaType) };
}

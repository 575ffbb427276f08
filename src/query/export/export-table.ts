import { createBlobBuilder } from '../../common/blob-builder';
import { FileError } from '../../common/errors';
import type { Links, Table } from '../table';
import type { Task } from '../../common/task';
import { type ExportForm, FORMS, refusalOf } from './forms';

export interface ExportedFile {
  readonly fileName: string;
  readonly blob: Blob;
  /** Sentences for the user about what the file could not hold. */
  readonly notes?: readonly string[];
}

/** A few milliseconds of work. */
const CHUNK_CHARACTERS: number = 2 ** 16;

/** The table's name, less what file systems refuse or take for a folder. */
export function fileStem(table: Table): string {
  return table.name.replace(/[\\/:*?"<>|\p{Cc}]|^\.|^$/gu, '_');
}

/** Text as UTF-8, a chunk at a time. `count` is about how many pieces there are. */
async function* encodeChunks(
  pieces: Iterable<string>,
  count: number,
  task: Task,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const encoder = new TextEncoder();
  let chunk = '';
  let done = 0;
  await task.checkpoint(0);
  for (const piece of pieces) {
    chunk += piece;
    done++;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield encoder.encode(chunk);
    chunk = '';
    await task.checkpoint(Math.min(1, done / count));
  }
  yield encoder.encode(chunk);
}

/** The file as UTF-8, a chunk at a time. */
export function exportChunks(
  table: Table,
  rows: Uint32Array,
  form: ExportForm,
  links: Links,
  task: Task,
  note: (text: string) => void,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  return encodeChunks(FORMS[form].write(table, rows, links, note), rows.length, task);
}

export async function textBlob(
  pieces: Iterable<string>,
  count: number,
  mediaType: string,
  task: Task,
): Promise<Blob> {
  const builder = createBlobBuilder();
  for await (const chunk of encodeChunks(pieces, count, task)) builder.add(chunk);
  return builder.finish(mediaType);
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
  const { write, tag = '', ending, mediaType } = FORMS[form];
  const notes: string[] = [];
  const pieces = write(table, rows, links, (text) => notes.push(text));
  const blob = await textBlob(pieces, rows.length, mediaType, task);
  return { fileName: fileStem(table) + tag + ending, blob, notes };
}

import { strToU8, Zip, ZipDeflate } from 'fflate';
import { createBlobBuilder } from '../../common/blob-builder';
import { FileError } from '../../common/errors';
import type { Links, Table } from '../table';
import { partOf, type Task } from '../../common/task';
import { createNamer } from './cells';
import { exportChunks, type ExportedFile, fileStem } from './export-table';
import { type ExportForm, FORMS, refusalOf } from './forms';

/** A table to export, or a sentence that says which could not be read and why. */
export type ZipItem = { readonly table: Table; readonly links: Links } | { readonly leftOut: string };

const LEFT_OUT_FILE = 'Left out.txt';
const NOTES_FILE = 'Notes.txt';
// Tables are mostly zeros, so harder compression costs time and saves little.
const LEVEL = 3;
/** Sizes in a zip without the Zip64 extension are 32 bits wide. */
const MAX_ZIP_BYTES: number = 2 ** 32 - 1;

function checkSize(what: string, bytes: number): void {
  if (bytes <= MAX_ZIP_BYTES) return;
  throw new FileError(
    'limit',
    `${what} passes the 4 GiB that a zip can hold. Export the largest tables one by one.`,
  );
}

/**
 * Every row of every table, a file each. A table is asked for only once the one before is written.
 * With `tableCount`, progress runs over all the tables; without, it starts again for each.
 */
export async function exportZip(
  tables: AsyncIterable<ZipItem>,
  form: ExportForm,
  task: Task,
  tableCount?: number,
): Promise<ExportedFile> {
  const builder = createBlobBuilder();
  let zipBytes = 0;
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    zipBytes += bytes.length;
    checkSize('The export', zipBytes);
    builder.add(bytes);
  });

  async function addFile(name: string, chunks: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<void> {
    const file = new ZipDeflate(name, { level: LEVEL });
    zip.add(file);
    let fileBytes = 0;
    for await (const chunk of chunks) {
      fileBytes += chunk.length;
      checkSize(name, fileBytes);
      file.push(chunk);
    }
    file.push(new Uint8Array(0), true);
  }

  const unique = createNamer();
  const leftOut: string[] = [];
  const notes: string[] = [];
  let done = 0;
  for await (const item of tables) {
    const part = tableCount ? partOf(task, done / tableCount, (done + 1) / tableCount) : task;
    done++;
    await part.checkpoint(0);
    const refusal = 'leftOut' in item ? item.leftOut : refusalOf(item.table, form);
    if (refusal !== undefined) leftOut.push(`${refusal}\n`);
    else if ('table' in item) {
      const { table, links } = item;
      const rows = new Uint32Array(table.rowCount).map((_, row) => row);
      await addFile(
        unique(fileStem(table)) + FORMS[form].ending,
        exportChunks(table, rows, form, links, part, (text) => notes.push(`${table.name}: ${text}\n`)),
      );
    }
  }
  if (leftOut.length > 0) await addFile(LEFT_OUT_FILE, [strToU8(leftOut.join(''))]);
  if (notes.length > 0) await addFile(NOTES_FILE, [strToU8(notes.join(''))]);
  zip.end();
  return {
    fileName: `tables-${form}.zip`,
    blob: builder.finish('application/zip'),
    notes: notes.length > 0 ? [`Read ${NOTES_FILE} in the zip before importing these files.`] : [],
  };
}

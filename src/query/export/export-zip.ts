import { strToU8 } from 'fflate';
import { ZipWriter } from '../../archives/zip/write-zip';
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
  const zip = new ZipWriter();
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
      await zip.add(
        unique(fileStem(table)) + FORMS[form].ending,
        exportChunks(table, rows, form, links, part, (text) => notes.push(`${table.name}: ${text}\n`)),
        LEVEL,
      );
    }
  }
  if (leftOut.length > 0) await zip.add(LEFT_OUT_FILE, [strToU8(leftOut.join(''))], LEVEL);
  if (notes.length > 0) await zip.add(NOTES_FILE, [strToU8(notes.join(''))], LEVEL);
  return {
    fileName: `tables-${form}.zip`,
    blob: zip.finish(),
    notes: notes.length > 0 ? [`Read ${NOTES_FILE} in the zip before importing these files.`] : [],
  };
}

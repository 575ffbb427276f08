import { bytesSource } from '../common/byte-source';
import { EditError } from '../common/errors';
import { UNWATCHED } from '../common/task';
import { importRows, type ImportResult } from '../edit/import/import-rows';
import { openSheets, sheetFor } from '../edit/import/open-sheet';
import type { ImportOptions } from '../edit/import/options';
import type { TableEditor } from '../edit/table-editor';
import { NO_LINKS } from '../query/table';

/** Stages a file in an editor, with no workspace. */
export async function importInto(
  editor: TableEditor,
  file: string | Uint8Array,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
  const sheet = sheetFor(await openSheets(bytesSource(bytes), options), editor.table);
  if (!sheet) throw new EditError('It has no header.');
  return importRows(editor, sheet, NO_LINKS, options, UNWATCHED);
}

import type { ByteSource } from '../../common/byte-source';
import { EditError, FileError } from '../../common/errors';
import type { Task } from '../../common/task';
import { countOf, shorten } from '../../common/wording';
import type { Changeset } from '../../edit/changeset';
import { knownNames } from '../../edit/import/columns';
import { importRows, type ImportResult } from '../../edit/import/import-rows';
import { openSheets, sheetFor } from '../../edit/import/open-sheet';
import type { ImportOptions, Question } from '../../edit/import/options';
import type { Sheet } from '../../edit/import/sheet';
import { limitNotes } from '../../edit/new-rows';
import { rowsRefusal, TableEditor } from '../../edit/table-editor';
import { textOf } from '../../edit/values';
import type { RecordIndex } from '../../formats/table-file';
import { labelColumns, rowLabel } from '../../query/row-label';
import type { Table } from '../../query/table';
import { importedTableName, possibleTables } from '../../schema/identify-table';
import { LOCALE_SLOTS } from '../../schema/releases';
import { editedTable } from '../editing/files';
import { describeCells, followPointers, type EditPreview } from '../editing/plan';
import type { Workspace } from '../workspace';

export interface ImportFile {
  readonly name: string;
  readonly source: ByteSource;
}

/** Some rows, and the first of them as `ID 72 Stormwind`. */
export interface RowList {
  readonly count: number;
  readonly sample: readonly string[];
}

export interface ImportPlan extends Pick<EditPreview, 'changedRows' | 'changedCells' | 'sample' | 'notes'> {
  readonly table: string;
  readonly lineCount: number;
  readonly added: RowList;
  /** The rows that the file lacks. They are removed only with `removesAbsentRows`. */
  readonly absent: RowList;
  readonly cannotRemove: string | undefined;
  /** Some cells are kept, and `takesLosses` would change them. */
  readonly hasLosses: boolean;
  /** The slot that text without a language goes to, and all that it could. Undefined if the file has no such text. */
  readonly language: { readonly slot: number; readonly slots: readonly string[] } | undefined;
  /** Another way to read the header. Its message is among the notes. */
  readonly doubt: Question | undefined;
  /** Undefined when nothing would change. */
  readonly changeset: Changeset | undefined;
}

const SAMPLED_ROWS = 20;

async function withFileName<Result>({ name }: ImportFile, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof EditError || error instanceof FileError) error.message = `${name}: ${error.message}`;
    throw error;
  }
}

export function namedTable({ parts }: Workspace, fileName: string): string | undefined {
  return importedTableName(
    fileName,
    (key) => parts.main.entries.get(key)?.name ?? parts.definitions.names.get(key),
  );
}

async function tableOfSheets(
  workspace: Workspace,
  fileName: string,
  sheets: readonly Sheet[],
  task: Task,
): Promise<string> {
  const names = workspace.tableNames().filter((name) => !workspace.entry(name)?.active.server);
  const fitting: string[] = [];
  for (const [at, name] of names.entries()) {
    await task.checkpoint(at / names.length);
    const table = await workspace.tableIfReadable(name);
    const header = table && sheetFor(sheets, table)?.header;
    if (header && knownNames(table, header) === header.names.filter(Boolean).length) fitting.push(name);
  }
  const [hinted] = possibleTables(fileName, undefined, workspace.parts.definitions);
  if (hinted && workspace.entry(hinted) && (fitting.includes(hinted) || fitting.length === 0)) return hinted;
  const [only] = fitting;
  if (only && fitting.length === 1) return only;
  const cause = only
    ? `Its columns suit ${shorten(fitting.join(', '), 100)}`
    : 'No open table has all of its columns';
  throw new EditError(`${cause}. Name the file as its table, such as ${only ?? 'Spell'}.csv.`);
}

/** The open table that a CSV or JSON file is for: the one that it is named as, or else the only one with its columns. */
export function tableOfImport(
  workspace: Workspace,
  file: ImportFile,
  options: ImportOptions,
  task: Task,
): Promise<string> {
  return withFileName(file, async () => {
    const named = namedTable(workspace, file.name);
    if (named && !workspace.entry(named)) throw new EditError(`It is named as ${named}, which is not open.`);
    return named ?? tableOfSheets(workspace, file.name, await openSheets(file.source, options), task);
  });
}

function rowList(rows: readonly RecordIndex[], describe: (row: RecordIndex) => string): RowList {
  return {
    count: rows.length,
    sample: rows.slice(0, SAMPLED_ROWS).map((row) => shorten(describe(row).trim(), 80)),
  };
}

function newRowName(editor: TableEditor, row: RecordIndex): string {
  const { table } = editor;
  const texts = labelColumns(table).filter(({ type }) => type === 'string');
  const slots = texts.flatMap(({ field }) =>
    table.columns.filter((column) => column.field === field && column.type === 'string'),
  );
  const label = slots.map((column) => textOf(editor, row, column)).find(Boolean) ?? '';
  return `${table.idColumn ? `ID ${editor.get(row, table.idColumn)}` : `row ${row}`} ${label}`;
}

function lossNotes({ losses }: ImportResult): string[] {
  return Object.entries(losses).map(
    ([lost, count]) => `Kept as they are: ${countOf(count, 'cell')} that the file has with ${lost} lost.`,
  );
}

function noHeader({ name, columns }: Table): EditError {
  const examples = columns.slice(0, 3).map((column) => column.name);
  return new EditError(
    `No line near its top names columns of ${name}, such as ${examples.join(', ')}. Add a header.`,
  );
}

/**
 * Works out what a CSV or JSON file would do to a table, and changes nothing. Rejects with a `FileError` or an
 * `EditError` that names the file; an `AmbiguityError` has the options that would settle it.
 */
export async function planImport(
  workspace: Workspace,
  tableName: string,
  file: ImportFile,
  options: ImportOptions,
  task: Task,
): Promise<ImportPlan> {
  const editor = new TableEditor(await editedTable(workspace, tableName));
  const { table } = editor;
  const { links } = await workspace.linked(tableName);
  const isWdbx = /\.wdbx(-comma)?\b/i.test(file.name);
  const { result, change } = await withFileName(file, async () => {
    const sheet = sheetFor(await openSheets(file.source, options), table);
    if (!sheet) throw noHeader(table);
    const read = await importRows(
      editor,
      sheet,
      links,
      { ...(isWdbx && { naming: 'wdbx' }), ...options },
      task,
    );
    return { result: read, change: editor.finish() };
  });

  const { pointers } = await followPointers(workspace, editor, false, task);
  const named = namedTable(workspace, file.name);
  const cells = describeCells(editor, links);
  const added = Array.from({ length: editor.rowCount - table.rowCount }, (_, at) => table.rowCount + at);
  const slots = LOCALE_SLOTS.slice(0, table.schema.localeSlots);
  const label = `Import ${file.name.replace(/^.*[\\/]/, '')} into ${table.name}`;
  return {
    ...cells,
    table: table.name,
    lineCount: result.lineCount,
    added: rowList(added, (row) => newRowName(editor, row)),
    absent: rowList(result.absentRows, (row) => `${editor.nameOf(row)} ${rowLabel(table, row, links)}`),
    cannotRemove: rowsRefusal(table, 'remove'),
    hasLosses: Object.keys(result.losses).length > 0,
    language: result.hasPlainText ? { slot: options.localeSlot ?? table.localeSlot ?? 0, slots } : undefined,
    doubt: result.doubt,
    notes: [
      ...(named && named !== table.name ? [`The file is named as another table, ${named}.`] : []),
      ...(result.doubt ? [result.doubt.message] : []),
      ...editor.notes,
      ...lossNotes(result),
      ...limitNotes(editor),
      ...pointers.map(
        ({ count, column, table: from }) =>
          `${from}.${column} points at removed rows in ${countOf(count, 'cell')}.`,
      ),
    ],
    changeset: change && { label, tables: [change] },
  };
}

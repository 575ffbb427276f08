import { EditError, FileError } from '../../common/errors';
import { partOf, type Task } from '../../common/task';
import { countOf } from '../../common/wording';
import type { Changeset, TableChange } from '../../edit/changeset';
import {
  fillEmptySlots,
  LANGUAGE_COUNT,
  localizedFields,
  newTextTest,
  takeLanguage,
} from '../../edit/languages';
import type { LanguageCopy } from '../../edit/languages';
import { TableEditor } from '../../edit/table-editor';
import { LOCALE_SLOTS } from '../../schema/releases';
import { editedTable } from '../editing/files';
import type { Workspace } from '../workspace';

export interface LanguagePlan {
  /** Those that would change. */
  readonly tables: readonly { readonly table: string; readonly texts: number }[];
  readonly notes: readonly string[];
  readonly changeset: Changeset | undefined;
}

export const LANGUAGES: readonly string[] = LOCALE_SLOTS.slice(0, LANGUAGE_COUNT);

/** Runs `work` on each of these tables that has localized strings. One that cannot be edited is named in a note. */
async function planEach(
  workspace: Workspace,
  names: readonly string[],
  label: string,
  task: Task,
  work: (editor: TableEditor, task: Task) => Promise<number>,
): Promise<LanguagePlan> {
  const [tables, notes, changes]: [{ table: string; texts: number }[], string[], TableChange[]] = [
    [],
    [],
    [],
  ];
  for (const [at, name] of names.entries()) {
    await task.checkpoint(at / names.length);
    if (workspace.entry(name)?.active.server) continue;
    try {
      const edited = await editedTable(workspace, name);
      if (localizedFields(edited.table).length === 0) continue;
      const editor = new TableEditor(edited);
      const texts = await work(editor, partOf(task, at / names.length, (at + 1) / names.length));
      const change = editor.finish();
      notes.push(...editor.notes);
      if (!change) continue;
      changes.push(change);
      tables.push({ table: edited.table.name, texts });
    } catch (error) {
      if (!(error instanceof EditError || error instanceof FileError)) throw error;
      notes.push(`${name} is left out. ${error.message}`);
    }
  }
  const subject = tables.length === 1 ? tables[0]?.table : countOf(tables.length, 'table');
  return {
    tables,
    notes,
    changeset: changes.length > 0 ? { label: `${label} ${subject}`, tables: changes } : undefined,
  };
}

export function planFill(workspace: Workspace, names: readonly string[], task: Task): Promise<LanguagePlan> {
  return planEach(workspace, names, 'Fill the empty language slots of', task, (editor, part) =>
    fillEmptySlots(editor, () => true, part),
  );
}

/** The text that is new since `before` and would be blank for players of some language, with the changeset that cures it. */
export function planBlankTexts(
  workspace: Workspace,
  before: 'original' | 'baseline',
  task: Task,
): Promise<LanguagePlan> {
  const names = workspace
    .tableNames()
    .filter((name) => before === 'baseline' || workspace.editsOf(name)?.isChanged);
  return planEach(workspace, names, 'Copy new text to all languages in', task, async (editor, part) => {
    const { table } = editor;
    // Of a table that the baseline lacks, nothing tells what the mod has added.
    const side = workspace.entry(table.name, before) ? before : 'original';
    return fillEmptySlots(editor, newTextTest(table, await workspace.fileTable(table.name, side)), part);
  });
}

/** The slot that most of these tables' text is in. Throws an `EditError` if `source` has none of them with text. */
export async function languageOf(source: Workspace, names: readonly string[]): Promise<number> {
  const rows = LANGUAGES.map(() => 0);
  for (const name of names) {
    const { filledSlot, rowCount = 0 } = (await source.tableIfReadable(name)) ?? {};
    if (filledSlot !== undefined && filledSlot < rows.length)
      rows[filledSlot] = (rows[filledSlot] ?? 0) + rowCount;
  }
  if (Math.max(...rows) > 0) return rows.indexOf(Math.max(...rows));
  const wanted = names.length === 1 ? `no ${names[0]}` : 'none of the open tables';
  throw new EditError(`The chosen files hold ${wanted} with text by language.`);
}

export function planTake(
  workspace: Workspace,
  source: Workspace,
  names: readonly string[],
  copy: LanguageCopy,
  task: Task,
): Promise<LanguagePlan> {
  const shared = names.filter((name) => source.entry(name));
  return planEach(workspace, shared, `Take ${LANGUAGES[copy.to]} text into`, task, async (editor, part) => {
    const { name, idColumn, rowCount, schema } = editor.table;
    const other = await source.fileTable(name);
    if (copy.to >= schema.localeSlots) throw new EditError(`It has no slot for ${LANGUAGES[copy.to]}.`);
    if (!(idColumn && other.idColumn) && other.rowCount !== rowCount)
      throw new EditError('It has no IDs, and the other file has another number of rows.');
    if (
      other.schema.localeSlots !== schema.localeSlots ||
      other.columns.length !== editor.table.columns.length
    )
      editor.notes.add(
        `The other ${name} is of another version of the game, where an ID may mean something else.`,
      );
    const { texts, unmatchedRows } = await takeLanguage(editor, other, copy, part);
    if (unmatchedRows > 0)
      editor.notes.add(`The other ${name} lacks ${countOf(unmatchedRows, 'row')} with text.`);
    return texts;
  });
}

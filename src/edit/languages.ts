/** A client reads only its own slot of a localized string, and shows nothing where that is empty. */
import { inBatches, ROWS_PER_BATCH, type Task } from '../common/task';
import type { RecordIndex } from '../formats/table-file';
import { isStored, type Column, type Table } from '../query/table';
import type { TableEditor } from './table-editor';
import { encodeText } from './values';

/** The slots after these belong to no language of a client that has slots. */
export const LANGUAGE_COUNT = 9;

interface LocalizedField {
  readonly shown: Column;
  /** One for each language. */
  readonly slots: readonly Column[];
}

/** Tells whether a row's localized string is meant. */
export type TextTest = (shown: Column, row: RecordIndex) => boolean;

export interface LanguageCopy {
  readonly from: number;
  readonly to: number;
  /** Otherwise only empty slots are written. */
  readonly replaces: boolean;
}

export function localizedFields(table: Table): LocalizedField[] {
  const count = Math.min(LANGUAGE_COUNT, table.schema.localeSlots);
  return table.columns
    .filter((column) => column.role === 'value' && !isStored(table, column))
    .map((shown) => ({ shown, slots: table.columns.slice(shown.index + 1, shown.index + 1 + count) }));
}

/** The other table's row of the same ID: the last, as in the game. Without IDs, that in the same place. */
function partnerFinder(table: Table, other: Table): (row: RecordIndex) => RecordIndex | undefined {
  const [ownId, otherId] = [table.idColumn?.cell, other.idColumn?.cell];
  if (!ownId || !otherId) return (row) => (row < other.rowCount ? row : undefined);
  const rows = new Map(Array.from({ length: other.rowCount }, (_, row) => [otherId.read(row), row]));
  return (row) => rows.get(ownId.read(row));
}

/** Text that `before` has in no language of that row. */
export function newTextTest(table: Table, before: Table | undefined): TextTest {
  if (!before) return () => true;
  const partnerOf = partnerFinder(table, before);
  const earlier = new Map(localizedFields(before).map(({ shown, slots }) => [shown.name, [shown, ...slots]]));
  return (shown, row) => {
    const [partner, text] = [partnerOf(row), table.text.at(shown.cell.read(row))];
    if (partner === undefined) return true;
    return !earlier.get(shown.name)?.some(({ cell }) => before.text.at(cell.read(partner)) === text);
  };
}

/** Gives the empty slots the text that is shown, and counts the texts. They share it, so the file does not grow. */
export async function fillEmptySlots(editor: TableEditor, isMeant: TextTest, task: Task): Promise<number> {
  const { table } = editor;
  const fields = localizedFields(table);
  let count = 0;
  await inBatches(table.rowCount, ROWS_PER_BATCH, task, (from, to) => {
    for (let row = from; row < to; row++) {
      for (const { shown, slots } of fields) {
        const offset = shown.cell.read(row);
        if (table.text.isEmpty(offset)) continue;
        const empty = slots.filter(({ cell }) => table.text.isEmpty(cell.read(row)));
        if (empty.length === 0 || !isMeant(shown, row)) continue;
        for (const slot of empty) editor.set(row, slot, offset);
        count++;
      }
    }
  });
  return count;
}

/** Copies one language's texts from another copy of the table. Counts them, and the rows with text that it lacks. */
export async function takeLanguage(
  editor: TableEditor,
  source: Table,
  { from, to, replaces }: LanguageCopy,
  task: Task,
): Promise<{ texts: number; unmatchedRows: number }> {
  const { table } = editor;
  const partnerOf = partnerFinder(table, source);
  const theirs = new Map(localizedFields(source).map(({ shown, slots }) => [shown.name, slots[from]]));
  const pairs = localizedFields(table).flatMap(({ shown, slots }) => {
    const [given, target] = [theirs.get(shown.name), slots[to]];
    return given && target ? { shown, given, target } : [];
  });
  const isSameEncoding = source.text.encoding === table.text.encoding;
  let [texts, unmatchedRows] = [0, 0];
  await inBatches(table.rowCount, ROWS_PER_BATCH, task, (start, end) => {
    for (let row = start; row < end; row++) {
      const partner = partnerOf(row);
      if (partner === undefined) {
        unmatchedRows += Number(pairs.some(({ shown }) => !table.text.isEmpty(shown.cell.read(row))));
        continue;
      }
      for (const { given, target } of pairs) {
        const offset = given.cell.read(partner);
        if (source.text.isEmpty(offset) || !(replaces || table.text.isEmpty(target.cell.read(row)))) continue;
        const bytes = isSameEncoding
          ? source.text.bytesAt(offset)
          : encodeText(source.text.at(offset), table.text.encoding);
        editor.setText(row, target, bytes);
        texts += Number(editor.cells.get(target)?.has(row) ?? false);
      }
    }
  });
  return { texts, unmatchedRows };
}

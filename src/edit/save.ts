import { bytesSource } from '../common/byte-source';
import { EditError } from '../common/errors';
import type { Task } from '../common/task';
import { openTable } from '../formats/open-table';
import { isPacked, packStrings } from '../formats/pack-strings';
import { fixedPartsOf, placesOf } from '../formats/working-copy';
import { diffTables } from '../query/compare/diff-tables';
import { createTable } from '../query/create-table';
import { storedColumns, type Column, type Table } from '../query/table';
import { isChanged } from './draft';
import { originalColumn, originalRow, type EditedTable } from './edited-table';

function textColumns(table: Table): Column[] {
  return storedColumns(table).filter(({ type }) => type === 'string');
}

/** New text keeps clear of bad offsets, but not of those in a column that was retyped as text afterwards. */
function checkBadOffsets(edited: EditedTable): void {
  const { table, original } = edited;
  if (table.file.strings.length === original.file.strings.length) return;
  for (const column of textColumns(table)) {
    const readOriginal = originalColumn(edited, column).cell.read;
    for (let row = 0; row < table.rowCount; row++) {
      const offset = column.cell.read(row);
      if (!original.text.isBad(offset) || table.text.isEmpty(offset)) continue;
      const first = originalRow(edited, row);
      if (first === undefined || readOriginal(first) !== offset) continue;
      throw new EditError(
        `${table.name} cannot be saved yet: ${column.name} in row ${row} pointed outside the string block, where ` +
          'new text now lies. Give that cell a text of its own, or empty it.',
      );
    }
  }
}

/**
 * A file that Blizzard's rule packed is packed by it again. Any other keeps its block, with new text at the end:
 * packing moves text, which a column that is wrongly taken for a number would not follow.
 */
function bytesToSave(edited: EditedTable): Uint8Array {
  const { table, original } = edited;
  const places = textColumns(table).flatMap((column) => placesOf(column.cell));
  const isGuessed = table.schema.source === 'inferred' || table.schema.fields.some(({ isGuess }) => isGuess);
  if (!isGuessed && isPacked(original.file, places)) return packStrings(table.file, places);
  checkBadOffsets(edited);
  return fixedPartsOf(table.file).bytes.slice();
}

/**
 * The file's bytes with its edits, after reading them back as a new file and comparing every cell. Where no row
 * differs from the dropped file, it is that file byte for byte.
 */
export async function saveTable(edited: EditedTable, task: Task): Promise<Uint8Array> {
  if (!isChanged(edited.counts)) return fixedPartsOf(edited.original.file).bytes;
  const { table } = edited;
  const bytes = bytesToSave(edited);
  const file = await openTable(bytesSource(bytes));
  const reread = createTable(file, table.schema, {
    encoding: table.text.encoding,
    localeSlot: table.localeSlot,
  });
  const { counts } = await diffTables({ before: table, after: reread }, { matchBy: 'position' }, task);
  if (isChanged(counts)) {
    throw new EditError(
      `${table.name} did not read back as it was written, so it is not offered. Your edits are kept.`,
    );
  }
  return bytes;
}

import type { RecordIndex } from '../../formats/table-file';
import { storedColumns, type Table } from '../table';
import { cellWriter, type Notation } from './cells';

/** Text in quotes and on one line, with nothing left in it that a terminal would act on. */
export const LINE_NOTATION: Notation = {
  text: (text) =>
    JSON.stringify(text).replace(
      /[\p{Cc}\u2028\u2029]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  badText: (offset) => `<bad offset ${offset}>`,
  missing: 'NULL',
};

/**
 * Writes a row as `ID=72 Name_lang_enUS="Stormwind"`: every stored cell that is not zero or empty. A line depends
 * on nothing but its own row, so a change to one row changes one line.
 */
export function rowLineWriter(table: Table): (row: RecordIndex) => string {
  const cells = storedColumns(table).map((column) => ({
    column,
    write: cellWriter(table, column, LINE_NOTATION),
  }));
  return (row) => {
    const filled: string[] = [];
    for (const { column, write } of cells) {
      const value = write(row);
      if (column === table.idColumn || (value !== '0' && value !== '""'))
        filled.push(`${column.name}=${value}`);
    }
    return filled.join(' ') || '(empty)';
  };
}

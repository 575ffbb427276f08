import Papa from 'papaparse';
import { EditError } from '../common/errors';
import { inBatches, type Task } from '../common/task';
import { countOf } from '../common/wording';
import type { RecordIndex } from '../formats/table-file';
import { unguarded } from '../formats/formula-guard';
import type { Column, Links, Table } from '../query/table';
import type { TableEditor } from './table-editor';
import { setTyped, textOf, typedInteger } from './values';

/** What the clipboard holds. */
export interface Pasted {
  readonly text: string;
  /** Its `text/html`, which tells our own copy of one cell, with its raw line breaks, from several rows. */
  readonly html?: string;
}

/** Where a paste goes. Both lists start at the selection's first cell, and run to the end of the view. */
export interface PasteTarget {
  readonly rows: ArrayLike<RecordIndex>;
  /** Undefined for a column that stores nothing, such as the record index. What lands there is passed over. */
  readonly columns: readonly (Column | undefined)[];
  /** The size of the selection. */
  readonly height: number;
  readonly width: number;
}

/** In the HTML of our own copies, and of Google Sheets', whose text has the same form. */
const COPY_MARKER = 'google-sheets-html-origin';
const CELLS_PER_BATCH = 4096;

const QUOTED_CELL_OR_RETURN = /(?<=^|[\t\r\n,;])("[^"]*(?:""[^"]*)*")(?=$|[\t\r\n,;])|\r\n?/g;

/** Tabs, unless the first line names columns as a CSV file's does. */
function separatorOf(text: string, table: Table): string {
  const namesColumns = (delimiter: string): boolean => {
    const [names = [], next] = Papa.parse<string[]>(text, { delimiter, preview: 2 }).data;
    return (
      next !== undefined && names.length > 1 && names.every((name) => table.find(name.trim()).length === 1)
    );
  };
  return [',', ';'].find(namesColumns) ?? '\t';
}

function parseRange({ text, html = '' }: Pasted, table: Table): string[][] {
  const isOwnCopy = html.includes(COPY_MARKER);
  if (isOwnCopy && html.split('<td', 3).length === 2) return [[text]];
  // Excel ends the last row too. In our own copy, what follows the last line break is a row with an empty cell.
  const whole = text.replace(QUOTED_CELL_OR_RETURN, (_, quoted?: string) => quoted ?? '\n');
  const body = isOwnCopy ? whole : whole.replace(/\n$/, '');
  const form = { delimiter: separatorOf(body, table), newline: '\n' } as const;
  const { data, errors } = Papa.parse<string[]>(body, form);
  // Excel quotes only cells with line breaks or tabs, so `"Old" Keep` comes as it is.
  const lines = errors.length > 0 ? Papa.parse<string[]>(body, { ...form, fastMode: true }).data : data;
  // A wide range has separators in its empty rows too, so a blank line is no row of it.
  if (lines.some((cells) => cells.length > 1))
    return lines.filter((cells) => cells.length > 1 || cells[0]?.trim());
  return lines.length > 0 ? lines : [['']];
}

/** A lone word may be a value that is also its column's name, as Alliance is in ChrRaces. */
function isLoneHeading(editor: TableEditor, word: string, target: PasteTarget, links: Links): boolean {
  const [column] = target.columns;
  if (!column || editor.table.find(word)[0] !== column) return false;
  if (column.type !== 'int') return column.type === 'float' || word === column.name;
  try {
    typedInteger(editor, target.rows[0] ?? 0, column, word, links);
    return false;
  } catch (error) {
    if (error instanceof EditError) return true;
    throw error;
  }
}

/** The columns that a first line names, if it is a header. */
function headerColumns(
  editor: TableEditor,
  [line = [], ...rest]: readonly string[][],
  target: PasteTarget,
  links: Links,
): PasteTarget['columns'] | undefined {
  const names = line.map((name) => name.trim());
  const found = names.map((name) => editor.table.find(name));
  const isHeader =
    rest.length > 0 &&
    found.every((columns, at) => columns.length === 1 || names[at] === '#') &&
    (names.length > 1 || isLoneHeading(editor, names[0] ?? '', target, links));
  return isHeader ? found.map(([column]) => column) : undefined;
}

/** Tells where an `EditError` arose. */
function inCell(editor: TableEditor, row: RecordIndex, where: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    throw new EditError(
      `${where} cannot go into ${editor.nameOf(row)}. ${error.message} Nothing was pasted.`,
    );
  }
}

/**
 * Writes tab-separated cells over the target. A selection that is a whole multiple of them is filled with
 * repeats, as in a spreadsheet. Under a header line, cells go to the columns that it names. Gives the number of
 * rows that it covers.
 */
export async function paste(
  editor: TableEditor,
  pasted: Pasted,
  target: PasteTarget,
  links: Links,
  task: Task,
): Promise<number> {
  const parsed = parseRange(pasted, editor.table);
  const header = headerColumns(editor, parsed, target, links);
  const lines = header ? parsed.slice(1) : parsed;
  const columns = header ?? target.columns;
  const cellCount = lines.reduce((most, cells) => Math.max(most, cells.length), 0);
  const height = target.height % lines.length === 0 ? target.height : lines.length;
  const width = !header && target.width % cellCount === 0 ? target.width : cellCount;
  if (height > target.rows.length || width > columns.length) {
    const size = (rows: number, cells: number): string =>
      `${countOf(rows, 'row')} of ${countOf(cells, 'cell')}`;
    throw new EditError(
      `The clipboard has ${size(height, width)}, and there is room for ${size(target.rows.length, columns.length)} ` +
        'from here. Nothing was pasted.',
    );
  }

  await inBatches(height, Math.ceil(CELLS_PER_BATCH / width), task, (from, to) => {
    for (let at = from; at < to; at++) {
      const [row = 0, line] = [target.rows[at], at % lines.length];
      for (let place = 0; place < width; place++) {
        const [column, text] = [columns[place], lines[line]?.[place % cellCount]];
        if (!column || text === undefined) continue;
        inCell(editor, row, `Line ${line + (header ? 2 : 1)}, cell ${(place % cellCount) + 1}`, () => {
          const isKept = column.type === 'string' && text === textOf(editor, row, column);
          if (!isKept) setTyped(editor, row, column, unguarded(text), { links, roundsFloats: true });
        });
      }
    }
  });
  return height;
}

/** Copies the first row's cells to the others, bit for bit. */
export function fillDown(editor: TableEditor, rows: Uint32Array, columns: readonly Column[]): void {
  const [first] = rows;
  if (first === undefined) return;
  for (const column of columns) {
    const value = editor.get(first, column);
    const text = column.type === 'string' ? editor.table.text.bytesAt(column.cell.read(first)) : undefined;
    for (const row of rows.subarray(1)) {
      if (text) editor.setText(row, column, text);
      else editor.set(row, column, value);
    }
  }
}

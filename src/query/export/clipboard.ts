import { FileError } from '../../common/errors';
import type { Task } from '../../common/task';
import { formatCount, hexOf } from '../../common/wording';
import type { RecordIndex } from '../../formats/table-file';
import { bitWidth } from '../flag-bits';
import type { Column, ColumnIndex, Links, Table } from '../table';
import { azerothCoreStatements } from './azerothcore';
import { cellWriter, hasNames, joinCells, nameWriter, quoted, type CellWriter, type Notation } from './cells';
import { refusalOf } from './forms';
import { memberWriters } from './json';
import { mysqlInsert } from './mysql';

// What each spreadsheet needs in pasted HTML to take a cell as it is:
//   Excel        the style `mso-number-format:"\@"` for text, `x:num` for a number
//   LibreOffice  `sdnum` with the format `@` for text, `sdval` for a number
//   Sheets       `data-sheets-value`, which it reads only under its own marker element

const TEXT_STYLE = `style='mso-number-format:"\\@";white-space:pre-wrap' sdnum="1033;0;@"`;
/** Without the style, Excel starts a new row at each line break. */
const LINE_BREAK = '<br style="mso-data-placement:same-cell">';
const SHEETS_TEXT_TYPE = 2;

const HTML_START =
  '<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head><meta charset="utf-8"></head>' +
  '<body><google-sheets-html-origin><table>';
const HTML_END = '</table></google-sheets-html-origin></body></html>';

function escaped(text: string): string {
  return text.replace(/[&<>"\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** HTML folds spaces together. Excel keeps those in this span, and LibreOffice those given by number. */
function keptSpaces(spaces: string): string {
  return `<span style="mso-spacerun:yes">${'&#32;'.repeat(spaces.length)}</span>`;
}

function textCell(text: string): string {
  if (text === '') return '<td></td>';
  const sheetsValue = escaped(JSON.stringify({ 1: SHEETS_TEXT_TYPE, 2: text }));
  const content = escaped(text)
    .replace(/ {2,}|^ | $/gm, keptSpaces)
    .replace(/\r\n?|\n/g, LINE_BREAK);
  return `<td ${TEXT_STYLE} data-sheets-value="${sheetsValue}">${content}</td>`;
}

function integerCell(digits: string): string {
  return `<td>${digits}</td>`;
}

/** Where the decimal mark is a comma, a bare 1.5 would paste as the first of May. */
function floatCell(digits: string): string {
  if (!Number.isFinite(Number(digits))) return textCell(digits);
  if (!digits.includes('.')) return integerCell(digits);
  const sheetsValue = `{"1":3,"3":${digits}}`;
  return `<td x:num="${digits}" sdval="${digits}" sdnum="1033;" data-sheets-value='${sheetsValue}'>${digits}</td>`;
}

export interface CopyOptions {
  readonly withHeader: boolean;
  /** Keys, enums, flags and durations go as the words that the grid shows, where it shows any. */
  readonly names: boolean;
  /** The integer columns that are shown in hex, and go so. */
  readonly hexColumns?: readonly ColumnIndex[];
}

export interface ClipboardContent {
  /** Tab-separated and exact. */
  readonly text: string;
  /** The same cells with their types, which spreadsheets prefer. Left out where all are plain integers. */
  readonly html?: string;
}

/** A few milliseconds of work. */
const CHUNK_CHARACTERS: number = 2 ** 16;
// Room for the whole of 3.3.5a's Spell. The clipboard takes single strings, which end at 512 million.
const MAX_CHARACTERS = 250_000_000;

const HTML_NOTATION: Notation = {
  text: textCell,
  badText: () => textCell(''),
  float: floatCell,
  // A spreadsheet's numbers keep 15 digits.
  int64: textCell,
};

export function tabSeparated(text: string): string {
  return /["\t\r\n]/.test(text) ? quoted(text) : text;
}

function htmlWriter(table: Table, column: Column): CellWriter {
  const write = cellWriter(table, column, HTML_NOTATION);
  return isPlainInteger(column) ? (row) => integerCell(write(row)) : write;
}

function isPlainInteger(column: Column): boolean {
  return column.type === 'int' && !column.cell.readBig;
}

function tooLarge(rowsThatFit: number, rowCount: number): FileError {
  const counts = `${formatCount(rowsThatFit)} of its ${formatCount(rowCount)} rows fit`;
  return new FileError(
    'limit',
    `The selection is too large for the clipboard: ${counts}. Export it as CSV instead.`,
  );
}

export async function rangeForClipboard(
  table: Table,
  rows: Uint32Array,
  columns: readonly Column[],
  options: CopyOptions,
  links: Links,
  task: Task,
): Promise<ClipboardContent> {
  // A single cell is as likely to go into an editor, where quotes would be in the way.
  const isSingle = rows.length === 1 && columns.length === 1 && !options.withHeader;
  const plain: Notation = { text: isSingle ? String : tabSeparated, badText: () => '' };
  const isNamed = (column: Column): boolean => options.names && hasNames(column);
  const isHex = (column: Column): boolean =>
    column.type === 'int' && !!options.hexColumns?.includes(column.index);
  function shownOr(stored: CellWriter, column: Column, text: Notation['text']): CellWriter {
    if (isHex(column)) {
      const digits = cellWriter(table, column, plain);
      return (row) => (column.cell.isNull?.(row) ? stored(row) : text(hexOf(digits(row), bitWidth(column))));
    }
    if (!isNamed(column)) return stored;
    const name = nameWriter(table, column, links, text);
    return (row) => name(row) || stored(row);
  }
  const textWriters = columns.map((column) => shownOr(cellWriter(table, column, plain), column, plain.text));
  const htmlWriters = columns.map((column) => shownOr(htmlWriter(table, column), column, textCell));
  const needsHtml =
    options.withHeader ||
    columns.some((column) => isNamed(column) || isHex(column) || !isPlainInteger(column));

  const headings = options.withHeader ? [columns.map((column) => column.name)] : [];
  const lines = headings.map((cells) => cells.map(tabSeparated).join('\t'));
  const htmlRows = headings.map((cells) => `<tr>${cells.map(textCell).join('')}</tr>`);
  let characters = 0;
  let nextCheckpoint = 0;
  for (const [done, row] of rows.entries()) {
    const line = joinCells(textWriters, row, '\t');
    const htmlRow = needsHtml ? `<tr>${joinCells(htmlWriters, row, '')}</tr>` : '';
    lines.push(line);
    if (needsHtml) htmlRows.push(htmlRow);
    characters += line.length + htmlRow.length + 1;
    if (characters > MAX_CHARACTERS) throw tooLarge(done, rows.length);
    if (characters < nextCheckpoint) continue;
    await task.checkpoint(done / rows.length);
    nextCheckpoint = characters + CHUNK_CHARACTERS;
  }
  const text = lines.join('\n');
  return needsHtml ? { text, html: HTML_START + htmlRows.join('') + HTML_END } : { text };
}

/** One object as in the JSON export, a field to a line. */
export function rowAsJson(table: Table, row: RecordIndex): string {
  return `{\n  ${joinCells(memberWriters(table, ' '), row, ',\n  ')}\n}`;
}

/** An INSERT with named columns, for the table that `SQL for MySQL` creates. */
export function rowAsSql(table: Table, row: RecordIndex): string {
  return mysqlInsert(table, row);
}

/** The statement of `SQL for AzerothCore`, without the settings that a script starts with. */
export function rowForAzerothCore(table: Table, row: RecordIndex): string {
  const refusal = refusalOf(table, 'sql-azerothcore');
  if (refusal) throw new FileError('unsupported', refusal);
  return [...azerothCoreStatements(table, Uint32Array.of(row))].join('');
}

import { FileError } from '../../formats/file-error';
import type { RecordIndex } from '../../formats/table-file';
import { figure } from '../../formats/wording';
import type { Column, Links, Table } from '../table';
import type { Task } from '../task';
import { type CellWriter, cellWriter, hasNames, joinCells, nameWriter, type Notation } from './cells';
import { quoted } from './csv';
import { floatCell, HTML_END, HTML_START, integerCell, textCell } from './html-cells';
import { memberWriters } from './json';
import { mysqlInsert } from './mysql';

export interface CopyOptions {
  readonly withHeader: boolean;
  /** Keys, enums, flags and durations go as the words that the grid shows, where it shows any. */
  readonly names: boolean;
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
  const counts = `${figure(rowsThatFit)} of its ${figure(rowCount)} rows fit`;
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
  function nameOr(stored: CellWriter, column: Column, text: Notation['text']): CellWriter {
    if (!isNamed(column)) return stored;
    const name = nameWriter(table, column, links, text);
    return (row) => name(row) || stored(row);
  }
  const textWriters = columns.map((column) => nameOr(cellWriter(table, column, plain), column, plain.text));
  const htmlWriters = columns.map((column) => nameOr(htmlWriter(table, column), column, textCell));
  const needsHtml =
    options.withHeader || columns.some((column) => isNamed(column) || !isPlainInteger(column));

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

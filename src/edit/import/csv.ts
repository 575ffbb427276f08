import Papa from 'papaparse';
import { EditError } from '../../common/errors';
import { checkUnfinished, countOccurrences, lineName } from './sheet';
import type { Header, Line, Sheet, TextPieces } from './sheet';

interface Dialect {
  readonly delimiter: string;
  readonly newline: '\n' | '\r';
  /** A space follows the delimiter, except before a quote. */
  readonly isSpaced?: boolean;
}

interface CsvRecord {
  readonly number: number;
  readonly cells: string[];
  readonly raw: string;
  readonly hasBadQuote: boolean;
}

const SEPARATORS: readonly string[] = [',', ';', '\t', '|'];
/** How far down the names may be, below a title. */
const LEADING_RECORDS = 50;

/** Gives the records that a piece completes. */
function recordReader({ delimiter, newline }: Dialect, preview = 0): (piece: string) => CsvRecord[] {
  let rest = '';
  let number = 1;
  return (piece) => {
    const text = rest + piece;
    const records: CsvRecord[] = [];
    let end = 0;
    const parser = new Papa.Parser({
      delimiter,
      newline,
      // The fast mode would split the whole piece for a preview.
      fastMode: preview ? false : undefined,
      step({ data: [cells = []], errors, meta }: Papa.ParseStepResult<string[][]>) {
        const raw = text.slice(end, meta.cursor);
        // Lines may end in CR LF, or only some of them. A quoted cell keeps its own last CR.
        if (!/\r"\s*$/.test(raw.slice(-4))) cells.push(cells.pop()?.replace(/\r{1,2}$/, '') ?? '');
        if (records.push({ number, cells, raw, hasBadQuote: errors.length > 0 }) === preview) parser.abort();
        number += countOccurrences(raw, newline);
        end = meta.cursor;
      },
    });
    parser.parse(text, 0, piece !== '');
    rest = text.slice(end);
    checkUnfinished(rest, number);
    return records;
  };
}

function isFilled({ cells }: CsvRecord): boolean {
  return cells.some((cell) => cell.trim() !== '');
}

function sheetBelow(top: CsvRecord, dialect: Dialect, pieces: TextPieces): Sheet {
  const names = top.cells.map((name) => name.trim());
  const header: Header = {
    names,
    format: 'csv',
    isQuoted: countOccurrences(top.raw, '"') === 2 * names.length,
    // Spreadsheets separate by semicolons where the comma is the decimal mark.
    usualMark: dialect.delimiter.startsWith(';') ? undefined : '.',
  };
  // Files that were joined have their header again.
  const isRow = (record: CsvRecord): boolean =>
    record.number > top.number &&
    isFilled(record) &&
    !names.every((name, at) => record.cells[at]?.trim() === name);

  function lineOf({ number, cells, hasBadQuote }: CsvRecord): Line {
    const unspaced = dialect.isSpaced ? cells.map((cell) => cell.replace(/^ /, '')) : cells;
    if (!hasBadQuote) return { number, header, cells: unspaced };
    throw new EditError(
      `${lineName(number)} has a quote that is not closed, or one inside a quoted cell that is not doubled.`,
    );
  }

  return {
    header,
    async *lines(task) {
      const read = recordReader(dialect);
      for await (const piece of pieces(task)) yield read(piece).filter(isRow).map(lineOf);
    },
  };
}

/**
 * A sheet for each line near the top that could be the header, with each separator. Which one names the table's
 * columns tells them apart more surely than counting separators, which a title or a decimal comma misleads.
 */
export function csvSheets(start: string, pieces: TextPieces): Sheet[] {
  const newline = /^[^\n]*\r[^\r\n]/.test(start) && !/^[^\r]*\n/.test(start) ? '\r' : '\n';
  return SEPARATORS.flatMap((separator) =>
    recordReader(
      { delimiter: separator, newline },
      LEADING_RECORDS,
    )(start + newline)
      .filter(({ cells }) => cells.some((cell) => /^\s*[\p{L}_#]/u.test(cell)))
      .map((top) => {
        const isSpaced = top.cells.length > 1 && top.cells.slice(1).every((cell) => cell.startsWith(' '));
        if (!isSpaced || !start.includes(`${separator} "`))
          return sheetBelow(top, { delimiter: separator, newline, isSpaced }, pieces);
        const dialect = { delimiter: `${separator} `, newline } as const;
        const cells = recordReader(dialect)(top.raw)[0]?.cells ?? top.cells;
        return sheetBelow({ ...top, cells }, dialect, pieces);
      }),
  );
}

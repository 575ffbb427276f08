/** CSV as people and spreadsheets save it: with any separator, a title above the header, and empty rows. */
import Papa from 'papaparse';
import { FileError } from '../common/errors';
import type { Task } from '../common/task';
import { checkUnfinished, countOccurrences, lineName, type TextPieces } from './text-pieces';

export interface CsvRow {
  /** The line on which it starts, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** One way to read a file: a header, and the rows below it. They are read from the file anew each time. */
export interface CsvReading {
  readonly separator: string;
  readonly names: readonly string[];
  /** Every name is in quotes. */
  readonly isQuoted: boolean;
  /** The most cells that a line above the header fills. */
  readonly titleWidth: number;
  rows(task: Task): AsyncGenerator<CsvRow[]>;
}

interface Dialect {
  readonly delimiter: string;
  readonly newline: '\n' | '\r';
  /** A space follows the delimiter, except before a quote. */
  readonly isSpaced?: boolean;
}

interface CsvRecord extends CsvRow {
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

function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

function readingBelow(
  top: CsvRecord,
  above: readonly CsvRecord[],
  dialect: Dialect,
  pieces: TextPieces,
): CsvReading {
  const names = top.cells.map((name) => name.trim());
  // Files that were joined have their header again.
  const isRow = (record: CsvRecord): boolean =>
    record.number > top.number &&
    record.cells.some(isFilled) &&
    !names.every((name, at) => record.cells[at]?.trim() === name);

  function rowOf({ number, cells, hasBadQuote }: CsvRecord): CsvRow {
    const unspaced = dialect.isSpaced ? cells.map((cell) => cell.replace(/^ /, '')) : cells;
    if (!hasBadQuote) return { number, cells: unspaced };
    throw new FileError(
      'damaged',
      `${lineName(number)} has a quote that is not closed, or one inside a quoted cell that is not doubled.`,
    );
  }

  return {
    separator: dialect.delimiter.charAt(0),
    names,
    isQuoted: countOccurrences(top.raw, '"') === 2 * names.length,
    titleWidth: Math.max(0, ...above.map(({ cells }) => cells.filter(isFilled).length)),
    async *rows(task) {
      const read = recordReader(dialect);
      for await (const piece of pieces(task)) yield read(piece).filter(isRow).map(rowOf);
    },
  };
}

/**
 * A reading for each line of the file's `start` that could be the header, with each separator. Their names tell them
 * apart more surely than counting separators, which a title or a decimal comma misleads.
 */
export function csvReadings(start: string, pieces: TextPieces): CsvReading[] {
  const newline = /^[^\n]*\r[^\r\n]/.test(start) && !/^[^\r]*\n/.test(start) ? '\r' : '\n';
  return SEPARATORS.flatMap((separator) => {
    const records = recordReader({ delimiter: separator, newline }, LEADING_RECORDS)(start + newline);
    return records.flatMap((top, at) => {
      if (!top.cells.some((cell) => /^\s*[\p{L}_#]/u.test(cell))) return [];
      const above = records.slice(0, at);
      const isSpaced = top.cells.length > 1 && top.cells.slice(1).every((cell) => cell.startsWith(' '));
      if (!isSpaced || !start.includes(`${separator} "`))
        return readingBelow(top, above, { delimiter: separator, newline, isSpaced }, pieces);
      const dialect = { delimiter: `${separator} `, newline } as const;
      const cells = recordReader(dialect)(top.raw)[0]?.cells ?? top.cells;
      return readingBelow({ ...top, cells }, above, dialect, pieces);
    });
  });
}

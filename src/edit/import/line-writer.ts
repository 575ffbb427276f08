/** Writes one line of a file into one row, and says where in the file a fault lies. */
import { EditError } from '../../common/errors';
import { countOf, formatCount, shorten } from '../../common/wording';
import type { RecordIndex } from '../../formats/table-file';
import { lineName } from '../../formats/text-pieces';
import type { Column } from '../../query/table';
import { blankRows } from '../new-rows';
import { differenceOf, isBlank, keyValue, type CellContext, type Difference, type Loss } from './cells';
import type { ColumnMatch } from './columns';
import { AmbiguityError } from './options';
import type { Header, Line } from './sheet';

export function located<Result>(line: Line, place: number | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw withPlace(error, line, place);
  }
}

export function withPlace(error: unknown, { number, header }: Line, place: number | undefined): unknown {
  if (!(error instanceof EditError)) return error;
  const name = shorten(header.names[place ?? -1] ?? '', 60);
  const column =
    header.format === 'csv' && place !== undefined ? `column ${place + 1}${name && ` (${name})`}` : name;
  const message = `${lineName(number)}${column && `, ${column}`}: ${error.message}`;
  return error instanceof AmbiguityError
    ? new AmbiguityError(message, error.answers)
    : new EditError(message);
}

export class LineWriter {
  readonly losses: Partial<Record<Loss, number>> = {};
  /** The line that each row was last written from. */
  readonly lineOfRow: Map<RecordIndex, number> = new Map();
  readonly #context: CellContext;
  readonly #matchOf: (header: Header) => ColumnMatch;
  #blankRow: (() => RecordIndex) | undefined;

  constructor(context: CellContext, matchOf: (header: Header) => ColumnMatch) {
    this.#context = context;
    this.#matchOf = matchOf;
  }

  add(line: Line): RecordIndex {
    return located(line, undefined, (this.#blankRow ??= blankRows(this.#context.editor)));
  }

  /** The line's values in these columns, joined. Undefined if it lacks one. */
  keyOf(line: Line, columns: readonly Column[]): string | undefined {
    const { targets } = this.#matchOf(line.header);
    const values = columns.map((column) => {
      const place = targets.findIndex((target) => target?.column.name === column.name);
      return located(line, place, () => keyValue(column, line.cells[place] ?? '', this.#context.style));
    });
    return values.includes(undefined) ? undefined : values.join();
  }

  countDifferences(line: Line, row: RecordIndex): number {
    let count = 0;
    this.#compare(line, row, (difference) => (count += Number(typeof difference === 'function')));
    return count;
  }

  write(line: Line, row: RecordIndex): void {
    const earlier = this.lineOfRow.get(row);
    const { repeatedLines } = this.#context.options;
    if (earlier !== undefined && (repeatedLines === 'first' || this.countDifferences(line, row) === 0))
      return;
    if (earlier !== undefined && !repeatedLines) {
      throw new AmbiguityError(
        `Lines ${formatCount(earlier)} and ${formatCount(line.number)} are for the same row, and differ. Delete one, or give it another ID.`,
        [
          { label: 'The last line for a row counts', options: { repeatedLines: 'last' } },
          { label: 'The first line for a row counts', options: { repeatedLines: 'first' } },
        ],
      );
    }
    this.lineOfRow.set(row, line.number);
    this.#compare(line, row, (difference) => {
      if (typeof difference === 'function') difference();
      else this.losses[difference] = (this.losses[difference] ?? 0) + 1;
    });
  }

  #compare(line: Line, row: RecordIndex, visit: (difference: NonNullable<Difference>) => void): void {
    const context = this.#context;
    const { cells, header } = line;
    const { targets, isExact } = this.#matchOf(header);
    const miscount = (hint: string): EditError =>
      new EditError(
        `It has ${countOf(cells.length, 'cell')}, and the header has ${header.names.length}. ${hint}`,
      );
    if (cells.slice(header.names.length).some((cell) => cell?.trim()))
      throw withPlace(miscount('Put a cell that holds the separator in quotes.'), line, undefined);
    let place = 0;
    try {
      for (; place < header.names.length; place++) {
        const target = targets[place];
        const cell = cells[place];
        if (!target) {
          if (header.names[place] === '' && cell?.trim() && !context.options.skipsUnknownColumns) {
            throw new AmbiguityError('The column has a value, and no name. Name it or delete it.', [
              { label: 'Leave that column out', options: { skipsUnknownColumns: true } },
            ]);
          }
        } else if (cell === undefined) {
          // Spreadsheets leave out the empty cells at the end of a line.
          if (target.type !== 'string' || !isBlank(context, row, target)) throw miscount('Was it cut short?');
        } else if (cell !== null && target.column.role !== 'position') {
          const difference = differenceOf(context, row, target, cell, isExact);
          if (difference) visit(difference);
        }
      }
    } catch (error) {
      throw withPlace(error, line, place);
    }
  }
}

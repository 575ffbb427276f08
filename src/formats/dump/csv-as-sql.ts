import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Papa from 'papaparse';
import type { ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import { inBatches, ROWS_PER_BATCH, type Task } from '../../common/task';
import { countOf, formatCount } from '../../common/wording';

/** The longest text that JavaScript holds is a little shorter than 512 MiB. */
const MAX_CSV_BYTES = 500 * 2 ** 20;
const NULL = /^(NULL|\\N)$/;
/** Not `007`, which a number would not give back. */
const NUMBER = /^[+-]?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;
const DECIMAL_COMMA = /^[+-]?\d+,\d+$/;
/** Not with a plain space, as in the list of auras `643 465`. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,.\u00a0\u202f]\d{3})+([,.]\d+)?$/;
const COLUMN_NAME = /^[\p{L}_]/u;
/** How far down the names may be, below a title. */
const LEADING_ROWS = 20;

function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

function parse(text: string): { rows: string[][]; separator: string } {
  const [hint = '', named] = /^"?sep=(.)"?\r?\n/i.exec(text) ?? [];
  // The separator is told from the rows at the end, as a title has none.
  const sample = text
    .slice(-(2 ** 14))
    .split('\n')
    .slice(-LEADING_ROWS)
    .join('\n');
  const separator = named ?? Papa.parse(sample, { skipEmptyLines: 'greedy' }).meta.delimiter;
  const { data, errors } = Papa.parse<string[]>(text.slice(hint.length), {
    delimiter: separator,
    newline: text.includes('\n') ? '\n' : '\r',
  });
  const quote = errors.find(({ type }) => type === 'Quotes');
  if (quote)
    throw new FileError(
      'damaged',
      `Row ${formatCount((quote.row ?? 0) + 1)} has a quote that is not closed.`,
    );
  // Lines may end in CR LF, or only some of them.
  for (const cells of data) cells.push(cells.pop()?.replace(/\r$/, '') ?? '');
  return { rows: data, separator };
}

function quoted(text: string, quote: string): string {
  return quote + text.replaceAll(quote, quote + quote) + quote;
}

function hasDecimalCommas(rows: readonly string[][], separator: string): boolean {
  const settles = (cell: string): boolean => DECIMAL_COMMA.test(cell) && !GROUPED.test(cell);
  return separator !== ',' && rows.some((cells) => cells.some(settles));
}

/** How to write a column's cells: as numbers if all are, with an empty cell as NULL. */
function cellWriter(name: string, cells: readonly string[], hasCommas: boolean): (cell: string) => string {
  const values = cells.map((cell) => cell.trim()).filter((cell) => cell && !NULL.test(cell));
  const plain = (cell: string): string => (hasCommas ? cell.trim().replace(',', '.') : cell.trim());
  const isGrouped = (cell: string): boolean =>
    GROUPED.test(cell) && (hasCommas ? !DECIMAL_COMMA.test(cell) : !NUMBER.test(cell));
  if (values.length === 0 || !values.every((cell) => NUMBER.test(plain(cell)) || isGrouped(cell))) {
    return (cell) => (NULL.test(cell) ? 'NULL' : quoted(cell.replaceAll('\\', '\\\\'), "'"));
  }
  const unclear = values.find(isGrouped);
  if (unclear) {
    throw new FileError(
      'damaged',
      `${name} holds ${unclear}, which may be thousands or a fraction. Save numbers without thousands separators.`,
    );
  }
  return (cell) => (NUMBER.test(plain(cell)) ? plain(cell) : 'NULL');
}

/** Writes one table's CSV as an INSERT, line for line, so that it is read like any dump. */
export async function csvAsSql(
  table: string,
  source: ByteSource,
  task: Task,
  write: (sql: string) => void,
): Promise<void> {
  if (source.size > MAX_CSV_BYTES) {
    throw new FileError(
      'limit',
      'It is larger than the limit of 500 MiB for a CSV file. Export the table as SQL.',
    );
  }
  const { rows, separator } = parse(legacyHookDecode(await source.read(0, source.size)));
  const widths = rows.slice(0, LEADING_ROWS).map((cells) => cells.filter((cell) => cell.trim()).length);
  const top = widths.findIndex((width) => width > Math.max(...widths) / 2);
  const names = rows[top]?.slice(0, filledWidth(rows[top])).map((name) => name.trim()) ?? [];
  if (names.length === 0 || !names.every((name) => COLUMN_NAME.test(name))) {
    throw new FileError('not-a-table', 'It has no row of column names. Export the table with its header.');
  }
  const repeated = names.find(
    (name, at) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < at,
  );
  if (repeated) throw new FileError('damaged', `It has two columns named ${repeated}.`);
  const body = rows.slice(top + 1);
  const lastRow = body.findLastIndex(filledWidth);
  if (lastRow < 0) throw new FileError('not-a-table', 'It has column names, and no rows.');
  const hasCommas = hasDecimalCommas(body, separator);
  const writers = names.map((name, column) =>
    cellWriter(
      name,
      body.map((cells) => cells[column] ?? ''),
      hasCommas,
    ),
  );

  const target = quoted(table, '`');
  const columns = names.map((name) => quoted(name, '`')).join();
  write(`${'\n'.repeat(top)}TRUNCATE ${target}; INSERT INTO ${target} (${columns}) VALUES\n`);
  await inBatches(lastRow + 1, ROWS_PER_BATCH, task, (from, to) => {
    const lines = body.slice(from, to).map((cells, at) => {
      if (filledWidth(cells) === 0) return '\n';
      if (filledWidth(cells) > names.length || cells.length < names.length) {
        const counts = `${countOf(cells.length, 'cell')} for ${countOf(names.length, 'column')}`;
        throw new FileError('damaged', `Row ${formatCount(top + from + at + 2)} has ${counts}.`);
      }
      return `(${writers.map((writer, column) => writer(cells[column] ?? '')).join()})${from + at < lastRow ? ',' : ';'}\n`;
    });
    write(lines.join(''));
  });
}

import type { ByteSource } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import { partOf, type Task } from '../../common/task';
import { countOf } from '../../common/wording';
import { csvReadings, type CsvReading, type CsvRow } from '../csv';
import { unguarded } from '../formula-guard';
import { lineName, startOf, textPieces } from '../text-pieces';

const NULL = /^(NULL|\\N)$/;
/** Not `007`, which a number would not give back. */
const NUMBER = /^[+-]?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;
const DECIMAL_COMMA = /^[+-]?\d+,\d+$/;
/** Not with a plain space, as in the list of auras `643 465`. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,.\u00a0\u202f]\d{3})+([,.]\d+)?$/;
const COLUMN_NAME = /^[\p{L}_]/u;
const PLAIN_NAME = /^[\p{L}_][\p{L}\w]*$/u;

/** No table tells which names to expect, so the header is the line with the most that look like a column's. */
async function likeliestReading(source: ByteSource): Promise<CsvReading> {
  const pieces = textPieces(source);
  const readings = csvReadings(await startOf(pieces), pieces)
    .map((each) => ({ ...each, names: each.names.slice(0, each.names.findLastIndex(Boolean) + 1) }))
    .map((each) => ({ ...each, plainNames: each.names.filter((name) => PLAIN_NAME.test(name)).length }))
    .filter(({ names, titleWidth }) => titleWidth < names.length);
  const [best] = readings.toSorted((a, b) => b.plainNames - a.plainNames || b.names.length - a.names.length);
  if (!best?.names.every((name) => COLUMN_NAME.test(name))) {
    throw new FileError('not-a-table', 'It has no row of column names. Export the table with its header.');
  }
  const seen = new Set<string>();
  const repeated = best.names.find((name) => seen.size === seen.add(name.toLowerCase()).size);
  if (repeated) throw new FileError('damaged', `It has two columns named ${repeated}.`);
  return best;
}

function quoted(text: string, quote: string): string {
  return quote + text.replaceAll(quote, quote + quote) + quote;
}

/** What a column's cells are, when they are read with one decimal mark. */
class ColumnSurvey {
  readonly #name: string;
  readonly #mark: '.' | ',';
  #hasValue = false;
  #hasText = false;
  #unclear: string | undefined;

  constructor(name: string, mark: '.' | ',') {
    this.#name = name;
    this.#mark = mark;
  }

  get holdsNumbers(): boolean {
    return this.#hasValue && !this.#hasText;
  }

  add(value: string): void {
    if (this.#hasText) return;
    this.#hasValue = true;
    const isPlain = this.#mark === ',' ? DECIMAL_COMMA : NUMBER;
    if (GROUPED.test(value) && !isPlain.test(value)) this.#unclear ??= value;
    else this.#hasText = !NUMBER.test(value.replace(this.#mark, '.'));
  }

  /** As a number if all are, with an empty cell as NULL. */
  literal(cell: string): string {
    if (!this.holdsNumbers)
      return NULL.test(cell)
        ? 'NULL'
        : quoted(unguarded(cell).replaceAll('\\', '\\\\').replaceAll('\n', '\\n'), "'");
    if (this.#unclear) {
      throw new FileError(
        'damaged',
        `${this.#name} holds ${this.#unclear}, which may be thousands or a fraction. Save numbers without thousands separators.`,
      );
    }
    const plain = cell.trim().replace(this.#mark, '.');
    return NUMBER.test(plain) ? plain : 'NULL';
  }
}

/** Any cell may be the one that shows the file's decimal mark, so the columns are surveyed with both. */
async function surveyColumns(reading: CsvReading, task: Task): Promise<ColumnSurvey[]> {
  const withPoints = reading.names.map((name) => new ColumnSurvey(name, '.'));
  const withCommas =
    reading.separator === ',' ? [] : reading.names.map((name) => new ColumnSurvey(name, ','));
  let hasCommas = false;
  for await (const rows of reading.rows(task)) {
    for (const { cells } of rows) {
      for (const [column, cell] of cells.entries()) {
        const value = cell.trim();
        if (value === '' || NULL.test(value)) continue;
        withPoints[column]?.add(value);
        withCommas[column]?.add(value);
        hasCommas ||= withCommas.length > 0 && DECIMAL_COMMA.test(value) && !GROUPED.test(value);
      }
    }
  }
  return hasCommas ? withCommas : withPoints;
}

function valuesOf({ number, cells }: CsvRow, columns: readonly ColumnSurvey[]): string {
  // Spreadsheets leave out the empty texts at the end of a line.
  const lacksNumber = columns.slice(cells.length).some(({ holdsNumbers }) => holdsNumbers);
  if (lacksNumber || cells.slice(columns.length).some((cell) => cell.trim())) {
    const counts = `${countOf(cells.length, 'cell')}, and the header has ${columns.length}`;
    throw new FileError('damaged', `${lineName(number)} has ${counts}.`);
  }
  return `(${columns.map((column, at) => column.literal(cells[at] ?? '')).join()})`;
}

/** Writes one table's CSV as an INSERT, line for line, so that it is read like any dump. */
export async function csvAsSql(
  table: string,
  source: ByteSource,
  task: Task,
  write: (sql: string) => void,
): Promise<void> {
  const reading = await likeliestReading(source);
  const columns = await surveyColumns(reading, partOf(task, 0, 0.5));
  const target = quoted(table, '`');
  const names = reading.names.map((name) => quoted(name, '`')).join();
  write(`TRUNCATE ${target}; INSERT INTO ${target} (${names}) VALUES`);
  let line = 1;
  for await (const rows of reading.rows(partOf(task, 0.5, 1))) {
    let sql = '';
    for (const row of rows) {
      sql += `${line > 1 ? ',' : ''}${'\n'.repeat(row.number - line)}${valuesOf(row, columns)}`;
      line = row.number;
    }
    write(sql);
  }
  if (line === 1) throw new FileError('not-a-table', 'It has column names, and no rows.');
  write(';');
}

/** Finds the row that each line of a file is for. */
import { groupBy } from '../../common/collections';
import { EditError } from '../../common/errors';
import { partOf, type Task } from '../../common/task';
import { countOf, formatCount } from '../../common/wording';
import type { RecordIndex } from '../../formats/table-file';
import { lineName } from '../../formats/text-pieces';
import { rawBits } from '../../query/flag-bits';
import { isStored, storedColumns, type Column, type Links, type Table } from '../../query/table';
import { freeValues } from '../new-rows';
import { rowsRefusal, type TableEditor } from '../table-editor';
import type { Loss } from './cells';
import { matchColumns, type ColumnMatch } from './columns';
import { LineWriter, located, withPlace } from './line-writer';
import { markShownBy, type NumberStyle } from './numbers';
import { AmbiguityError, type Answer, type ImportOptions, type Question } from './options';
import type { Header, Line, Sheet } from './sheet';

/** What was read, beside the changes that the editor holds. */
export interface ImportResult {
  readonly lineCount: number;
  /** The table's rows that no line is for. They are removed only if that was chosen. */
  readonly absentRows: readonly RecordIndex[];
  /** The cells that keep their value, as the file's differs only by what was lost on the way. */
  readonly losses: Readonly<Partial<Record<Loss, number>>>;
  /** The file has a localized string as one column, which does not say its language. */
  readonly hasPlainText: boolean;
  readonly doubt: Question | undefined;
}

const AS_NEW: Answer = { label: 'Add them as new rows', options: { linesWithoutId: 'new' } };
const IN_ORDER: Answer = {
  label: "They are the table's rows, in order",
  options: { linesWithoutId: 'in-order' },
};
/** The share of the progress bar for the look through the file that comes first. */
const SURVEY = 0.15;

/** The columns of the file that name a row: its ID, or else its number, or a game table's class and level. */
function keyColumns(table: Table, { targets }: ColumnMatch): Column[] {
  const columns = targets.flatMap((target) => target?.column ?? []);
  if (table.idColumn && columns.includes(table.idColumn)) return [table.idColumn];
  const rowNumber = columns.find((column) => column.role === 'position' && !table.columns.includes(column));
  const axes = table.columns.filter(({ role }) => role === 'position');
  if (rowNumber) return [rowNumber];
  return axes.every((axis) => columns.includes(axis)) ? axes : [];
}

async function numberStyle(
  sheet: Sheet,
  { targets }: ColumnMatch,
  options: ImportOptions,
  task: Task,
): Promise<NumberStyle> {
  const { format, usualMark } = sheet.header;
  if (format === 'json' || options.decimalMark)
    return { mark: options.decimalMark ?? usualMark, isCertain: true };
  const places = targets.flatMap((target, at) => (target && target.type !== 'string' ? at : []));
  for await (const lines of sheet.lines(task)) {
    for (const { cells } of lines) {
      for (const place of places) {
        const cell = cells[place] ?? '';
        const mark = cell.length > 2 && /[.,]/.test(cell) && markShownBy(cell.trim());
        if (mark) return { mark, isCertain: false };
      }
    }
  }
  return { mark: usualMark, isCertain: false };
}

/** Gives each line the row that it is most like. Among equals the game reads the last, so those rows are used first. */
function writeRepeated(writer: LineWriter, lines: readonly Line[], rows: readonly RecordIndex[]): void {
  const free = new Set(rows);
  const unplaced = lines.filter((line, at) => {
    const twin = [rows[at] ?? -1, ...free].find(
      (row) => free.has(row) && writer.countDifferences(line, row) === 0,
    );
    if (twin !== undefined && free.delete(twin)) writer.write(line, twin);
    return twin === undefined;
  });
  unplaced.forEach((line, at) => {
    const candidates = free.size > unplaced.length - at ? [...free].toReversed() : [...free];
    const counts = candidates.map((row) => writer.countDifferences(line, row));
    const row =
      candidates[counts.indexOf(counts.reduce((a, b) => Math.min(a, b), Infinity))] ?? rows.at(-1) ?? 0;
    free.delete(row);
    writer.write(line, row);
  });
}

/** Gives back the lines that have no key. */
async function writeByKey(
  writer: LineWriter,
  editor: TableEditor,
  columns: readonly Column[],
  batches: AsyncIterable<Line[]>,
  task: Task,
): Promise<Line[]> {
  const { table } = editor;
  const keyAt = (row: RecordIndex): string => columns.map((column) => rawBits(column, row)).join();
  const rowsByKey = groupBy(
    Array.from({ length: table.rowCount }, (_, row) => row),
    keyAt,
  );
  const [first] = columns;
  const isPlaced =
    first?.role === 'position' && !table.idColumn && rowsRefusal(table, 'remove') !== undefined;

  function newRow(line: Line, key: string): RecordIndex {
    const refusal =
      (first?.role === 'position' &&
        table.idColumn &&
        `${table.name} has no such row, and a new one needs an ID.`) ||
      (isPlaced &&
        keyAt(editor.rowCount) !== key &&
        `${table.name} has no such row, and its rows must follow without a gap.`) ||
      (first === table.idColumn && Number(key) >= 2 ** 31 && `The game cannot look up an ID of ${key}.`);
    if (refusal) throw withPlace(new EditError(refusal), line, undefined);
    const row = writer.add(line);
    rowsByKey.set(key, [row]);
    return row;
  }

  const keyless: Line[] = [];
  const repeated = new Map<readonly RecordIndex[], Line[]>();
  for await (const lines of batches) {
    for (const line of lines) {
      const key = writer.keyOf(line, columns);
      const rows = rowsByKey.get(key ?? '') ?? [];
      if (key === undefined) keyless.push(line);
      else if (rows.length < 2) writer.write(line, rows[0] ?? newRow(line, key));
      else
        repeated
          .set(rows, repeated.get(rows) ?? [])
          .get(rows)
          ?.push(line);
    }
  }
  for (const [rows, lines] of repeated) {
    await task.checkpoint(1);
    writeRepeated(writer, lines, rows);
  }
  return keyless;
}

/** In a table with IDs each gets a free one. In one without, a line that equals a row is that row. */
async function writeAsNew(
  writer: LineWriter,
  editor: TableEditor,
  lines: readonly Line[],
  firstId: number | undefined,
  task: Task,
): Promise<void> {
  const { idColumn, rowCount } = editor.table;
  const nextId = idColumn && freeValues(editor, idColumn, firstId);
  const unused = new Set(Array.from({ length: idColumn ? 0 : rowCount }, (_, row) => row));
  for (const line of lines) {
    await task.checkpoint(1);
    const twin = [...unused].find(
      (row) => !writer.lineOfRow.has(row) && writer.countDifferences(line, row) === 0,
    );
    const row = twin ?? writer.add(line);
    if (idColumn && nextId) editor.set(row, idColumn, nextId());
    writer.write(line, row);
    unused.delete(row);
  }
}

function howToPlace(table: Table, match: ColumnMatch, lineCount: number): 'in-order' {
  const isWhole =
    match.targets.filter(Boolean).length >= table.columns.filter(({ role }) => role === 'value').length;
  if (!table.idColumn && (lineCount === table.rowCount || (lineCount > table.rowCount && isWhole)))
    return 'in-order';
  const counts = `${countOf(lineCount, 'row')} for the table's ${formatCount(table.rowCount)}`;
  throw new AmbiguityError(
    table.idColumn
      ? `It has no ${table.idColumn.name} column, which tells what row a line is for. Add that column.`
      : `${table.name} has no IDs, and the file has ${counts}. Give it all of them, or a column # with each row's number.`,
    [AS_NEW, IN_ORDER],
  );
}

/** Stages a file's rows in the editor. After an `EditError`, which names the line, the editor is to be discarded. */
export async function importRows(
  editor: TableEditor,
  sheet: Sheet,
  links: Links,
  options: ImportOptions,
  task: Task,
): Promise<ImportResult> {
  const { table } = editor;
  const matches = new Map<string, ColumnMatch>();
  let last: [Header, ColumnMatch] | undefined;
  function matchOf(header: Header): ColumnMatch {
    if (last?.[0] === header) return last[1];
    const shape = JSON.stringify(header.names);
    last = [header, matches.get(shape) ?? matchColumns(table, header, options)];
    matches.set(shape, last[1]);
    return last[1];
  }

  const match = matchOf(sheet.header);
  const style = await numberStyle(sheet, match, options, partOf(task, 0, SURVEY));
  const writer = new LineWriter({ editor, links, style, options }, matchOf);
  const key = keyColumns(table, match);
  const reading = partOf(task, SURVEY, 1);
  let lineCount = 0;
  async function* batches(): AsyncGenerator<Line[]> {
    for await (const lines of sheet.lines(reading)) {
      for (const line of lines) located(line, undefined, () => matchOf(line.header));
      lineCount += lines.length;
      yield lines;
    }
  }

  const keyless = key.length > 0 ? await writeByKey(writer, editor, key, batches(), task) : [];
  if (key.length === 0) for await (const lines of batches()) for (const line of lines) keyless.push(line);
  if (lineCount === 0) throw new EditError('It has column names, and no rows.');
  const [unkeyed] = keyless;
  if (unkeyed && key.length > 0 && options.linesWithoutId !== 'new') {
    const names = key.map(({ name }) => name).join(' and ');
    throw new AmbiguityError(`${lineName(unkeyed.number)} has no ${names}. Write it, or delete the line.`, [
      AS_NEW,
    ]);
  }
  if (unkeyed && (options.linesWithoutId ?? howToPlace(table, match, lineCount)) === 'new') {
    await writeAsNew(writer, editor, keyless, options.firstId, task);
  } else if (unkeyed) {
    for (const [row, line] of keyless.slice(0, table.rowCount).entries()) {
      await task.checkpoint(1);
      writer.write(line, row);
    }
    const appended = keyless.slice(table.rowCount);
    await writeAsNew(writer, editor, appended, options.firstId, task);
    editor.notes.add("The file has no IDs, so its lines are taken as the table's rows in order.");
  }

  const all = [...matches.values()];
  const columns = new Set(
    all.flatMap(({ targets }) => targets.flatMap((target) => (target ? [target.column, target.high] : []))),
  );
  for (const note of all.flatMap(({ notes }) => notes)) editor.notes.add(note);
  const lacking = storedColumns(table).filter(
    (column) => column.role === 'value' && column !== table.idColumn && !columns.has(column),
  );
  if (editor.rowCount > table.rowCount && lacking.length > 0)
    editor.notes.add(`New rows are empty in the ${countOf(lacking.length, 'column')} that the file lacks.`);
  const absentRows = Array.from({ length: table.rowCount }, (_, row) => row).filter(
    (row) => !writer.lineOfRow.has(row),
  );
  if (options.removesAbsentRows) for (const row of absentRows) editor.remove(row);
  return {
    lineCount,
    absentRows,
    losses: writer.losses,
    hasPlainText:
      options.localeSlot !== undefined ||
      [...columns].some((column) => column?.role === 'value' && !isStored(table, column)),
    doubt: all.find(({ doubt }) => doubt)?.doubt,
  };
}

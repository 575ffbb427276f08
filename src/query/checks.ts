import type { Level, Notice, ProblemKind } from '../common/problem';
import { inBatches, ROWS_PER_BATCH, type Task } from '../common/task';
import { formatCount, nameSome } from '../common/wording';
import type { RecordIndex } from '../formats/table-file';
import { MAX_FILTER_LENGTH } from './filter/parse-filter';
import { anyOffsetTest } from './filter/row-test';
import { printName } from './filter/syntax';
import { bitWidth } from './flag-bits';
import { followKey, rowOfId, valueIndex } from './keys';
import { isIdGuessed, readingsOf, storedColumns, type Column, type Links, type Table } from './table';

/** The rows of another table with which a problem is put right. */
export interface RelatedRows {
  readonly table: string;
  readonly filter?: string;
  /** The link's words. */
  readonly text: string;
}

/** A notice that takes a pass over the rows. Its `filter` is by value, gives exactly them, and reads better than a list. */
export interface Finding extends Pick<Notice, 'kind' | 'filter'> {
  /** In file order. */
  readonly rows: readonly RecordIndex[];
  /** The field that is at fault, where it is one. */
  readonly column?: string;
  /** Where it is several: the one to look at first. */
  readonly shownColumn?: string;
  /** The table that the field points into. */
  readonly target?: string;
  /** Whole sentences about these of its rows. */
  describe(rows: readonly RecordIndex[]): string;
  /** What is wrong in a row, in a form that is equal for the same fault in another copy of the table. */
  factsAt(row: RecordIndex): readonly (number | string)[];
  /** Of the rows that are not so in stock clients. A fault if left out. */
  readonly level?: Level;
  /** A sort that puts the rows that belong together side by side. */
  readonly sort?: string;
  readonly related?: RelatedRows;
}

export interface RowsFilter {
  readonly filter: string;
  /** How many of the rows it gives: the first ones, when the rest do not fit in a filter. */
  readonly count: number;
}

const LISTED_VALUES = 5;

/** `1 row has`, `2 rows have` */
export function rowsHave(rows: readonly RecordIndex[]): string {
  return rows.length === 1 ? '1 row has' : `${formatCount(rows.length)} rows have`;
}

/** The first few, for a message. */
export function listed(values: readonly (number | string)[]): string {
  return nameSome(values, LISTED_VALUES);
}

export async function rowsWhere(
  table: Table,
  task: Task,
  test: (row: RecordIndex) => boolean,
): Promise<RecordIndex[]> {
  const rows: RecordIndex[] = [];
  await inBatches(table.rowCount, ROWS_PER_BATCH, task, (from, to) => {
    for (let row = from; row < to; row++) if (test(row)) rows.push(row);
  });
  return rows;
}

function byRecordIndex(rows: readonly RecordIndex[]): RowsFilter {
  let filter = '';
  let count = 0;
  while (count < rows.length) {
    let end = count + 1;
    while (rows[end] === (rows[end - 1] ?? 0) + 1) end++;
    const run = end - count === 1 ? `${rows[count]}` : `${rows[count]}..${rows[end - 1]}`;
    const longer = `${filter}${count === 0 ? '#=' : ','}${run}`;
    if (longer.length > MAX_FILTER_LENGTH) break;
    filter = longer;
    count = end;
  }
  return { filter, count };
}

/** A filter for all of a finding's rows, or for some of them. */
export function filterFor(finding: Finding, rows: readonly RecordIndex[] = finding.rows): RowsFilter {
  const { filter } = finding;
  const isExact = filter !== undefined && rows.length === finding.rows.length;
  return isExact && filter.length <= MAX_FILTER_LENGTH ? { filter, count: rows.length } : byRecordIndex(rows);
}

/** Why a table's IDs may rightly repeat. */
function whyIdsMayRepeat(table: Table): string | undefined {
  if (table.file.header.format === 'WCH2') return 'A cache keeps a row each time that the server sends it.';
  return isIdGuessed(table)
    ? 'That this column is an ID is only a guess, so it may rightly repeat.'
    : undefined;
}

function duplicateIds(table: Table): Finding[] {
  const { idColumn } = table;
  // A server's key is unique as a whole.
  if (!idColumn || table.schema.key) return [];
  const index = valueIndex(table, idColumn);
  const repeated = index.repeated();
  if (repeated.length === 0) return [];
  const { read } = idColumn.cell;
  const reason = whyIdsMayRepeat(table);

  function describe(rows: readonly RecordIndex[]): string {
    const ids = [...new Set(rows.map((row) => read(row)))].toSorted((a, b) => a - b);
    const repeats =
      ids.length === 1
        ? `ID ${listed(ids)} occurs ${rows.length === 2 ? 'twice' : `${formatCount(rows.length)} times`}`
        : `${formatCount(ids.length)} IDs occur more than once (${listed(ids)})`;
    return `${repeats}. ${reason ?? 'The game looks up the last row of such an ID, while links here lead to the first.'}`;
  }

  const rows = repeated.flatMap((id) => index.all(id)).toSorted((a, b) => a - b);
  const filter = `${printName(idColumn.name)}=${repeated.join(',')}`;
  return [
    {
      kind: 'duplicate-id',
      level: reason ? 'quirk' : undefined,
      rows,
      describe,
      factsAt: () => [''],
      filter,
      sort: idColumn.name,
    },
  ];
}

interface TextCheck {
  readonly kind: ProblemKind;
  readonly isWrong: (offset: number) => boolean;
  /** Follows `3 rows have`. */
  readonly complaint: string;
}

function textChecks({ text }: Table): TextCheck[] {
  const offsets: TextCheck = {
    kind: 'string-offset',
    isWrong: (offset) => text.isBad(offset),
    complaint: `a bad string offset, past the end of the ${formatCount(text.bytes.length)}-byte string block. Those cells show the offset.`,
  };
  const encoding: TextCheck = {
    kind: 'invalid-text',
    isWrong: (offset) => !text.isEmpty(offset) && !text.isValid(text.bytesAt(offset)),
    complaint: `text that is invalid ${text.encoding.toUpperCase()}. If an old editor saved this file, choose its encoding.`,
  };
  return text.isValid(text.bytes) ? [offsets] : [offsets, encoding];
}

async function textFaults(table: Table, task: Task): Promise<Finding[]> {
  const columns = storedColumns(table).filter(({ type }) => type === 'string');
  if (columns.length === 0) return [];
  const findings: Finding[] = [];
  for (const { kind, isWrong, complaint } of textChecks(table)) {
    const isWrongAt = (row: RecordIndex) => (column: Column) => isWrong(column.cell.read(row));
    const hasWrongCell = anyOffsetTest(columns, isWrong);
    const rows = await rowsWhere(table, task, hasWrongCell);
    const [first] = rows;
    if (first === undefined) continue;
    findings.push({
      kind,
      rows,
      shownColumn: columns.find(isWrongAt(first))?.field.name,
      describe: (some) => `${rowsHave(some)} ${complaint}`,
      factsAt: (row) => columns.filter(isWrongAt(row)).map(({ name }) => name),
    });
  }
  return findings;
}

const findingsByTable = new WeakMap<Table, readonly Finding[]>();

/** What is wrong within one table, whatever else is open. */
export async function checkTable(table: Table, task: Task): Promise<readonly Finding[]> {
  const findings = findingsByTable.get(table) ?? [...duplicateIds(table), ...(await textFaults(table, task))];
  findingsByTable.set(table, findings);
  return findings;
}

/** The cells of one field that can point into one table. */
export interface KeyField {
  readonly name: string;
  readonly target: string;
  readonly columns: readonly Column[];
}

export function keyFields(table: Table): KeyField[] {
  const fields = new Map<string, KeyField & { columns: Column[] }>();
  for (const column of table.columns.filter(({ type, role }) => type === 'int' && role === 'value')) {
    const targets = readingsOf(column).flatMap((reading) => (reading.kind === 'key' ? reading.table : []));
    for (const target of new Set(targets)) {
      const { name } = column.field;
      const field = fields.get(`${name} ${target}`) ?? { name, target, columns: [] };
      field.columns.push(column);
      fields.set(`${name} ${target}`, field);
    }
  }
  return [...fields.values()];
}

/** The field's values in one row that `target` has no row for. */
export function missingKeys(field: KeyField, row: RecordIndex, target: Table): number[] {
  const links: Links = { table: () => target };
  const missing: number[] = [];
  for (const column of field.columns) {
    const value = column.cell.read(row);
    const reading = value === 0 ? undefined : column.readingAt(row);
    if (reading?.kind !== 'key' || reading.table !== field.target) continue;
    if (followKey(reading, value, bitWidth(column), links).state === 'no-row') missing.push(value);
  }
  return missing;
}

/** The rows in which a field points at a row that neither `target` nor the `others` have; undefined when there are none. */
export async function brokenKeys(
  table: Table,
  field: KeyField,
  target: Table,
  task: Task,
  others: readonly Table[] = [],
): Promise<Finding | undefined> {
  const isElsewhere = (id: number): boolean =>
    others.some((other) => other.idColumn && rowOfId(other, Math.abs(id)) !== undefined);
  const factsAt = (row: RecordIndex): number[] =>
    missingKeys(field, row, target).filter((id) => !isElsewhere(id));
  const rows = await rowsWhere(table, task, (row) => factsAt(row).length > 0);
  if (rows.length === 0) return undefined;

  const valuesIn = (some: readonly RecordIndex[]): number[] =>
    [...new Set(some.flatMap(factsAt))].toSorted((a, b) => a - b);
  // Where the meaning depends on another column, the same number is harmless in other rows.
  const isPlain =
    table.find(field.name).length === field.columns.length &&
    field.columns.every(({ meaning }) => !meaning.cases?.length);
  return {
    kind: 'broken-key',
    rows,
    column: field.name,
    target: target.name,
    describe: (some) =>
      `${rowsHave(some)} a key in ${field.name} that ${target.name} has no row for: ${listed(valuesIn(some))}`,
    factsAt,
    filter: isPlain ? `${printName(field.name)}=${valuesIn(rows).join(',')}` : undefined,
  };
}

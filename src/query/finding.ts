import type { RecordIndex } from '../formats/table-file';
import { figure } from '../formats/wording';
import { MAX_FILTER_LENGTH } from './filter/parse-filter';

/** A fault that only a pass over the rows can find. */
export interface Finding<Kind extends string = string> {
  readonly kind: Kind;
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
  /** A filter by value that gives exactly its rows, and reads better than a list of them. */
  readonly filter?: string;
}

export interface RowsFilter {
  readonly filter: string;
  /** How many of the rows it gives: the first ones, when the rest do not fit in a filter. */
  readonly count: number;
}

const LISTED_VALUES = 5;

/** `1 row has`, `2 rows have` */
export function rowsHave(rows: readonly RecordIndex[]): string {
  return rows.length === 1 ? '1 row has' : `${figure(rows.length)} rows have`;
}

/** The first few, for a message. */
export function listed(values: readonly (number | string)[]): string {
  return values.slice(0, LISTED_VALUES).join(', ') + (values.length > LISTED_VALUES ? ' …' : '');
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

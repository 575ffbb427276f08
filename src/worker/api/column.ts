import {
  addTerm,
  readColumnFilter,
  writeColumnFilter,
  type CellTerm,
  type ColumnFilter,
} from '../../query/filter/column-terms';
import { completeFilter, type Completions } from '../../query/filter/complete';
import {
  matchingValues,
  profileColumn,
  uniformColumns,
  type ColumnProfile,
  type ValueCount,
} from '../../query/profile';
import type { Column, Links, Table } from '../../query/table';
import type { Request } from '../protocol';

export interface ColumnInView {
  readonly table: string;
  readonly filter: string;
  readonly column: string;
}

const PICKER_LIMIT = 50;
const NO_TERMS: ColumnFilter = { bitsSet: [], bitsClear: [], values: [] };

function columnNamed(table: Table, name: string): Column {
  const [column] = table.find(name);
  if (!column) throw new Error(`${table.name} has no column ${name}.`);
  return column;
}

/** The rows that the filter's other terms leave, so that ticking a value does not hide its alternatives. */
async function withOtherTerms<Result>(
  { workspace, task }: Request,
  params: ColumnInView,
  work: (table: Table, column: Column, rows: Uint32Array, links: Links) => Promise<Result>,
): Promise<Result> {
  const opened = await workspace.table(params.table);
  const filter = writeColumnFilter(opened, params.filter, columnNamed(opened, params.column), NO_TERMS);
  const spec = { table: params.table, filter, sort: [] };
  return workspace.withRows(spec, task, (table, rows, links) =>
    work(table, columnNamed(table, params.column), rows, links),
  );
}

export function profile(request: Request, params: ColumnInView): Promise<ColumnProfile> {
  return withOtherTerms(request, params, (table, column, rows, links) =>
    profileColumn(table, column, rows, links, request.task),
  );
}

export function values(request: Request, params: ColumnInView & { text: string }): Promise<ValueCount[]> {
  return withOtherTerms(request, params, (table, column, rows, links) =>
    matchingValues(table, column, rows, params.text, links, PICKER_LIMIT, request.task),
  );
}

export async function terms({ workspace }: Request, params: ColumnInView): Promise<ColumnFilter> {
  const table = await workspace.table(params.table);
  return readColumnFilter(table, params.filter, columnNamed(table, params.column));
}

export async function withTerms(
  { workspace }: Request,
  params: ColumnInView & { terms: ColumnFilter },
): Promise<string> {
  const table = await workspace.table(params.table);
  return writeColumnFilter(table, params.filter, columnNamed(table, params.column), params.terms);
}

export function narrowed(_request: Request, params: { filter: string; term: CellTerm }): string {
  return addTerm(params.filter, params.term);
}

export function completions(
  { workspace }: Request,
  params: { table: string; filter: string; caret: number },
): Promise<Completions> {
  return workspace.withLinks(params.table, (table, links) =>
    completeFilter(table, params.filter, params.caret, links),
  );
}

export async function uniform(
  { workspace, task }: Request,
  params: { table: string },
): ReturnType<typeof uniformColumns> {
  return uniformColumns(await workspace.table(params.table), task);
}

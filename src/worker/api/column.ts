import {
  addTerm,
  readColumnFilter,
  writeColumnFilter,
  type CellTerm,
  type ColumnFilter,
} from '../../query/filter/column-terms';
import { completeFilter, pathAt, type Completions } from '../../query/filter/complete';
import {
  matchingValues,
  profileColumn,
  uniformColumns,
  type ColumnProfile,
  type ValueCount,
} from '../../query/profile';
import type { Column, Table } from '../../query/table';
import { openView, type View } from '../../workspace/views';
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
async function underOtherTerms(
  { workspace, task }: Request,
  params: ColumnInView,
): Promise<View & { column: Column }> {
  const table = await workspace.table(params.table);
  const column = columnNamed(table, params.column);
  const filter = writeColumnFilter(table, params.filter, column, NO_TERMS);
  return { ...(await openView(workspace, { table: params.table, filter, sort: [] }, task)), table, column };
}

export async function profile(request: Request, params: ColumnInView): Promise<ColumnProfile> {
  const { table, column, rows, links } = await underOtherTerms(request, params);
  return profileColumn(table, column, rows, links, request.task);
}

export async function values(
  request: Request,
  params: ColumnInView & { text: string },
): Promise<ValueCount[]> {
  const { table, column, rows, links } = await underOtherTerms(request, params);
  return matchingValues(table, column, rows, params.text, links, PICKER_LIMIT, request.task);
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

export async function completions(
  { workspace }: Request,
  params: { table: string; filter: string; caret: number },
): Promise<Completions> {
  const { filter, caret } = params;
  const { table, links } = await workspace.linked(params.table, { paths: [pathAt(filter, caret)] });
  return completeFilter(table, filter, caret, links);
}

export async function uniform(
  { workspace, task }: Request,
  params: { table: string },
): ReturnType<typeof uniformColumns> {
  return uniformColumns(await workspace.table(params.table), task);
}

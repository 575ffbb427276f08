import {
  addTerm,
  NO_TERMS,
  readColumnFilter,
  writeColumnFilter,
  type CellTerm,
  type ColumnFilter,
} from '../../query/filter/column-terms';
import { completeFilter, pathAt, type Completions } from '../../query/filter/complete';
import { spellOutTerms } from '../../query/filter/spell-out-terms';
import { profileColumn, type ColumnProfile } from '../../query/profile';
import { uniformColumns } from '../../query/uniform-columns';
import {
  bitChoices,
  valueChoices,
  type BitCount,
  type ColumnRows,
  type ValueCount,
} from '../../query/value-choices';
import type { Column, Table } from '../../query/table';
import type { FilterHints } from '../../query/filter/hints/find-hints';
import type { HintQuestion } from '../../workspace/filter-hints';
import { openView } from '../../workspace/views';
import type { Request } from '../protocol';

export interface ColumnInView {
  readonly table: string;
  readonly filter: string;
  readonly column: string;
}

function columnNamed(table: Table, name: string): Column {
  const [column] = table.find(name);
  if (!column) throw new Error(`${table.name} has no column ${name}.`);
  return column;
}

/** The rows that the filter leaves once the column's share of it is `kept`. */
async function rowsUnder(
  { workspace, task }: Request,
  params: ColumnInView,
  kept: ColumnFilter,
): Promise<ColumnRows> {
  const table = await workspace.table(params.table);
  const column = columnNamed(table, params.column);
  const filter = writeColumnFilter(table, params.filter, column, kept);
  return { ...(await openView(workspace, { table: params.table, filter, sort: [] }, task)), table, column };
}

export async function profile(request: Request, params: ColumnInView): Promise<ColumnProfile> {
  const { table, column, rows } = await rowsUnder(request, params, NO_TERMS);
  return profileColumn(table, column, rows, request.task);
}

/** Ticked values are left out of the filter, so that ticking one does not hide its alternatives. */
export async function values(
  request: Request,
  params: ColumnInView & { terms: ColumnFilter; search: string },
): Promise<ValueCount[]> {
  const subject = await rowsUnder(request, params, { ...params.terms, values: [], meanings: [] });
  return valueChoices(subject, params.terms, params.search, request.task);
}

export async function bits(
  request: Request,
  params: ColumnInView & { terms: ColumnFilter },
): Promise<BitCount[]> {
  const subject = await rowsUnder(request, params, { ...params.terms, bitsSet: [], bitsClear: [] });
  return bitChoices(subject, params.terms, request.task);
}

/** The column's share of a filter, and the filter with that share written as a menu writes it. */
export async function terms(
  { workspace }: Request,
  params: ColumnInView,
): Promise<{ filter: string; terms: ColumnFilter }> {
  const { table, links } = await workspace.linked(params.table);
  const column = columnNamed(table, params.column);
  const filter = spellOutTerms(table, column, params.filter, links);
  return { filter, terms: readColumnFilter(table, filter, column) };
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

export async function hints({ workspace, task }: Request, params: HintQuestion): Promise<FilterHints> {
  return (await import('../../workspace/filter-hints')).filterHints(workspace, params, task);
}

export async function uniform(
  { workspace, task }: Request,
  params: { table: string },
): ReturnType<typeof uniformColumns> {
  return uniformColumns(await workspace.table(params.table), task);
}

import { rowLabel } from '../../query/row-label';
import { searchTable, type TableMatches } from '../../query/search';
import { rowAt } from '../../query/keys';
import { likelyColumns } from '../../schema/resolve-schema';
import type { Request } from '../protocol';

export interface Place {
  readonly table: string;
  /** A column's name, or a row's label. */
  readonly name: string;
}

const HITS_SHOWN = 6;
const PLACES_SHOWN = 30;

export async function inTable(
  { workspace, task }: Request,
  params: { table: string; query: string },
): Promise<TableMatches> {
  const { table, links } = await workspace.linked(params.table);
  return searchTable(table, params.query, links, task, HITS_SHOWN);
}

/** The rows with this ID in the given tables. */
export async function rowsWithId(
  { workspace, task }: Request,
  params: { tables: readonly string[]; id: number },
): Promise<Place[]> {
  const places: Place[] = [];
  for (const name of params.tables) {
    if (places.length === PLACES_SHOWN) break;
    await task.checkpoint(0);
    const opened = await workspace.tableIfReadable(name);
    const row = opened?.idColumn && rowAt(opened, { id: params.id });
    if (row === undefined) continue;
    const { table, links } = await workspace.linked(name);
    places.push({ table: name, name: rowLabel(table, row, links) });
  }
  return places;
}

/** Every open table's columns: exact for `current`, and from headers alone for the rest. */
export async function columns({ workspace }: Request, params: { current?: string }): Promise<Place[]> {
  const current =
    params.current !== undefined && workspace.entry(params.current)
      ? await workspace.table(params.current)
      : undefined;
  const own =
    current?.columns
      .filter(({ role }) => role === 'value')
      .map(({ name }) => ({ table: current.name, name })) ?? [];
  const others = workspace.tableNames().flatMap((table) => {
    const { header, server } = workspace.entry(table)?.active ?? {};
    if (!header || table === current?.name) return [];
    const names = server?.table.columns ?? likelyColumns(table, header, workspace.matchOptions());
    return names.map((name) => ({ table, name }));
  });
  return [...own, ...others];
}

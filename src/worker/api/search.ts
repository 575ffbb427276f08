import { FileError } from '../../common/errors';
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

export function inTable(
  { workspace, task }: Request,
  params: { table: string; query: string },
): Promise<TableMatches> {
  return workspace.withLinks(params.table, (table, links) =>
    searchTable(table, params.query, links, task, HITS_SHOWN),
  );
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
    try {
      const opened = await workspace.table(name);
      const row = opened.idColumn && rowAt(opened, { id: params.id });
      if (row === undefined) continue;
      places.push({
        table: name,
        name: await workspace.withLinks(name, (table, links) => rowLabel(table, row, links)),
      });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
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
    const header = workspace.entry(table)?.active.header;
    const names =
      header && table !== current?.name ? likelyColumns(table, header, workspace.matchOptions()) : [];
    return names.map((name) => ({ table, name }));
  });
  return [...own, ...others];
}

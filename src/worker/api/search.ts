import { FileError } from '../../common/errors';
import { MAX_SPELLINGS } from '../../query/filter/accents';
import { rowLabel } from '../../query/row-label';
import { otherQueries, searchTable, type TableMatches } from '../../query/search';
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

export interface SearchStep {
  readonly groups: readonly (TableMatches & { readonly table: string })[];
  /** Why some tables could not be searched. */
  readonly failures: readonly string[];
  /** How many of the tables it got through. */
  readonly searched: number;
}

// The page draws once a step, so its work follows the time and not the number of tables.
const STEP_MS = 100;
// Reading a small file is mostly waiting for the browser, so several are read at once.
const READ_AHEAD = { tables: 32, bytesEach: 2 ** 20 } as const;

/** Searches as many of these tables, from the first, as it can in a moment. */
export async function step(
  { workspace, task }: Request,
  { tables, query }: { tables: readonly string[]; query: string },
): Promise<SearchStep> {
  const deadline = performance.now() + STEP_MS;
  const groups: SearchStep['groups'][number][] = [];
  const failures: string[] = [];
  let [searched, read] = [0, 0];
  for (const name of tables) {
    for (; read < Math.min(tables.length, searched + READ_AHEAD.tables); read++) {
      const file = workspace.entry(tables[read] ?? '')?.active;
      // A failure is reported in its table's turn.
      if (file && !file.server && file.source.size <= READ_AHEAD.bytesEach)
        workspace.parts.files.open(file).catch(() => undefined);
    }
    try {
      const { table, links } = await workspace.linked(name);
      const matches = await searchTable(table, query, links, task, HITS_SHOWN);
      if (matches.count > 0) groups.push({ ...matches, table: name });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      failures.push(error.message);
    }
    searched++;
    if (performance.now() > deadline) break;
  }
  return { groups, failures, searched };
}

/** What the open tables have that differs from the query by accents alone. */
export async function spellings(
  { workspace, task }: Request,
  { query }: { query: string },
): Promise<string[]> {
  const found = new Set<string>();
  for (const name of workspace.tableNames()) {
    if (found.size >= MAX_SPELLINGS) break;
    await task.checkpoint(0);
    const table = await workspace.tableIfReadable(name);
    for (const spelling of table ? await otherQueries(table, query, task) : []) found.add(spelling);
  }
  return [...found].slice(0, MAX_SPELLINGS);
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

import type { Changeset } from '../../edit/changeset';
import type { SkippedStatement } from '../../formats/dump/dump-tables';
import { formatFloat } from '../../formats/float-bits';
import { addressOf, type RowAddress } from '../../query/keys';
import { storedText } from '../../query/table';
import { overlayName } from '../../schema/server-names';
import { coreOf } from '../../schema/server/server-schema';
import { itemChanges, serverRowChanges } from '../../workspace/server/server-edits';
import { compareServerRows } from '../../workspace/server/server-rows';
import type { Request } from '../protocol';

export interface DatabaseInfo {
  /** Told by creature_template, if that is open. */
  readonly core?: string;
  readonly mixedCores?: string;
  readonly files: readonly {
    readonly path: string;
    readonly size: number;
    readonly isPrivate: boolean;
    readonly cut?: string;
  }[];
  readonly skippedCount: number;
  /** The first `limit` of them. */
  readonly skipped: readonly SkippedStatement[];
  readonly hasMore: boolean;
}

/** With `table`, only the statements on that one are counted and listed. */
export function database({ workspace }: Request, params: { table?: string; limit: number }): DatabaseInfo {
  const { dumps = [], skipped: all = [], mixedCores } = workspace.parts.main.server ?? {};
  const skipped = workspace.entry(params.table ?? '')?.active.server?.table.skipped ?? all;
  const creatures = workspace.entry('world.creature_template')?.active.server?.table;
  return {
    core: creatures && !mixedCores ? coreOf(creatures).name : undefined,
    mixedCores,
    files: dumps.map(({ path, source, isPrivate, file }) => ({
      path,
      size: source.size,
      isPrivate,
      cut: file.cut?.message,
    })),
    skippedCount: skipped.reduce((sum, { count }) => sum + count, 0),
    skipped: skipped.slice(0, params.limit),
    hasMore: skipped.length > params.limit,
  };
}

export interface Disagreement {
  readonly id: number;
  readonly address: RowAddress;
  readonly cells: readonly { readonly column: string; readonly client: string; readonly server: string }[];
}

export interface OverlayInfo {
  readonly serverTable: string;
  readonly serverRowCount: number;
  readonly refusal?: string;
  /** The rows that both have, and that differ. */
  readonly changedCount: number;
  readonly changed: readonly Disagreement[];
  /** The rows that only the server has. */
  readonly addedCount: number;
  readonly addedIds: readonly number[];
  /** Why the server's rows are not on top, unless it is the user's switch. */
  readonly suspendedBy?: 'edits' | 'baseline';
}

const LISTED_ROWS = 200;

/** How a client table and the server's `_dbc` table for it disagree. */
export async function overlay({ workspace }: Request, params: { table: string }): Promise<OverlayInfo> {
  const table = await workspace.fileTable(params.table);
  const server = await workspace.table(overlayName(params.table));
  const { refusal, differences } = compareServerRows(table, server);
  const changed = differences.filter(({ row }) => row !== undefined);
  const added = differences.filter(({ row }) => row === undefined);
  return {
    serverTable: server.name,
    serverRowCount: server.rowCount,
    refusal,
    changedCount: changed.length,
    changed: changed.slice(0, LISTED_ROWS).map(({ id, row = 0, cells }) => ({
      id,
      address: addressOf(table, row),
      cells: cells.map(({ column, value }) => ({
        column: column.name,
        client: storedText(table, column, row),
        server: column.type === 'float' ? formatFloat(Number(value)) : String(value),
      })),
    })),
    addedCount: added.length,
    addedIds: added.slice(0, LISTED_ROWS).map(({ id }) => id),
    suspendedBy: workspace.overlaySuspendedBy(params.table),
  };
}

export function importRows(
  { workspace, task }: Request,
  params: { table: string },
): Promise<Changeset | undefined> {
  return serverRowChanges(workspace, params.table, task);
}

export function makeItems(
  { workspace, task }: Request,
  params: { kind: 'missing-item' | 'other-item' },
): Promise<Changeset | undefined> {
  return itemChanges(workspace, params.kind, task);
}

import type { SortTerm } from '../common/sort-terms';
import { UNWATCHED } from '../common/task';
import { cellValue, shownName } from '../query/cell-value';
import type { Drop, Side } from '../workspace/input';
import { findProblems } from '../workspace/problems/find-problems';
import { sampleFiles } from '../workspace/sample/sample-files';
import { SERVER_DUMP } from '../workspace/sample/server-dump';
import type { Session } from '../workspace/session';
import { openView } from '../workspace/views';
import type { Workspace } from '../workspace/workspace';
import { dropOf } from './open-drops';

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Scripts by path. */
export function sql(files: Readonly<Record<string, string>>, side?: Side): Omit<Drop, 'id'> {
  return dropOf(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])), side);
}

export const CLIENT: Omit<Drop, 'id'> = dropOf(
  Object.fromEntries(sampleFiles().map(({ name, bytes }) => [name, bytes])),
);
export const WORLD: Omit<Drop, 'id'> = sql({ 'world.sql': SERVER_DUMP });

export async function rowsOf(
  workspace: Workspace,
  table: string,
  filter: string,
  sort: readonly SortTerm[] = [],
): Promise<number[]> {
  return [...(await openView(workspace, { table, filter, sort }, UNWATCHED)).rows];
}

export async function shown(
  workspace: Workspace,
  name: string,
  row: number,
  columnName: string,
): Promise<string | undefined> {
  const { table, links } = await workspace.linked(name);
  const [column] = table.find(columnName);
  if (!column) throw new Error(`${name} has no column ${columnName}.`);
  return shownName(cellValue(table, column, row, links));
}

/** Those of all problems but the one that the sample's AnimationData has on purpose. */
export async function messages(session: Session): Promise<string[]> {
  return (await findProblems(session, [], UNWATCHED)).problems.flatMap(({ subject, message }) =>
    subject === 'AnimationData' ? [] : message,
  );
}

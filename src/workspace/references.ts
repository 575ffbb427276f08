import { partOf, type Task } from '../common/task';
import { MAX_OPEN_TABLES } from '../formats/limits';
import type { RowLink } from '../query/cell-value';
import { rowAt } from '../query/keys';
import { referencesTo, type Reference } from '../query/references';
import { targetTables } from '../query/table';
import { likelyTargets } from '../schema/resolve-schema';
import { tablesSharingIds } from '../schema/server-names';
import type { Derived } from './derived';
import type { Workspace } from './workspace';

export interface TableReference extends Reference {
  readonly table: string;
}

const TARGETS: Derived<ReadonlySet<string>> = { max: MAX_OPEN_TABLES };

/** Judged by its header, so that only the tables that can hold a reference are read. */
function possibleTargets(workspace: Workspace, name: string): Promise<ReadonlySet<string>> {
  return workspace.derive(TARGETS, name, (reading) => {
    const { header, server } = reading.entry(name)?.active ?? {};
    if (!header) return new Set();
    const own = server?.targets ?? likelyTargets(name, header, reading.matchOptions());
    const targets = [...own, ...(reading.parts.main.server?.serverTargetsOf(name) ?? [])];
    return new Set(targets.flatMap(tablesSharingIds).map((target) => target.toLowerCase()));
  });
}

/** The open tables that may have a key or a mask into this one. */
export async function tablesPointingAt(workspace: Workspace, target: string): Promise<string[]> {
  const names: string[] = [];
  for (const name of workspace.tableNames()) {
    if ((await possibleTargets(workspace, name)).has(target.toLowerCase())) names.push(name);
  }
  return names;
}

/** The fields of all open tables that point at one row. */
export async function findReferences(
  workspace: Workspace,
  link: RowLink,
  task: Task,
): Promise<TableReference[]> {
  const target = await workspace.table(link.table);
  const record = rowAt(target, link.address);
  if (record === undefined) return [];
  const names = await tablesPointingAt(workspace, target.name);
  // The column by which the row is named can be a key itself.
  const tables = targetTables(target.columns);
  const found: TableReference[] = [];
  for (const [position, name] of names.entries()) {
    const part = partOf(task, position / names.length, (position + 1) / names.length);
    await part.checkpoint(0);
    if (!(await workspace.tableIfReadable(name))) continue;
    const { table, links } = await workspace.linked(name, { tables });
    const entries = await referencesTo(target, record, table, links, part);
    found.push(...entries.map((entry) => ({ ...entry, table: name })));
  }
  return found;
}

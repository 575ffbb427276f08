import { bytesSource } from '../common/byte-source';
import { createTask } from '../common/task';
import { readChangeFile, writeChangeFile } from '../edit/changes/change-file';
import type { TableChanges } from '../edit/changes/table-changes';
import { valueAt } from '../edit/changes/values';
import { storedColumns, type Table } from '../query/table';
import type { MergePlan } from '../workspace/merge/plan-merge';
import type { Session } from '../workspace/session';

export async function throughFile(tables: readonly TableChanges[]): Promise<TableChanges[]> {
  return readChangeFile(bytesSource(new Uint8Array(await writeChangeFile(tables).arrayBuffer())));
}

/** Puts a plan into effect, as the page does. */
export async function commitPlan(session: Session, plan: MergePlan, dropId = 'borrowed'): Promise<void> {
  const files = plan.borrowed.map(({ file }) => file());
  const drops = [...session.scanned.map(({ drop }) => drop), { id: dropId, side: 'main' as const, files }];
  const edits = [...session.edits, ...(plan.changeset ? [plan.changeset] : [])];
  await session.sync(
    { drops, choices: session.workspace.parts.choices, edits },
    createTask(() => undefined),
  );
}

/** Each row's stored cells as one text, in file order. */
export function exactRows(table: Table): string[] {
  const columns = storedColumns(table);
  return Array.from({ length: table.rowCount }, (_, row) =>
    JSON.stringify(columns.map((column) => valueAt(table, column, row))),
  );
}

import { FileError } from '../../common/errors';
import type { Task } from '../../common/task';
import { MAX_OPEN_TABLES } from '../../formats/limits';
import type { Derived } from '../derived';
import { Workspace } from '../workspace';
import { reportOn, type TableReader, type TableReport } from './table-problems';

const REPORTS: Derived<TableReport> = { max: MAX_OPEN_TABLES };

function check(workspace: Workspace, name: string, task: Task): Promise<TableReport> {
  // Reading here pushes none of the views' files out, and leaves the locale out of the inputs: every slot is checked.
  const background = new Workspace({ ...workspace.parts, files: workspace.parts.files.background });
  const read: TableReader = async (table, side) => {
    if (!workspace.entry(table, side)) return undefined;
    await task.checkpoint(0);
    return background.table(table, side).catch((error: unknown) => {
      if (error instanceof FileError) return error;
      throw error;
    });
  };
  return reportOn(name, read, () => workspace.hasBaseline(), task);
}

/** The reports on the open tables: those that still hold, and more for about `milliseconds`. */
export async function checkTables(
  workspace: Workspace,
  task: Task,
  milliseconds = Infinity,
): Promise<TableReport[]> {
  const { derived, files } = workspace.parts;
  const names = workspace.tableNames();
  const reports = new Map(names.map((name) => [name, derived.get(REPORTS, name, workspace)?.value]));
  const unchecked = names.filter((name) => !reports.get(name));
  const deadline = performance.now() + milliseconds;
  for (const name of unchecked) {
    if (performance.now() >= deadline) break;
    reports.set(name, await workspace.derive(REPORTS, name, (reading) => check(reading, name, task)));
  }
  const done = [...reports.values()].filter((report) => report !== undefined);
  if (done.length === names.length) files.background.keepOnly(new Set());
  return done;
}

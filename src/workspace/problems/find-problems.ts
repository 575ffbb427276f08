import { FileError } from '../../common/errors';
import { fileNameOf } from '../../common/paths';
import type { Notice } from '../../common/problem';
import type { Task } from '../../common/task';
import { MAX_OPEN_TABLES } from '../../formats/limits';
import { missingServerFiles } from '../../query/export/azerothcore-tables';
import { tablesSharingIds } from '../../schema/server-names';
import { isServerName } from '../../common/names';
import type { Derived } from '../derived';
import type { ScannedDrop } from '../scan-drop';
import type { Session } from '../session';
import { Workspace } from '../workspace';
import { noticeProblems, type Problem } from './problem';
import { reportOn, type TableReader, type TableReport } from './table-problems';

export interface ProblemsSoFar {
  readonly problems: readonly Problem[];
  readonly checked: number;
  readonly total: number;
  /** Tables that keys point into and that are not open, in alphabetical order. */
  readonly closedTargets: readonly string[];
  /** What AzerothCore would miss, if the open tables are meant as its whole folder. */
  readonly missingServerFiles: readonly string[];
}

const REPORTS: Derived<TableReport> = { max: MAX_OPEN_TABLES };

/** The files and archive members that did not open, and what is odd about the archives that did. */
export function dropProblems(scanned: readonly ScannedDrop[]): Problem[] {
  const scans = scanned.filter(({ drop }) => drop.side === 'main').map(({ scan }) => scan);
  return scans.flatMap(({ refused, archives }, position) => {
    // A file that was dropped again is judged by its newer copy.
    const later = scans
      .slice(position + 1)
      .flatMap((scan) => [...scan.tables, ...scan.archives, ...scan.refused]);
    const replaced = new Set(later.map(({ path }) => fileNameOf(path).toLowerCase()));
    const isCurrent = ({ path }: { path: string }): boolean => !replaced.has(fileNameOf(path).toLowerCase());
    return [
      ...refused
        .filter((refusal) => !refusal.isStray && isCurrent(refusal))
        .map(({ path, message }): Problem => ({
          kind: 'refused',
          level: 'fault',
          subject: path,
          isTable: false,
          message,
        })),
      ...archives.filter(isCurrent).flatMap(({ path, notices }) => noticeProblems(notices, path, false)),
    ];
  });
}

async function check(workspace: Workspace, name: string, task: Task): Promise<TableReport> {
  // Packing a whole database is slow, so a server's table is read only if it can be checked against the client's.
  const server = workspace.entry(name)?.active.server;
  if (
    server &&
    !server.targets.some((target) =>
      tablesSharingIds(target).some((other) => !isServerName(other) && workspace.entry(other)),
    )
  ) {
    return { problems: noticeProblems(server.notices, name, true), closedTargets: [] };
  }
  // Reading here pushes none of the views' files out, and leaves the locale out of the inputs: every slot is checked.
  const background = new Workspace({ ...workspace.parts, files: workspace.parts.files.background });
  const read: TableReader = async (table, side) => {
    if (!workspace.entry(table, side)) return undefined;
    await task.checkpoint(0);
    return background.fileTable(table, side).catch((error: unknown) => {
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

/** The problems of all that is open, as far as the tables are checked after `milliseconds`. */
export async function findProblems(
  { workspace, scanned }: Session,
  definitionNotices: readonly Notice[],
  task: Task,
  milliseconds?: number,
): Promise<ProblemsSoFar> {
  const reports = await checkTables(workspace, task, milliseconds);
  const message = workspace.parts.main.server?.mixedCores;
  const mixedCores: Notice[] = message ? [{ kind: 'layout', severity: 'warning', message }] : [];
  return {
    problems: [
      ...dropProblems(scanned),
      ...noticeProblems(mixedCores, 'Server database', false),
      ...noticeProblems(definitionNotices, 'Definitions', false),
      ...reports.flatMap(({ problems }) => problems),
    ],
    checked: reports.length,
    total: workspace.tableNames().length,
    closedTargets: [...new Set(reports.flatMap(({ closedTargets }) => closedTargets))].toSorted(),
    missingServerFiles: missingServerFiles(workspace.tableNames()),
  };
}

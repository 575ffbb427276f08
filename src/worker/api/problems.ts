import type { Notice } from '../../common/problem';
import { backgroundTask } from '../../common/task';
import { checkTable, filterFor } from '../../query/checks';
import { checkTables } from '../../workspace/problems/check-tables';
import { dropProblems } from '../../workspace/problems/drop-problems';
import { noticeProblems, type Problem } from '../../workspace/problems/problem';
import type { Request } from '../protocol';

export interface ProblemsSoFar {
  readonly problems: readonly Problem[];
  readonly checked: number;
  readonly total: number;
  /** Tables that keys point into and that are not open, in alphabetical order. */
  readonly closedTargets: readonly string[];
}

export interface TableFault extends Notice {
  readonly filter: string;
}

// How often the page hears of new problems.
const STEP_MS = 200;

/** Checks some more tables, giving way to every other request. Ask again until all are checked. */
export async function step(
  request: Request,
  params: { definitionNotices: readonly Notice[] },
): Promise<ProblemsSoFar> {
  const { session, workspace } = request;
  const reports = await checkTables(workspace, backgroundTask(request), STEP_MS);
  return {
    problems: [
      ...dropProblems(session.scanned),
      ...noticeProblems(params.definitionNotices, 'Definitions', false),
      ...reports.flatMap(({ problems }) => problems),
    ],
    checked: reports.length,
    total: workspace.tableNames().length,
    closedTargets: [...new Set(reports.flatMap(({ closedTargets }) => closedTargets))].toSorted(),
  };
}

/** What is wrong within one table, for the notices above its grid. */
export async function inTable(
  { workspace, task }: Request,
  params: { table: string },
): Promise<TableFault[]> {
  const findings = await checkTable(await workspace.table(params.table), task);
  return findings.map((finding) => ({
    kind: finding.kind,
    severity: 'warning',
    message: finding.describe(finding.rows),
    filter: filterFor(finding).filter,
  }));
}

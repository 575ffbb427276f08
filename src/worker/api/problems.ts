import type { Notice } from '../../common/problem';
import { checkTable, filterFor } from '../../query/checks';
import { dropProblems } from '../../workspace/problems/drop-problems';
import { noticeProblems, type Problem } from '../../workspace/problems/problem';
import { backgroundTask, Survey } from '../../workspace/problems/survey';
import type { Session } from '../../workspace/session';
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

const surveys = new WeakMap<Session, Survey>();

/** Checks some more tables, giving way to every other request. Ask again until all are checked. */
export async function step(
  request: Request,
  params: { definitionNotices: readonly Notice[] },
): Promise<ProblemsSoFar> {
  const { session, workspace } = request;
  const earlier = surveys.get(session);
  const survey = earlier?.workspace === workspace ? earlier : new Survey(workspace, earlier);
  surveys.set(session, survey);

  const task = backgroundTask(request);
  const deadline = performance.now() + STEP_MS;
  let hasMore = true;
  while (hasMore && performance.now() < deadline) hasMore = await survey.checkNext(task);

  const { reports, names } = survey;
  return {
    problems: [
      ...dropProblems(session.scanned),
      ...noticeProblems(params.definitionNotices, 'Definitions', false),
      ...reports.flatMap(({ problems }) => problems),
    ],
    checked: reports.length,
    total: names.length,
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

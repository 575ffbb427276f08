import type { Notice } from '../../common/problem';
import { backgroundTask } from '../../common/task';
import { checkTable, filterFor } from '../../query/checks';
import { findProblems, type ProblemsSoFar } from '../../workspace/problems/find-problems';
import type { Request } from '../protocol';

// How often the page hears of new problems.
const STEP_MS = 200;

/** Checks some more tables, giving way to every other request. Ask again until all are checked. */
export function step(
  request: Request,
  params: { definitionNotices: readonly Notice[] },
): Promise<ProblemsSoFar> {
  return findProblems(request.session, params.definitionNotices, backgroundTask(request), STEP_MS);
}

/** What is wrong within one table, for the notices above its grid. */
export async function inTable(
  { workspace, task }: Request,
  params: { table: string },
): Promise<Required<Notice>[]> {
  const findings = await checkTable(await workspace.table(params.table), task);
  return findings.map((finding) => ({
    kind: finding.kind,
    severity: finding.level === 'quirk' ? 'info' : 'warning',
    message: finding.describe(finding.rows),
    filter: filterFor(finding).filter,
  }));
}

import type { Task } from '../common/task';
import { filterPaths, filterRows } from '../query/filter/filter-rows';
import { findHints, type FilterHints } from '../query/filter/hints/find-hints';
import type { DiffViewSpec } from './compare/diff-views';
import { openView } from './views';
import type { Workspace } from './workspace';

export interface HintQuestion {
  readonly table: string;
  readonly filter: string;
  /** Counts among the rows of this comparison, whose own filter is passed over. */
  readonly diff?: DiffViewSpec;
}

/** How a filter was read and what it may have meant, with counts. Takes any text, also one with a mistake. */
export async function filterHints(
  workspace: Workspace,
  question: HintQuestion,
  task: Task,
): Promise<FilterHints> {
  const { table: name, diff } = question;

  // Only the typed filter goes through the cache of views: the others would push out the one on screen.
  async function count(filter: string): Promise<number> {
    if (diff)
      return (await import('./compare/diff-views')).countDiffRows(workspace, { ...diff, filter }, task);
    if (filter === question.filter)
      return (await openView(workspace, { table: name, filter, sort: [] }, task)).rows.length;
    const { table, links } = await workspace.linked(name, { paths: filterPaths(filter) });
    return (await filterRows(table, filter, links, task)).length;
  }

  return findHints({ ...(await workspace.linked(name)), task, count }, question.filter);
}

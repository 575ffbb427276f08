import { partOf, type Task } from '../../common/task';
import { partnersOf } from '../../edit/edited-table';
import type { LinkedDiff } from '../../query/compare/diff-cells';
import { gridSources, sourceNamed, type GridSource } from '../../query/compare/diff-grid';
import { diffTables, type DiffOptions, type TableDiff } from '../../query/compare/diff-tables';
import { filterDiff, sortDiff, type RowChoice } from '../../query/compare/select-rows';
import { filterPaths } from '../../query/filter/filter-rows';
import { targetTables } from '../../query/table';
import type { Derived } from '../derived';
import { editedTable } from '../editing/files';
import type { LinkList } from '../links';
import type { SortTerm } from '../../common/sort-terms';
import type { Workspace } from '../workspace';

export interface DiffSpec extends DiffOptions {
  readonly table: string;
  /** Compares with the dropped file, so that the diff is the net effect of the edits. Otherwise with the baseline. */
  readonly before?: 'original';
}

/** Which of a diff's rows are shown, and in what order. */
export interface DiffViewSpec extends Omit<RowChoice, 'changedIn'> {
  readonly diff: DiffSpec;
  /** Keeps the rows in which the column of this name changed. */
  readonly changedIn?: string;
  readonly sort: readonly SortTerm[];
}

export interface OpenDiff {
  readonly diff: LinkedDiff;
  readonly sources: readonly GridSource[];
}

export interface DiffView extends OpenDiff {
  /** Diff indexes, in the order in which they are shown. */
  readonly rows: Uint32Array;
}

// Only one is kept, as it holds both files' bytes.
const DIFFS: Derived<KeptDiff> = { max: 1 };
// The view on screen, and the one on its way.
const DIFF_ROWS: Derived<Uint32Array> = { max: 2 };

interface KeptDiff {
  readonly diff: TableDiff;
  readonly sources: readonly GridSource[];
}

/** Takes the place of the diff that is kept. */
export function keptDiff(workspace: Workspace, spec: DiffSpec, task: Task): Promise<KeptDiff> {
  return workspace.derive(DIFFS, JSON.stringify(spec), async (reading) => {
    const [before, after] = await Promise.all([
      reading.table(spec.table, spec.before ?? 'baseline'),
      reading.table(spec.table),
    ]);
    const partners = spec.before && partnersOf(await editedTable(reading, spec.table));
    const diff = await diffTables({ before, after }, spec, task, partners);
    return { diff, sources: gridSources(diff) };
  });
}

/** A mod is usually a few files, so each side's keys are named from the other where it lacks the target. */
async function linkedDiff(
  workspace: Workspace,
  spec: DiffSpec,
  list: LinkList,
  task: Task,
): Promise<OpenDiff> {
  const { diff, sources } = await keptDiff(workspace, spec, task);
  const before = await workspace.linked(spec.table, {
    ...list,
    side: spec.before ?? 'baseline',
    lender: 'main',
  });
  const after = await workspace.linked(spec.table, list);
  return { diff: { ...diff, links: { before: before.links, after: after.links } }, sources };
}

/** The diff on screen, whose tables stay in memory with their targets. */
export async function openDiff(workspace: Workspace, spec: DiffSpec, task: Task): Promise<OpenDiff> {
  const tables = await Promise.all([
    workspace.table(spec.table, spec.before ?? 'baseline'),
    workspace.table(spec.table),
  ]);
  workspace.pin(
    [spec.table, ...targetTables(tables.flatMap(({ columns }) => columns))],
    ['main', 'baseline'],
  );
  return linkedDiff(workspace, spec, {}, task);
}

async function chooseRows({ diff, sources }: OpenDiff, spec: DiffViewSpec, task: Task): Promise<Uint32Array> {
  const changed = spec.changedIn === undefined ? undefined : sourceNamed(sources, spec.changedIn);
  const changedIn = changed?.kind === 'stored' ? changed.pair : undefined;
  const rows = await filterDiff(diff, { ...spec, changedIn }, partOf(task, 0, 0.5));
  const keys = spec.sort.flatMap((term) => {
    const source = sourceNamed(sources, term.column);
    return source ? [{ ...term, source }] : [];
  });
  return sortDiff(diff, rows, keys, partOf(task, 0.5, 1));
}

/** How many rows a view would have, leaving the kept views alone. Rejects with a `FilterError`. */
export async function countDiffRows(workspace: Workspace, spec: DiffViewSpec, task: Task): Promise<number> {
  const open = await linkedDiff(workspace, spec.diff, { paths: filterPaths(spec.filter) }, task);
  return (await chooseRows(open, { ...spec, sort: [] }, task)).length;
}

/** As `openDiff`, with the rows that the view shows. Rejects with a `FilterError`. */
export async function openDiffView(workspace: Workspace, spec: DiffViewSpec, task: Task): Promise<DiffView> {
  const open = await openDiff(workspace, spec.diff, partOf(task, 0, 0.8));
  const rows = await workspace.derive(DIFF_ROWS, JSON.stringify(spec), async (reading) => {
    const part = partOf(task, 0.8, 1);
    return chooseRows(
      await linkedDiff(reading, spec.diff, { paths: filterPaths(spec.filter) }, part),
      spec,
      part,
    );
  });
  return { ...open, rows };
}

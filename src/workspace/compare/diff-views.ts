import { partOf, type Task } from '../../common/task';
import { gridSources, sourceNamed, type GridSource, type LinkedDiff } from '../../query/compare/diff-cells';
import { diffTables, type DiffOptions, type TableDiff } from '../../query/compare/diff-tables';
import { filterDiff, sortDiff, type RowChoice } from '../../query/compare/select-rows';
import { targetTables, type Links } from '../../query/table';
import type { SortTerm } from '../views';
import type { Workspace } from '../workspace';

export interface DiffSpec extends DiffOptions {
  readonly table: string;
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

interface KeptDiff {
  readonly key: string;
  readonly diff: TableDiff;
  readonly sources: readonly GridSource[];
  readonly views: Map<string, Uint32Array>;
}

// The view on screen, and the one on its way.
const KEPT_VIEWS = 2;

/** Only the last diff is kept, as it holds both files' bytes. */
const lastDiffs = new WeakMap<Workspace, KeptDiff>();

async function keptDiff(workspace: Workspace, spec: DiffSpec, task: Task): Promise<KeptDiff> {
  const key = JSON.stringify(spec);
  const last = lastDiffs.get(workspace);
  if (last?.key === key) return last;
  const [before, after] = await Promise.all([
    workspace.table(spec.table, 'baseline'),
    workspace.table(spec.table),
  ]);
  const diff = await diffTables({ before, after }, spec, task);
  const kept = { key, diff, sources: gridSources(diff), views: new Map() };
  lastDiffs.set(workspace, kept);
  return kept;
}

/** A mod is usually a few files, so its keys are named from the baseline where it lacks the target. */
export async function withDiff<Result>(
  workspace: Workspace,
  spec: DiffSpec,
  task: Task,
  work: (open: OpenDiff) => Result | Promise<Result>,
): Promise<Result> {
  const { diff, sources } = await keptDiff(workspace, spec, task);
  const names = [spec.table, ...targetTables(diff.columns.map(({ column }) => column))];
  workspace.parts.files.pin(
    names.flatMap((name) =>
      (['main', 'baseline'] as const).flatMap((side) => workspace.entry(name, side)?.active.id ?? []),
    ),
  );
  const isOpen = (table: string): boolean => workspace.entry(table) !== undefined;
  return workspace.withLinks(spec.table, (_open, own) => {
    const withBaseline = (_old: unknown, before: Links): Result | Promise<Result> => {
      const after: Links = { table: (name) => own.table(name) ?? before.table(name) };
      return work({ diff: { ...diff, links: { before, after }, isOpen }, sources });
    };
    return workspace.withLinks(spec.table, withBaseline, 'baseline');
  });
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

/** As `withDiff`, with the diff indexes that the view shows. */
export async function withDiffRows<Result>(
  workspace: Workspace,
  spec: DiffViewSpec,
  task: Task,
  work: (open: OpenDiff, rows: Uint32Array) => Result | Promise<Result>,
): Promise<Result> {
  const { views } = await keptDiff(workspace, spec.diff, partOf(task, 0, 0.8));
  const key = JSON.stringify(spec);
  const rows =
    views.get(key) ??
    (await withDiff(workspace, spec.diff, task, (open) => chooseRows(open, spec, partOf(task, 0.8, 1))));
  views.delete(key);
  views.set(key, rows);
  for (const oldest of [...views.keys()].slice(0, -KEPT_VIEWS)) views.delete(oldest);
  return withDiff(workspace, spec.diff, task, (open) => work(open, rows));
}

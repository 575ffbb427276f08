import { groupBy } from '../../common/collections';
import { EditError } from '../../common/errors';
import type { Conflict, RowVersions, Settlement } from '../../edit/changes/conflicts';
import { storedColumnNamed } from '../../edit/changes/table-changes';
import type { TableOutcome } from '../../edit/changes/merge-run';
import { printValue, storedOf, type Value } from '../../edit/changes/values';
import type { Changeset } from '../../edit/changeset';
import { storedAt, withValues } from '../../edit/table-editor';
import { cellValue, type CellValue } from '../../query/cell-value';
import { rowLabel } from '../../query/row-label';
import { storedColumns } from '../../query/table';
import type { Derived } from '../../workspace/derived';
import type { DroppedFile } from '../../workspace/input';
import { modChanges, type LeftOut, type ModChanges } from '../../workspace/merge/collect-changes';
import {
  findChangeFiles,
  openIncoming,
  type Incoming,
  type OpenIncoming,
} from '../../workspace/merge/incoming';
import { planMerge, type MergePlan } from '../../workspace/merge/plan-merge';
import type { LinkedTable, Workspace } from '../../workspace/workspace';
import type { Request } from '../protocol';

export interface MergeSpec {
  readonly incoming: Incoming;
  /** For a mod's tables, by name in lower case. */
  readonly keyColumns: Readonly<Record<string, readonly string[] | undefined>>;
  /** By a conflict's id or, for those that have none of their own, by their group's. */
  readonly settlements: Readonly<Record<string, Settlement | undefined>>;
  readonly firstId?: number;
}

export interface ShownRow {
  readonly row: string;
  readonly label: string;
  readonly cells: readonly ({ readonly column: string } & Partial<
    Record<'base' | 'ours' | 'theirs', CellValue>
  >)[];
}

/** A table's conflicts of one kind. */
export interface ConflictGroup {
  readonly id: string;
  readonly kind: Conflict['kind'];
  readonly count: number;
  readonly unsettled: number;
  readonly choices: readonly Settlement[];
  /** What all are settled as, if that is one thing. */
  readonly settlement?: Settlement;
  readonly shown: readonly (ShownRow & Pick<Conflict, 'id' | 'choices' | 'settlement' | 'newId'>)[];
}

export interface TablePreview extends Pick<TableOutcome, 'table' | 'counts' | 'notes'> {
  readonly groups: readonly ConflictGroup[];
  readonly sample: readonly (ShownRow & Pick<TableOutcome['sample'][number], 'kind'>)[];
  /** What its rows can be matched by. */
  readonly columns: readonly string[];
}

export interface MergePreview {
  readonly tables: readonly TablePreview[];
  readonly leftOut: readonly LeftOut[];
  readonly notes: readonly string[];
  readonly borrowed: Readonly<Record<'baseline' | 'mod', readonly string[]>>;
  readonly unsettled: number;
  readonly hasEffect: boolean;
}

const MOD_CHANGES: Derived<ModChanges> = { max: 1 };
const SHOWN_CONFLICTS = 20;

// It does not follow from the open files, so it is no derived value.
let opened: { readonly id: string; readonly content: OpenIncoming } | undefined;

async function changesOf(
  { workspace, task }: Request,
  { incoming, keyColumns }: MergeSpec,
): Promise<ModChanges> {
  if (opened?.id !== incoming.id) opened = { id: incoming.id, content: await openIncoming(incoming, task) };
  const { content } = opened;
  if ('changes' in content) return { ...content.changes, whole: [], notes: [] };
  const changes = await workspace.derive(MOD_CHANGES, JSON.stringify([incoming.id, keyColumns]), (reading) =>
    modChanges(reading, content.mod, keyColumns, task),
  );
  return { ...changes, notes: [...content.faults, ...changes.notes] };
}

function groupOf({ table, kind }: Conflict): string {
  return `${table} ${kind}`;
}

function planOf(request: Request, spec: MergeSpec, changes: ModChanges): Promise<MergePlan> {
  const { incoming, settlements, firstId } = spec;
  const label = `${'mod' in incoming ? 'Merge' : 'Apply'} ${incoming.title}`;
  const settle = (conflict: Conflict): Settlement | undefined =>
    settlements[conflict.id] ?? settlements[groupOf(conflict)];
  return planMerge(request.workspace, changes, { label, settle, firstId, dropId: incoming.id }, request.task);
}

function showRow({ table, links }: LinkedTable, { row, record, cells }: RowVersions): ShownRow {
  function show(name: string, value: Value | undefined, isOurs = false): CellValue | undefined {
    if (value === undefined) return undefined;
    const column = storedColumnNamed(table, name);
    if (column.type === 'string')
      return { kind: 'text', stored: typeof value === 'string' ? value : printValue(value) };
    const read = withValues(table, column, (_, other) => {
      if (other.index === column.index) return storedOf(column, value);
      return record === undefined ? 0 : storedAt(other, record);
    });
    const shown = cellValue(table, read, 0, links);
    // An incoming key may point at a row that comes with it.
    return shown.kind === 'broken-key' && !isOurs ? { kind: 'number', stored: shown.stored } : shown;
  }
  return {
    row,
    label: record === undefined ? '' : rowLabel(table, record, links),
    cells: cells.map(({ column, base, ours, theirs }) => ({
      column,
      base: show(column, base),
      ours: show(column, ours, true),
      theirs: show(column, theirs),
    })),
  };
}

async function previewTable(
  workspace: Workspace,
  { conflicts, sample, ...outcome }: TableOutcome,
  shownCounts: Readonly<Record<string, number | undefined>>,
): Promise<TablePreview> {
  const linked = await workspace.linked(outcome.table, {
    side: workspace.entry(outcome.table) ? 'main' : 'baseline',
  });
  const groups = [...groupBy(conflicts, groupOf)].map(([id, members]): ConflictGroup => {
    const { kind = 'cell', settlement } = members[0] ?? {};
    return {
      id,
      kind,
      count: members.length,
      unsettled: members.filter((conflict) => !conflict.settlement).length,
      choices: [...new Set(members.flatMap(({ choices }) => choices))],
      settlement: members.every((conflict) => conflict.settlement === settlement) ? settlement : undefined,
      shown: members
        .slice(0, shownCounts[id] ?? SHOWN_CONFLICTS)
        .map((conflict) => ({ ...conflict, ...showRow(linked, conflict) })),
    };
  });
  return {
    ...outcome,
    groups,
    sample: sample.map((row) => ({ kind: row.kind, ...showRow(linked, row) })),
    columns: storedColumns(linked.table).map(({ name }) => name),
  };
}

export function changeFiles(
  _: Request,
  { files }: { files: readonly DroppedFile[] },
): Promise<DroppedFile[]> {
  return findChangeFiles(files);
}

/** `shownCounts` say how many of a group's conflicts are wanted. */
export async function preview(
  request: Request,
  spec: MergeSpec & { shownCounts: Readonly<Record<string, number | undefined>> },
): Promise<MergePreview> {
  const changes = await changesOf(request, spec);
  const planned = await planOf(request, spec, changes);
  const tables: TablePreview[] = [];
  for (const outcome of planned.tables)
    tables.push(await previewTable(request.workspace, outcome, spec.shownCounts));
  const borrowedFrom = (source: string): string[] =>
    planned.borrowed.flatMap(({ table, from }) => (from === source ? table : []));
  return {
    tables,
    leftOut: [...changes.leftOut, ...planned.leftOut],
    notes: changes.notes,
    borrowed: { baseline: borrowedFrom('baseline'), mod: borrowedFrom('mod') },
    unsettled: planned.unsettled,
    hasEffect: planned.changeset !== undefined || planned.borrowed.length > 0,
  };
}

/** `files` must be opened with the changeset, as a drop that has the incoming's id. */
export async function plan(
  request: Request,
  spec: MergeSpec,
): Promise<{ changeset: Changeset | undefined; files: DroppedFile[] }> {
  const { changeset, borrowed, unsettled } = await planOf(request, spec, await changesOf(request, spec));
  if (unsettled > 0) throw new EditError('The tables have changed, and there are conflicts to settle first.');
  return { changeset, files: borrowed.map(({ file }) => file()) };
}

/** Frees what was brought in. */
export function forget(_request: Request, _params: object): void {
  opened = undefined;
}

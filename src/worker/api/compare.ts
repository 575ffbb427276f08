import { FileError } from '../../common/errors';
import type { RowHandle } from '../../edit/changeset';
import type { RowLink } from '../../query/cell-value';
import type { Sides } from '../../query/compare/compare-cells';
import { diffCell, diffRowLabel, type DiffCell } from '../../query/compare/diff-cells';
import { describeSources, gridCell, sourceNamed, type DiffColumnInfo } from '../../query/compare/diff-grid';
import {
  changeOf,
  rowOn,
  type Change,
  type DiffIndex,
  type TableDiff,
} from '../../query/compare/diff-tables';
import { diffForClipboard, exportDiff, type DiffForm } from '../../query/compare/export-diff';
import { hasIds } from '../../query/compare/match-rows';
import { diffAddress, diffIndexAt } from '../../query/compare/select-rows';
import type { ClipboardContent } from '../../query/export/clipboard';
import { exportTable, type ExportedFile } from '../../query/export/export-table';
import { offeredForms, type ExportForm, type FormChoice } from '../../query/export/forms';
import { addressOf, type RowAddress } from '../../query/keys';
import { openDiff, openDiffView, type DiffSpec, type DiffViewSpec } from '../../workspace/compare/diff-views';
import { compareSets, type OverviewOptions, type TableVerdict } from '../../workspace/compare/overview';
import type { Workspace } from '../../workspace/workspace';
import type { Request } from '../protocol';
import type { RowSpan, RowWindow, WindowRow } from './table';

export interface DiffInfo extends Pick<
  TableDiff,
  'counts' | 'matchedBy' | 'repeatedIds' | 'languages' | 'hasUnreadChange'
> {
  readonly spec: DiffSpec;
  readonly columns: readonly DiffColumnInfo[];
  readonly hasIds: boolean;
  readonly hasLocalizedText: boolean;
  readonly isGuessed: Sides<boolean>;
  readonly exportForms: readonly FormChoice[];
}

export interface DiffViewInfo {
  readonly count: number;
  /** Where the linked row is, if the view has it. */
  readonly position?: number;
  /** Its place in the whole diff. */
  readonly linked?: DiffIndex;
  /** Columns that the view names and the diff does not have. */
  readonly unknownColumns: readonly string[];
}

export interface DiffRecord {
  readonly change: Change;
  readonly label: string;
  readonly id?: number;
  readonly records: Sides<number | undefined>;
  /** In a comparison with the original. */
  readonly handle?: RowHandle;
  /** The row in the open table. */
  readonly link?: RowLink;
  /** A changed row's changed cells; every cell of an added or removed row that is not empty. */
  readonly cells: readonly { readonly name: string; readonly cell: DiffCell }[];
}

// A clipboard takes one string, and the worker builds it in one step.
const MAX_COPIED_CELLS = 2_000_000;

export function overview(
  { session, workspace, task }: Request,
  params: OverviewOptions,
): Promise<TableVerdict[]> {
  return compareSets(
    workspace,
    session.scanned.flatMap(({ scan }) => scan.refused),
    params,
    task,
  );
}

export async function describe({ workspace, task }: Request, spec: DiffSpec): Promise<DiffInfo> {
  const { diff, sources } = await openDiff(workspace, spec, task);
  const { tables, counts, matchedBy, repeatedIds, languages, hasUnreadChange } = diff;
  return {
    spec,
    counts,
    matchedBy,
    repeatedIds,
    languages,
    hasUnreadChange,
    columns: describeSources(diff, sources),
    hasIds: hasIds(tables),
    hasLocalizedText: diff.columns.some(({ column }) => column.field.type === 'locstring'),
    isGuessed: {
      before: tables.before.schema.source === 'inferred',
      after: tables.after.schema.source === 'inferred',
    },
    exportForms: offeredForms(tables.after),
  };
}

export async function view(
  { workspace, task }: Request,
  { spec, address }: { spec: DiffViewSpec; address?: RowAddress },
): Promise<DiffViewInfo> {
  const { diff, sources, rows: shown } = await openDiffView(workspace, spec, task);
  const index = address && diffIndexAt(diff, address);
  const position = index === undefined ? -1 : shown.indexOf(index);
  const named = [...spec.sort.map(({ column }) => column), ...(spec.changedIn ? [spec.changedIn] : [])];
  return {
    count: shown.length,
    position: position < 0 ? undefined : position,
    linked: index,
    unknownColumns: named.filter((name) => !sourceNamed(sources, name)),
  };
}

function handleAt(
  workspace: Workspace,
  spec: DiffSpec,
  diff: TableDiff,
  index: DiffIndex,
): RowHandle | undefined {
  if (!spec.before) return undefined;
  const first: number | undefined = rowOn(diff, 'before', index);
  return first ?? workspace.editsOf(spec.table)?.state?.order.handleOf(rowOn(diff, 'after', index) ?? 0);
}

/** `columns` are places in `DiffInfo.columns`, and a row's `record` is its place in the diff. */
export async function rows(
  { workspace, task }: Request,
  params: RowWindow & { spec: DiffViewSpec },
): Promise<WindowRow<DiffCell>[]> {
  const { diff, sources, rows: shown } = await openDiffView(workspace, params.spec, task);
  return Array.from(shown.subarray(params.start, params.end), (index) => {
    const change = changeOf(diff, index);
    return {
      record: index,
      address: diffAddress(diff, index),
      handle: handleAt(workspace, params.spec.diff, diff, index),
      tone: change === 'changed' ? undefined : change,
      cells: params.columns.map((place): DiffCell => {
        const source = sources[place];
        return source ? gridCell(diff, source, index) : { kind: 'plain' };
      }),
    };
  });
}

/** Null when no such row differs. */
export async function record(
  { workspace, task }: Request,
  params: { spec: DiffSpec; address: RowAddress },
): Promise<DiffRecord | null> {
  const { diff, sources } = await openDiff(workspace, params.spec, task);
  const index = diffIndexAt(diff, params.address);
  if (index === undefined) return null;
  const change = changeOf(diff, index);
  const records = { before: rowOn(diff, 'before', index), after: rowOn(diff, 'after', index) };
  const { before, after } = diff.tables;
  const isWorthListing = (cell: DiffCell): boolean =>
    cell.kind !== 'plain' || (change !== 'changed' && !['', '0'].includes(cell.value?.stored ?? ''));
  return {
    change,
    records,
    handle: handleAt(workspace, params.spec, diff, index),
    label: diffRowLabel(diff, index),
    id:
      records.after === undefined
        ? before.idColumn?.cell.read(records.before ?? 0)
        : after.idColumn?.cell.read(records.after),
    link:
      records.after === undefined
        ? undefined
        : { table: after.name, address: addressOf(after, records.after) },
    cells: sources
      .flatMap((source) =>
        source.kind === 'stored' ? { name: source.name, cell: diffCell(diff, source.pair, index) } : [],
      )
      .filter(({ cell }) => isWorthListing(cell)),
  };
}

export async function exportChanges(
  { workspace, task }: Request,
  params: { spec: DiffViewSpec; form: DiffForm; only?: RowSpan },
): Promise<ExportedFile> {
  const { diff, sources, rows: shown } = await openDiffView(workspace, params.spec, task);
  return exportDiff(diff, sources, shown.subarray(params.only?.start, params.only?.end), params.form, task);
}

/** The view's added and changed rows as the open table has them, in any of a table's forms. */
export async function exportRows(
  { workspace, task }: Request,
  params: { spec: DiffViewSpec; form: ExportForm; only?: RowSpan },
): Promise<ExportedFile> {
  const { diff, rows: shown } = await openDiffView(workspace, params.spec, task);
  const kept = shown
    .subarray(params.only?.start, params.only?.end)
    .filter((index) => changeOf(diff, index) !== 'removed');
  const records = kept.map((index) => rowOn(diff, 'after', index) ?? 0);
  return exportTable(diff.tables.after, records, params.form, diff.links.after, task);
}

export async function range(
  { workspace, task }: Request,
  params: RowWindow & { spec: DiffViewSpec },
): Promise<ClipboardContent> {
  const { start, end, columns } = params;
  if ((end - start) * columns.length > MAX_COPIED_CELLS) {
    throw new FileError('limit', 'A comparison copies up to 2 million cells. Export it as CSV instead.');
  }
  const { diff, sources, rows: shown } = await openDiffView(workspace, params.spec, task);
  return {
    text: diffForClipboard(
      diff,
      columns.flatMap((place) => sources[place] ?? []),
      shown.subarray(start, end),
    ),
  };
}

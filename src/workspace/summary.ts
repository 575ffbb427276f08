import { archiveOf } from '../archives/load-order';
import type { Notice } from '../common/problem';
import type { NetCounts } from '../edit/draft';
import { matchLayout, type LayoutMatch } from '../schema/choose-layout';
import { buildChoices, type BuildChoice } from '../schema/detect-build';
import { LOCALE_SLOTS } from '../schema/releases';
import type { CatalogEntry } from './catalog';
import type { DefinitionStatus, LoadedDefinitions } from './definitions/definition-loader';
import type { FileId, Side } from './input';
import { copyKind, type CopyKind } from './rank-copies';
import type { FoundArchive, FoundTable, NamedSource, Refusal, ScannedDrop } from './scan-drop';
import type { Workspace } from './workspace';

export interface CopySummary {
  readonly id: FileId;
  readonly path: string;
  /** The path of the MPQ that holds it. */
  readonly archive?: string;
  readonly state: FoundTable['state'];
  /** Of the table, so 0 for a patch to one. */
  readonly size: number;
  readonly format?: string;
  readonly rowCount?: number;
  /** Later statements may delete or replace some of a server table's rows, which only reading it tells. */
  readonly mayHaveFewerRows?: boolean;
  readonly dropId: string;
  readonly kind?: CopyKind;
}

export interface TableSummary {
  readonly name: string;
  readonly active: CopySummary;
  readonly winnerId: FileId;
  /** From the strongest claim to the weakest. */
  readonly copies: readonly CopySummary[];
  /** What closing the table closes. */
  readonly fileIds: readonly FileId[];
  /** Undefined when there is no file to read. */
  readonly layout?: LayoutMatch;
  /** Present where edits make it differ from its file, or with `failure` where they cannot be applied. */
  readonly edits?: NetCounts & { readonly failure?: string };
}

interface ArchiveSummary {
  readonly path: string;
  /** Equal for an archive and the one that replaces it. */
  readonly name: string;
  readonly ignoredByStockClient: boolean;
}

interface SetSummary {
  readonly tables: readonly TableSummary[];
  /** `3.3.5`, or a range when several builds fit. */
  readonly buildLabel?: string;
  /** From the lowest priority to the highest. */
  readonly archives: readonly ArchiveSummary[];
  /** The paths of those that the user has put above the loose files. */
  readonly onTop: readonly string[];
  readonly localeFolders: readonly string[];
  readonly localeFolder?: string;
  /** The files of a server's database that are open. */
  readonly dumpCount: number;
  /** Their statements that are not applied. */
  readonly skippedCount: number;
  /** Says which of them are of different cores, if some are. */
  readonly mixedCores?: string;
}

/** A file of a server's database. */
interface DumpSummary {
  readonly path: string;
  readonly isPrivate: boolean;
  readonly cut?: string;
}

export interface DropSummary {
  readonly id: string;
  readonly tableCount: number;
  /** Of its tables and dumps. */
  readonly fileIds: readonly FileId[];
  /** The paths of its tables that have no bytes. */
  readonly emptyFiles: readonly string[];
  readonly pictureCount: number;
  readonly definitionCount: number;
  /** How many of them cannot be read. */
  readonly brokenDefinitionCount: number;
  readonly dumps: readonly DumpSummary[];
  readonly passedOver: number;
  readonly refused: readonly Refusal[];
  readonly archives: readonly FoundArchive[];
}

export interface WorkspaceSummary extends Readonly<Record<Side, SetSummary>> {
  readonly drops: readonly DropSummary[];
  /** Also where an archive may hold some that it does not list. */
  readonly hasPictures: boolean;
  /** The files that edits make differ, whether they are shown or not. */
  readonly editedFiles: readonly FileId[];
  readonly buildChoices: readonly BuildChoice[];
  readonly localeNames: readonly string[];
  readonly definitions: DefinitionStatus & { readonly notices: readonly Notice[] };
}

const SERVER_LAYOUT: LayoutMatch = { source: 'server', isOtherBuild: false };

function summarizeCopy(copy: FoundTable, table: string): CopySummary {
  const { id, path, state, source, header, drop, server } = copy;
  const archive = archiveOf(path)?.path;
  return {
    id,
    path,
    archive,
    state,
    size: server?.sqlSize ?? (state === 'file' ? source.size : 0),
    format: header?.format,
    rowCount: header?.rowCount,
    mayHaveFewerRows:
      server?.table.steps.some(
        (step) => step.kind === 'delete' || step.file !== server.table.steps[0]?.file,
      ) || undefined,
    dropId: drop.id,
    kind: copyKind(copy, table),
  };
}

function summarizeSet(workspace: Workspace, side: Side): SetSummary {
  const { entries, detection, archives, onTop, localeFolders, localeFolder, server } = workspace.parts[side];
  const options = workspace.matchOptions(side);
  const summarizeTable = ({ name, active, winner, copies, fileIds }: CatalogEntry): TableSummary => ({
    name,
    active: summarizeCopy(active, name),
    winnerId: winner.id,
    copies: copies.map((copy) => summarizeCopy(copy, name)),
    fileIds,
    layout: active.server ? SERVER_LAYOUT : active.header && matchLayout(name, active.header, options),
  });
  return {
    tables: [...entries.values()].map(summarizeTable),
    buildLabel: detection.label,
    archives,
    onTop,
    localeFolders,
    localeFolder,
    dumpCount: server?.dumps.length ?? 0,
    skippedCount: server?.skipped.reduce((sum, { count }) => sum + count, 0) ?? 0,
    mixedCores: server?.mixedCores,
  };
}

function summarizeDrop({ drop: { id }, scan }: ScannedDrop, broken: readonly NamedSource[]): DropSummary {
  const { tables, definitionFiles, passedOver, refused, archives } = scan;
  return {
    id,
    tableCount: tables.length,
    fileIds: [...tables, ...scan.dumps].map((file) => file.id),
    emptyFiles: tables.flatMap(({ state, path }) => (state === 'empty' ? path : [])),
    pictureCount: scan.pictures.length,
    definitionCount: definitionFiles.length,
    brokenDefinitionCount: broken.filter((file) =>
      definitionFiles.some(({ source }) => source === file.source),
    ).length,
    dumps: scan.dumps.map(({ path, isPrivate, file }) => ({
      path,
      isPrivate,
      cut: file.cut?.message,
    })),
    passedOver,
    refused,
    archives,
  };
}

/** The sample's icons suit no real table, so they count only while it is alone. */
function hasPictures(scanned: readonly ScannedDrop[]): boolean {
  const open = scanned.filter(({ drop }) => drop.side === 'main');
  const real = open.filter(({ drop }) => !drop.isSample);
  return (real.length > 0 ? real : open).some(({ scan }) => scan.pictures.length + scan.unlisted.length > 0);
}

/** All that can be told of the open files from their headers. */
export function summarize(
  workspace: Workspace,
  scanned: readonly ScannedDrop[],
  { definitions, status, notices, broken }: LoadedDefinitions,
): WorkspaceSummary {
  return {
    main: summarizeSet(workspace, 'main'),
    baseline: summarizeSet(workspace, 'baseline'),
    drops: scanned.map((drop) => summarizeDrop(drop, broken)),
    hasPictures: hasPictures(scanned),
    editedFiles: [],
    buildChoices: buildChoices(definitions),
    localeNames: LOCALE_SLOTS,
    definitions: { ...status, notices },
  };
}

export function withEdits(summary: WorkspaceSummary, { parts: { edits } }: Workspace): WorkspaceSummary {
  const editedFiles = [...edits].flatMap(([id, { isChanged }]) => (isChanged ? id : []));
  function marked(table: TableSummary): TableSummary {
    const { state, failure, isChanged } = edits.get(table.active.id) ?? {};
    if (!isChanged) return table;
    if (!state) return { ...table, edits: { added: 0, removed: 0, changed: 0, failure: failure?.message } };
    return { ...table, edits: state.counts, active: { ...table.active, rowCount: state.file.rowCount } };
  }
  const markedSet = (set: SetSummary): SetSummary => ({ ...set, tables: set.tables.map(marked) });
  return { ...summary, editedFiles, main: markedSet(summary.main), baseline: markedSet(summary.baseline) };
}

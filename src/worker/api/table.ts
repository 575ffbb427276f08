import type { Notice } from '../../common/problem';
import type { RowHandle } from '../../edit/changeset';
import type { RecordIndex, RowId } from '../../formats/table-file';
import { countOf } from '../../common/wording';
import { sharedCellValues, type CellValue } from '../../query/cell-value';
import { describeColumns, type ColumnInfo } from '../../query/column-info';
import { columnsNamed } from '../../query/filter/columns-named';
import { filledSlots } from '../../query/create-table';
import { labelColumns } from '../../query/row-label';
import type { Column, ColumnIndex, Table } from '../../query/table';
import { addressOf, rowAt, rowOfId, type RowAddress } from '../../query/keys';
import type { LayoutSource } from '../../schema/schema';
import type { Request } from '../protocol';
import { editMarks } from '../../workspace/editing/marks';
import { onlyMatches, openView, rowOfHandle, type ViewSpec } from '../../workspace/views';

export interface TableInfo {
  readonly name: string;
  readonly about?: string;
  readonly rowCount: number;
  readonly source: LayoutSource;
  readonly creditsWowdbdefs: boolean;
  readonly buildLabel?: string;
  readonly localeSlot?: number;
  readonly columns: readonly ColumnInfo[];
  /** The text that names a row. */
  readonly nameColumn?: string;
  readonly notices: readonly Notice[];
  /** What the file's header says, as labels and values. */
  readonly fileFacts: readonly (readonly [string, string])[];
}

export interface ViewInfo {
  /** What to ask rows by: the view asked for, with the linked row added if the filter hides it. */
  readonly spec: ViewSpec;
  /** The rows that the filter matches. */
  readonly count: number;
  /** The rows that are shown. */
  readonly length: number;
  /** Where the linked row is, if it exists. */
  readonly position?: number;
  /** Sort columns that the table does not have. */
  readonly unknownSort: readonly string[];
  /** Its rows come along with the view, which spares the page a trip and a frame. */
  readonly window?: RowWindow;
  readonly firstRows: readonly WindowRow<CellValue>[];
}

export interface WindowRow<Cell> {
  readonly record: RecordIndex;
  readonly address: RowAddress;
  /** The ID that leads here, where the address is not that: a repeated ID names the first of its rows. */
  readonly id?: RowId;
  /** What edits name the row by. A comparison with the baseline has none. */
  readonly handle?: RowHandle;
  /** In the order of the columns asked for. */
  readonly cells: readonly Cell[];
  /** For each cell, whether edits have changed it. Absent where they have changed none. */
  readonly changed?: readonly boolean[];
  /** Tints the whole row. `outside` is a linked row that the filter hides. */
  readonly tone?: 'added' | 'removed' | 'outside';
}

/** Positions in a view. `end` is not among them. */
export interface RowSpan {
  readonly start: number;
  readonly end: number;
}

export interface RowWindow extends RowSpan {
  /** An index that no column has, such as −1, gives the record index. */
  readonly columns: readonly ColumnIndex[];
}

export async function describe({ workspace, task }: Request, params: { table: string }): Promise<TableInfo> {
  const showing = workspace.show(params.table);
  const { table, links } = await (workspace.entry(params.table)?.active.server?.watch(task, showing) ??
    showing);
  const { about, source, creditsWowdbdefs, buildLabel, notices } = table.schema;
  return {
    name: table.name,
    about,
    rowCount: table.rowCount,
    source,
    creditsWowdbdefs,
    buildLabel,
    localeSlot: table.localeSlot,
    columns: describeColumns(table, links),
    nameColumn: nameColumnOf(table)?.name,
    notices: [...table.file.notices, ...notices],
    fileFacts: fileFacts(table),
  };
}

// About as many as a wide screen shows.
const OPENING_COLUMNS = 18;

function nameColumnOf(table: Table): Column | undefined {
  return labelColumns(table).find(({ type }) => type === 'string');
}

/** What a grid that is not yet drawn will probably show. */
function openingWindow(table: Table, rowCount: number): RowWindow {
  const leading = table.columns.filter(({ role }) => role !== 'slot').slice(0, OPENING_COLUMNS);
  const columns = [table.idColumn, nameColumnOf(table), ...leading].map((column) => column?.index ?? -1);
  return { start: 0, end: rowCount, columns: [...new Set(columns)] };
}

/** `openingRows` asks for that many rows from the top, where the page cannot name a window yet. */
export async function view(
  request: Request,
  params: {
    spec: ViewSpec;
    address?: RowAddress;
    addsLinkedRow?: boolean;
    window?: RowWindow;
    openingRows?: number;
  },
): Promise<ViewInfo> {
  const { workspace, task } = request;
  const { spec, address, openingRows } = params;
  const { table, rows: matches } = await openView(workspace, onlyMatches(spec), task);
  const { rows: shown } = await openView(workspace, { ...spec, extraRow: undefined }, task);
  const linked = spec.extraRow === undefined ? undefined : rowOfHandle(workspace, spec.table, spec.extraRow);
  const record = address ? rowAt(table, address) : linked;
  const position = record === undefined ? undefined : shown.indexOf(record);
  const isAdded = position === -1 && (!address || params.addsLinkedRow === true);
  const marksOf = await editMarks(workspace, spec.table, []);
  const found = {
    spec: { ...spec, extraRow: isAdded && record !== undefined ? marksOf(record).handle : undefined },
    count: matches.length,
    length: shown.length + (isAdded ? 1 : 0),
    position: position === -1 ? (isAdded ? 0 : undefined) : position,
    unknownSort: spec.sort
      .map(({ column }) => column)
      .filter((name) => columnsNamed(table, name).length === 0),
  };
  const window = params.window ?? (openingRows && !address ? openingWindow(table, openingRows) : undefined);
  return { ...found, window, firstRows: window ? await rows(request, { ...window, spec: found.spec }) : [] };
}

function recordIndexValue(record: RecordIndex): CellValue {
  return { kind: 'number', stored: String(record) };
}

export async function rows(
  { workspace, task }: Request,
  params: RowWindow & { spec: ViewSpec },
): Promise<WindowRow<CellValue>[]> {
  const { table, links, rows: shown } = await openView(workspace, params.spec, task);
  const columns = params.columns.map((index) => table.columns[index]);
  const marksOf = await editMarks(workspace, table.name, columns);
  const cells = columns.map((column) => (column ? sharedCellValues(table, column, links) : recordIndexValue));
  return Array.from(shown.subarray(params.start, params.end), (record) => {
    const marks = marksOf(record);
    const id: number = table.idColumn?.cell.read(record) ?? record;
    const address = addressOf(table, record);
    return {
      ...marks,
      ...(marks.handle === params.spec.extraRow && { tone: 'outside' as const }),
      ...('row' in address && rowOfId(table, id) === record && { id }),
      record,
      address,
      cells: cells.map((cellAt) => cellAt(record)),
    };
  });
}

export async function prepare({ workspace, task }: Request, params: { table: string }): Promise<void> {
  const { prepareTable } = await import('../../query/prepare');
  const { table, links } = await workspace.linked(params.table);
  await prepareTable(table, nameColumnOf(table), links, task);
}

export async function locales({ workspace }: Request, params: { table: string }): Promise<number[]> {
  return filledSlots(await workspace.table(params.table));
}

function fileFacts({ file: { header, strings } }: Table): [string, string][] {
  const facts = {
    Format: header.format,
    Fields: header.fieldCount,
    'Record size': countOf(header.recordSize, 'byte'),
    'String block': countOf(strings.length, 'byte'),
    'Table hash': header.tableHash,
    'Layout hash': header.layoutHash,
    'Build in the header': header.version ?? header.buildNumber,
  };
  return Object.entries(facts).flatMap(([label, value]) =>
    value === undefined ? [] : [[label, String(value)]],
  );
}

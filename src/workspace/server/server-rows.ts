/** AzerothCore loads a client table's file, and then every row of its `<name>_dbc` table on top. */
import { EditError } from '../../common/errors';
import { countOf } from '../../common/wording';
import { encodeText } from '../../edit/values';
import { joinBytes } from '../../formats/bytes';
import { bitsOfFloat } from '../../formats/float-bits';
import { StringAppender } from '../../formats/pack-strings';
import type { RecordIndex } from '../../formats/table-file';
import { NEW_ROW, placesOf, readOnlyReason, WorkingCopy } from '../../formats/working-copy';
import { badOffsets } from '../../query/bad-offsets';
import { createTable } from '../../query/create-table';
import { serverTable } from '../../query/export/azerothcore';
import { wdbxColumns } from '../../query/export/wdbx';
import { bitWidth } from '../../query/flag-bits';
import { rowOfId, valueIndex } from '../../query/keys';
import { floatAt, storedColumns, storedText, type Column, type Table } from '../../query/table';
import type { TextEncoding } from '../../query/text-block';

/** A cell as the server has it: an integer, a float's bits, or text. */
interface ServerCell {
  readonly column: Column;
  readonly value: number | string;
}

export interface RowDifference {
  readonly id: number;
  /** Undefined for a row that only the server has. */
  readonly row: RecordIndex | undefined;
  /** The cells that differ. For a new row, those that are not empty. */
  readonly cells: readonly ServerCell[];
}

export interface ServerRows {
  /** Why the server's rows cannot be laid on the file. */
  readonly refusal?: string;
  readonly differences: readonly RowDifference[];
}

/** The server finds these tables' rows by another column than the ID. */
const INDEX_COLUMNS: ReadonlyMap<string, string> = new Map([['WorldMapArea', 'AreaID']]);
/** A FLOAT column is dumped with this many digits. */
const DUMPED_DIGITS = 6;

function numberAt(table: Table, column: Column, row: RecordIndex): number {
  if (column.type === 'float') return floatAt(column, row);
  return column.type === 'int' ? column.cell.read(row) : Number(storedText(table, column, row)) || 0;
}

/** Gives the server's value of one column, unless the file's row has the same. */
type DifferenceReader = (
  serverRow: RecordIndex,
  row: RecordIndex | undefined,
) => ServerCell['value'] | undefined;

function differenceReader(table: Table, column: Column, server: Table, source: Column): DifferenceReader {
  const { read } = column.cell;
  const asInteger = serverTable(table)?.asInteger ?? [];
  const isWord = asInteger.includes(column.name) || asInteger.includes(column.field.name);
  if (column.type === 'string') {
    return (serverRow, row) => {
      // An empty text keeps the file's.
      const text = isWord || source.cell.isNull?.(serverRow) ? '' : storedText(server, source, serverRow);
      return text === '' || (row !== undefined && text === table.text.at(read(row))) ? undefined : text;
    };
  }
  if (column.type === 'float' && !isWord) {
    return (serverRow, row) => {
      const [theirs, ours] = [
        numberAt(server, source, serverRow),
        row === undefined ? 0 : floatAt(column, row),
      ];
      const isSame =
        Math.fround(theirs) === ours || theirs.toPrecision(DUMPED_DIGITS) === ours.toPrecision(DUMPED_DIGITS);
      return isSame ? undefined : bitsOfFloat(theirs);
    };
  }
  const spare = 32 - bitWidth(column);
  return (serverRow, row) => {
    const value = Math.round(numberAt(server, source, serverRow));
    return value << spare === (row === undefined ? 0 : read(row) << spare) ? undefined : value;
  };
}

/**
 * Without its CREATE TABLE, a table has its columns in the order of an INSERT's list. AzerothCore's names are WDBX
 * Editor's, and those that are ours too tell when that order is not the server's.
 */
function misplacedColumn(
  table: Table,
  columns: readonly Column[],
  sources: readonly Column[],
): Column | undefined {
  // There, the server's names are those of other columns.
  if (table.name === 'DestructibleModelData') return undefined;
  const meant = new Map(wdbxColumns(table).map(({ heading, cells }) => [heading.toLowerCase(), cells[0]]));
  return sources.find(({ name }, at) => (meant.get(name.toLowerCase()) ?? columns[at]) !== columns[at]);
}

function findDifferences(table: Table, server: Table): ServerRows {
  const columns = storedColumns(table);
  // Where the file has no ID, the server's table starts with one: the record index.
  const skipped = table.idColumn ? 0 : 1;
  if (!serverTable(table) || table.file.header.format !== 'WDBC' || readOnlyReason(table.file)) {
    return {
      refusal: 'this is not a whole file with the 3.3.5a layout that AzerothCore reads',
      differences: [],
    };
  }
  if (server.columns.length !== columns.length + skipped) {
    const counts = `it has ${countOf(server.columns.length, 'column')}, and AzerothCore's has ${columns.length + skipped}`;
    return { refusal: counts, differences: [] };
  }
  const misplaced = server.schema.isPartial && misplacedColumn(table, columns, server.columns.slice(skipped));
  if (misplaced) {
    const refusal = `it has ${misplaced.name} as column ${misplaced.index + 1}, which is not the order of AzerothCore's table`;
    return { refusal, differences: [] };
  }
  const readers = columns.flatMap((column, at) => {
    const source = server.columns[at + skipped];
    return source ? [{ column, read: differenceReader(table, column, server, source) }] : [];
  });
  const index = table.find(INDEX_COLUMNS.get(table.name) ?? '')[0] ?? table.idColumn;
  const key = server.columns[index ? columns.indexOf(index) : 0];

  if (!key) return { differences: [] };

  const differences: RowDifference[] = [];
  for (let serverRow = 0; serverRow < server.rowCount; serverRow++) {
    const id = numberAt(server, key, serverRow);
    const rows = index ? valueIndex(table, index).all(id) : [rowOfId(table, id)];
    // The continents of WorldMapArea all have the area 0, and their first cell tells them apart.
    const row = rows.find((other) => readers[0]?.read(serverRow, other) === undefined) ?? rows[0];
    const cells: ServerCell[] = [];
    for (const { column, read } of readers) {
      const value = read(serverRow, row);
      if (value !== undefined) cells.push({ column, value });
    }
    if (row === undefined || cells.length > 0) differences.push({ id, row, cells });
  }
  differences.sort((a, b) => a.id - b.id);
  const added = differences.filter(({ row }) => row === undefined);
  if (!index && added.some(({ id }, at) => id !== table.rowCount + at)) {
    return {
      refusal: "its rows do not follow on from the file's, which are found by position",
      differences: [],
    };
  }
  return { differences };
}

/** In the file's encoding, by which the table is read. A character that it lacks shows as a question mark. */
function shownBytes(text: string, encoding: TextEncoding): Uint8Array {
  try {
    return encodeText(text, encoding);
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    const characters = Array.from(text);
    if (characters.length === 1) return encodeText('?', encoding);
    return joinBytes(characters.map((character) => shownBytes(character, encoding)));
  }
}

/** The file's rows keep their places, and the server's own follow them. */
function layOnTop(table: Table, { differences }: ServerRows): Table {
  const { file, rowCount, schema, localeSlot, text } = table;
  if (differences.length === 0) return table;
  const copy = new WorkingCopy(file);
  const length = rowCount + differences.filter(({ row }) => row === undefined).length;
  copy.rearrange(Int32Array.from({ length }, (_, row) => (row < rowCount ? row : NEW_ROW)));
  const strings = new StringAppender(file.strings, () => badOffsets(table));
  let next = rowCount;
  for (const { row = next++, cells } of differences) {
    if (row >= rowCount) copy.record(row).fill(0);
    for (const { column, value } of cells) {
      const word = typeof value === 'string' ? strings.offsetOf(shownBytes(value, text.encoding)) : value;
      const [place] = placesOf(column.cell);
      if (place) copy.write(row, place, word);
    }
  }
  copy.replaceStrings(file.strings.length, strings.tail);
  const readOnly = "The server's rows lie on top of it. Switch them off, above the grid, to edit the file.";
  const overlaid = { ...copy.open(), notices: file.notices, readOnly };
  return createTable(overlaid, schema, { localeSlot, encoding: text.encoding });
}

interface Comparison {
  readonly server: Table;
  readonly rows: ServerRows;
  overlaid?: Table;
}

// With the file's table, so that both leave memory together.
const comparisons = new WeakMap<Table, Comparison>();

function comparisonOf(table: Table, server: Table): Comparison {
  const known = comparisons.get(table);
  const comparison = known?.server === server ? known : { server, rows: findDifferences(table, server) };
  comparisons.set(table, comparison);
  return comparison;
}

/** Where a client table's file and the server's table for it disagree. Columns go by position. */
export function compareServerRows(table: Table, server: Table): ServerRows {
  return comparisonOf(table, server).rows;
}

/** The table as the server sees it, which is `table` itself where they agree. */
export function withServerRows(table: Table, server: Table): Table {
  const comparison = comparisonOf(table, server);
  return (comparison.overlaid ??= layOnTop(table, comparison.rows));
}

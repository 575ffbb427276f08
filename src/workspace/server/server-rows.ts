/** AzerothCore loads a client table's file, and then every row of its `<name>_dbc` table on top. */
import { countOf } from '../../common/wording';
import { joinBytes, wordBytes } from '../../formats/bytes';
import { bitsOfFloat } from '../../formats/float-bits';
import { StringAppender } from '../../formats/pack-strings';
import type { RecordIndex } from '../../formats/table-file';
import { wdbc } from '../../formats/wdbc';
import { placesOf, readOnlyReason, writePlace } from '../../formats/working-copy';
import { createTable } from '../../query/create-table';
import { serverTable } from '../../query/export/azerothcore';
import { bitWidth } from '../../query/flag-bits';
import { rowOfId, valueIndex } from '../../query/keys';
import { floatAt, storedColumns, storedText, type Column, type Table } from '../../query/table';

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
const WDBC_MAGIC = 0x43424457;

function numberAt(table: Table, column: Column, row: RecordIndex): number {
  if (column.type === 'float') return floatAt(column, row);
  return column.type === 'int' ? column.cell.read(row) : Number(storedText(table, column, row)) || 0;
}

/** Gives the server's value of one column, unless the file's row has the same. */
type CellReader = (serverRow: RecordIndex, row: RecordIndex | undefined) => ServerCell['value'] | undefined;

function cellReader(table: Table, column: Column, server: Table, source: Column): CellReader {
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
  const readers = columns.flatMap((column, at) => {
    const source = server.columns[at + skipped];
    return source ? [{ column, read: cellReader(table, column, server, source) }] : [];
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

/** The file's rows keep their places, and the server's own follow them. */
function layOnTop(table: Table, { differences }: ServerRows): Table {
  const { file, rowCount, schema, localeSlot, text } = table;
  if (!file.fixed || differences.length === 0) return table;
  const { start, recordSize, cellCount } = file.fixed.shape;
  const count = rowCount + differences.filter(({ row }) => row === undefined).length;
  const records = new Uint8Array(count * recordSize);
  records.set(file.fixed.bytes.subarray(start, start + rowCount * recordSize));
  const strings = new StringAppender(file.strings);
  const encoder = new TextEncoder();
  let next = rowCount;
  for (const { row = next++, cells } of differences) {
    for (const { column, value } of cells) {
      const word = typeof value === 'string' ? strings.offsetOf(encoder.encode(value)) : value;
      const [place] = placesOf(column.cell);
      if (place) writePlace(records, place, word, row * recordSize);
    }
  }
  const { tail } = strings;
  const header = wordBytes([WDBC_MAGIC, count, cellCount, recordSize, file.strings.length + tail.length]);
  const readOnly = "The server's rows lie on top of it. Switch them off, above the grid, to edit the file.";
  const overlaid = {
    ...wdbc.open(joinBytes([header, records, file.strings, tail])),
    notices: file.notices,
    readOnly,
  };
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

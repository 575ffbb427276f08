import type { RecordIndex } from '../../formats/table-file';
import { cellValue, shownName } from '../cell-value';
import { bitWidth } from '../flag-bits';
import { floatAt, readingsOf, storedText, type Column, type Links, type Table } from '../table';

/** What the grid shows: a localized string is one column, in the chosen locale. */
export function shownColumns(table: Table): Column[] {
  return table.columns.filter((column) => column.role === 'value');
}

/** Hands out names that differ in more than letter case, adding `_2`, `_3` … to one that is taken. */
export function createNamer(maxLength = Infinity): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted.slice(0, maxLength);
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) {
      const suffix = `_${copy}`;
      name = wanted.slice(0, maxLength - suffix.length) + suffix;
    }
    taken.add(name.toLowerCase());
    return name;
  };
}

/** One column's cell in any row, as it goes into the file. */
export type CellWriter = (row: RecordIndex) => string;

/** How a form writes the values that are more than digits. */
export interface Notation {
  readonly text: (text: string) => string;
  /** A string cell whose offset leads outside the string block. */
  readonly badText: (offset: number) => string;
  /** `digits` is the shortest decimal, or NaN, Infinity or -Infinity. */
  readonly float?: (digits: string, value: number) => string;
  readonly int64?: (digits: string) => string;
  /** A server's NULL. By default it is written as that word is. */
  readonly missing?: string;
}

// Columns repeat a few values, and those are kept. One of unique values must not grow without bound.
// Asked for each cell, where lru-cache takes twice as long as a Map.
const REMEMBERED_VALUES = 2048;
const REMEMBERED_LENGTH = 256;

/** Writes each distinct stored value of a column once. */
function remembering(column: Column, write: CellWriter): CellWriter {
  const known = new Map<number, string>();
  return (row) => {
    const value = column.cell.read(row);
    let text = known.get(value);
    if (text === undefined) {
      text = write(row);
      if (known.size < REMEMBERED_VALUES && text.length <= REMEMBERED_LENGTH) known.set(value, text);
    }
    return text;
  };
}

export function cellWriter(table: Table, column: Column, notation: Notation): CellWriter {
  const { read, readBig, readDouble, isNull } = column.cell;
  if (isNull) {
    const write = cellWriter(table, { ...column, cell: { ...column.cell, isNull: undefined } }, notation);
    const missing = notation.missing ?? notation.text('NULL');
    return (row) => (isNull(row) ? missing : write(row));
  }
  const { text, badText, float = String, int64 = String } = notation;
  const stored: CellWriter = (row) => storedText(table, column, row);
  if (column.type === 'string') {
    return remembering(column, (row) =>
      table.text.isBad(read(row)) ? badText(read(row)) : text(stored(row)),
    );
  }
  if (column.type === 'float') {
    const write: CellWriter = (row) => float(stored(row), floatAt(column, row));
    return readDouble ? write : remembering(column, write);
  }
  return readBig ? (row) => int64(stored(row)) : (row) => String(read(row));
}

/** Whether some of a column's integers stand for words: a key's target, an enum, flags, a time, a price or a colour. */
export function hasNames(column: Column): boolean {
  return column.type === 'int' && readingsOf(column).length > 0;
}

/** The words that the grid shows for an integer; empty where it shows none. */
export function nameWriter(table: Table, column: Column, links: Links, text: Notation['text']): CellWriter {
  const write: CellWriter = (row) => {
    const name = shownName(cellValue(table, column, row, links));
    return name && text(name);
  };
  if (column.cell.readBig) return write;
  const byReading = new Map(readingsOf(column).map((reading) => [reading, remembering(column, write)]));
  return (row) => {
    const reading = column.readingAt(row);
    return (reading && byReading.get(reading)?.(row)) ?? '';
  };
}

/** The same bits, read as a signed or an unsigned integer of the column's width. */
export function withSign(column: Column, signed: boolean): Column {
  if (column.type !== 'int') return column;
  const { read, readBig } = column.cell;
  if (readBig) {
    const exact = (row: RecordIndex): bigint =>
      signed ? BigInt.asIntN(64, readBig(row)) : BigInt.asUintN(64, readBig(row));
    return { ...column, cell: { ...column.cell, read: (row) => Number(exact(row)), readBig: exact } };
  }
  const spare = 32 - bitWidth(column);
  const reread = (row: RecordIndex): number =>
    signed ? (read(row) << spare) >> spare : (read(row) << spare) >>> spare;
  return { ...column, cell: { ...column.cell, read: reread } };
}

export function joinCells(writers: readonly CellWriter[], row: RecordIndex, separator: string): string {
  return writers.map((write) => write(row)).join(separator);
}

export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

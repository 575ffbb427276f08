import type { RecordIndex } from '../../formats/table-file';
import { bitWidth, rawBits } from '../flag-bits';
import { floatAt, storedText, type Column, type Table } from '../table';

/** `before` is the baseline's, and `after` the open files'. */
export interface Sides<Item> {
  readonly before: Item;
  readonly after: Item;
}

export type PairTest = (before: RecordIndex, after: RecordIndex) => boolean;

/** A cell in a form that is equal on both sides exactly when the cell has not changed. */
export type CellContent = (row: RecordIndex) => number | bigint | string;

export interface CellComparison {
  readonly differs: PairTest;
  readonly contents: Sides<CellContent>;
}

/** No text holds a zero. */
const NULL_CONTENT = '\0';

function textContent({ text }: Table, { cell }: Column): CellContent {
  return (row) => {
    const offset = cell.read(row);
    return text.isBad(offset) ? offset : text.at(offset);
  };
}

function contentOf(table: Table, column: Column, other: Column): CellContent {
  const { read, readBig, readDouble, isNull } = column.cell;
  if (isNull) {
    const content = contentOf(table, { ...column, cell: { ...column.cell, isNull: undefined } }, other);
    return (row) => (isNull(row) ? NULL_CONTENT : content(row));
  }
  if (readDouble && other.cell.readDouble) return readDouble;
  if (column.type !== other.type) {
    if (column.type === 'string' || other.type === 'string') return (row) => storedText(table, column, row);
    return column.type === 'float' ? (row) => floatAt(column, row) : read;
  }
  if (column.type === 'string') return textContent(table, column);
  // A float reads as its bits, so NaN equals itself and −0 differs from 0.
  if (column.type === 'float') return read;
  if (bitWidth(column) !== bitWidth(other)) {
    return readBig || other.cell.readBig ? (row) => readBig?.(row) ?? BigInt(read(row)) : read;
  }
  // Builds disagree on signs, and −1 is still 0xFFFFFFFF.
  const spare = 32 - bitWidth(column);
  return readBig ? (row) => rawBits(column, row) : (row) => read(row) << spare;
}

/** By bytes, which is quicker than decoding and tells one invalid text from another. */
function textDiffers(tables: Sides<Table>, columns: Sides<Column>): PairTest {
  const [oldText, newText] = [tables.before.text, tables.after.text];
  const [oldBytes, newBytes] = [oldText.bytes, newText.bytes];
  const [readOld, readNew] = [columns.before.cell.read, columns.after.cell.read];
  return (before, after) => {
    const [oldAt, newAt] = [readOld(before), readNew(after)];
    if (oldText.isBad(oldAt) || newText.isBad(newAt)) {
      return oldAt !== newAt || oldText.isBad(oldAt) !== newText.isBad(newAt);
    }
    if (oldText.isEmpty(oldAt) || newText.isEmpty(newAt))
      return oldText.isEmpty(oldAt) !== newText.isEmpty(newAt);
    for (let step = 0; ; step++) {
      const byte = oldBytes[oldAt + step] ?? 0;
      if (byte !== (newBytes[newAt + step] ?? 0)) break;
      if (byte === 0) return false;
    }
    return oldText.encoding === newText.encoding || oldText.at(oldAt) !== newText.at(newAt);
  };
}

export function compareCells(tables: Sides<Table>, columns: Sides<Column>): CellComparison {
  const oldContent = contentOf(tables.before, columns.before, columns.after);
  const newContent = contentOf(tables.after, columns.after, columns.before);
  const isText = [columns.before, columns.after].every(({ type, cell }) => type === 'string' && !cell.isNull);
  return {
    differs: isText
      ? textDiffers(tables, columns)
      : (before, after) => oldContent(before) !== newContent(after),
    contents: { before: oldContent, after: newContent },
  };
}

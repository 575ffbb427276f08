import { haveSameBytes } from '../common/byte-source';
import { EditError } from '../common/errors';
import { joinBytes } from '../formats/bytes';
import { StringAppender } from '../formats/pack-strings';
import type { RecordIndex } from '../formats/table-file';
import {
  checkGrowth,
  hasIdIndex,
  placesOf,
  readOnlyReason,
  readPlace,
  writePlace,
} from '../formats/working-copy';
import { badOffsets } from '../query/bad-offsets';
import { bitWidth, isUnsigned } from '../query/flag-bits';
import { readingPicker } from '../query/reading-picker';
import { isStored, type Column, type Table } from '../query/table';
import { RowOrder, type CellChanges, type RowHandle, type RowSet, type TableChange } from './changeset';
import { originalColumn, originalRow, type EditedTable } from './edited-table';
import { placeRows, sortKey } from './placement';

/** An integer, a float's bits, or a text's offset: what a cell's reader gives, exactly. */
export type Stored = number | bigint;

interface NewRow {
  readonly handle: RowHandle;
  /** The row that it starts as; otherwise it starts as zeros. */
  readonly source?: { readonly table: Table; readonly row: RecordIndex };
}

/** The client takes IDs as signed, and a server sizes its index by the highest. */
const HIGHEST_ID: number = 2 ** 31 - 1;

export function storedAt({ cell }: Column, row: RecordIndex): Stored {
  return cell.readBig ? cell.readBig(row) : cell.read(row);
}

/** A column of numbers that reads from `get`, also in the columns that decide its reading. */
export function withValues(
  table: Table,
  column: Column,
  get: (row: RecordIndex, column: Column) => Stored,
): Column {
  const reading = (other: Column): Column => ({
    ...other,
    cell: {
      span: other.cell.span,
      read: (row) => Number(get(row, other)),
      readBig: other.cell.readBig && ((row) => BigInt(get(row, other))),
    },
  });
  return { ...reading(column), readingAt: readingPicker(column, (name) => table.find(name).map(reading)) };
}

function wordsOf(value: Stored, column: Column): number[] {
  if (typeof value === 'bigint') return [value, value >> 32n].map((half) => Number(BigInt.asUintN(32, half)));
  // A locale slot that holds 0 can read as `NO_STRING`.
  if (column.type !== 'int') return [Math.max(0, value)];
  const spare = 32 - bitWidth(column);
  return [(value << spare) >>> spare];
}

/** A sentence that says why rows cannot be added, or be removed; undefined when they can. */
export function rowsRefusal(table: Table, action: 'add' | 'remove'): string | undefined {
  if (hasIdIndex(table.file)) {
    return `${table.name} has an ID index, which cannot be rewritten safely: only its numbers can be changed, IDs aside.`;
  }
  if (action === 'add' || !table.schema.limits?.some(({ kind }) => kind === 'position')) return undefined;
  return `The game finds the rows of ${table.name} by their position, so they can be changed and appended, but not deleted.`;
}

/**
 * Collects changes to one table, and makes them a `TableChange`. The table itself is not touched. Rows are its
 * record indexes, and new rows count on from its row count. Its methods throw an `EditError` to refuse.
 */
export class TableEditor {
  readonly edited: EditedTable;
  readonly table: Table;
  /** Sentences that the user should read, although the change can be made. */
  readonly notes: Set<string> = new Set();
  readonly #cells = new Map<Column, Map<RecordIndex, Stored>>();
  readonly #newRows: NewRow[] = [];
  readonly #removed = new Set<RecordIndex>();
  readonly #strings: StringAppender;
  readonly #staged = new Map<Column, Column>();
  #nextHandle: RowHandle;

  constructor(edited: EditedTable) {
    const { table, original, order } = edited;
    const reason = readOnlyReason(original.file);
    if (reason) throw new EditError(`${table.name} cannot be edited. ${reason}`);
    this.edited = edited;
    this.table = table;
    this.#strings = new StringAppender(table.file.strings, () => badOffsets(original));
    this.#nextHandle = Math.max(original.rowCount, order.end);
  }

  /** With the new rows and the removed ones. */
  get rowCount(): number {
    return this.table.rowCount + this.#newRows.length;
  }

  /** With the new text. */
  get stringSize(): number {
    return this.#strings.size;
  }

  get removedRows(): ReadonlySet<RecordIndex> {
    return this.#removed;
  }

  /** The cells that were given another value, new rows' included. */
  get cells(): ReadonlyMap<Column, ReadonlyMap<RecordIndex, Stored>> {
    return this.#cells;
  }

  handleOf(row: RecordIndex): RowHandle {
    return this.#newRows[row - this.table.rowCount]?.handle ?? this.edited.order.handleOf(row);
  }

  /** `ID 72`, `row 3` or `the new row`, for messages. */
  nameOf(row: RecordIndex): string {
    const { idColumn, rowCount } = this.table;
    if (row >= rowCount) return 'the new row';
    return idColumn ? `ID ${idColumn.cell.read(row)}` : `row ${row}`;
  }

  /**
   * The column that a value goes to. For a localized string that is the locale which the user chose or, with no
   * choice, the one that the shown text comes from.
   */
  storedColumn(row: RecordIndex, column: Column): Column {
    const { table } = this;
    if (isStored(table, column) || column.role === 'position') return column;
    const slots = table.columns.slice(column.index + 1, column.index + 1 + table.schema.localeSlots);
    const preferred = slots[table.localeSlot ?? 0] ?? column;
    if (table.localeSlot !== table.filledSlot) return preferred;
    return (
      [preferred, ...slots].find((slot) => !table.text.isEmpty(Number(this.#before(row, slot)))) ?? preferred
    );
  }

  get(row: RecordIndex, shown: Column): Stored {
    const column = this.storedColumn(row, shown);
    return this.#cells.get(column)?.get(row) ?? this.#before(row, column);
  }

  /** A text's bytes; undefined where the offset leads outside the string block. */
  getText(row: RecordIndex, column: Column): Uint8Array | undefined {
    const offset = Number(this.get(row, column));
    const isSet = this.#cells.get(this.storedColumn(row, column))?.has(row);
    if (isSet) return this.#strings.textAt(offset);
    return this.table.text.isBad(offset) ? undefined : this.table.text.bytesAt(offset);
  }

  /** A column of numbers that reads the changes so far, also in the columns that decide its reading. */
  staged(column: Column): Column {
    const staged =
      this.#staged.get(column) ?? withValues(this.table, column, (row, other) => this.get(row, other));
    this.#staged.set(column, staged);
    return staged;
  }

  /** The value must fit the cell, with or without a sign. */
  set(row: RecordIndex, shown: Column, given: Stored): void {
    if (shown.role === 'position') {
      throw new EditError(`${shown.name} follows from where the row is, so it cannot be changed.`);
    }
    const column = this.storedColumn(row, shown);
    const value = column.type === 'int' ? asRead(column, given) : given;
    const cells = this.#cells.get(column) ?? new Map<RecordIndex, Stored>();
    if (value === this.#before(row, column)) cells.delete(row);
    else cells.set(row, value);
    if (cells.size > 0) this.#cells.set(column, cells);
    else this.#cells.delete(column);
  }

  /** Text that the cell has, or had in the dropped file, gets its old offset back, and so its old bytes. */
  setText(row: RecordIndex, shown: Column, text: Uint8Array): void {
    const column = this.storedColumn(row, shown);
    const { table, original } = this.edited;
    const first = row < table.rowCount ? originalRow(this.edited, row) : undefined;
    const earlier: [Table, number][] = [[table, Number(this.#before(row, column))]];
    if (first !== undefined)
      earlier.unshift([original, originalColumn(this.edited, column).cell.read(first)]);
    const known = earlier.find(
      ([{ text: block }, offset]) => !block.isBad(offset) && haveSameBytes(block.bytesAt(offset), text),
    );
    this.set(row, column, known?.[1] ?? this.#strings.offsetOf(text));
  }

  /** A copy of a row as the table has it, or else a row of zeros and empty texts. */
  add(source?: RecordIndex): RecordIndex {
    const { table } = this;
    const row = this.#push({
      handle: this.#nextHandle++,
      source: source === undefined ? undefined : { table, row: source },
    });
    // Offset 0 is not the empty text in a block that lacks its leading zero.
    if (source === undefined && table.text.bytes[0]) {
      const texts = table.columns.filter((column) => column.type === 'string' && isStored(table, column));
      for (const column of texts) this.setText(row, column, new Uint8Array());
    }
    return row;
  }

  /** Brings back a row of the dropped file that was removed. */
  restore(handle: RowHandle): void {
    const row: number = handle;
    this.#push({ handle, source: { table: this.edited.original, row } });
  }

  remove(row: RecordIndex): void {
    const isOwn = row >= this.table.rowCount || originalRow(this.edited, row) === undefined;
    const refusal = isOwn ? undefined : rowsRefusal(this.table, 'remove');
    if (refusal) throw new EditError(refusal);
    this.#removed.add(row);
  }

  /** Undefined when nothing would change. `takesAnyId` is for rows that are copied from a file as they are. */
  finish({ takesAnyId = false } = {}): TableChange | undefined {
    const { table, fileId } = this.edited;
    this.#checkIds(takesAnyId);
    const cells = [...this.#cells].flatMap(([column, values]) => this.#cellChanges(column, values));
    const rows = this.#rowChanges();
    if (cells.length === 0 && !rows) return undefined;
    const { tail } = this.#strings;
    checkGrowth(table.file, this.#newRows.length - this.#removed.size, tail.length);
    const strings = { from: table.file.strings.length, before: new Uint8Array(), after: tail };
    return {
      file: fileId,
      table: table.name,
      cells,
      ...(rows && { rows }),
      ...(tail.length > 0 && { strings }),
    };
  }

  #push(row: NewRow): RecordIndex {
    const refusal = rowsRefusal(this.table, 'add');
    if (refusal) throw new EditError(refusal);
    return this.table.rowCount + this.#newRows.push(row) - 1;
  }

  #before(row: RecordIndex, column: Column): Stored {
    if (row < this.table.rowCount) return storedAt(column, row);
    const { source } = this.#newRows[row - this.table.rowCount] ?? {};
    return source ? storedAt(source.table.columns[column.index] ?? column, source.row) : asRead(column, 0);
  }

  /** An ID that the row had in the dropped file is always allowed, so that anything can be reverted. */
  #checkIds(takesAnyId: boolean): void {
    const { idColumn, name } = this.table;
    const refusal = rowsRefusal(this.table, 'add');
    if (
      refusal &&
      [...this.#cells.keys()].some((column) => column === idColumn || column.type === 'string')
    ) {
      throw new EditError(refusal);
    }
    const changed = idColumn && this.#cells.get(idColumn);
    if (!changed || takesAnyId) return;
    const counts = new Map<Stored, number>([...changed.values()].map((id) => [id, 0]));
    for (let row = 0; row < this.rowCount; row++) {
      const id = this.get(row, idColumn);
      const count = counts.get(id);
      if (count !== undefined && !this.#removed.has(row)) counts.set(id, count + 1);
    }
    for (const [row, id] of changed) {
      const handle: number = this.handleOf(row);
      const { original } = this.edited;
      if (handle < original.rowCount && storedAt(originalColumn(this.edited, idColumn), handle) === id)
        continue;
      if (id > HIGHEST_ID)
        throw new EditError(`An ID can be from 0 to ${HIGHEST_ID}: the game cannot look up ${id}.`);
      if ((counts.get(id) ?? 0) > 1) throw new EditError(`${name} has another row with ID ${id}.`);
    }
  }

  #cellChanges(column: Column, values: ReadonlyMap<RecordIndex, Stored>): CellChanges[] {
    const { file, rowCount } = this.table;
    return placesOf(column.cell).flatMap((place, half) => {
      const [handles, before, after]: [number[], number[], number[]] = [[], [], []];
      for (const [row, value] of values) {
        if (row >= rowCount || this.#removed.has(row)) continue;
        const [oldWord, newWord] = [
          readPlace(file.recordBytes(row), place),
          wordsOf(value, column)[half] ?? 0,
        ];
        if (oldWord === newWord) continue;
        handles.push(this.handleOf(row));
        before.push(oldWord);
        after.push(newWord);
      }
      if (handles.length === 0) return [];
      const list = (words: number[]): Uint32Array => Uint32Array.from(words);
      return { ...place, handles: list(handles), before: list(before), after: list(after) };
    });
  }

  #rowChanges(): TableChange['rows'] {
    const { table, order } = this.edited;
    const key = sortKey(this.edited);
    const isMoved = key.some((column) => this.#cells.has(column));
    if (!isMoved && this.#newRows.length + this.#removed.size === 0) return undefined;

    const rows = Array.from({ length: this.rowCount }, (_, row) => row).filter(
      (row) => !this.#removed.has(row),
    );
    const staged = { handleOf: (row: number) => this.handleOf(row), get: this.get.bind(this) };
    const after = RowOrder.of(placeRows(this.edited, key, rows, staged).map((row) => this.handleOf(row)));
    if (order.equals(after.runs)) return undefined;
    const removed = [...this.#removed].filter((row) => row < table.rowCount);
    const added = rows.filter((row) => row >= table.rowCount);
    return {
      added: this.#rowSet(added, (row) => this.#newRecord(row)),
      removed: this.#rowSet(removed, (row) => table.file.recordBytes(row)),
      order: { before: order.runs, after: after.runs },
    };
  }

  #rowSet(rows: readonly RecordIndex[], recordOf: (row: RecordIndex) => Uint8Array): RowSet {
    return {
      handles: Uint32Array.from(rows, (row) => this.handleOf(row)),
      records: joinBytes(rows.map(recordOf)),
    };
  }

  #newRecord(row: RecordIndex): Uint8Array {
    const record = new Uint8Array(this.table.file.header.recordSize);
    const { source } = this.#newRows[row - this.table.rowCount] ?? {};
    if (source) record.set(source.table.file.recordBytes(source.row));
    for (const [column, values] of this.#cells) {
      const value = values.get(row);
      if (value === undefined) continue;
      const words = wordsOf(value, column);
      placesOf(column.cell).forEach((place, half) => writePlace(record, place, words[half] ?? 0));
    }
    return record;
  }
}

/** The same bits as the column's reader would give them, so that equal cells compare equal. */
export function asRead(column: Column, value: Stored): Stored {
  const bits = bitWidth(column);
  if (column.type === 'int' && bits === 64) {
    return isUnsigned(column) ? BigInt.asUintN(64, BigInt(value)) : BigInt.asIntN(64, BigInt(value));
  }
  const spare = 32 - bits;
  return isUnsigned(column) ? (Number(value) << spare) >>> spare : (Number(value) << spare) >> spare;
}

import { inBatches, VALUES_PER_BATCH, type Task } from '../common/task';
import type { RecordIndex } from '../formats/table-file';
import { bitWidth, rawBits } from '../query/flag-bits';
import { targetColumn } from '../query/keys';
import { readingsOf, type Column, type Table } from '../query/table';
import type { KeyReading, MaskReading, Reading } from '../schema/meaning';
import type { TableEditor } from './table-editor';
import { fitted } from './values';

/** The cells of one column that point at rows which are removed or renumbered, each with what it should become. */
export interface Pointers {
  readonly column: Column;
  readonly cells: ReadonlyMap<RecordIndex, bigint>;
}

/** A cell's new value; undefined when it is not concerned. */
type Follower = (column: Column, row: RecordIndex) => bigint | undefined;

/** What becomes of a table's rows, as seen by those who point at them. */
export interface MovedRows {
  readonly table: Table;
  /** The new value for each old one, or undefined where its row goes. */
  movesIn(column: Column): Map<number, number | undefined>;
}

/** A value that another row keeps is left out. */
function movesIn(target: TableEditor, column: Column): Map<number, number | undefined> {
  const { rowCount } = target.table;
  const changed = target.cells.get(column);
  const moves = new Map<number, number | undefined>();
  for (const row of [...target.removedRows, ...(changed?.keys() ?? [])]) {
    if (row >= rowCount) continue;
    moves.set(
      column.cell.read(row) >>> 0,
      target.removedRows.has(row) ? undefined : Number(changed?.get(row)),
    );
  }
  for (let row = 0; row < rowCount && moves.size > 0; row++) {
    if (!target.removedRows.has(row) && !changed?.has(row)) moves.delete(column.cell.read(row) >>> 0);
  }
  return moves;
}

function keyFollower(target: MovedRows, reading: KeyReading): Follower | undefined {
  const key = targetColumn(reading, target.table);
  const moves = key && target.movesIn(key);
  if (!reading.zeroIsRow) moves?.delete(0);
  moves?.delete(0xffff_ffff);
  if (!moves?.size) return undefined;
  return (column, row) => {
    const value = column.cell.read(row) >>> 0;
    return moves.has(value) ? BigInt(moves.get(value) ?? (reading.zeroIsRow ? -1 : 0)) : undefined;
  };
}

function maskFollower(target: MovedRows, reading: MaskReading): Follower | undefined {
  const { table } = target;
  const [bitColumn] = reading.bitColumn === undefined ? [] : table.find(reading.bitColumn);
  const source = bitColumn ?? table.idColumn;
  const shift = bitColumn ? 0 : 1;
  const maskOf = (value: number | undefined): bigint =>
    value === undefined || value < shift || value - shift > 63 ? 0n : 1n << BigInt(value - shift);
  const moves = [...(source ? target.movesIn(source) : [])].map(
    ([from, to]) => [maskOf(from), maskOf(to)] as const,
  );
  const leaving = moves.reduce((mask, [from]) => mask | from, 0n);
  if (leaving === 0n) return undefined;
  return (column, row) => {
    const bits = rawBits(column, row);
    const all = 2n ** BigInt(bitWidth(column)) - 1n;
    // All ones means everyone, whoever that is.
    if ((bits & leaving) === 0n || bits === all) return undefined;
    return moves.reduce((mask, [from, to]) => (bits & from ? mask | to : mask), bits & ~leaving) & all;
  };
}

/** Follows these tables' moves in a column, or in a stand-in for it. Undefined if it points at none of them. */
export function followerOf(column: Column, targets: readonly MovedRows[]): Follower | undefined {
  if (column.type !== 'int' || column.role !== 'value') return undefined;
  const followers = new Map<Reading | undefined, Follower>();
  for (const reading of readingsOf(column)) {
    if (!('table' in reading)) continue;
    const target = targets.find(({ table }) => table.name.toLowerCase() === reading.table.toLowerCase());
    if (!target) continue;
    const follower = reading.kind === 'key' ? keyFollower(target, reading) : maskFollower(target, reading);
    if (follower) followers.set(reading, follower);
  }
  return followers.size > 0 ? (read, row) => followers.get(read.readingAt(row))?.(read, row) : undefined;
}

/** Whether the changes remove a row or alter a number by which other tables may know one. */
export function mayStrandPointers({ table, removedRows, cells }: TableEditor): boolean {
  const ids = table.idColumn && cells.get(table.idColumn);
  return removedRows.size > 0 || [...(ids?.keys() ?? [])].some((row) => row < table.rowCount);
}

/** The keys and masks of `source` that the changes in `target` would leave pointing at nothing, or at another row. */
export async function findPointers(target: TableEditor, source: Table, task: Task): Promise<Pointers[]> {
  const moved = { table: target.table, movesIn: (column: Column) => movesIn(target, column) };
  const isOwn = source === target.table;
  const found: Pointers[] = [];
  for (const column of source.columns) {
    const follow = followerOf(column, [moved]);
    if (!follow) continue;
    const cells = new Map<RecordIndex, bigint>();
    await inBatches(source.rowCount, VALUES_PER_BATCH, task, (from, to) => {
      for (let row = from; row < to; row++) {
        // The user's own change to a cell stands.
        if (isOwn && (target.removedRows.has(row) || target.cells.get(column)?.has(row))) continue;
        const value = follow(column, row);
        if (value !== undefined) cells.set(row, value);
      }
    });
    if (cells.size > 0) found.push({ column, cells });
  }
  return found;
}

/** Makes keys follow a new ID, and clears those whose row is gone. */
export function updatePointers(source: TableEditor, found: readonly Pointers[]): void {
  for (const { column, cells } of found) {
    for (const [row, value] of cells) source.set(row, column, fitted(column, value));
  }
}

import { memoize } from '../common/collections';
import { floatFromBits } from '../formats/float-bits';
import type { RecordIndex } from '../formats/table-file';
import { hasIdIndex } from '../formats/working-copy';
import type { Column, Table } from '../query/table';
import type { RowHandle } from './changeset';
import { originalColumn, type EditedTable } from './edited-table';

/** A table's rows with changes that are not yet applied. */
interface StagedRows {
  handleOf(row: RecordIndex): RowHandle;
  get(row: RecordIndex, column: Column): number | bigint;
}

const isInIdOrder = memoize(({ idColumn, rowCount }: Table): boolean => {
  if (!idColumn) return false;
  const { read } = idColumn.cell;
  for (let row = 1; row < rowCount; row++) if (read(row - 1) > read(row)) return false;
  return true;
});

/** The columns that decide where a row goes. With none, rows stay where they are and new ones go last. */
export function sortKey({ table, original }: EditedTable): Column[] {
  const limits = table.schema.limits ?? [];
  if (hasIdIndex(table.file) || limits.some(({ kind }) => kind === 'position')) return [];
  const names = limits.find((limit) => limit.kind === 'order')?.columns ?? [];
  const columns = names.flatMap((name) => table.find(name)[0] ?? []).filter(({ type }) => type !== 'string');
  if (names.length > 0 && columns.length === names.length) return columns;
  return table.idColumn && isInIdOrder(original) ? [table.idColumn] : [];
}

/** The game reads the last row of an ID, so added rows that repeat one go to the end if they would lose that place. */
function withRepeatsLast(
  { table, original }: EditedTable,
  placed: RecordIndex[],
  staged: StagedRows,
): RecordIndex[] {
  const { idColumn } = table;
  if (!idColumn) return placed;
  const isAdded = (row: RecordIndex): boolean => staged.handleOf(row) >= original.rowCount;
  const latestAdded = new Map<unknown, number>();
  const overtaken = new Set<unknown>();
  for (const row of placed) {
    const [id, handle] = [staged.get(row, idColumn), staged.handleOf(row)];
    if ((latestAdded.get(id) ?? -1) > handle) overtaken.add(id);
    else if (isAdded(row)) latestAdded.set(id, handle);
  }
  if (overtaken.size === 0) return placed;
  const isLate = (row: RecordIndex): boolean => isAdded(row) && overtaken.has(staged.get(row, idColumn));
  const late = placed.filter(isLate).toSorted((a, b) => staged.handleOf(a) - staged.handleOf(b));
  return placed.filter((row) => !isLate(row)).concat(late);
}

/**
 * Puts rows in file order. The dropped file's rows keep their order while they keep their key, and any other goes
 * after the last of them whose key is not greater. The result does not depend on the steps that led here, so a
 * row whose key is changed back returns to its place.
 */
export function placeRows(
  edited: EditedTable,
  key: readonly Column[],
  rows: readonly RecordIndex[],
  staged: StagedRows,
): RecordIndex[] {
  const originals = key.map((column) => originalColumn(edited, column).cell.read);
  const byHandle = (a: RecordIndex, b: RecordIndex): number => staged.handleOf(a) - staged.handleOf(b);

  function keepsKey(row: RecordIndex): boolean {
    const handle: number = staged.handleOf(row);
    if (handle >= edited.original.rowCount) return false;
    return key.every((column, at) => Number(staged.get(row, column)) === originals[at]?.(handle));
  }

  function byKey(a: RecordIndex, b: RecordIndex): number {
    for (const column of key) {
      const [first, second] = [Number(staged.get(a, column)), Number(staged.get(b, column))];
      const difference =
        column.type === 'float' ? floatFromBits(first) - floatFromBits(second) : first - second;
      if (difference) return difference;
    }
    return 0;
  }

  const [fixed, loose]: [RecordIndex[], RecordIndex[]] = [[], []];
  for (const row of rows) (keepsKey(row) ? fixed : loose).push(row);
  fixed.sort(byHandle);
  loose.sort((a, b) => byKey(a, b) || byHandle(a, b));

  const backwards: RecordIndex[] = [];
  for (const row of loose.toReversed()) {
    for (let last = fixed.at(-1); last !== undefined && byKey(last, row) > 0; last = fixed.at(-1)) {
      backwards.push(last);
      fixed.pop();
    }
    backwards.push(row);
  }
  const placed = fixed.concat(backwards.toReversed());
  return key[0] === edited.table.idColumn ? placed : withRepeatsLast(edited, placed, staged);
}

import { addressOf, valueIndex, type RowAddress } from '../value-index';
import { ownRow, ownSide } from './diff-cells';
import type { DiffIndex, TableDiff } from './diff-tables';

/** By ID where that names one row on each side, and otherwise by the row's place in the diff. */
export function diffAddress(diff: TableDiff, index: DiffIndex): RowAddress {
  const place: number = index;
  const byPlace = { row: place };
  const address = addressOf(diff.tables[ownSide(diff, index)], ownRow(diff, index));
  if (diff.matchedBy !== 'id' || !('id' in address)) return byPlace;
  const repeats = [diff.tables.before, diff.tables.after].some(
    (table) => table.idColumn && valueIndex(table, table.idColumn).all(address.id).length > 1,
  );
  return repeats ? byPlace : address;
}

export function diffIndexAt(diff: TableDiff, address: RowAddress): DiffIndex | undefined {
  const { length } = diff.rows.after;
  if ('row' in address) {
    const place: number = address.row;
    return place >= 0 && place < length ? place : undefined;
  }
  for (let index = 0; index < length; index++) {
    const id = diff.tables[ownSide(diff, index)].idColumn?.cell.read(ownRow(diff, index));
    if (id === address.id >>> 0) return index;
  }
  return undefined;
}

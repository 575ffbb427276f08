import { storedColumns, type Table } from './table';

const known = new WeakMap<Table, ReadonlySet<number>>();

/** The offsets in a table's text cells that lie beyond its string block. The table must not be an edited one. */
export function badOffsets(table: Table): ReadonlySet<number> {
  const kept = known.get(table);
  if (kept) return kept;
  const offsets = new Set<number>();
  const cells = storedColumns(table).flatMap(({ type, cell }) => (type === 'string' ? cell : []));
  const size = Math.max(1, table.text.bytes.length);
  for (let row = 0; row < table.rowCount; row++) {
    for (const cell of cells) {
      const offset = cell.read(row);
      if (offset >= size) offsets.add(offset);
    }
  }
  known.set(table, offsets);
  return offsets;
}

import { memoize } from '../common/collections';
import { storedColumns, type Table } from './table';

/** The offsets in a table's text cells that lie beyond its string block. The table must not be an edited one. */
export const badOffsets: (table: Table) => ReadonlySet<number> = memoize((table: Table) => {
  const offsets = new Set<number>();
  const cells = storedColumns(table).flatMap(({ type, cell }) => (type === 'string' ? cell : []));
  const size = Math.max(1, table.text.bytes.length);
  for (let row = 0; row < table.rowCount; row++) {
    for (const cell of cells) {
      const offset = cell.read(row);
      if (offset >= size) offsets.add(offset);
    }
  }
  return offsets;
});

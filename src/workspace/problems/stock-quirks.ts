import type { Finding } from '../../query/checks';
import type { Level } from '../../common/problem';
import type { RecordIndex } from '../../formats/table-file';
import type { Table } from '../../query/table';
import { covers } from '../../schema/build';
import { LOOSE_KEYS, ODD_ROWS, SURVEYED_BUILDS, UNSURVEYED_TABLES } from '../../schema/builtin/stock-quirks';

function isWholeInStock({ name, schema }: Table, { column = '', target = '' }: Finding): boolean {
  return (
    schema.source === 'builtin' &&
    covers(SURVEYED_BUILDS, schema.build ?? 0) &&
    ![name, target].some((table) => covers(UNSURVEYED_TABLES.get(table) ?? [], schema.build ?? 0)) &&
    !LOOSE_KEYS[name]?.split(/\s+/).includes(column)
  );
}

/** How much each row of a finding matters, judged by what stock clients have. */
export function levelsOf(table: Table, finding: Finding): (row: RecordIndex) => Level {
  if (finding.kind === 'broken-key') {
    const level = isWholeInStock(table, finding) ? 'doubt' : 'quirk';
    return () => level;
  }
  const { level = 'fault' } = finding;
  const odd = ODD_ROWS.find(
    ({ table: name, kind, builds }) =>
      name === table.name && kind === finding.kind && (!builds || covers(builds, table.schema.build ?? 0)),
  );
  const isStock = (row: RecordIndex): boolean => !!odd?.ids.includes(table.idColumn?.cell.read(row) ?? -1);
  // A loop is one thing: a stock row in a new loop does not make a part of it harmless.
  if (finding.kind === 'fallback-loop') {
    const isStockLoop = finding.rows.length === 2 && finding.rows.every(isStock);
    return () => (isStockLoop ? 'quirk' : level);
  }
  return (row) => (isStock(row) ? 'quirk' : level);
}

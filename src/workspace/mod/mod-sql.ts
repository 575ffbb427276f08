import { azerothCoreStatements } from '../../query/export/azerothcore';
import { MYSQL_END, MYSQL_START } from '../../query/export/mysql';
import type { Table } from '../../query/table';

/** Where the file has no ID, the record index is one. */
export function rowsWithIds(table: Table, ids: ReadonlySet<number>): Uint32Array {
  return Uint32Array.from({ length: table.rowCount }, (_, row) => row).filter((row) =>
    ids.has((table.idColumn?.cell.read(row) ?? row) | 0),
  );
}

/**
 * Scripts that put the rows with these IDs into AzerothCore's table, or remove those that `table` lacks, and that take
 * this back. What the server had is not known here, so the first keeps it in a table, which the second restores.
 */
export function modSql(table: Table, ids: ReadonlySet<number>): { apply: string; revert: string } {
  const target = `${table.name.toLowerCase()}_dbc`;
  // Mods that touch other rows keep theirs apart.
  const mark = [...ids].reduce((hash, id) => (Math.imul(hash, 31) + id) >>> 0, ids.size).toString(36);
  const kept = `${target}_before_${mark}`;
  const isTouched = `ID IN (${[...ids].join(',')})`;
  const apply = [
    MYSQL_START,
    `CREATE TABLE IF NOT EXISTS ${kept} AS SELECT * FROM ${target} WHERE ${isTouched};\n`,
    `DELETE FROM ${target} WHERE ${isTouched};\n`,
    ...azerothCoreStatements(table, rowsWithIds(table, ids)),
    MYSQL_END,
  ];
  const revert = [
    `REPLACE INTO ${target} SELECT * FROM ${kept};\n`,
    `DELETE FROM ${target} WHERE ${isTouched} AND ID NOT IN (SELECT ID FROM ${kept});\n`,
    `DROP TABLE ${kept};\n`,
  ];
  return { apply: apply.join(''), revert: revert.join('') };
}

import type { RecordIndex } from '../formats/table-file';
import { printName } from './filter/print-filter';
import { listed, rowsHave, type Finding } from './finding';
import { bitWidth } from './flag-bits';
import { followKey } from './keys';
import { inStretches, ROWS_PER_STRETCH } from './stretches';
import { readingsOf, type Column, type Links, type Table } from './table';
import type { Task } from './task';

/** The cells of one field that can point into one table. */
export interface KeyField {
  readonly name: string;
  readonly target: string;
  readonly columns: readonly Column[];
}

export function keyFields(table: Table): KeyField[] {
  const fields = new Map<string, KeyField & { columns: Column[] }>();
  for (const column of table.columns.filter(({ type, role }) => type === 'int' && role === 'value')) {
    const targets = readingsOf(column).flatMap((reading) => (reading.kind === 'key' ? reading.table : []));
    for (const target of new Set(targets)) {
      const { name } = column.field;
      const field = fields.get(`${name} ${target}`) ?? { name, target, columns: [] };
      field.columns.push(column);
      fields.set(`${name} ${target}`, field);
    }
  }
  return [...fields.values()];
}

/** The field's values in one row that `target` has no row for. */
function missingKeys(field: KeyField, row: RecordIndex, target: Table): number[] {
  const links: Links = { table: () => target };
  const missing: number[] = [];
  for (const column of field.columns) {
    const value = column.cell.read(row);
    const reading = value === 0 ? undefined : column.readingAt(row);
    if (reading?.kind !== 'key' || reading.table !== field.target) continue;
    if (followKey(reading, value, bitWidth(column), links).state === 'no-row') missing.push(value);
  }
  return missing;
}

/** The rows in which a field points at a row that `target` does not have; undefined when there are none. */
export async function brokenKeys(
  table: Table,
  field: KeyField,
  target: Table,
  task: Task,
): Promise<Finding<'broken-key'> | undefined> {
  const factsAt = (row: RecordIndex): number[] => missingKeys(field, row, target);
  const rows: RecordIndex[] = [];
  await inStretches(table.rowCount, ROWS_PER_STRETCH, task, (from, to) => {
    for (let row = from; row < to; row++) if (factsAt(row).length > 0) rows.push(row);
  });
  if (rows.length === 0) return undefined;

  const valuesIn = (some: readonly RecordIndex[]): number[] =>
    [...new Set(some.flatMap(factsAt))].toSorted((a, b) => a - b);
  // Where the meaning depends on another column, the same number is harmless in other rows.
  const isPlain =
    table.find(field.name).length === field.columns.length &&
    field.columns.every(({ meaning }) => !meaning.cases?.length);
  return {
    kind: 'broken-key',
    rows,
    column: field.name,
    target: target.name,
    describe: (some) =>
      `${rowsHave(some)} a key in ${field.name} that ${target.name} has no row for: ${listed(valuesIn(some))}`,
    factsAt,
    filter: isPlain ? `${printName(field.name)}=${valuesIn(rows).join(',')}` : undefined,
  };
}

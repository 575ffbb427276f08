import { partOf, type Task } from '../common/task';
import type { RecordIndex } from '../formats/table-file';
import type { KeyReading, MaskReading, Reading } from '../schema/meaning';
import { tablesSharingIds } from '../schema/server-names';
import { isConditional } from './filter/columns-named';
import { filterRows } from './filter/filter-rows';
import { printComparison, printName, RECORD_INDEX } from './filter/syntax';
import { bitHex, bitNames, bitWidth } from './flag-bits';
import { followKey, targetColumn } from './keys';
import { readingsOf, storedText, type Column, type Links, type Table } from './table';

export interface Reference {
  /** The field's name; an array is one field. */
  readonly column: string;
  readonly count: number;
  /** Gives exactly the counted rows. */
  readonly filter: string;
}

interface Target {
  readonly table: Table;
  readonly row: RecordIndex;
  readonly links: Links;
}

/** Writes a term under a column's own name or its array's. */
type TermWriter = (name: string) => string;

function keyTerm(column: Column, reading: KeyReading, { table, row, links }: Target): TermWriter | undefined {
  const keyColumn = targetColumn(reading, table);
  const value = keyColumn ? keyColumn.cell.read(row) : row;
  const held = reading.isNegated ? -value : value;
  if (followKey(reading, held, bitWidth(column), { table: () => table }).state !== 'found') return undefined;
  const text = keyColumn ? storedText(table, keyColumn, row) : String(row);
  const isOwnTarget = reading.table.toLowerCase() === table.name.toLowerCase();
  if (!isConditional(column) || (!isOwnTarget && reading === column.meaning.reading)) {
    return (name) => printComparison([name], '=', [String(value)]);
  }
  if (!isOwnTarget)
    return (
      links.table(reading.table) && ((name) => printComparison([name, reading.table, 'ID'], '=', [text]))
    );
  return (name) => printComparison([name, table.name, keyColumn?.name ?? RECORD_INDEX], '=', [text]);
}

function maskTerm(
  column: Column,
  reading: MaskReading,
  { table, row, links }: Target,
): TermWriter | undefined {
  const flag = [...bitNames(reading, links).values()].find((named) => named.row === row);
  if (!flag || flag.bit >= bitWidth(column)) return undefined;
  if (!isConditional(column)) return (name) => printComparison([name], '&', [bitHex(flag.bit)]);
  return (name) => printComparison([name, table.name, RECORD_INDEX], '=', [String(row)]);
}

function termOf(column: Column, reading: Reading, target: Target): TermWriter | undefined {
  if (!('table' in reading)) return undefined;
  const names = reading.kind === 'key' ? tablesSharingIds(reading.table) : [reading.table];
  if (!names.some((name) => name.toLowerCase() === target.table.name.toLowerCase())) return undefined;
  if (reading === column.meaning.listOf) {
    return (name) => `${printName(name)}:/\\b${target.table.idColumn?.cell.read(target.row)}\\b/`;
  }
  return reading.kind === 'key' ? keyTerm(column, reading, target) : maskTerm(column, reading, target);
}

/** The filter for the rows in which one field points at the target. Empty when it cannot. */
function fieldFilter(source: Table, fieldName: string, columns: readonly Column[], target: Target): string {
  const writers = columns.map((column) =>
    (column.meaning.listOf ? [column.meaning.listOf] : readingsOf(column)).flatMap(
      (reading) => termOf(column, reading, target) ?? [],
    ),
  );
  const written = (position: number, name: string): string =>
    [...new Set(writers[position]?.map((write) => write(name)))].join(' or ');

  const whole = written(0, fieldName);
  const isAlike = columns.every((_, position) => written(position, fieldName) === whole);
  if (isAlike && source.find(fieldName).length === columns.length) return whole;
  return columns.flatMap((column, position) => written(position, column.name) || []).join(' or ');
}

/** The fields of `source` that point at one row of `target`, by key or by mask, in at least one row. */
export async function referencesTo(
  target: Table,
  row: RecordIndex,
  source: Table,
  links: Links,
  task: Task,
): Promise<Reference[]> {
  // Two files of one table can be open, and the row is in this one.
  const withTarget: Links = {
    table: (name) => (name.toLowerCase() === target.name.toLowerCase() ? target : links.table(name)),
  };
  const linking = source.columns.filter(
    (column) => (column.type === 'int' || column.meaning.listOf) && column.role === 'value',
  );
  const candidates = source.schema.fields.flatMap((field) => {
    const columns = linking.filter((column) => column.field === field);
    const filter = fieldFilter(source, field.name, columns, { table: target, row, links: withTarget });
    return filter ? [{ column: field.name, filter }] : [];
  });

  const references: Reference[] = [];
  for (const [done, { column, filter }] of candidates.entries()) {
    const part = partOf(task, done / candidates.length, (done + 1) / candidates.length);
    const { length: count } = await filterRows(source, filter, withTarget, part);
    if (count > 0) references.push({ column, count, filter });
  }
  return references;
}

import { EditError } from '../../common/errors';
import { inBatches, partOf, ROWS_PER_BATCH, type Task } from '../../common/task';
import type { RecordIndex } from '../../formats/table-file';
import type { Sides } from '../../query/compare/compare-cells';
import { diffTables, isChangedIn, rowOn } from '../../query/compare/diff-tables';
import { withOneGuess } from '../../query/compare/guessed-text';
import { createTable } from '../../query/create-table';
import { isStored, storedColumns, type Column, type Table } from '../../query/table';
import { formatBuild } from '../../schema/build';
import { emptyValue, isSameValue, valueAt, type Value, type Values } from './values';

// A changeset suits one file. These are changes by key and column name, which suit any copy of the table.

export interface CellChange {
  readonly column: string;
  readonly old: Value;
  readonly new: Value;
}

/** Which row: the values of its key and, among rows that share them, its place in the file, from 0. */
export interface RowKey {
  readonly row: Values;
  readonly index: number;
}

/** `values` are a whole row, but for its key and its empty cells. */
export type RowChange = RowKey &
  (
    | { readonly kind: 'add' | 'remove'; readonly values: Values }
    | { readonly kind: 'change'; readonly cells: readonly CellChange[]; readonly values?: Values }
  );

export interface TableChanges {
  readonly table: string;
  readonly build?: string;
  /** With no columns, `index` is a row's position. */
  readonly key: readonly string[];
  /** The type of each column that is named. */
  readonly columns: Readonly<Record<string, Column['type']>>;
  readonly rows: readonly RowChange[];
}

export interface ChangeOptions {
  /** Otherwise the ID or, in a table that has none, whatever tells its rows apart. */
  readonly keyColumns?: readonly string[];
  /** Names of columns whose changed cells are left out. */
  readonly ignored?: readonly string[];
  /** Changed rows get their `values` too, so that a copy which lacks one can have it back. */
  readonly keepsRows?: boolean;
}

const LONGEST_FOUND_KEY = 3;

/** Finds a table's rows by key. */
export class KeyedRows {
  readonly #rows = new Map<number | string, RecordIndex[]>();
  /** Each row's `index`. */
  readonly indexes: Uint32Array;

  private constructor(rowCount: number) {
    this.indexes = new Uint32Array(rowCount);
  }

  static async of(table: Table, key: readonly Column[], task: Task): Promise<KeyedRows> {
    const keyed = new KeyedRows(table.rowCount);
    await inBatches(table.rowCount, ROWS_PER_BATCH, task, (from, to) => {
      for (let row = from; row < to; row++) {
        const name = KeyedRows.#nameOf(key.map((column) => valueAt(table, column, row)));
        const rows = keyed.#rows.get(name) ?? [];
        keyed.indexes[row] = rows.push(row) - 1;
        keyed.#rows.set(name, rows);
      }
    });
    return keyed;
  }

  static #nameOf(values: readonly Value[]): number | string {
    return values.length === 1 && typeof values[0] === 'number' ? values[0] : JSON.stringify(values);
  }

  get areUnique(): boolean {
    return this.#rows.size === this.indexes.length;
  }

  /** In file order. */
  with(values: readonly Value[]): readonly RecordIndex[] {
    return this.#rows.get(KeyedRows.#nameOf(values)) ?? [];
  }
}

export function hasSameLayout({ file: { header: a } }: Table, { file: { header: b } }: Table): boolean {
  return a.fieldCount === b.fieldCount && a.recordSize === b.recordSize && a.layoutHash === b.layoutHash;
}

/** The table under the model's columns, which may come from a definition or a choice that only the model has. */
export function readLike(table: Table, model: Table): Table {
  if (!hasSameLayout(table, model)) {
    const [own, other] = [table, model].map(
      ({ file: { header } }) => `${header.fieldCount} fields in ${header.recordSize} bytes`,
    );
    throw new EditError(`The two copies have different layouts: ${own}, and ${other}.`);
  }
  return table.schema === model.schema ? table : createTable(table.file, model.schema);
}

function withoutRows({ file, schema }: Table): Table {
  return createTable({ ...file, rowCount: 0 }, schema);
}

function withOneSchema({ before, after }: Sides<Table>): Sides<Table> {
  const alike = { before: readLike(before, after), after };
  return before.schema.source === 'inferred' && after.schema.source === 'inferred'
    ? withOneGuess({ before, after })
    : alike;
}

/** Without an ID, the fewest leading columns that tell the rows apart, as ItemSubClass's class and subclass do. */
async function usualKey(tables: readonly Table[], task: Task): Promise<Column[]> {
  const [table] = tables;
  if (table?.idColumn) return [table.idColumn];
  if (!table || table.schema.source === 'inferred') return [];
  if (table.schema.limits?.some(({ kind }) => kind === 'position')) return [];
  const key: Column[] = [];
  for (const column of storedColumns(table).slice(0, LONGEST_FOUND_KEY)) {
    if (column.type === 'float') break;
    key.push(column);
    const keyed = await Promise.all(tables.map((each) => KeyedRows.of(each, namesakes(each, key), task)));
    if (keyed.every(({ areUnique }) => areUnique)) return key;
  }
  return [];
}

/** For tables of one schema. */
function namesakes(table: Table, columns: readonly Column[]): Column[] {
  return columns.map((column) => table.columns[column.index] ?? column);
}

export function storedColumnNamed(table: Table, name: string): Column {
  const [column, ...others] = table.find(name);
  if (!column) throw new EditError(`${table.name} has no column ${name}.`);
  if (others.length === 0 && isStored(table, column)) return column;
  const example = storedColumns(table).find(({ field }) => field === column.field) ?? column;
  throw new EditError(`${name} is not one stored cell of ${table.name}, as ${example.name} is.`);
}

/** What turns `before` into `after`; with no `before`, every row is added. Throws an `EditError` if that cannot be said. */
export async function changesBetween(
  given: Table | undefined,
  newer: Table,
  options: ChangeOptions,
  task: Task,
): Promise<TableChanges> {
  const { before, after } = withOneSchema({ before: given ?? withoutRows(newer), after: newer });
  const key =
    options.keyColumns?.map((name) => storedColumnNamed(after, name)) ??
    (await usualKey([after, before], partOf(task, 0, 0)));
  const keyColumns = key.map(({ name }) => name);
  const diff = await diffTables(
    { before, after },
    { keyColumns, ignored: options.ignored, isExact: true },
    partOf(task, 0, 0.5),
  );
  if (given && diff.hasUnreadChange) {
    throw new EditError('Its text differs, but no definition says which columns hold it.');
  }

  const used = new Set<Column>(key);
  const rest = storedColumns(after).filter((column) => !key.includes(column));
  const changed = diff.columns.filter(({ changedRows }) => changedRows > 0);
  const read = (table: Table, column: Column, row: RecordIndex): Value =>
    valueAt(table, table.columns[column.index] ?? column, row);

  function valuesOf(table: Table, row: RecordIndex): Values {
    const values: Record<string, Value> = {};
    for (const column of rest) {
      const value = read(table, column, row);
      if (isSameValue(value, emptyValue(column))) continue;
      values[column.name] = value;
      used.add(column);
    }
    return values;
  }

  const keyed = async (table: Table): Promise<(row: RecordIndex) => RowKey> => {
    const { indexes } = await KeyedRows.of(table, namesakes(table, key), partOf(task, 0.5, 0.5));
    return (row) => ({
      row: Object.fromEntries(key.map((column) => [column.name, read(table, column, row)])),
      index: indexes[row] ?? 0,
    });
  };
  const [oldKeyOf, newKeyOf] = [await keyed(before), await keyed(after)];

  function changeAt(index: number): RowChange {
    const [oldRow, newRow = 0] = [rowOn(diff, 'before', index), rowOn(diff, 'after', index)];
    if (oldRow === undefined) return { kind: 'add', ...newKeyOf(newRow), values: valuesOf(after, newRow) };
    if (rowOn(diff, 'after', index) === undefined) {
      return { kind: 'remove', ...oldKeyOf(oldRow), values: valuesOf(before, oldRow) };
    }
    const cells = changed.flatMap((pair) => {
      if (!isChangedIn(diff, pair, index)) return [];
      const column = after.columns[pair.column.index] ?? pair.column;
      used.add(column);
      return { column: column.name, old: read(before, column, oldRow), new: read(after, column, newRow) };
    });
    return {
      kind: 'change',
      ...oldKeyOf(oldRow),
      cells,
      ...(options.keepsRows && { values: valuesOf(after, newRow) }),
    };
  }

  // The old rows in their order, then the new in theirs: so a line stays where it is when others come.
  const placeOf = (index: number): number =>
    rowOn(diff, 'before', index) ?? before.rowCount + (rowOn(diff, 'after', index) ?? 0);
  const order = Array.from(diff.rows.after.keys()).toSorted((a, b) => placeOf(a) - placeOf(b));
  const rows: RowChange[] = [];
  await inBatches(order.length, ROWS_PER_BATCH, partOf(task, 0.5, 1), (from, to) => {
    rows.push(...order.slice(from, to).map(changeAt));
  });

  const columns = [...used].toSorted((a, b) => a.index - b.index);
  const twice = columns.find((column) => after.find(column.name)[0] !== column);
  if (twice) throw new EditError(`Its definition has two columns named ${twice.name}.`);
  const { build } = after.schema;
  return {
    table: after.name,
    ...(build !== undefined && { build: formatBuild(build) }),
    key: keyColumns,
    columns: Object.fromEntries(columns.map(({ name, type }) => [name, type])),
    rows,
  };
}

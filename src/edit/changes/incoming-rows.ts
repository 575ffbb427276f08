import { EditError } from '../../common/errors';
import { inBatches, ROWS_PER_BATCH, type Task } from '../../common/task';
import type { RecordIndex } from '../../formats/table-file';
import type { Column, Table } from '../../query/table';
import { followerOf, type MovedRows } from '../pointers';
import { asRead, storedAt, withValues, type Stored } from '../table-editor';
import { fitted } from '../values';
import { nameOfRow } from './conflicts';
import { storedColumnNamed, type RowChange, type TableChanges } from './table-changes';
import { numberValue, storedOf, valueFor, type Value, type Values } from './values';

export type Cells = ReadonlyMap<Column, Value>;

/** A row's change in the terms of the table that it is applied to. */
export interface IncomingRow {
  readonly kind: RowChange['kind'];
  readonly name: string;
  readonly key: Cells;
  readonly index: number;
  /** The cells that it changes, as they were; a removed row's filled cells. */
  readonly old: Cells;
  /** The cells that it changes; an added row's filled cells, with its key. */
  readonly new: Cells;
  /** All the filled cells of a changed row, where they are known. */
  readonly whole?: Cells;
}

const NO_CELLS: Cells = new Map();

/** Throws an `EditError` for a column that the table lacks, and for a value that its column cannot hold. */
export async function incomingRows(table: Table, changes: TableChanges, task: Task): Promise<IncomingRow[]> {
  const types = new Map(Object.entries(changes.columns));
  for (const [name, type] of types) {
    if ((type === 'string') === (storedColumnNamed(table, name).type === 'string')) continue;
    const [there, here] = type === 'string' ? ['text', 'numbers'] : ['numbers', 'text'];
    throw new EditError(`${name} holds ${there} in the changes, but ${here} in this copy.`);
  }
  const cellsOf = (entries: readonly (readonly [string, Value])[]): Cells =>
    new Map(
      entries.map(([name, value]) => {
        const column = storedColumnNamed(table, name);
        return [column, valueFor(column, value, types.get(name))];
      }),
    );

  function resolve(change: RowChange): IncomingRow {
    const keyEntries = changes.key.map((name) => [name, change.row[name] ?? 0] as const);
    const withKey = (values: Values): Cells => cellsOf([...Object.entries(values), ...keyEntries]);
    const row = { kind: change.kind, name: nameOfRow(change), key: cellsOf(keyEntries), index: change.index };
    if (change.kind !== 'change') {
      const whole = withKey(change.values);
      return change.kind === 'add'
        ? { ...row, old: NO_CELLS, new: whole }
        : { ...row, old: whole, new: NO_CELLS };
    }
    const keyCell = change.cells.find(({ column }) => row.key.has(storedColumnNamed(table, column)));
    if (keyCell)
      throw new EditError(`${keyCell.column} is the key. Remove the row and add another to change it.`);
    const side = (name: 'old' | 'new'): Cells =>
      cellsOf(change.cells.map((cell) => [cell.column, cell[name]]));
    return { ...row, old: side('old'), new: side('new'), whole: change.values && withKey(change.values) };
  }

  const rows: IncomingRow[] = [];
  await inBatches(changes.rows.length, ROWS_PER_BATCH, task, (from, to) => {
    for (const change of changes.rows.slice(from, to)) {
      try {
        rows.push(resolve(change));
      } catch (error) {
        throw error instanceof EditError ? new EditError(`${nameOfRow(change)}: ${error.message}`) : error;
      }
    }
  });
  return rows;
}

/** Makes incoming keys and masks follow the incoming rows that get another ID. `record` has the row's other cells. */
export function keyFollower(
  table: Table,
  moved: readonly MovedRows[],
): (cells: Cells, record?: RecordIndex) => Cells {
  let current: { cells: Cells; record?: RecordIndex } = { cells: NO_CELLS };
  function get(column: Column): Stored {
    const value = current.cells.get(column);
    if (value !== undefined) return storedOf(column, value);
    return current.record === undefined ? 0 : storedAt(column, current.record);
  }
  const followers = table.columns.flatMap((column) => {
    const follow = followerOf(column, moved);
    return follow ? { column, follow, read: withValues(table, column, (_, other) => get(other)) } : [];
  });
  if (followers.length === 0) return (cells) => cells;

  return (cells, record) => {
    current = { cells, record };
    const followed = new Map(cells);
    for (const { column, follow, read } of followers) {
      const value = cells.has(column) ? follow(read, 0) : undefined;
      if (value !== undefined)
        followed.set(column, numberValue(column, asRead(column, fitted(column, value))));
    }
    return followed;
  };
}

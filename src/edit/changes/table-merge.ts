import { inBatches, partOf, ROWS_PER_BATCH, type Task } from '../../common/task';
import type { Column, Table } from '../../query/table';
import { formatBuild } from '../../schema/build';
import type { TableChange } from '../changeset';
import type { EditedTable } from '../edited-table';
import { freeValues } from '../new-rows';
import type { MovedRows } from '../pointers';
import { TableEditor } from '../table-editor';
import type { Settle } from './conflicts';
import { incomingRows, type IncomingRow } from './incoming-rows';
import { MergeRun, type MergeTarget, type TableOutcome } from './merge-run';
import { KeyedRows, storedColumnNamed, type TableChanges } from './table-changes';

/** One table's incoming changes beside the open copy. It remembers which incoming rows have got another ID. */
export class TableMerge implements MergeTarget {
  readonly edited: EditedTable;
  readonly table: Table;
  readonly rows: readonly IncomingRow[];
  readonly keyed: KeyedRows;
  readonly looseId: Column | undefined;
  readonly isKeyedById: boolean;
  readonly notes: string[] = [];
  readonly newIds: Map<number, number> = new Map();
  readonly #firstId: number | undefined;
  #freeId: (() => number) | undefined;

  private constructor(
    edited: EditedTable,
    key: Column[],
    rows: IncomingRow[],
    keyed: KeyedRows,
    firstId?: number,
  ) {
    const { idColumn } = edited.table;
    this.edited = edited;
    this.table = edited.table;
    this.rows = rows;
    this.keyed = keyed;
    this.looseId = idColumn && key.length > 0 && !key.includes(idColumn) ? idColumn : undefined;
    this.isKeyedById = key.length === 1 && key[0] === idColumn;
    this.#firstId = firstId;
  }

  /** Rejects with an `EditError` if the changes do not suit the table. Free IDs are taken from `firstId` up. */
  static async open(
    edited: EditedTable,
    changes: TableChanges,
    task: Task,
    firstId?: number,
  ): Promise<TableMerge> {
    const { table } = edited;
    const key = changes.key.map((name) => storedColumnNamed(table, name));
    const rows = await incomingRows(table, changes, partOf(task, 0, 0.7));
    const merge = new TableMerge(
      edited,
      key,
      rows,
      await KeyedRows.of(table, key, partOf(task, 0.7, 1)),
      firstId,
    );
    const build = table.schema.build === undefined ? undefined : formatBuild(table.schema.build);
    if (build && changes.build && build !== changes.build) {
      merge.notes.push(`The changes were made for build ${changes.build}, and this copy is of ${build}.`);
    }
    return merge;
  }

  movesIn(column: Column): Map<number, number | undefined> {
    return new Map(column === this.table.idColumn ? this.newIds : []);
  }

  renumber(id: number, idColumn: Column): number {
    if (!this.#freeId) {
      const next = freeValues(new TableEditor(this.edited), idColumn, this.#firstId);
      const incoming = new Set(this.rows.map((row) => (row.whole ?? row.new).get(idColumn)));
      this.#freeId = () => {
        let free = next();
        while (incoming.has(free)) free = next();
        return free;
      };
    }
    const newId = this.newIds.get(id) ?? this.#freeId();
    this.newIds.set(id, newId);
    return newId;
  }

  /** Stages the changes. If that adds to any table's `newIds`, keys that were staged before are out of date. */
  async run(
    moved: readonly MovedRows[],
    settle: Settle,
    task: Task,
  ): Promise<{ outcome: TableOutcome; change: TableChange | undefined }> {
    const run = new MergeRun(this, moved, settle);
    await inBatches(this.rows.length, ROWS_PER_BATCH, task, (from, to) => {
      for (const row of this.rows.slice(from, to)) run.stage(row);
    });
    return run.finish();
  }
}

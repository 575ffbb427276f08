import type { RecordIndex } from '../formats/table-file';
import type { CellPlace } from '../formats/working-copy';
import type { Sides } from '../query/compare/compare-cells';

// A changeset speaks of bytes in records, not of columns. So it still applies after the user retypes a column,
// chooses another build or encoding, or the definitions change.

/**
 * Names a row while others come, go and move. A row of the dropped file has its record index there, and added
 * rows count on from its row count.
 */
export type RowHandle = number & { readonly indexes?: 'handle' };

/** One place of the record, in some rows. A text is its offset in the string block. */
export interface CellChanges extends CellPlace, Sides<Uint32Array> {
  readonly handles: Uint32Array;
}

/** Whole rows: a record for each handle, one after another. */
export interface RowSet {
  readonly handles: Uint32Array;
  readonly records: Uint8Array;
}

export interface TableChange {
  /** The id of the dropped file that it was made on. It suits no other. */
  readonly file: string;
  /** The table's name, for messages. */
  readonly table: string;
  /** Only in rows that are neither added nor removed. */
  readonly cells: readonly CellChanges[];
  /** Present when rows come, go or move. */
  readonly rows?: {
    readonly added: RowSet;
    readonly removed: RowSet;
    /** The handles in file order, as runs: a first handle and a length, then the next pair. */
    readonly order: Sides<Uint32Array>;
  };
  /** The end of the string block, from offset `from` on. Text that is there already is never overwritten. */
  readonly strings?: Sides<Uint8Array> & { readonly from: number };
}

/** One undo step. Plain data, which can be sent and stored. */
export interface Changeset {
  /** What was done, as in `Change Flags in 972 rows of AreaTable`. */
  readonly label: string;
  readonly tables: readonly TableChange[];
}

function swapped<Item extends Sides<unknown>>(item: Item): Item {
  return { ...item, before: item.after, after: item.before };
}

/** The change that takes this one back. */
export function invert({ cells, rows, strings, ...names }: TableChange): TableChange {
  return {
    ...names,
    cells: cells.map(swapped),
    rows: rows && { added: rows.removed, removed: rows.added, order: swapped(rows.order) },
    strings: strings && swapped(strings),
  };
}

/** Which row of a table has which handle. */
export class RowOrder {
  /** As in `TableChange`. */
  readonly runs: Uint32Array;
  #handles: Uint32Array | undefined;
  #rows: Int32Array | undefined;

  constructor(runs: Uint32Array) {
    this.runs = runs;
  }

  static original(rowCount: number): RowOrder {
    return new RowOrder(Uint32Array.from(rowCount > 0 ? [0, rowCount] : []));
  }

  static of(handles: Iterable<RowHandle>): RowOrder {
    const runs: number[] = [];
    let next = -1;
    for (const handle of handles) {
      if (handle === next) runs.push((runs.pop() ?? 0) + 1);
      else runs.push(handle, 1);
      next = handle + 1;
    }
    return new RowOrder(Uint32Array.from(runs));
  }

  /** By record index. */
  get handles(): Uint32Array {
    if (this.#handles) return this.#handles;
    const { runs } = this;
    const handles = new Uint32Array(runs.reduce((sum, length, at) => sum + (at % 2) * length, 0));
    for (let at = 0, row = 0; at < runs.length; at += 2) {
      for (let step = 0; step < (runs[at + 1] ?? 0); step++) handles[row++] = (runs[at] ?? 0) + step;
    }
    return (this.#handles = handles);
  }

  /** One more than the highest handle. */
  get end(): RowHandle {
    return this.runs.reduce(
      (end, length, at, runs) => Math.max(end, (at % 2) * ((runs[at - 1] ?? 0) + length)),
      0,
    );
  }

  /** Most edits move no row, and need no list of all. */
  #isInFirstRun(index: number): boolean {
    return this.runs[0] === 0 && index >= 0 && index < (this.runs[1] ?? 0);
  }

  handleOf(row: RecordIndex): RowHandle {
    if (this.#isInFirstRun(row)) return Number(row);
    return this.handles[row] ?? 0;
  }

  /** Undefined for a row that is not in the table. */
  rowOf(handle: RowHandle): RecordIndex | undefined {
    if (this.#isInFirstRun(handle)) return Number(handle);
    if (!this.#rows) {
      const rows = new Int32Array(this.end).fill(-1);
      this.handles.forEach((each, row) => (rows[each] = row));
      this.#rows = rows;
    }
    const row = this.#rows[handle] ?? -1;
    return row < 0 ? undefined : row;
  }

  equals(runs: Uint32Array): boolean {
    return runs.length === this.runs.length && runs.every((value, at) => value === this.runs[at]);
  }
}

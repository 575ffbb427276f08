import { haveSameBytes } from '../common/byte-source';
import { FileError } from '../common/errors';
import type { CellReader, TableFile } from '../formats/table-file';
import { NEW_ROW, placesOf, readOnlyReason, WorkingCopy, type CellPlace } from '../formats/working-copy';
import { invert, RowOrder, type RowHandle, type RowSet, type TableChange } from './changeset';

/** How many rows differ from the dropped file, whatever steps led there. */
export interface NetCounts {
  readonly added: number;
  readonly removed: number;
  readonly changed: number;
}

/** A file as some edits leave it. */
export interface EditedFile {
  /** Good until the draft changes. */
  readonly file: TableFile;
  readonly original: TableFile;
  readonly order: RowOrder;
  readonly counts: NetCounts;
  /** Whether every row is in its place, with this cell as the original has it. */
  readonly keeps: (cell: CellReader) => boolean;
}

export function isChanged({ added, removed, changed }: NetCounts): boolean {
  return added + removed + changed > 0;
}

export function unedited(file: TableFile): EditedFile {
  const counts = { added: 0, removed: 0, changed: 0 };
  return { file, original: file, order: RowOrder.original(file.rowCount), counts, keeps: () => true };
}

/** A dropped file with changes applied to one copy of its bytes, which is made once. */
export class Draft {
  readonly original: TableFile;
  readonly #applied: TableChange[] = [];
  #copy: WorkingCopy | undefined;
  #order: RowOrder;
  /** The original's rows that are still there and have other bytes. */
  readonly #changed = new Set<RowHandle>();
  #state: EditedFile | undefined;

  constructor(original: TableFile) {
    this.original = original;
    this.#order = RowOrder.original(original.rowCount);
  }

  /** The same object until the draft changes. */
  get state(): EditedFile {
    return (this.#state ??= this.#describe());
  }

  /** Makes the copy ahead of the first change, which then is as quick as any other. */
  prepare(): WorkingCopy {
    const reason = readOnlyReason(this.original);
    if (reason) throw new FileError('unsupported', reason);
    return (this.#copy ??= new WorkingCopy(this.original));
  }

  /**
   * Undoes and applies until exactly these changes are made. Throws a `FileError` at one that was made on other
   * bytes, with all before it applied.
   */
  moveTo(changes: readonly TableChange[]): void {
    let shared = 0;
    while (shared < changes.length && changes[shared] === this.#applied[shared]) shared++;
    for (const change of this.#applied.splice(shared).toReversed()) this.#apply(invert(change));
    for (const change of changes.slice(shared)) {
      if (!this.#suits(change)) {
        throw new FileError(
          'damaged',
          `The edits to ${change.table} were made on another version of its file.`,
        );
      }
      this.#apply(change);
      this.#applied.push(change);
    }
  }

  #describe(): EditedFile {
    const { original } = this;
    if (!this.#copy || this.#applied.length === 0) return unedited(original);
    const order = this.#order;
    const hasMoved = this.#applied.some(({ rows }) => rows);
    const written = this.#applied.flatMap(({ cells }) => cells);
    const isWritten = ({ offset, size }: CellPlace): boolean =>
      written.some((place) => place.offset < offset + size && offset < place.offset + place.size);
    const added = hasMoved
      ? order.handles.reduce((count, handle) => count + Number(handle >= original.rowCount), 0)
      : 0;
    const removed = hasMoved ? original.rowCount - (order.handles.length - added) : 0;
    return {
      file: this.#copy.open(),
      original,
      order,
      counts: { added, removed, changed: this.#changed.size },
      keeps: (cell) => !hasMoved && !placesOf(cell).some(isWritten),
    };
  }

  /** Whether every old value that the change lists is really there. */
  #suits({ cells, rows, strings }: TableChange): boolean {
    const copy = this.prepare();
    const order = this.#order;
    const holds = (handles: Uint32Array, test: (row: number, at: number) => boolean): boolean =>
      handles.every((handle, at) => {
        const row = order.rowOf(handle);
        return row !== undefined && test(row, at);
      });
    return (
      (!strings || strings.from + strings.before.length === copy.stringSize) &&
      cells.every((cell) => holds(cell.handles, (row, at) => copy.read(row, cell) === cell.before[at])) &&
      (!rows ||
        (order.equals(rows.order.before) &&
          rows.added.records.length === rows.added.handles.length * this.original.header.recordSize &&
          holds(rows.removed.handles, (row, at) =>
            haveSameBytes(copy.record(row), this.#recordIn(rows.removed, at)),
          )))
    );
  }

  #recordIn({ records }: RowSet, at: number): Uint8Array {
    const { recordSize } = this.original.header;
    return records.subarray(at * recordSize, (at + 1) * recordSize);
  }

  #apply({ cells, rows, strings }: TableChange): void {
    const copy = this.prepare();
    this.#state = undefined;
    if (strings) copy.replaceStrings(strings.from, strings.after);
    if (rows) {
      const [before, after] = [this.#order, new RowOrder(rows.order.after)];
      copy.rearrange(Int32Array.from(after.handles, (handle) => before.rowOf(handle) ?? NEW_ROW));
      this.#order = after;
      rows.added.handles.forEach((handle, at) => {
        copy.record(after.rowOf(handle) ?? 0).set(this.#recordIn(rows.added, at));
        this.#compare(copy, handle);
      });
      for (const handle of rows.removed.handles) this.#changed.delete(handle);
    }

    const maybeReverted = new Set<RowHandle>();
    for (const cell of cells) {
      cell.handles.forEach((handle, at) => {
        copy.write(this.#order.rowOf(handle) ?? 0, cell, cell.after[at] ?? 0);
        if (this.#changed.has(handle)) maybeReverted.add(handle);
        else if (handle < this.original.rowCount) this.#changed.add(handle);
      });
    }
    for (const handle of maybeReverted) this.#compare(copy, handle);
  }

  #compare(copy: WorkingCopy, handle: RowHandle): void {
    const place: number = handle;
    if (place >= this.original.rowCount) return;
    const isSame = haveSameBytes(
      copy.record(this.#order.rowOf(handle) ?? 0),
      this.original.recordBytes(place),
    );
    if (isSame) this.#changed.delete(handle);
    else this.#changed.add(handle);
  }
}

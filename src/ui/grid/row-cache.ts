import { isSameData } from '../../common/collections';
import type { ColumnIndex, RowAddress, RowSpan, RowWindow, WindowRow } from '../../worker/contract';

export interface GridRow<Cell> extends Omit<WindowRow<Cell>, 'cells' | 'changed'> {
  readonly cells: ReadonlyMap<ColumnIndex, Cell | undefined>;
  /** The columns in which edits have changed it. */
  readonly changed?: ReadonlySet<ColumnIndex>;
}

export interface WantedWindow extends RowWindow {
  /** `columns`, and this many more on each side. */
  readonly columnsWithin: (distance: number) => readonly ColumnIndex[];
}

// Fetched beyond each end of the window, so that steady scrolling finds its rows ready.
const ROWS_AHEAD = 24;
const COLUMNS_AHEAD = 4;
// A trip to the worker costs a frame as much as drawing a column, so sideways scrolling makes few.
const COLUMNS_AHEAD_SIDEWAYS = 64;
// Rows further than this from the window are let go, which keeps the page's memory flat.
const ROWS_KEPT = 200;

/** The rows of one view near the screen. Reading never fetches; `want` does, one window at a time. */
export class RowCache<Cell> {
  readonly count: number;
  readonly #fetch: (window: RowWindow) => Promise<WindowRow<Cell>[]>;
  readonly #rows = new Map<number, GridRow<Cell> & { cells: Map<ColumnIndex, Cell | undefined> }>();
  readonly #listeners = new Set<() => void>();

  #wanted: WantedWindow | undefined;
  #served: WantedWindow | undefined;
  #filling: Promise<void> | undefined;

  constructor(count: number, fetch: (window: RowWindow) => Promise<WindowRow<Cell>[]>) {
    this.count = count;
    this.#fetch = fetch;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** How many of a window's cells are here. A cell never changes, so a grid need render only when this does. */
  countCells({ start, end, columns }: RowWindow): number {
    let count = 0;
    for (let position = start; position < end; position++) {
      const cells = this.#rows.get(position)?.cells;
      for (const column of columns) if (cells?.has(column)) count++;
    }
    return count;
  }

  /** The window last asked for. */
  get wanted(): WantedWindow | undefined {
    return this.#wanted;
  }

  at(position: number): GridRow<Cell> | undefined {
    return this.#rows.get(position);
  }

  /** Resolves once this window, or one wanted after it, is there. */
  want(window: WantedWindow): Promise<void> {
    this.#wanted = window;
    this.#filling ??= this.#fill(window);
    return this.#filling;
  }

  /**
   * Adds fetched cells. Those already there stay the same objects, and so are not rendered again. So do those
   * that the `replaced` view has in the same place, which after an edit is nearly all.
   */
  store({ start, columns }: RowWindow, rows: readonly WindowRow<Cell>[], replaced?: RowCache<Cell>): void {
    for (const position of this.#rows.keys()) {
      if (position < start - ROWS_KEPT || position > start + rows.length + ROWS_KEPT)
        this.#rows.delete(position);
    }
    for (const [step, row] of rows.entries()) {
      const drawn = replaced?.at(start + step)?.cells;
      const { cells = new Map<ColumnIndex, Cell | undefined>(), changed: marked } =
        this.#rows.get(start + step) ?? {};
      columns.forEach((column, place) => {
        const [cell, twin] = [row.cells[place], drawn?.get(column)];
        if (!cells.has(column)) cells.set(column, twin && isSameData(cell, twin) ? twin : cell);
      });
      const changed = row.changed
        ? new Set([...(marked ?? []), ...columns.filter((_, place) => row.changed?.[place])])
        : marked;
      this.#rows.set(start + step, { ...row, cells, changed });
    }

    for (const listener of this.#listeners) listener();
  }

  #missing(window: RowSpan, columns: readonly ColumnIndex[], margin: number): number[] {
    const missing: number[] = [];
    const end = Math.min(this.count, window.end + margin);
    for (let position = Math.max(0, window.start - margin); position < end; position++) {
      const row = this.#rows.get(position);
      if (!row || !columns.every((column) => row.cells.has(column))) missing.push(position);
    }
    return missing;
  }

  async #fill(first: WantedWindow): Promise<void> {
    try {
      do await this.#serve(this.#wanted ?? first);
      while (this.#wanted !== this.#served);
    } finally {
      // In the same step as the last look at `#wanted`, so that no window slips in between.
      this.#filling = undefined;
    }
  }

  async #serve(window: WantedWindow): Promise<void> {
    // After a jump or a step sideways only the screen itself is fetched, as the next may be a frame away.
    const isJump = !this.#rows.has(window.start) && !this.#rows.has(window.end - 1);
    const isSideways = window.start === this.#served?.start && window.columns !== this.#served.columns;
    this.#served = window;
    const nearby = window.columnsWithin(COLUMNS_AHEAD);
    const missing = this.#missing(window, nearby, isJump || isSideways ? 0 : ROWS_AHEAD);
    const [start] = missing;
    if (start === undefined) return;
    const columns = (isSideways ? window.columnsWithin(COLUMNS_AHEAD_SIDEWAYS) : nearby).filter((column) =>
      missing.some((position) => !this.#rows.get(position)?.cells.has(column)),
    );
    const lacking = { start, end: (missing.at(-1) ?? start) + 1, columns };
    this.store(lacking, await this.#fetch(lacking));
  }
}

export function isAt(row: GridRow<unknown>, address: RowAddress | undefined): boolean {
  if (!address) return false;
  if ('row' in address) return row.record === address.row;
  return ('id' in row.address ? row.address.id : row.id) === address.id >>> 0;
}

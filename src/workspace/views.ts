import type { RecordIndex } from '../formats/table-file';
import { columnsNamed } from '../query/filter/columns-named';
import { countUp } from '../query/sort/radix-order';
import type { SortKey } from '../query/sort/sort-rows';
import type { Links, Table } from '../query/table';
import type { Task } from '../common/task';

export interface SortTerm {
  readonly column: string;
  readonly descending: boolean;
  readonly byName: boolean;
}

/** Which rows of a table are shown, and in what order. */
export interface ViewSpec {
  readonly table: string;
  readonly filter: string;
  readonly sort: readonly SortTerm[];
  /** A linked row that the filter hides, shown before the rest. */
  readonly extraRow?: RecordIndex;
}

// A view with its unsorted form, and the pair before it for Back.
const KEPT_VIEWS = 4;

type WithTable = (
  compute: (table: Table, links: Links) => Uint32Array | Promise<Uint32Array>,
) => Promise<Uint32Array>;

function sortKeys(table: Table, terms: readonly SortTerm[]): SortKey[] {
  return terms.flatMap(({ column: name, descending, byName }) =>
    columnsNamed(table, name).map((column) => ({ column, descending, byName })),
  );
}

/** The record indexes of the views last asked for. */
export class ViewCache {
  readonly #views = new Map<string, Uint32Array>();

  async rows(spec: ViewSpec, task: Task, withTable: WithTable): Promise<Uint32Array> {
    const key = JSON.stringify([spec.table.toLowerCase(), spec.filter, spec.sort, spec.extraRow]);
    const rows = this.#views.get(key) ?? (await this.#compute(spec, task, withTable));
    this.#views.delete(key);
    this.#views.set(key, rows);
    for (const oldest of [...this.#views.keys()].slice(0, -KEPT_VIEWS)) this.#views.delete(oldest);
    return rows;
  }

  async #compute(spec: ViewSpec, task: Task, withTable: WithTable): Promise<Uint32Array> {
    if (spec.extraRow !== undefined) {
      const matches = await this.rows({ ...spec, extraRow: undefined }, task, withTable);
      const rows = new Uint32Array(matches.length + 1).fill(spec.extraRow, 0, 1);
      rows.set(matches, 1);
      return rows;
    }
    if (spec.sort.length > 0) {
      const { sortRows } = await import('../query/sort/sort-rows');
      const unsorted = await this.rows({ ...spec, sort: [] }, task, withTable);
      return withTable((table, links) => sortRows(table, unsorted, sortKeys(table, spec.sort), links, task));
    }
    if (spec.filter === '') return withTable((table) => countUp(table.rowCount));
    const { filterRows } = await import('../query/filter/filter-rows');
    return withTable((table, links) => filterRows(table, spec.filter, links, task));
  }
}

import type { Layout } from './layout';
import type { ColumnMeaning, RowLabel } from './meaning';

/** How AzerothCore's `<name>_dbc` table differs from the 3.3.5a layout, by field or cell name. */
export interface ServerTable {
  /** Integers that the server declares unsigned. All others are signed. */
  readonly unsigned: readonly string[];
  /** Cells that the server takes as the stored integer although they are text or floats. */
  readonly asInteger?: readonly string[];
}

/** All that one source knows about a table. */
export interface TableDefinition {
  readonly name: string;
  readonly about?: string;
  readonly label?: RowLabel;
  readonly layouts: readonly Layout[];
  /**
   * By column name in lower case; `flags_1` speaks for one element and outranks `flags`. The first
   * entry that covers the build applies.
   */
  readonly meanings: ReadonlyMap<string, readonly ColumnMeaning[]>;
  readonly azerothCore?: ServerTable;
}

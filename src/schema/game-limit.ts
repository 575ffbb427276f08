import type { BuildRange } from './build';

/** No two rows may have the same values in all of these columns. */
export interface UniqueLimit {
  readonly kind: 'unique';
  readonly columns: readonly string[];
  /** The value of a single column that stands for none, and so may repeat. */
  readonly none?: number;
  /** A mask column: rows whose masks are set and have no bit in common do not clash. */
  readonly unlessDisjoint?: string;
  /** What goes wrong otherwise, as a sentence. */
  readonly breaks: string;
}

/** The highest value that the game can use in a column. */
export interface HighestLimit {
  readonly kind: 'highest';
  readonly column: string;
  readonly value: number;
  /** Rows that have this flag are exempt. */
  readonly unlessFlag?: { readonly column: string; readonly flag: number };
  readonly breaks: string;
}

/** Stock files are sorted by these columns, ascending. A new row goes after the last whose key is not greater. */
export interface OrderLimit {
  readonly kind: 'order';
  readonly columns: readonly string[];
  /** Editors keep this order for the game's sake. Otherwise only the stock order is known. */
  readonly isNeeded: boolean;
}

/** A row is found by its position: rows can be changed and appended, but not inserted or removed. */
interface PositionLimit {
  readonly kind: 'position';
}

/** AzerothCore does not start without this row. */
interface RequiredRowLimit {
  readonly kind: 'required-row';
  readonly id: number;
}

/** What the client or a server demands of a table's rows, beyond its layout. */
export type GameLimit = (UniqueLimit | HighestLimit | OrderLimit | PositionLimit | RequiredRowLimit) & {
  readonly builds: readonly BuildRange[];
};

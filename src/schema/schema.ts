import type { Notice } from '../common/problem';
import type { StoredField } from '../formats/table-file';
import type { Build, BuildRange } from './build';
import type { GameLimit } from './game-limit';
import type { ColumnMeaning, OtherNames, RowLabel } from './meaning';

/** One named column of a layout. */
export interface LayoutField extends Omit<StoredField, 'type'> {
  readonly name: string;
  readonly type: StoredField['type'] | 'locstring';
  /** Declared with brackets, which even a single cell can be. */
  readonly isArray: boolean;
  /** Its definition marks the name as a guess. */
  readonly isUnverified?: boolean;
}

/** The columns of one table in a run of builds. */
export interface Layout {
  readonly builds: readonly BuildRange[];
  readonly hashes: readonly string[];
  readonly fields: readonly LayoutField[];
}

/** All that one source knows about a table. */
export interface TableDefinition {
  readonly name: string;
  readonly about?: string;
  readonly label?: RowLabel;
  readonly limits?: readonly GameLimit[];
  readonly layouts: readonly Layout[];
  /**
   * By column name in lower case; `flags_1` speaks for one element and outranks `flags`. The first
   * entry that covers the build applies.
   */
  readonly meanings: ReadonlyMap<string, readonly ColumnMeaning[]>;
  /** What the servers' code calls a column, where that is more than a change of case. */
  readonly serverNames?: OtherNames;
  /** What WoWDBDefs calls a column that has another name here. */
  readonly dbdNames?: OtherNames;
}

export type LayoutSource = 'dropped' | 'builtin' | 'wowdbdefs' | 'inferred' | 'server';

/** What the user can say that a 32-bit column really holds. */
export type CellType = 'int' | 'uint' | 'float' | 'string' | 'flags';

export interface SchemaField extends LayoutField {
  /** One for each element, already chosen for the build. A localized string has one. */
  readonly meanings: readonly ColumnMeaning[];
  /** The type was inferred, or its definition marks the name as unverified. */
  readonly isGuess: boolean;
  /** A server's −1 stays −1, also in an ID or in flags. */
  readonly keepsSign?: boolean;
  /** The user has chosen its type. */
  readonly isRetyped?: boolean;
}

/** The names that a column answers to besides its own. Several columns can share one, as an array's do. */
export interface ColumnNames {
  readonly server: readonly string[];
  /** WoWDBDefs' name for it, and the one that inference gives it. */
  readonly former: readonly string[];
}

/** A layout that suits one file, with its meaning. */
export interface Schema {
  readonly table: string;
  readonly about?: string;
  readonly label: RowLabel;
  /** Those that hold for `build`. A layout from elsewhere may lack the columns that they name. */
  readonly limits?: readonly GameLimit[];
  readonly source: LayoutSource;
  /** Some of its names come from WoWDBDefs, which must then be credited. */
  readonly creditsWowdbdefs: boolean;
  /** The build whose meaning applies; undefined when nothing tells. */
  readonly build?: Build;
  /** The builds that this file may be of, as in `1.12.1 – 6.2.4`. */
  readonly buildLabel?: string;
  /** A localized string is this many string cells, followed by a mask word unless it is 1. */
  readonly localeSlots: 1 | 8 | 16;
  readonly fields: readonly SchemaField[];
  /** By the column's own name. */
  readonly otherNames?: ReadonlyMap<string, ColumnNames>;
  /** The columns of a server table's primary key. */
  readonly key?: readonly string[];
  /** The dump holds only some of a server table's rows. */
  readonly isPartial?: boolean;
  readonly notices: readonly Notice[];
  /** The fields are exactly those built in for `build`: the file has no extra cells, and none is retyped. */
  readonly isStockLayout?: boolean;
}

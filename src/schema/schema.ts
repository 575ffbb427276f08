import type { Notice } from '../formats/notice';
import type { Build } from './build';
import type { LayoutField } from './layout';
import type { ColumnMeaning, RowLabel } from './meaning';
import type { ServerTable } from './table-definition';

export type LayoutSource = 'dropped' | 'builtin' | 'wowdbdefs' | 'inferred';

/** What the user can say that a 32-bit column really holds. */
export type CellType = 'int' | 'uint' | 'float' | 'string' | 'flags';

export interface SchemaField extends LayoutField {
  /** One for each element, already chosen for the build. A localized string has one. */
  readonly meanings: readonly ColumnMeaning[];
  /** The type was inferred, or its definition marks the name as unverified. */
  readonly isGuess: boolean;
}

/** A layout that suits one file, with its meaning. */
export interface Schema {
  readonly table: string;
  readonly about?: string;
  readonly label: RowLabel;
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
  readonly notices: readonly Notice[];
  /** Present for a 3.3.5a table that AzerothCore has. */
  readonly azerothCore?: ServerTable;
}

import type { BuildRange } from './build';

export interface Term {
  /** Short enough for a badge. */
  readonly name: string;
  readonly about?: string;
  /** What server code or WoWDBDefs calls it. Filters match it too. */
  readonly constant?: string;
  /** More that filters match: what other or older server code calls it. */
  readonly aliases?: readonly string[];
  /** What wowdev.wiki says of it, where that differs from the files. Filters match its constant. */
  readonly wiki?: { readonly constant: string; readonly meaning: string };
  /** A creature with it does not fight as its faction says. */
  readonly preventsFight?: boolean;
}

export interface Flag extends Term {
  /** 0 for 0x1, up to 63. */
  readonly bit: number;
}

export interface FlagsReading {
  readonly kind: 'flags';
  /** No bit set means the same as every bit. */
  readonly zeroIsAll?: true;
  readonly flags: readonly Flag[];
}

export interface EnumReading {
  readonly kind: 'enum';
  readonly values: ReadonlyMap<number, Term>;
}

export interface KeyReading {
  readonly kind: 'key';
  readonly table: string;
  /** The target's column, where it is not the ID. */
  readonly column?: string;
  /** 0 points at a row here; elsewhere 0 and −1 mean none. */
  readonly zeroIsRow?: boolean;
  /** Names for its values while that table is not open. */
  readonly whileClosed?: EnumReading;
  /** The cell holds the ID with a minus sign. */
  readonly isNegated?: boolean;
  /** What server code calls the target's rows, by ID. */
  readonly constants?: ReadonlyMap<number, string>;
}

/** One name for several bits of a mask, as Alliance stands for its races. */
export interface MaskGroup {
  readonly name: string;
  /** What a row of the target table must hold to be in it. */
  readonly where: readonly { readonly column: string; readonly mask?: number; readonly value: number }[];
  /** The builds that have the group, and its bits while that table is not open. */
  readonly stock: readonly { readonly builds: readonly BuildRange[]; readonly mask: number }[];
}

/** Flags whose bits stand for the rows of another table. */
export interface MaskReading {
  readonly kind: 'mask';
  /** No bit set means the same as every bit. */
  readonly zeroIsAll?: true;
  readonly table: string;
  /** The target's column that holds a row's bit number. Where it has none, the bit is ID − 1. */
  readonly bitColumn?: string;
  /** The target's column with a name that is the same in every language. */
  readonly aliasColumn?: string;
  /** What server code calls the target's rows, by ID. */
  readonly constants?: ReadonlyMap<number, string>;
  /** The names to use while that table is not open. */
  readonly flags: readonly Flag[];
  /** From the widest to the narrowest. */
  readonly groups?: readonly MaskGroup[];
}

/** A time, a date or a price. Half minutes count from midnight. */
export interface UnitReading {
  readonly kind: 'milliseconds' | 'seconds' | 'hours' | 'half-minutes' | 'packed-date' | 'copper';
}

/** What an integer stands for. */
export type Reading =
  | FlagsReading
  | EnumReading
  | KeyReading
  | MaskReading
  | UnitReading
  | { readonly kind: 'color' };

/** A reading that holds while another column has one of these values. In arrays, the same element counts. */
export interface ReadingCase {
  readonly column: string;
  readonly values: readonly number[];
  /** It holds instead while the cell itself is below zero. */
  readonly isNegative?: boolean;
  readonly reading: Reading;
}

export interface ColumnMeaning {
  /** Undefined for every build. */
  readonly builds?: readonly BuildRange[];
  readonly about?: string;
  /** The column's name on wowdev.wiki. Filters accept it too. */
  readonly wikiName?: string;
  /** What its value is for, by the row's position: one or two, the rows going through all of the second for each of the first. */
  readonly axes?: readonly Axis[];
  /** Tried in order before `reading`. */
  readonly cases?: readonly ReadingCase[];
  readonly reading?: Reading;
  /** It is just a number, although another source takes it for a key. */
  readonly isPlain?: boolean;
  /** For text that lists keys, separated by spaces. */
  readonly listOf?: KeyReading;
}

/**
 * How to name a row: the first template whose columns all exist and give some text. `{Name_lang}` is a
 * column as shown (a key by its target's label, a time or a price in its units); `{Path:file}` keeps only
 * the last part of a path, `{Key:stored}` is the number itself, `{Count:filled}` needs a value above 0, and
 * `{Kind:named}` needs an enum's name.
 * `{ItemID:item}` is the server's name for an item, or else `item 49426`.
 */
export type RowLabel = readonly string[];

/** More names for a field (`Flags`) or one element (`Flags_1`), separated by spaces. */
export type OtherNames = Readonly<Record<string, string>>;

/** One of the things that a row's position stands for, in a table that is a list of figures. */
export interface Axis {
  readonly name: string;
  readonly first: number;
  /** How many values it has in the stock table. */
  readonly count: number;
  readonly reading?: Reading;
}

/** Every reading that a column has in some row. */
export function readingsIn({ cases = [], reading }: ColumnMeaning): Reading[] {
  return [...cases.map((entry) => entry.reading), ...(reading ? [reading] : [])];
}

import type { Notice } from '../../common/problem';
import type { Block, BlockCursor } from './blocks';
import type { Db2Header } from './db2-header';

export const ID_SIZE = 4;
/** The new row's ID, then the ID of the row that it repeats. */
export const COPY_ENTRY_SIZE = 8;
/** A record's 32-bit file offset, then its 16-bit length. */
export const OFFSET_MAP_ENTRY_SIZE = 6;

/** Whole bytes in the record, one element after another. */
export interface PlainStorage {
  readonly kind: 'plain';
  readonly bitOffset: number;
  /** Of one element. */
  readonly bitCount: number;
  readonly count: number;
  /** The count is a distance to the record's end, which may include padding. */
  readonly mayEndInPadding: boolean;
}

interface PackedStorage {
  readonly kind: 'packed';
  readonly bitOffset: number;
  readonly bitCount: number;
  readonly count: 1;
  readonly signed: boolean;
}

/** The record holds an index into a list of distinct values, each of `count` words. */
interface PalletStorage {
  readonly kind: 'pallet';
  readonly bitOffset: number;
  readonly bitCount: number;
  readonly count: number;
  readonly values: Uint32Array;
}

/** The record holds nothing: the rows that differ from a default are listed by ID. */
export interface CommonStorage {
  readonly kind: 'common';
  readonly count: 1;
  readonly ids: Uint32Array;
  readonly values: Uint32Array;
  readonly fallback: number;
  /** WDB6 only, which alone says what the values are. */
  readonly declared?: { readonly type: 'int' | 'float' | 'string'; readonly bits: 8 | 16 | 32 };
}

export type FieldStorage = PlainStorage | PackedStorage | PalletStorage | CommonStorage;

/** A run of records with the lists that belong to it. Formats before WDC2 have exactly one. */
export interface Section {
  readonly recordCount: number;
  readonly records: Block;
  readonly strings?: Block;
  readonly idList?: Block;
  readonly copies?: Block;
  readonly offsetMap?: Block;
  /** Absent where the offset map has an entry for every ID in the header's range. */
  readonly offsetMapIds?: Block;
  readonly relations?: Block;
  /** The section was encrypted with this key and extracted without it, so it is all zeros. */
  readonly missingKey?: bigint;
}

/** Where everything lies in a file of any format from WDB3 on. */
export interface Db2Structure {
  readonly file: Uint8Array;
  readonly header: Db2Header;
  /** Undefined in WDB3 and WDB4, which do not describe their fields. */
  readonly fields: readonly FieldStorage[] | undefined;
  readonly sections: readonly Section[];
  /** Stands after the last block. */
  readonly cursor: BlockCursor;
  readonly notices: readonly Notice[];
}

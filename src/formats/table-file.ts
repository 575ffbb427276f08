import type { Notice } from '../common/problem';

/** A row's position in its file, and its only identity: IDs repeat, and some tables have none. */
export type RecordIndex = number & { readonly indexes?: 'record' };
/** The value of a row's ID column. */
export type RowId = number & { readonly indexes?: 'id' };

/** What the first bytes of a file tell, without reading the rest. */
export interface TableHeader {
  /** The magic, such as `WDBC` or `WDC3`. */
  readonly format: string;
  /** What identifies this file's layout: cell and byte totals, the byte total alone, or the hash. */
  readonly matchBy: 'cells-and-size' | 'size' | 'layout-hash';
  /** The best count that the header and the file's size allow; `TableFile.rowCount` is final. */
  readonly rowCount: number;
  /** Present where a WDBC or WDB2 header calls for more records than the file holds. */
  readonly claimedRows?: number;
  readonly fieldCount: number;
  readonly recordSize: number;
  /** IDs are kept beside the records, not in them. */
  readonly hasIdList: boolean;
  /** Eight upper-case hex digits. */
  readonly tableHash?: string;
  /** Eight upper-case hex digits. */
  readonly layoutHash?: string;
  /** The last part of the version, as in 15595. */
  readonly buildNumber?: number;
  /** A four-part version that the file names itself, as in `12.0.0.65028`. */
  readonly version?: string;
  /** Bit n stands for locale slot n. */
  readonly localeMask?: number;
}

/** How to read one field. An array is one field of `count` cells. */
export interface StoredField {
  /** `padding` skips its bytes and has no cells. */
  readonly type: 'int' | 'float' | 'string' | 'padding';
  readonly bits: 8 | 16 | 32 | 64;
  readonly signed: boolean;
  readonly count: number;
  readonly place: 'record' | 'id-list' | 'relation-map';
  readonly isId: boolean;
}

/** A field as the file alone describes it. `certain` is false where the type is still to be guessed. */
export interface DescribedField extends StoredField {
  readonly certain: boolean;
}

/** Reads one cell of any row, straight from the file's bytes. Never throws. */
export interface CellReader {
  /**
   * An integer with its sign applied (the nearest double for 64 bits), a float's 32 bits as an
   * unsigned number, or a string's offset in `TableFile.strings` (`NO_STRING` when it has none).
   */
  readonly read: (row: RecordIndex) => number;
  /** The exact value; present on 64-bit integers only. */
  readonly readBig?: (row: RecordIndex) => bigint;
  /** The exact value; present on doubles only, for which `read` gives the nearest float. */
  readonly readDouble?: (row: RecordIndex) => number;
  /** Present where a server's column holds a NULL. Such a cell reads as 0. */
  readonly isNull?: (row: RecordIndex) => boolean;
  /** Where the cell lies in `recordBytes(row)`; undefined when it is stored elsewhere. */
  readonly span: (row: RecordIndex) => BitSpan | undefined;
  /** Present where the cell is one whole word of plain records. Only `scan-cells.ts` reads it. */
  readonly word?: { readonly records: RecordWords; readonly position: number };
}

/** Every record as 32-bit words, `stride` of them to a row. */
export interface RecordWords {
  readonly words: Int32Array;
  readonly stride: number;
}

export interface BitSpan {
  readonly bitOffset: number;
  readonly bitCount: number;
}

/** The offset of an empty string in formats where offset 0 can hold text. */
export const NO_STRING = -1;

/** What a header claims about a file of equal records followed by a string block: WDBC and WDB2. */
export interface FixedShape {
  /** The file offset of the first record. */
  readonly start: number;
  readonly recordCount: number;
  readonly cellCount: number;
  readonly recordSize: number;
  readonly stringSize: number;
}

/** A table in any format. Nothing is decoded until a cell is read. */
export interface TableFile {
  readonly header: TableHeader;
  /** Readable rows, copies included. */
  readonly rowCount: number;
  /** Zero-ended text that string cells point into. An offset at or past its end is a bad cell. */
  readonly strings: Uint8Array;
  readonly notices: readonly Notice[];
  /** The whole file, where it is equal records and a string block. Editing starts from it. */
  readonly fixed?: { readonly bytes: Uint8Array; readonly shape: FixedShape };
  /** Why it cannot be edited, where its format does not tell. */
  readonly readOnly?: string;
  /** The fields as far as the file tells them. Throws a `FileError` if it cannot be read that way. */
  describe(): DescribedField[];
  /** One list of cell readers for each field. Throws a `FileError` if the fields do not fit. */
  bind(fields: readonly StoredField[]): CellReader[][];
  recordBytes(row: RecordIndex): Uint8Array;
}

/** One container format. Both functions throw nothing but a `FileError`. */
export interface TableFormat {
  /** `head` is the start of a file of `size` bytes. */
  readonly readHeader: (head: Uint8Array, size: number) => TableHeader;
  /** Keeps `bytes` and reads from them on demand. */
  readonly open: (bytes: Uint8Array) => TableFile;
}

export function isStringStart(strings: Uint8Array, offset: number): boolean {
  return offset > 0 && offset < strings.length && strings[offset - 1] === 0;
}

/** The text lies within the records, so that a text field shifts all those after it. */
export function hasInlineStrings(file: TableFile): boolean {
  if (file.rowCount === 0) return false;
  const { strings } = file;
  const record = file.recordBytes(0);
  const start = record.byteOffset - strings.byteOffset;
  return record.buffer === strings.buffer && start >= 0 && start < strings.length;
}

import { viewOf } from './bytes';
import { openFixedTable } from './fixed-table';
import { checkRowCount, checkTableBytes } from './limits';
import type { CellReader, FixedShape, RecordIndex, TableFile } from './table-file';

/** Up to 32 bits of a record. A 64-bit cell is two of these, the low half first. */
export interface CellPlace {
  readonly offset: number;
  readonly size: number;
}

/** Stands for a row that comes from nowhere in `WorkingCopy.rearrange`. */
export const NEW_ROW = -1;

// WDBC and WDB2 have these two counts in the same place.
const RECORD_COUNT_AT = 4;
const STRING_SIZE_AT = 16;
const WDB2_MAX_ID_AT = 36;

/** A sentence that says why a file cannot be edited; undefined when it can. */
export function readOnlyReason({ header, fixed, readOnly }: TableFile): string | undefined {
  if (readOnly) return readOnly;
  if (!fixed || !['WDBC', 'WDB2'].includes(header.format)) {
    return `${header.format} files are read-only here: only WDBC and WDB2 tables can be edited.`;
  }
  if (fixed.bytes.length < stringsStart(fixed.shape) + fixed.shape.stringSize) {
    return 'The file is shorter than its header says, so it is read-only. Edit a whole copy of it.';
  }
  return fixed.shape.recordSize === 0 ? 'Its records have no columns, so it is read-only.' : undefined;
}

/** A WDB2 file may list each ID's row and text length. No real file confirms how that list is written. */
export function hasIdIndex({ header, fixed }: TableFile): boolean {
  if (header.format !== 'WDB2' || !fixed || fixed.shape.start <= WDB2_MAX_ID_AT) return false;
  return viewOf(fixed.bytes).getUint32(WDB2_MAX_ID_AT, true) !== 0;
}

/** Throws for a file in a read-only format. */
export function fixedPartsOf({ header, fixed }: TableFile): NonNullable<TableFile['fixed']> {
  if (!fixed) throw new Error(`A ${header.format} file cannot be edited.`);
  return fixed;
}

export function placesOf(cell: CellReader): CellPlace[] {
  const { bitOffset = 0, bitCount = 0 } = cell.span(0) ?? {};
  const offset = bitOffset / 8;
  if (bitCount < 64) return [{ offset, size: bitCount / 8 }];
  return [offset, offset + 4].map((half) => ({ offset: half, size: 4 }));
}

function stringsStart({ start, recordCount, recordSize }: FixedShape): number {
  return start + recordCount * recordSize;
}

export function readPlace(bytes: Uint8Array, { offset, size }: CellPlace, recordStart = 0): number {
  let word = 0;
  for (let at = size - 1; at >= 0; at--) word = (word << 8) | (bytes[recordStart + offset + at] ?? 0);
  return word >>> 0;
}

export function writePlace(bytes: Uint8Array, place: CellPlace, word: number, recordStart = 0): void {
  for (let at = 0; at < place.size; at++) bytes[recordStart + place.offset + at] = word >>> (8 * at);
}

/** Room for some rows and texts, so that few edits copy the file again. */
function withRoom(size: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(size + 4096 + (size >>> 5));
}

/**
 * A copy of a file that `readOnlyReason` allows, changed in place. It is a whole file after every call, and
 * keeps the header's other words, padding, and any bytes after the string block.
 */
export class WorkingCopy {
  readonly #source: TableFile;
  #shape: FixedShape;
  #buffer: Uint8Array<ArrayBuffer>;
  #size: number;

  constructor(source: TableFile) {
    const { bytes, shape } = fixedPartsOf(source);
    this.#source = source;
    this.#shape = shape;
    this.#size = bytes.length;
    this.#buffer = withRoom(bytes.length);
    this.#buffer.set(bytes);
  }

  /** Like all that this class hands out, it is good until the next change. */
  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#buffer.subarray(0, this.#size);
  }

  get stringSize(): number {
    return this.#shape.stringSize;
  }

  open(): TableFile {
    const header = { ...this.#source.header, rowCount: this.#shape.recordCount };
    return openFixedTable(this.bytes, header, this.#shape);
  }

  record(row: RecordIndex): Uint8Array {
    return this.#buffer.subarray(this.#startOf(row), this.#startOf(row + 1));
  }

  read(row: RecordIndex, place: CellPlace): number {
    return readPlace(this.#buffer, place, this.#startOf(row));
  }

  write(row: RecordIndex, place: CellPlace, word: number): void {
    writePlace(this.#buffer, place, word, this.#startOf(row));
  }

  /** Puts `bytes` in place of the string block from offset `from` to its end. */
  replaceStrings(from: number, bytes: Uint8Array): void {
    const start = stringsStart(this.#shape);
    this.#shiftTail(start + this.stringSize, start + from + bytes.length);
    this.#buffer.set(bytes, start + from);
    this.#setShape({ stringSize: from + bytes.length });
  }

  /** Row n becomes what row `sources[n]` was. Rows that are not named go, and a `NEW_ROW` is left to be filled. */
  rearrange(sources: Int32Array): void {
    const { recordCount } = this.#shape;
    const [oldEnd, newEnd] = [this.#startOf(recordCount), this.#startOf(sources.length)];
    if (newEnd > oldEnd) this.#shiftTail(oldEnd, newEnd);
    this.#moveRecords(sources.slice());
    if (newEnd < oldEnd) this.#shiftTail(oldEnd, newEnd);
    this.#setShape({ recordCount: sources.length });
  }

  /** Uses up `sources`. A record is overwritten only once it has gone to where it is needed. */
  #moveRecords(sources: Int32Array): void {
    const isNeeded = new Uint8Array(Math.max(sources.length, this.#shape.recordCount));
    for (const source of sources) if (source !== NEW_ROW) isNeeded[source] = 1;

    const fillChain = (first: RecordIndex, saved?: Uint8Array): void => {
      for (let row = first; ;) {
        const source = sources[row] ?? NEW_ROW;
        if (source === NEW_ROW) return;
        sources[row] = NEW_ROW;
        if (saved && source === first) this.record(row).set(saved);
        else this.#buffer.copyWithin(this.#startOf(row), this.#startOf(source), this.#startOf(source + 1));
        row = source;
      }
    };
    for (let row = 0; row < sources.length; row++) if (!isNeeded[row]) fillChain(row);
    // What is left goes round in circles.
    for (let row = 0; row < sources.length; row++) {
      if (sources[row] !== NEW_ROW && sources[row] !== row) fillChain(row, this.record(row).slice());
    }
  }

  #startOf(row: RecordIndex): number {
    return this.#shape.start + row * this.#shape.recordSize;
  }

  #shiftTail(from: number, to: number): void {
    const size = this.#size + to - from;
    if (size > this.#buffer.length) {
      const larger = withRoom(size);
      larger.set(this.bytes);
      this.#buffer = larger;
    }
    this.#buffer.copyWithin(to, from, this.#size);
    this.#size = size;
  }

  #setShape(change: Partial<FixedShape>): void {
    this.#shape = { ...this.#shape, ...change };
    const view = viewOf(this.#buffer);
    view.setUint32(RECORD_COUNT_AT, this.#shape.recordCount, true);
    view.setUint32(STRING_SIZE_AT, this.#shape.stringSize, true);
  }
}

/** Refuses an edit that would take a table past a limit, since it could not be opened again. */
export function checkGrowth(file: TableFile, moreRows: number, moreStringBytes: number): void {
  checkRowCount(file.rowCount + moreRows);
  checkTableBytes(fixedPartsOf(file).bytes.length + moreRows * file.header.recordSize + moreStringBytes);
}

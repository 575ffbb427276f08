import { haveSameBytes } from '../common/byte-source';
import { viewOf } from './bytes';
import type { TableFile } from './table-file';
import { fixedPartsOf, WorkingCopy, type CellPlace } from './working-copy';

function hashOf(bytes: Uint8Array, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  // Thirty bits stay a small integer, which a Map finds fastest.
  return hash >>> 2;
}

/**
 * Finds texts in a string block, and collects those that it lacks for its end. Only whole strings are shared:
 * WDBX Editor cannot read an offset into the middle of one.
 */
export class StringAppender {
  readonly #block: Uint8Array;
  readonly #added = new Map<number, Uint8Array>();
  /** Offsets by hash. Where hashes collide, the next free number is used. */
  #offsets: Map<number, number> | undefined;
  readonly #badOffsets: () => ReadonlySet<number>;
  #size: number;

  /** No new text is laid where one of `badOffsets` points, as it would pass for that cell's. Zeros fill the gap. */
  constructor(block: Uint8Array, badOffsets: () => ReadonlySet<number>) {
    this.#block = block;
    this.#badOffsets = badOffsets;
    // An empty block gets its leading zero, and a last string that lacks its closing zero gets that.
    this.#size = block.length + Number(block.at(-1) !== 0);
  }

  /** The block's size with its tail. */
  get size(): number {
    return this.#size;
  }

  /** What must follow the block for every offset that was handed out to hold its text. */
  get tail(): Uint8Array {
    if (this.#added.size === 0) return new Uint8Array();
    const tail = new Uint8Array(this.#size - this.#block.length);
    for (const [offset, text] of this.#added) tail.set(text, offset - this.#block.length);
    return tail;
  }

  textAt(offset: number): Uint8Array {
    const end = this.#block.indexOf(0, offset);
    return this.#added.get(offset) ?? this.#block.subarray(offset, end < 0 ? undefined : end);
  }

  offsetOf(text: Uint8Array): number {
    if (text.length === 0 && !this.#block[0]) return 0;
    const offsets = (this.#offsets ??= this.#indexBlock());
    let key = hashOf(text, 0, text.length);
    for (let known = offsets.get(key); known !== undefined; known = offsets.get(++key)) {
      if (haveSameBytes(this.textAt(known), text)) return known;
    }
    const offset = this.#roomFor(text.length);
    offsets.set(key, offset);
    this.#added.set(offset, text);
    this.#size = offset + text.length + 1;
    return offset;
  }

  #roomFor(length: number): number {
    const bad = this.#badOffsets();
    let start = this.#size;
    if (bad.size > 0) for (let at = start; at < start + length; at++) if (bad.has(at)) start = at + 1;
    return start;
  }

  #indexBlock(): Map<number, number> {
    const block = this.#block;
    const offsets = new Map<number, number>();
    // A locale slot that holds offset 0 is empty, whatever text lies there.
    let start = block.indexOf(0) + 1;
    for (let end = block.indexOf(0, start); end >= 0; start = end + 1, end = block.indexOf(0, start)) {
      let key = hashOf(block, start, end);
      let known = offsets.get(key);
      while (known !== undefined && !haveSameBytes(this.textAt(known), block.subarray(start, end))) {
        known = offsets.get(++key);
      }
      if (known === undefined) offsets.set(key, start);
    }
    return offsets;
  }
}

/** Calls `visit` with each string cell that is not 0, in file order, until it returns false. */
function everyText(
  file: TableFile,
  places: readonly CellPlace[],
  visit: (offset: number, at: number) => boolean,
): boolean {
  const fixed = fixedPartsOf(file);
  const { start, recordCount, recordSize } = fixed.shape;
  const view = viewOf(fixed.bytes);
  const offsets = Uint32Array.from(places, (place) => place.offset);
  for (let row = 0, record = start; row < recordCount; row++, record += recordSize) {
    for (let cell = 0; cell < offsets.length; cell++) {
      const at = record + (offsets[cell] ?? 0);
      const offset = view.getUint32(at, true);
      if (offset !== 0 && !visit(offset, at)) return false;
    }
  }
  return true;
}

/** Whether the block is as Blizzard writes it: a zero, then each text where a row first uses it, and no more. */
export function isPacked(file: TableFile, places: readonly CellPlace[]): boolean {
  const { strings } = file;
  let next = 1;
  const isInOrder = everyText(file, places, (offset) => {
    if (offset === next) next = strings.indexOf(0, offset) + 1;
    return offset < next && strings[offset - 1] === 0 && strings[offset] !== 0;
  });
  return strings[0] === 0 && isInOrder && next === strings.length;
}

/** The file with its block packed in that way. Every offset must be the start of a string, or lie outside. */
export function packStrings(file: TableFile, places: readonly CellPlace[]): Uint8Array<ArrayBuffer> {
  const { strings } = file;
  const copy = new WorkingCopy(file);
  const view = viewOf(copy.bytes);
  const packed = new Uint8Array(strings.length);
  const newOffsets = new Uint32Array(strings.length);
  let size = 1;
  everyText(file, places, (offset, at) => {
    if (offset >= strings.length) return true;
    if (!newOffsets[offset]) {
      const text = strings.subarray(offset, strings.indexOf(0, offset));
      packed.set(text, size);
      newOffsets[offset] = size;
      size += text.length + 1;
    }
    view.setUint32(at, newOffsets[offset] ?? 0, true);
    return true;
  });
  copy.replaceStrings(0, packed.subarray(0, size));
  return copy.bytes;
}

import { FileError } from '../../common/errors';
import { countOf, formatCount } from '../../common/wording';
import { viewOf } from '../bytes';

/**
 * Up to 32 bits as an unsigned number, `bitOffset` bits past the byte at `start`, lowest bit first.
 * Bytes past the end count as zero: a packed field may end in the file's last byte.
 */
export function readBits(bytes: Uint8Array, start: number, bitOffset: number, bitCount: number): number {
  const at = start + (bitOffset >> 3);
  const shift = bitOffset & 7;
  const word =
    (bytes[at] ?? 0) |
    ((bytes[at + 1] ?? 0) << 8) |
    ((bytes[at + 2] ?? 0) << 16) |
    ((bytes[at + 3] ?? 0) << 24);
  const spill = shift + bitCount > 32 ? (bytes[at + 4] ?? 0) << (32 - shift) : 0;
  const value = (word >>> shift) | spill;
  return (bitCount >= 32 ? value : value & ~(-1 << bitCount)) >>> 0;
}

/** Where a header says that a part of the file lies. */
export interface Extent {
  readonly name: string;
  readonly start: number;
  readonly size: number;
}

export interface Block extends Extent {
  /** As much of the block as the file holds. */
  readonly bytes: Uint8Array;
}

/** Walks a file's blocks, which follow each other without gaps. */
export interface BlockCursor {
  readonly position: number;
  /** The first block that ran past the end of the file. */
  readonly firstCut: Extent | undefined;
  take(name: string, size: number): Block;
  /** For a block that nothing can be read without. */
  takeWhole(name: string, size: number): Block;
  /** For a block whose header gives its end, not its size. */
  takeUpTo(name: string, end: number): Block;
}

export function describeCut({ name, start, size }: Extent, fileSize: number): string {
  return (
    `The file is cut short in its ${name}: that block takes ${countOf(size, 'byte')} from offset ` +
    `${formatCount(start)}, so the file should have at least ${formatCount(start + size)}, and it has ${formatCount(fileSize)}.`
  );
}

export function cutBlockError(block: Extent, fileSize: number): FileError {
  return new FileError('damaged', describeCut(block, fileSize));
}

export function createBlockCursor(file: Uint8Array, start: number): BlockCursor {
  let position = start;
  let firstCut: Extent | undefined;

  function take(name: string, size: number): Block {
    const block = { name, start: position, size, bytes: file.subarray(position, position + size) };
    if (block.bytes.length < size) firstCut ??= block;
    position += size;
    return block;
  }

  return {
    get position() {
      return position;
    },
    get firstCut() {
      return firstCut;
    },
    take,
    takeWhole(name, size) {
      const block = take(name, size);
      if (block.bytes.length < size) throw cutBlockError(firstCut ?? block, file.length);
      return block;
    },
    takeUpTo(name, end) {
      if (end >= position) return take(name, end - position);
      throw new FileError(
        'damaged',
        `The header contradicts itself about the ${name}: that block starts at offset ${formatCount(position)}, ` +
          `and what follows it is said to start at ${formatCount(end)}.`,
      );
    },
  };
}

/** One 32-bit word from each whole entry of a list, `offset` bytes into the entry. */
export function wordColumn(list: Uint8Array, entrySize: number, offset = 0): Uint32Array {
  const view = viewOf(list);
  const words = new Uint32Array(Math.floor(list.length / entrySize));
  for (let entry = 0; entry < words.length; entry++) {
    words[entry] = view.getUint32(entry * entrySize + offset, true);
  }
  return words;
}

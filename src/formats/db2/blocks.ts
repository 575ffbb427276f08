import { viewOf } from '../bytes';
import { FileError } from '../file-error';
import { counted, figure } from '../wording';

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
    `The file is cut short in its ${name}: that block takes ${counted(size, 'byte')} from offset ` +
    `${figure(start)}, so the file should have at least ${figure(start + size)}, and it has ${figure(fileSize)}.`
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
        `The header contradicts itself about the ${name}: that block starts at offset ${figure(position)}, ` +
          `and what follows it is said to start at ${figure(end)}.`,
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

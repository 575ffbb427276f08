import type { FileError } from '../../common/errors';
import { damaged } from '../bytes';
import { bzip2Crc } from './checksums';
import { Output } from './unpack';

/** Reads bits highest first, as bzip2 writes them. */
class HighBitReader {
  private readonly bytes: Uint8Array;
  private next = 0;
  private buffer = 0;
  private count = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Up to 24 bits. */
  read(length: number): number {
    for (; this.count < length; this.count += 8) {
      const byte = this.bytes[this.next++];
      if (byte === undefined) throw damaged('Its bzip2 data is cut short.');
      this.buffer = (this.buffer << 8) | byte;
    }
    this.count -= length;
    return (this.buffer >>> this.count) & ((1 << length) - 1);
  }

  /** An even number of bits, up to 48. */
  readWide(length: number): number {
    const half = length / 2;
    return this.read(half) * 2 ** half + this.read(half);
  }
}

const MAX_CODE_LENGTH = 20;
export const SYMBOLS_PER_SELECTOR = 50;

/** A canonical Huffman code. */
interface CodeTable {
  readonly countByLength: Uint16Array;
  /** In the order of their codes. */
  readonly symbols: readonly number[];
}

function badBzip2(cause: string): FileError {
  return damaged(`Its bzip2 data is damaged (${cause}).`);
}

function moveToFront(list: Uint8Array, position: number): number {
  const value = list[position] ?? 0;
  list.copyWithin(1, 0, position);
  list[0] = value;
  return value;
}

/** 16 bits for the ranges of 16 values, then 16 more for each range in use. */
function readBytesInUse(reader: HighBitReader): Uint8Array {
  const ranges = reader.read(16);
  const inUse: number[] = [];
  for (let byte = 0; byte < 256; byte++) {
    if (ranges & (0x8000 >> (byte >> 4)) && reader.read(1)) inUse.push(byte);
  }
  return Uint8Array.from(inUse);
}

function readSelectors(reader: HighBitReader, tableCount: number): Uint8Array {
  const order = Uint8Array.from({ length: tableCount }, (_, table) => table);
  return new Uint8Array(reader.read(15)).map(() => {
    let position = 0;
    while (reader.read(1)) position++;
    if (position >= tableCount) throw badBzip2(`it selects table ${position + 1} of ${tableCount}`);
    return moveToFront(order, position);
  });
}

function readCodeTable(reader: HighBitReader, symbolCount: number): CodeTable {
  const symbolsByLength = Array.from({ length: MAX_CODE_LENGTH + 1 }, (): number[] => []);
  let length = reader.read(5);
  for (let symbol = 0; symbol < symbolCount; symbol++) {
    while (reader.read(1)) length += reader.read(1) ? -1 : 1;
    if (length < 1 || length > MAX_CODE_LENGTH) throw badBzip2(`a code of ${length} bits`);
    symbolsByLength[length]?.push(symbol);
  }
  return {
    countByLength: Uint16Array.from(symbolsByLength, (symbols) => symbols.length),
    symbols: symbolsByLength.flat(),
  };
}

function readSymbol(reader: HighBitReader, { countByLength, symbols }: CodeTable): number {
  let rankInLength = 0;
  let shorterCodes = 0;
  for (let length = 1; length <= MAX_CODE_LENGTH; length++) {
    const count = countByLength[length] ?? 0;
    rankInLength = rankInLength * 2 + reader.read(1);
    if (rankInLength < count) return symbols[shorterCodes + rankInLength] ?? 0;
    rankInLength -= count;
    shorterCodes += count;
  }
  throw badBzip2('a code that stands for nothing');
}

/** Undoes a block's Huffman and move-to-front coding, which leaves its Burrows-Wheeler transform. */
function readTransformedBlock(reader: HighBitReader, maxLength: number): Uint8Array {
  const recentBytes = readBytesInUse(reader);
  const endSymbol = recentBytes.length + 1;
  const tableCount = reader.read(3);
  const selectors = readSelectors(reader, tableCount);
  const tables = Array.from({ length: tableCount }, () => readCodeTable(reader, endSymbol + 1));

  const block = new Output(maxLength + 1);
  let runWeight = 1;
  for (let index = 0; !block.isFull; index++) {
    const table = tables[selectors[Math.floor(index / SYMBOLS_PER_SELECTOR)] ?? tableCount];
    if (!table) throw badBzip2('a block that does not end');
    const symbol = readSymbol(reader, table);
    if (symbol === endSymbol) return block.bytes();
    if (symbol < 2) {
      // Symbols 0 and 1 are the digits 1 and 2 of a repeat count in base 2, lowest first.
      block.repeat(recentBytes[0] ?? 0, (symbol + 1) * runWeight);
      runWeight *= 2;
    } else {
      block.push(moveToFront(recentBytes, symbol - 1));
      runWeight = 1;
    }
  }
  throw badBzip2(`a block of over ${maxLength} bytes`);
}

// Written here because the bz2 package cannot be stopped at a size, so a tiny input could exhaust memory.

/** `BZh` */
export const BZIP2_MAGIC = 0x425a68;
export const BLOCK_MARK = 0x314159265359;
export const END_MARK = 0x177245385090;
/** After this many equal bytes comes a count of further copies. */
export const RUN_START = 4;

/** The positions of a block's bytes in a stable sort by value; following them undoes the transform. */
function sortPositions(block: Uint8Array): Uint32Array {
  const starts = new Uint32Array(257);
  for (const byte of block) starts[byte + 1] = (starts[byte + 1] ?? 0) + 1;
  for (let byte = 1; byte < 256; byte++) starts[byte] = (starts[byte] ?? 0) + (starts[byte - 1] ?? 0);
  const positions = new Uint32Array(block.length);
  block.forEach((byte, position) => {
    const rank = starts[byte] ?? 0;
    positions[rank] = position;
    starts[byte] = rank + 1;
  });
  return positions;
}

function expandBlock(block: Uint8Array, origin: number, output: Output): void {
  const next = sortPositions(block);
  let position = origin;
  let previous = 0;
  let runLength = 0;
  for (let left = block.length; left > 0 && !output.isFull; left--) {
    position = next[position] ?? 0;
    const byte = block[position] ?? 0;
    if (runLength === RUN_START) {
      output.repeat(previous, byte);
      runLength = 0;
    } else {
      output.push(byte);
      runLength = byte === previous ? runLength + 1 : 1;
      previous = byte;
    }
  }
}

export function bunzip2(input: Uint8Array, capacity: number): Uint8Array {
  const reader = new HighBitReader(input);
  const magic = reader.read(24);
  const level = Number(String.fromCharCode(reader.read(8)));
  if (magic !== BZIP2_MAGIC || !(level >= 1)) throw badBzip2('it does not start with BZh and a digit');

  const output = new Output(capacity);
  for (let mark = reader.readWide(48); mark !== END_MARK; mark = reader.readWide(48)) {
    if (mark !== BLOCK_MARK) throw badBzip2('a block without its mark');
    const crc = reader.readWide(32);
    if (reader.read(1)) throw badBzip2('a randomized block');
    const origin = reader.read(24);
    const block = readTransformedBlock(reader, level * 100_000);
    if (origin >= block.length) throw badBzip2(`it starts at byte ${origin} of a block of ${block.length}`);

    const start = output.length;
    expandBlock(block, origin, output);
    if (output.isFull) break;
    if (bzip2Crc(output.bytes().subarray(start)) !== crc)
      throw badBzip2('a block does not match its checksum');
  }
  return output.bytes();
}

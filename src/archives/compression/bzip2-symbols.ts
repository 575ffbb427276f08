import type { FileError } from '../../formats/file-error';
import { damaged } from '../bytes';
import type { HighBitReader } from './high-bit-reader';
import { Output } from './output';

const MAX_CODE_LENGTH = 20;
export const SYMBOLS_PER_SELECTOR = 50;

/** A canonical Huffman code. */
interface CodeTable {
  readonly countByLength: Uint16Array;
  /** In the order of their codes. */
  readonly symbols: readonly number[];
}

export function badBzip2(cause: string): FileError {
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
export function readTransformedBlock(reader: HighBitReader, maxLength: number): Uint8Array {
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

import {
  BLOCK_MARK,
  BZIP2_MAGIC,
  END_MARK,
  RUN_START,
  SYMBOLS_PER_SELECTOR,
} from '../../archives/compression/bunzip2';
import { bzip2Crc } from '../../archives/compression/checksums';

type WriteBits = (value: number, length: number) => void;

/** Far below what the format allows, so that the plain sort stays quick and small inputs get several blocks. */
const BLOCK_BYTES = 2000;
const MAX_RUN = 255;
/** The format wants at least two. */
const TABLE_COUNT = 2;

function shortenRuns(bytes: Uint8Array): number[] {
  const output: number[] = [];
  for (let at = 0; at < bytes.length;) {
    let run = 1;
    while (run < MAX_RUN && bytes[at + run] === bytes[at]) run++;
    output.push(...bytes.subarray(at, at + Math.min(run, RUN_START)));
    if (run >= RUN_START) output.push(run - RUN_START);
    at += run;
  }
  return output;
}

/** The Burrows-Wheeler transform: the last byte of each rotation, in the rotations' sorted order. */
function transform(block: number[]): { lastBytes: number[]; origin: number } {
  const twice = String.fromCharCode(...block).repeat(2);
  const rotations = block.map((_, start) => twice.slice(start, start + block.length));
  const sorted = rotations.toSorted();
  return {
    lastBytes: sorted.map((rotation) => rotation.charCodeAt(block.length - 1)),
    origin: sorted.indexOf(rotations[0] ?? ''),
  };
}

function toSymbols(lastBytes: number[], inUse: number[]): number[] {
  const recent = [...inUse];
  const symbols: number[] = [];
  let repeats = 0;
  const endRun = (): void => {
    for (; repeats > 0; repeats = (repeats - 1) >> 1) symbols.push((repeats - 1) & 1);
  };
  for (const byte of lastBytes) {
    const position = recent.indexOf(byte);
    if (position === 0) {
      repeats++;
      continue;
    }
    endRun();
    symbols.push(position + 1);
    recent.unshift(...recent.splice(position, 1));
  }
  endRun();
  return [...symbols, inUse.length + 1];
}

function writeBlock(bytes: Uint8Array, write: WriteBits): void {
  const { lastBytes, origin } = transform(shortenRuns(bytes));
  const inUse = [...new Set(lastBytes)].sort((a, b) => a - b);
  const symbols = toSymbols(lastBytes, inUse);
  write(BLOCK_MARK, 48);
  write(bzip2Crc(bytes), 32);
  write(origin, 25);

  const ranges = new Set(inUse.map((byte) => byte >> 4));
  for (let range = 0; range < 16; range++) write(Number(ranges.has(range)), 1);
  for (let byte = 0; byte < 256; byte++) {
    if (ranges.has(byte >> 4)) write(Number(inUse.includes(byte)), 1);
  }

  // Every selector takes the first table, and all codes have one length, so a symbol is its own code.
  const selectorCount = Math.ceil(symbols.length / SYMBOLS_PER_SELECTOR);
  const symbolCount = inUse.length + 2;
  const codeLength = Math.ceil(Math.log2(symbolCount));
  write(TABLE_COUNT, 3);
  write(selectorCount, 15);
  write(0, selectorCount);
  for (let table = 0; table < TABLE_COUNT; table++) {
    write(codeLength, 5);
    write(0, symbolCount);
  }
  for (const symbol of symbols) write(symbol, codeLength);
}

/** A valid bzip2 stream, with no effort at a small one. */
export function bzip2(bytes: Uint8Array): Uint8Array {
  const output: number[] = [];
  let bitCount = 0;
  const write: WriteBits = (value, length) => {
    for (let bit = length - 1; bit >= 0; bit--, bitCount++) {
      if (bitCount % 8 === 0) output.push(0);
      if (Math.floor(value / 2 ** bit) % 2)
        output[bitCount >> 3] = (output.at(-1) ?? 0) | (0x80 >> (bitCount % 8));
    }
  };

  write(BZIP2_MAGIC, 24);
  write('1'.charCodeAt(0), 8);
  let streamCrc = 0;
  for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
    const block = bytes.subarray(at, at + BLOCK_BYTES);
    writeBlock(block, write);
    streamCrc = (((streamCrc << 1) | (streamCrc >>> 31)) ^ bzip2Crc(block)) >>> 0;
  }
  write(END_MARK, 48);
  write(streamCrc, 32);
  return Uint8Array.from(output);
}

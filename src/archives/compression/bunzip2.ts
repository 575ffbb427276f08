// Written here because the bz2 package cannot be stopped at a size, so a tiny input could exhaust memory.
import { badBzip2, readTransformedBlock } from './bzip2-symbols';
import { bzip2Crc } from './checksums';
import { HighBitReader } from './high-bit-reader';
import { Output } from './output';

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

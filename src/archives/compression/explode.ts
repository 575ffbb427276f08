import { damaged } from '../bytes';
import { Output } from './unpack';

/** A prefix code as it lies in a stream that is read lowest bit first. */
export interface ImplodeCode {
  readonly bits: number;
  readonly length: number;
}

/** Canonical Huffman codes, by symbol. PKWARE sends each one highest bit first, with every bit inverted. */
function codesOf(hexLengths: string): ImplodeCode[] {
  const lengths = Array.from(hexLengths, (digit) => Number.parseInt(digit, 16));
  const codes: ImplodeCode[] = [];
  let code = 0;
  for (let length = 1; length <= Math.max(...lengths); length++, code *= 2) {
    for (const [symbol, symbolLength] of lengths.entries()) {
      if (symbolLength !== length) continue;
      let bits = 0;
      for (let bit = 0; bit < length; bit++) bits = (bits << 1) | ((~code >> bit) & 1);
      codes[symbol] = { bits, length };
      code++;
    }
  }
  return codes;
}

// The format fixes the code lengths; one hex digit a symbol.
export const LITERAL_CODES: readonly ImplodeCode[] = codesOf(
  'BCCCCCCCC87CC7CCCCCCCCCCCCDCCCCC4A8CACA87789767876777787788CB79B' +
    'C676657886B967667B66679899B8B9C8C566656665B756556A55558788ABBCCC' +
    'D'.repeat(48) +
    'C'.repeat(48) +
    'DCDDDCDDDCDDDDCDDDCCCDDDDDDDDDDD',
);
export const LENGTH_CODES: readonly ImplodeCode[] = codesOf('3233444555566677');
export const DISTANCE_CODES: readonly ImplodeCode[] = codesOf(
  '2445555' + '6'.repeat(15) + '7'.repeat(26) + '8'.repeat(16),
);

export const LENGTH_BASES: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264];
export const LENGTH_EXTRA_BITS: readonly number[] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8];
/** The longest length that can be written ends the stream. */
export const END_LENGTH = 519;

/** For each value of the stream's next bits: the symbol × 16 + the length of its code. */
function lookupTable(codes: readonly ImplodeCode[]): Uint16Array {
  const table = new Uint16Array(2 ** Math.max(...codes.map((code) => code.length)));
  for (const [symbol, { bits, length }] of codes.entries()) {
    for (let index = bits; index < table.length; index += 1 << length) table[index] = (symbol << 4) | length;
  }
  return table;
}

const LITERALS = lookupTable(LITERAL_CODES);
const LENGTHS = lookupTable(LENGTH_CODES);
const DISTANCES = lookupTable(DISTANCE_CODES);

class LowBitReader {
  private readonly bytes: Uint8Array;
  private next = 0;
  private buffer = 0;
  private count = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  read(length: number): number {
    this.fill();
    if (length > this.count) throw damaged('Its PKWARE data is cut short.');
    const value = this.buffer & ((1 << length) - 1);
    this.buffer >>>= length;
    this.count -= length;
    return value;
  }

  readSymbol(table: Uint16Array): number {
    this.fill();
    const entry = table[this.buffer & (table.length - 1)] ?? 0;
    this.read(entry & 15);
    return entry >> 4;
  }

  private fill(): void {
    for (; this.count < 16 && this.next < this.bytes.length; this.count += 8) {
      this.buffer |= (this.bytes[this.next++] ?? 0) << this.count;
    }
  }
}

/** Decodes PKWARE's Data Compression Library format: a literal mode, a window size, then literals and copies. */
export function explode(input: Uint8Array, capacity: number): Uint8Array {
  const reader = new LowBitReader(input);
  const literalMode = reader.read(8);
  const windowBits = reader.read(8);
  if (literalMode > 1 || windowBits < 4 || windowBits > 6) {
    throw damaged(
      `Its PKWARE data starts with ${literalMode} and ${windowBits}, not with 0 or 1 and 4 to 6.`,
    );
  }

  const output = new Output(capacity);
  while (!output.isFull) {
    if (reader.read(1) === 0) {
      output.push(literalMode === 1 ? reader.readSymbol(LITERALS) : reader.read(8));
      continue;
    }
    const symbol = reader.readSymbol(LENGTHS);
    const length = (LENGTH_BASES[symbol] ?? 0) + reader.read(LENGTH_EXTRA_BITS[symbol] ?? 0);
    if (length === END_LENGTH) break;
    const lowBits = length === 2 ? 2 : windowBits;
    const distance = (reader.readSymbol(DISTANCES) << lowBits) + reader.read(lowBits) + 1;
    if (distance > output.length) {
      throw damaged(`Its PKWARE data copies from ${distance} bytes back, after only ${output.length}.`);
    }
    output.copyBack(distance, length);
  }
  return output.bytes();
}

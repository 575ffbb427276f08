import {
  DISTANCE_CODES,
  END_LENGTH,
  type ImplodeCode,
  LENGTH_BASES,
  LENGTH_CODES,
  LENGTH_EXTRA_BITS,
  LITERAL_CODES,
} from '../../archives/compression/explode';

export interface ImplodeOptions {
  readonly codedLiterals?: boolean;
  /** The window is 64 × 2^windowBits bytes. */
  readonly windowBits?: 4 | 5 | 6;
}

/** Packs in PKWARE's format, taking each copy from where its first two bytes were last seen. */
export function implode(
  bytes: Uint8Array,
  { codedLiterals = false, windowBits = 6 }: ImplodeOptions = {},
): Uint8Array {
  const output = [Number(codedLiterals), windowBits];
  let bitCount = 16;
  const write = (value: number, length: number): void => {
    for (let bit = 0; bit < length; bit++, bitCount++) {
      output[bitCount >> 3] = (output[bitCount >> 3] ?? 0) | (((value >> bit) & 1) << (bitCount & 7));
    }
  };
  const writeSymbol = (codes: readonly ImplodeCode[], symbol: number): void => {
    write(codes[symbol]?.bits ?? 0, codes[symbol]?.length ?? 0);
  };
  const writeLength = (length: number): void => {
    const symbol = LENGTH_BASES.findLastIndex((base) => base <= length);
    write(1, 1);
    writeSymbol(LENGTH_CODES, symbol);
    write(length - (LENGTH_BASES[symbol] ?? 0), LENGTH_EXTRA_BITS[symbol] ?? 0);
  };

  const lastSeen = new Map<number, number>();
  for (let at = 0; at < bytes.length;) {
    const byte = bytes[at] ?? 0;
    const pair = byte * 256 + (bytes[at + 1] ?? 0);
    const distance = at - (lastSeen.get(pair) ?? at);
    lastSeen.set(pair, at);
    const longest = distance > 0 ? Math.min(END_LENGTH - 1, bytes.length - at) : 0;
    let length = 0;
    while (length < longest && bytes[at + length] === bytes[at + length - distance]) length++;

    const lowBits = length === 2 ? 2 : windowBits;
    if (length >= 2 && distance <= DISTANCE_CODES.length << lowBits) {
      writeLength(length);
      writeSymbol(DISTANCE_CODES, (distance - 1) >> lowBits);
      write(distance - 1, lowBits);
      at += length;
    } else {
      write(0, 1);
      if (codedLiterals) writeSymbol(LITERAL_CODES, byte);
      else write(byte, 8);
      at++;
    }
  }
  writeLength(END_LENGTH);
  return Uint8Array.from(output);
}

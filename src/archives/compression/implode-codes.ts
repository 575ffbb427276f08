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

const floats: Float32Array = new Float32Array(1);
const words: Uint32Array = new Uint32Array(floats.buffer);

/** Nine significant digits tell any two single-precision floats apart. */
const MAX_DIGITS = 9;

export function floatFromBits(bits: number): number {
  words[0] = bits;
  return floats[0] ?? 0;
}

export function bitsOfFloat(value: number): number {
  floats[0] = value;
  return words[0] ?? 0;
}

/** The shortest decimal that reads back as the same float: 0.1, not 0.10000000149011612. */
export function formatFloat(bits: number): string {
  const value = floatFromBits(bits);
  if (Object.is(value, -0)) return '-0';
  if (!Number.isFinite(value)) return String(value);
  for (let digits = 1; digits < MAX_DIGITS; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return String(rounded);
  }
  return String(Number(value.toPrecision(MAX_DIGITS)));
}

/**
 * Pallets and common data give every value 32 bits, and fill those above a narrow value with garbage that is
 * the same throughout a field. Large numbers that lie close together look alike, but seldom start at 0 or 1.
 */
export function guessListedWidth(values: Uint32Array): 8 | 16 | 32 {
  const first = values[0] ?? 0;
  if (values.every((value) => value === first)) return 32;
  const width = ([8, 16] as const).find((bits) => {
    const upper = first >>> bits;
    const hasGarbage = upper !== 0 && values.every((value) => value >>> bits === upper);
    return hasGarbage && values.some((value) => value % 2 ** bits <= 1);
  });
  return width ?? 32;
}

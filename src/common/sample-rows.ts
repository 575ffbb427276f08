/** At most `limit` rows, ascending: the first `leading`, then an even spread of the rest that ends on the last. */
export function sampleRows(rowCount: number, limit: number, leading = 0): number[] {
  const count = Math.min(rowCount, limit);
  return Array.from({ length: count }, (_, index) =>
    index < leading
      ? index
      : leading + Math.ceil(((index - leading + 1) * (rowCount - leading)) / (count - leading)) - 1,
  );
}

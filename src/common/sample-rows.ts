/** About `limit` rows: the first ones, whose text opens the string block, and an even spread of the rest. */
export function sampleRows(rowCount: number, limit: number): number[] {
  const count = Math.min(rowCount, limit);
  const leading = count >>> 2;
  const step = (rowCount - leading) / (count - leading);
  return Array.from({ length: count }, (_, index) =>
    index < leading ? index : leading + Math.floor((index - leading) * step),
  );
}

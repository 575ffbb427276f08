/** The columns to draw, by place. `end` is not among them. */
export interface ColumnRange {
  readonly start: number;
  readonly end: number;
}

/** The unpinned columns that a viewport shows, and one more on each side. */
export function columnRange(
  columns: readonly { readonly width: number; readonly pinnedAt?: number }[],
  scrollLeft: number,
  viewport: number,
): ColumnRange {
  let pinnedCount = 0;
  let hiddenUntil = scrollLeft;
  let [start, end, edge] = [0, 0, 0];
  for (const { width, pinnedAt } of columns) {
    if (edge >= scrollLeft + viewport && pinnedAt === undefined) break;
    edge += width;
    end++;
    if (pinnedAt !== undefined) [pinnedCount, hiddenUntil] = [end, scrollLeft + edge];
    if (edge <= hiddenUntil) start = end;
  }
  return { start: Math.max(pinnedCount, start - 1), end: Math.min(columns.length, end + 1) };
}

const UNITS: readonly (readonly [string, number])[] = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
];

/** `1.5 s`, `2 min`, `1 h 30 min`. Negative values are markers, not times, and stay as they are. */
export function formatDuration(milliseconds: number): string {
  if (milliseconds < 0) return `${milliseconds} ms`;
  const parts: string[] = [];
  let rest = milliseconds;
  for (const [unit, size] of UNITS) {
    if (rest >= size) parts.push(`${Math.floor(rest / size)} ${unit}`);
    rest %= size;
  }
  if (rest > 0 || parts.length === 0) parts.push(`${rest / 1000} s`);
  return parts.join(' ');
}

const COUNT = new Intl.NumberFormat('en-US');
const SIZE_UNITS: readonly string[] = ['bytes', 'kB', 'MB', 'GB'];

export function formatCount(count: number): string {
  return COUNT.format(count);
}

/** `1 row`, `49,839 rows` */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export function formatSize(bytes: number): string {
  const unit = Math.min(SIZE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const value = bytes / 1000 ** unit;
  return `${value.toFixed(unit > 0 && value < 10 ? 1 : 0)} ${SIZE_UNITS[unit]}`;
}

/** Joins the parts that are there, for class names and for the lines of a tooltip. */
export function joinPresent(separator: string, ...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

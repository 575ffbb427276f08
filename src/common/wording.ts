const COUNT = new Intl.NumberFormat('en-US');
const SIZE_UNITS: readonly string[] = ['bytes', 'kB', 'MB', 'GB'];

export function formatCount(count: number | bigint): string {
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

/** A file can hold a name of a million characters, which no page can lay out. */
export function shorten(text: string, maxLength = 1000): string {
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}

export function hexWord(value: number): string {
  return (value >>> 0).toString(16).toUpperCase().padStart(8, '0');
}

const TIME_UNITS: readonly (readonly [string, number])[] = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
];

/** `1.5 s`, `2 min`, `1 h 30 min`. Negative values are markers, not times, and stay as they are. */
export function formatDuration(milliseconds: number): string {
  if (milliseconds < 0) return `${milliseconds} ms`;
  const parts: string[] = [];
  let rest = milliseconds;
  for (const [unit, size] of TIME_UNITS) {
    if (rest >= size) parts.push(`${Math.floor(rest / size)} ${unit}`);
    rest %= size;
  }
  if (rest > 0 || parts.length === 0) parts.push(`${rest / 1000} s`);
  return parts.join(' ');
}

const DURATION_PART = /(\d+(?:\.\d+)?)\s*(d|h|min|ms|s)\b\s*/g;

/** The milliseconds in a text such as `formatDuration` writes. Undefined for any other. */
export function parseDuration(text: string): number | undefined {
  if (text.replace(DURATION_PART, '') !== '') return undefined;
  const sizes = new Map([...TIME_UNITS, ['s', 1000], ['ms', 1]]);
  const total = [...text.matchAll(DURATION_PART)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (sizes.get(unit) ?? 0),
    0,
  );
  return Number.isFinite(total) ? total : undefined;
}

/** `Map, Spell, Faction and 4 more` */
export function nameSome(names: readonly (number | string)[], shown = 3): string {
  const rest = names.length - shown;
  return names.slice(0, shown).join(', ') + (rest > 0 ? ` and ${formatCount(rest)} more` : '');
}

/** An integer as its cell holds it: −1 in 32 bits is 0xFFFFFFFF. */
export function hexOf(stored: string, bits: number): string {
  return `0x${BigInt.asUintN(bits, BigInt(stored)).toString(16).toUpperCase()}`;
}

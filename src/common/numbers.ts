/** `low` wins where the two bounds cross. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** About 50 random bits, as letters and digits. Plain HTTP has no `crypto.randomUUID`. */
export function randomId(): string {
  return Math.random().toString(36).slice(2);
}

/** About 50 random bits, as letters and digits. Plain HTTP has no `crypto.randomUUID`. */
export function randomId(): string {
  return Math.random().toString(36).slice(2);
}

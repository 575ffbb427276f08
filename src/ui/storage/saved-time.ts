export function formatSavedTime(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** `on 3 May 2026, 14:02`, or `between … and …` */
export function whenSaved(drops: readonly { readonly savedAt: number }[]): string {
  const times = drops.map(({ savedAt }) => savedAt);
  const [first, last] = [Math.min(...times), Math.max(...times)].map(formatSavedTime);
  return first === last ? `on ${first}` : `between ${first} and ${last}`;
}

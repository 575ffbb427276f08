import { isStringStart } from '../check-strings';

// Edited files have a few bad offsets; a column of numbers hits a string's start one time in ten or so.
const MIN_START_SHARE = 0.9;
// With this many different hits, chance is unlikely.
const CONVINCING_OFFSETS = 2;
// The block's first string starts at 1 or 2, which any flag or small count also holds.
const FIRST_STRING = 2;

/**
 * Which columns are text, given each one's sampled offsets. A column of zeros and ones also points at the
 * start of a string, so one with few values counts only if no better column accounts for those strings.
 */
export function findTextColumns(columns: readonly (readonly number[])[], strings: Uint8Array): Set<number> {
  const suspects = columns.flatMap((offsets, index) => {
    const distinct = [...new Set(offsets)].filter((offset) => offset > 0);
    const starts = distinct.filter((offset) => isStringStart(strings, offset) && strings[offset] !== 0);
    // Some writers store each empty string as a zero byte of its own.
    const hits = distinct.filter((offset) => isStringStart(strings, offset)).length;
    if (starts.length === 0 || hits < distinct.length * MIN_START_SHARE) return [];
    return [{ index, starts, firstRow: offsets.findIndex((offset) => offset > 0) }];
  });

  const claimed = new Set<number>();
  const found = new Set<number>();
  const ranked = suspects.toSorted(
    (a, b) => b.starts.length - a.starts.length || a.firstRow - b.firstRow || b.index - a.index,
  );
  for (const { index, starts } of ranked) {
    const isNew = starts.some((offset) => !claimed.has(offset));
    const isConvincing = starts.filter((offset) => offset > FIRST_STRING).length >= CONVINCING_OFFSETS;
    if (!isNew && !isConvincing) continue;
    found.add(index);
    for (const offset of starts) claimed.add(offset);
  }
  return found;
}

/** Two texts as what they share at both ends, and what lies between in each. */
export interface ChangedSpans {
  readonly start: string;
  readonly oldPart: string;
  readonly newPart: string;
  readonly end: string;
}

const WORDS_AND_GAPS = /[\p{L}\p{N}]+|[^]/gu;

/** By whole words: letters that two different words happen to share would only distract. */
export function changedSpans(before: string, after: string): ChangedSpans {
  const oldWords = before.match(WORDS_AND_GAPS) ?? [];
  const newWords = after.match(WORDS_AND_GAPS) ?? [];
  const shorter = Math.min(oldWords.length, newWords.length);
  let [head, tail] = [0, 0];
  while (head < shorter && oldWords[head] === newWords[head]) head++;
  while (head + tail < shorter && oldWords.at(-1 - tail) === newWords.at(-1 - tail)) tail++;
  return {
    start: oldWords.slice(0, head).join(''),
    oldPart: oldWords.slice(head, oldWords.length - tail).join(''),
    newPart: newWords.slice(head, newWords.length - tail).join(''),
    end: oldWords.slice(oldWords.length - tail).join(''),
  };
}

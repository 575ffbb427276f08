import type { GuessedField } from './guess-fields';

export interface LocaleGroups {
  readonly localeSlots: 1 | 8 | 16;
  /** The position of each group's first slot. */
  readonly starts: readonly number[];
}

// Every stock mask word has bits 16 to 19 set and an empty top byte, as in 0x003F007E and 0x00FF01FE.
const MASK_TEST_BITS = 0xff0f0000;
const MASK_PATTERN = 0x000f0000;

function isBlank(field: GuessedField): boolean {
  return field.words.every((word) => word === 0);
}

function isMask({ type, words }: GuessedField): boolean {
  const filled = words.filter((word) => word !== 0);
  const masks = filled.filter((word) => (word & MASK_TEST_BITS) === MASK_PATTERN);
  return type === 'int' && masks.length > filled.length / 2;
}

function isSlot(field: GuessedField): boolean {
  return field.type === 'string' || isBlank(field);
}

function findStarts(fields: readonly GuessedField[], slots: number, acceptsBlankMask: boolean): number[] {
  const starts: number[] = [];
  for (let start = 0; start + slots < fields.length; start++) {
    const run = fields.slice(start, start + slots);
    const mask = fields[start + slots];
    if (!mask || !run.every(isSlot)) continue;
    // Editors zero the mask word, which leaves English text and then nothing.
    const isEdited = acceptsBlankMask && run[0]?.type === 'string' && [...run.slice(1), mask].every(isBlank);
    if (!isMask(mask) && !isEdited) continue;
    starts.push(start);
    start += slots;
  }
  return starts;
}

/** Finds the runs of 8 or 16 text cells and a mask word that are localized strings up to 3.3.5. */
export function findLocaleGroups(fields: readonly GuessedField[]): LocaleGroups {
  const narrow = findStarts(fields, 8, false);
  const wide = findStarts(fields, 16, true);
  if (narrow.length > wide.length) return { localeSlots: 8, starts: narrow };
  return { localeSlots: wide.length > 0 ? 16 : 1, starts: wide };
}

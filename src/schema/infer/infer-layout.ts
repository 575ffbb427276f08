import { describedInt, packedOffsets } from '../../formats/stored-fields';
import type { DescribedField, TableFile } from '../../formats/table-file';
import { UNNAMED_FLAGS } from '../apply-meaning';
import type { LayoutField, Schema, SchemaField } from '../schema';
import { guessFields, looksLikeFlags, looksLikeIds, type GuessedField } from './guess-fields';
import { wordsAndBytes } from './narrow-cells';

interface LocaleGroups {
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
function findLocaleGroups(fields: readonly GuessedField[]): LocaleGroups {
  const narrow = findStarts(fields, 8, false);
  const wide = findStarts(fields, 16, true);
  if (narrow.length > wide.length) return { localeSlots: 8, starts: narrow };
  return { localeSlots: wide.length > 0 ? 16 : 1, starts: wide };
}

const NO_GROUPS: LocaleGroups = { localeSlots: 1, starts: [] };

function nameOf(field: GuessedField, position: number): string {
  if (field.isId) return 'ID';
  return field.place === 'relation-map' ? 'Relation' : `Field_${position}`;
}

function toSchemaField(field: GuessedField, position: number): SchemaField {
  const { words, certain, ...stored } = field;
  const isFlags = stored.type === 'int' && stored.place === 'record' && !stored.isId && looksLikeFlags(words);
  return {
    ...stored,
    name: nameOf(field, position),
    isArray: stored.count > 1,
    isGuess: !certain || isFlags,
    meanings: Array.from({ length: stored.count }, () => (isFlags ? { reading: UNNAMED_FLAGS } : {})),
  };
}

/** Where the file does not mark its ID, it is the first cell, provided that tells the rows apart. */
function markId(fields: readonly GuessedField[]): readonly GuessedField[] {
  const [first, ...rest] = fields;
  if (!first || fields.some((field) => field.isId && field.certain)) return fields;
  const isId = first.type === 'int' && first.bits === 32 && first.count === 1 && looksLikeIds(first.words);
  return [{ ...first, isId }, ...rest];
}

/** Guesses a layout from what the file tells of itself and from a sample of its rows. */
export function inferLayout(
  file: TableFile,
  described: readonly DescribedField[] = (file.fixed && wordsAndBytes(file)) ?? file.describe(),
): Pick<Schema, 'fields' | 'localeSlots'> {
  const guessed = markId(guessFields(file, described));
  const mayHaveSlots = file.header.format === 'WDBC' && guessed.every((field) => field.bits === 32);
  const { localeSlots, starts } = mayHaveSlots ? findLocaleGroups(guessed) : NO_GROUPS;
  // Where not all cells are words, a column is named for its first byte, whichever way the bytes are grouped.
  const { fieldCount, recordSize } = file.header;
  const offsets = file.fixed && recordSize < 4 * fieldCount ? packedOffsets(described, recordSize) : [];
  const fields = guessed.flatMap((field, position): SchemaField[] => {
    const start = starts.find((first) => first <= position && position <= first + localeSlots);
    if (start === undefined) return [toSchemaField(field, offsets[position] ?? position)];
    if (start < position) return [];
    const text = toSchemaField({ ...field, isId: false }, position);
    return [{ ...text, type: 'locstring', name: `${text.name}_lang` }];
  });
  return { fields, localeSlots };
}

/** The unnamed columns that a file has after a known layout's last. */
export function inferExtraFields(file: TableFile, fieldCount: number, extraCells: number): LayoutField[] {
  if (extraCells === 0) return [];
  const described = file.describe();
  const isAllWords = described.every((field) => field.bits === 32 && field.count === 1);
  const types = isAllWords ? guessFields(file, described).slice(-extraCells) : [];
  return Array.from({ length: extraCells }, (_, index) => ({
    ...describedInt({ certain: false }),
    type: types[index]?.type ?? 'int',
    name: `Field_${fieldCount + index}`,
    isArray: false,
    isUnverified: true,
  }));
}

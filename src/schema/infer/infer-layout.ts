import { describedInt } from '../../formats/stored-fields';
import type { TableFile } from '../../formats/table-file';
import type { LayoutField } from '../layout';
import type { RankedLayout } from '../match-layout';
import { UNNAMED_FLAGS } from '../reading-defaults';
import type { Schema, SchemaField } from '../schema';
import { guessFields, type GuessedField } from './guess-fields';
import { looksLikeFlags, looksLikeIds } from './guess-numbers';
import { findLocaleGroups, type LocaleGroups } from './locale-groups';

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
export function inferLayout(file: TableFile): Pick<Schema, 'fields' | 'localeSlots'> {
  const guessed = markId(guessFields(file, file.describe()));
  const mayHaveSlots = file.header.format === 'WDBC' && guessed.every((field) => field.bits === 32);
  const { localeSlots, starts } = mayHaveSlots ? findLocaleGroups(guessed) : NO_GROUPS;
  const fields = guessed.flatMap((field, position): SchemaField[] => {
    const start = starts.find((first) => first <= position && position <= first + localeSlots);
    if (start === undefined) return [toSchemaField(field, position)];
    if (start < position) return [];
    const text = toSchemaField({ ...field, isId: false }, position);
    return [{ ...text, type: 'locstring', name: `${text.name}_lang` }];
  });
  return { fields, localeSlots };
}

/** The unnamed columns that a file has after a known layout's last. */
export function inferExtraFields(file: TableFile, { extraCells, fieldCount }: RankedLayout): LayoutField[] {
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

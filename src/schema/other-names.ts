import { listsFields } from '../formats/stored-fields';
import type { TableHeader } from '../formats/table-file';
import type { OtherNames } from './meaning';
import { LOCALE_SLOTS } from './releases';
import type { ColumnNames, LayoutField, Schema, TableDefinition } from './schema';

type Draft = Pick<Schema, 'fields' | 'localeSlots' | 'source'>;

/** One column of a field: what follows the field's name in its own, and where its bytes are. */
interface Part {
  readonly suffix: string;
  readonly bytes: number;
}

const WORD = 4;

/** A localized string's shown text comes first, and has no bytes of its own. */
function partsOf({ type, bits, count, isArray, place }: LayoutField, localeSlots: number): Part[] {
  if (type === 'locstring' && localeSlots > 1) {
    const stored = [...LOCALE_SLOTS.slice(0, localeSlots), 'mask'].map((slot) => ({
      suffix: `_${slot}`,
      bytes: WORD,
    }));
    return [{ suffix: '', bytes: 0 }, ...stored];
  }
  const bytes = place === 'record' ? bits / 8 : 0;
  return Array.from({ length: count }, (_, element) => ({ suffix: isArray ? `_${element}` : '', bytes }));
}

/** A field's other name stands for all of its values, and with an element's or slot's suffix for that one. */
function statedNames(stated: OtherNames | undefined, field: LayoutField, suffix: string): string[] {
  const ofField = stated?.[field.name]?.split(' ') ?? [];
  if (suffix === '') return ofField;
  const ofElement = stated?.[field.name + suffix]?.split(' ') ?? [];
  return [...ofElement, ...(field.isArray ? ofField : []), ...ofField.map((name) => name + suffix)];
}

/** A column's guessed name in users' links: by its cell's position, or by its byte's where the cells are not all words. */
function guessedNames(
  field: LayoutField,
  { suffix, bytes }: Part,
  start: number,
  at: number,
  unit: number,
): string[] {
  if (field.place !== 'record') return [];
  const names = bytes <= unit ? [`Field_${at / unit}`] : [];
  return field.type === 'locstring' && unit === WORD
    ? [`Field_${start / unit}_lang${suffix}`, ...names]
    : names;
}

/**
 * The other names of a built-in table's columns, by each column's own. The former ones are those that it has
 * without a built-in layout, which users' links and stored settings may hold.
 */
export function otherNamesOf(
  { fields, localeSlots, source }: Draft,
  builtin: TableDefinition,
  header: TableHeader,
): Map<string, ColumnNames> {
  const isPositional = source === 'builtin' && !listsFields(header);
  const unit = header.fieldCount * WORD === header.recordSize ? WORD : 1;
  const names = new Map<string, ColumnNames>();
  let at = 0;
  for (const field of fields) {
    const start = at;
    for (const part of partsOf(field, localeSlots)) {
      // The shown text, not the first slot, answers to the position of both.
      const guessed = isPositional ? guessedNames(field, part, start, at, unit) : [];
      const isFirstSlot = field.type === 'locstring' && part.suffix !== '' && at === start;
      names.set(field.name + part.suffix, {
        server: statedNames(builtin.serverNames, field, part.suffix),
        former: [
          ...statedNames(builtin.dbdNames, field, part.suffix),
          ...(isFirstSlot ? guessed.slice(0, 1) : guessed),
        ],
      });
      at += part.bytes;
    }
  }
  return names;
}

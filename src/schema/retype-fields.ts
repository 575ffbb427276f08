import { listsFields } from '../formats/stored-fields';
import type { TableHeader } from '../formats/table-file';
import { UNNAMED_FLAGS } from './apply-meaning';
import type { CellType, Schema, SchemaField } from './schema';

type Retyped = ReadonlyMap<string, CellType>;

function withType(field: SchemaField, type: CellType | undefined): SchemaField {
  if (type === undefined) return field;
  const reading = type === 'flags' ? UNNAMED_FLAGS : undefined;
  return {
    ...field,
    type: type === 'float' || type === 'string' ? type : 'int',
    signed: type === 'int',
    isGuess: false,
    isRetyped: true,
    meanings: field.meanings.map((meaning) => {
      const hasBits = meaning.reading?.kind === 'flags' || meaning.reading?.kind === 'mask';
      return type === 'flags' && hasBits ? meaning : { about: meaning.about, reading };
    }),
  };
}

function retypeField(field: SchemaField, retyped: Retyped, canSplit: boolean): SchemaField[] {
  const key = field.name.toLowerCase();
  const whole = retyped.get(key);
  const elements = field.isArray ? field.meanings.map((_, element) => retyped.get(`${key}_${element}`)) : [];
  const first = elements.find((type) => type !== undefined);
  if (first === undefined || !canSplit) return [withType(field, whole ?? first)];
  return field.meanings.map((meaning, element) => {
    const cell = {
      ...field,
      name: `${field.name}_${element}`,
      count: 1,
      isArray: false,
      meanings: [meaning],
    };
    return withType(cell, elements[element] ?? whole);
  });
}

/**
 * Applies the user's types, by a column's own or former name. One element of an array can differ from the rest only where the
 * file stores cells, not fields.
 */
export function retypeFields(
  { fields, localeSlots, otherNames }: Pick<Schema, 'fields' | 'localeSlots' | 'otherNames'>,
  retyped: Readonly<Record<string, CellType>>,
  header: TableHeader,
): SchemaField[] {
  const types = new Map(Object.entries(retyped).map(([name, type]) => [name.toLowerCase(), type]));
  for (const [own, { former }] of otherNames ?? []) {
    const type = [own, ...former].map((name) => types.get(name.toLowerCase())).find(Boolean);
    if (type) types.set(own.toLowerCase(), type);
  }
  return fields.flatMap((field) => {
    const isGroup = field.type === 'locstring' && localeSlots > 1;
    return isGroup ? [field] : retypeField(field, types, !listsFields(header));
  });
}

import { covers, type Build } from './build';
import { clientHas } from './client-tables';
import type { Definitions, DefinitionSource } from './definitions';
import type { LayoutField } from './layout';
import type { ColumnMeaning, Reading } from './meaning';
import { maskReading, namedReading, retargetKey } from './reading-defaults';
import type { SchemaField } from './schema';

export interface MeaningContext {
  readonly table: string;
  readonly build: Build | undefined;
  readonly definitions: Definitions;
}

export interface AppliedMeaning {
  readonly fields: SchemaField[];
  readonly usesWowdbdefs: boolean;
}

function lookUp(
  source: DefinitionSource,
  name: string,
  element: number,
  context: MeaningContext,
): ColumnMeaning {
  const { table, build, definitions } = context;
  const meanings = definitions[source].get(table.toLowerCase())?.meanings;
  const key = name.toLowerCase();
  const entries = [...(meanings?.get(`${key}_${element}`) ?? []), ...(meanings?.get(key) ?? [])];
  return entries.find(({ builds }) => !builds || (build !== undefined && covers(builds, build))) ?? {};
}

function speaks({ reading, cases = [] }: ColumnMeaning): boolean {
  return reading !== undefined || cases.length > 0;
}

/** A key to a table that the client lacks is a plain number, as there is no file to ask the user for. */
function withoutDeadKey(meaning: ColumnMeaning, { build, definitions }: MeaningContext): ColumnMeaning {
  const { reading, about } = meaning;
  if (reading?.kind !== 'key' || build === undefined || clientHas(reading.table, build)) return meaning;
  // A modded client may have the table after all.
  if (definitions.dropped.has(reading.table.toLowerCase())) return meaning;
  const note = `Refers to ${reading.table}, a table that this build's client does not have.`;
  return { ...meaning, reading: undefined, about: about ? `${about.replace(/\.$/, '')}. ${note}` : note };
}

function meaningOf(
  field: LayoutField,
  element: number,
  context: MeaningContext,
): { meaning: ColumnMeaning; usesWowdbdefs: boolean } {
  const builtin = lookUp('builtin', field.name, element, context);
  const dropped = lookUp('dropped', field.name, element, context);
  const wowdbdefs = lookUp('wowdbdefs', field.name, element, context);
  const described = [builtin, dropped, wowdbdefs].find(({ about }) => about !== undefined);
  const words: ColumnMeaning = { about: described?.about, wikiName: builtin.wikiName };
  if (field.type !== 'int') return { meaning: words, usesWowdbdefs: described === wowdbdefs };

  const mask: ColumnMeaning = { reading: maskReading(field, context.build, context.definitions) };
  const speaker = [builtin, dropped, mask, wowdbdefs].find(speaks);
  const stated: Reading | undefined = speaker ? speaker.reading : namedReading(field);
  const reading = speaker === builtin ? stated : retargetKey(stated, context.build);
  return {
    meaning: withoutDeadKey({ ...words, cases: speaker?.cases, reading }, context),
    usesWowdbdefs: described === wowdbdefs || speaker === wowdbdefs,
  };
}

/** Gives each field its meaning, by name. Built-in meaning wins where it speaks; other sources fill the rest. */
export function applyMeaning(fields: readonly LayoutField[], context: MeaningContext): AppliedMeaning {
  let usesWowdbdefs = false;
  const applied = fields.map((field): SchemaField => {
    const found = Array.from({ length: field.count }, (_, element) => meaningOf(field, element, context));
    usesWowdbdefs ||= found.some((entry) => entry.usesWowdbdefs);
    return { ...field, isGuess: field.isUnverified ?? false, meanings: found.map((entry) => entry.meaning) };
  });
  return { fields: applied, usesWowdbdefs };
}

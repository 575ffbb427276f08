import { wdbc } from '../formats/wdbc';
import { writeWdbc, type FieldValue } from '../formats/write-wdbc';
import { stringField, uintField } from '../formats/stored-fields';
import { createTable, type TableOptions } from '../query/create-table';
import type { Links, Table } from '../query/table';
import type { Definitions } from '../schema/definitions';
import type { ColumnMeaning, EnumReading, FlagsReading, RowLabel } from '../schema/meaning';
import { LOCALE_SLOTS } from '../schema/releases';
import type { Schema, SchemaField } from '../schema/schema';
import { BUILTIN_ONLY, openFolder, resolveFolder } from './corpus';

const TYPES = {
  id: { type: 'int', bits: 32, signed: false },
  int: { type: 'int', bits: 32, signed: true },
  uint: { type: 'int', bits: 32, signed: false },
  int8: { type: 'int', bits: 8, signed: true },
  uint8: { type: 'int', bits: 8, signed: false },
  int16: { type: 'int', bits: 16, signed: true },
  uint16: { type: 'int', bits: 16, signed: false },
  int64: { type: 'int', bits: 64, signed: true },
  uint64: { type: 'int', bits: 64, signed: false },
  float: { type: 'float', bits: 32, signed: false },
  string: { type: 'string', bits: 32, signed: false },
  locstring: { type: 'locstring', bits: 32, signed: false },
} as const;

type TypeName = keyof typeof TYPES;
/** A type, or a meaning with a type (`int` if left out) and, for an array, a length. */
export type FieldSpec = TypeName | (ColumnMeaning & { readonly type?: TypeName; readonly count?: number });
/** Values by field name; those left out are zero. A localized string is its enUS text, or a list by slot. */
export type RowSpec = Readonly<Record<string, FieldValue>>;

export interface TableSpecOptions extends TableOptions {
  /** The first text field, if left out. */
  readonly label?: RowLabel;
}

export interface CorpusTables {
  readonly tables: readonly Table[];
  readonly links: Links;
  /** Throws if the folder has no such table. */
  readonly table: (name: string) => Table;
}

function schemaField(name: string, spec: FieldSpec): SchemaField {
  const full: Exclude<FieldSpec, TypeName> = typeof spec === 'string' ? { type: spec } : spec;
  const { type = 'int', count, ...meaning } = full;
  return {
    ...TYPES[type],
    name,
    count: count ?? 1,
    place: 'record',
    isId: type === 'id',
    isArray: count !== undefined,
    isGuess: false,
    meanings: Array.from({ length: count ?? 1 }, () => meaning),
  };
}

/**
 * A table written as a real WDBC file and read back.
 *
 * @example tableOf('Faction', { ID: 'id', Name_lang: 'locstring' }, [{ ID: 72, Name_lang: 'Stormwind' }])
 */
export function tableOf(
  name: string,
  specs: Readonly<Record<string, FieldSpec>>,
  rows: readonly RowSpec[],
  options: TableSpecOptions = {},
): Table {
  const fields = Object.entries(specs).map(([fieldName, spec]) => schemaField(fieldName, spec));
  const stored = fields.flatMap((field) =>
    field.type === 'locstring'
      ? [stringField(LOCALE_SLOTS.length), uintField()]
      : [{ ...field, type: field.type }],
  );
  const values = rows.map((row) =>
    fields.flatMap((field) => [row[field.name] ?? 0, ...(field.type === 'locstring' ? [0] : [])]),
  );
  const firstText = fields.find((field) => field.type === 'string' || field.type === 'locstring');
  const schema: Schema = {
    table: name,
    label: options.label ?? (firstText ? [`{${firstText.name}}`] : []),
    source: 'builtin',
    creditsWowdbdefs: false,
    localeSlots: 16,
    fields,
    notices: [],
  };
  return createTable(wdbc.open(writeWdbc(stored, values)), schema, options);
}

export function linksOf(...tables: readonly Table[]): Links {
  const byName = new Map(tables.map((table) => [table.name.toLowerCase(), table]));
  return { table: (name) => byName.get(name.toLowerCase()) };
}

/** From names by value. */
export function enumOf(names: Readonly<Record<number, string>>): EnumReading {
  return {
    kind: 'enum',
    values: new Map(Object.entries(names).map(([value, name]) => [Number(value), { name }])),
  };
}

/** From names by bit number. */
export function flagsOf(names: Readonly<Record<number, string>>): FlagsReading {
  return { kind: 'flags', flags: Object.entries(names).map(([bit, name]) => ({ bit: Number(bit), name })) };
}

/** A folder of real files, such as `3.3.5`, as if dropped whole. */
export async function openCorpus(
  folder: string,
  definitions: Definitions = BUILTIN_ONLY,
): Promise<CorpusTables> {
  const { files } = await openFolder('corpus', folder);
  const tables = resolveFolder(files, definitions).resolved.map(({ file, schema }) =>
    createTable(file, schema),
  );
  const links = linksOf(...tables);
  function table(name: string): Table {
    const found = links.table(name);
    if (!found) throw new Error(`The folder ${folder} has no table ${name}.`);
    return found;
  }
  return { tables, links, table };
}

import { parseBuildRanges } from '../../build';
import type { ColumnMeaning, Reading } from '../../meaning';
import type { Layout, LayoutField, TableDefinition } from '../../schema';
import { gameLimitsOf } from '../game-limits';

type Storage = Pick<LayoutField, 'type' | 'bits' | 'signed'>;

const STORAGE: ReadonlyMap<string, Storage> = new Map([
  ['i8', { type: 'int', bits: 8, signed: true }],
  ['u8', { type: 'int', bits: 8, signed: false }],
  ['i16', { type: 'int', bits: 16, signed: true }],
  ['u16', { type: 'int', bits: 16, signed: false }],
  ['i32', { type: 'int', bits: 32, signed: true }],
  ['u32', { type: 'int', bits: 32, signed: false }],
  ['i64', { type: 'int', bits: 64, signed: true }],
  ['float', { type: 'float', bits: 32, signed: true }],
  ['string', { type: 'string', bits: 32, signed: false }],
  ['locstring', { type: 'locstring', bits: 32, signed: false }],
]);

const COLUMN = /^([A-Za-z]\w*)(?:\[([1-9]\d*)\])?(?::(\w+))?$/;
const LISTED_ID = '(ID)';
const ID_MARK = '*';

function parseColumn(word: string): LayoutField {
  if (word === LISTED_ID) return { ...parseColumn('ID'), place: 'id-list' };
  if (word.startsWith(ID_MARK)) return { ...parseColumn(word.slice(1)), isId: true };
  const [, name, length, type] = COLUMN.exec(word) ?? [];
  if (name === undefined) throw new Error(`"${word}" is not a column; write Name, Name[4] or Name[4]:u16.`);
  const storage = STORAGE.get(type ?? (name.endsWith('_lang') ? 'locstring' : 'i32'));
  if (!storage) throw new Error(`"${word}" has none of the types ${[...STORAGE.keys()].join(', ')}.`);
  return {
    name,
    type: storage.type,
    bits: storage.bits,
    signed: storage.signed,
    count: Number(length ?? 1),
    isArray: length !== undefined,
    place: 'record',
    isId: name === 'ID',
  };
}

/**
 * Reads columns in stored order, such as `ID Flags:u16 Enemies[4] Offset[3]:float Name_lang`. A column
 * is a signed 32-bit integer unless it has a type, or ends in `_lang` and so is a localized string.
 * `(ID)` is an ID that is kept in a list beside the records, and `*ClassID` an ID of another name.
 */
export function parseColumns(text: string): LayoutField[] {
  const fields = text.trim().split(/\s+/).map(parseColumn);
  const seen = new Set<string>();
  for (const { name } of fields) {
    if (seen.has(name.toLowerCase())) throw new Error(`The column ${name} is listed twice.`);
    seen.add(name.toLowerCase());
  }
  return fields;
}

export interface LayoutSpec {
  /** Every build that the layout holds for, as in `1.12.1.5875, 3.3.0.10958-3.3.5.12340`. */
  readonly builds: string;
  /** DB2 layout hashes, separated by spaces. */
  readonly hashes?: string;
  /** See `parseColumns`. */
  readonly columns: string;
}

export interface MeaningSpec extends Omit<ColumnMeaning, 'builds'> {
  readonly builds?: string;
}

/** A description alone, a reading alone, a whole meaning, or one meaning for each run of builds. */
type ColumnSpec = string | Reading | MeaningSpec | MeaningSpec[];

export type ColumnSpecs = Readonly<Record<string, ColumnSpec>>;

export interface TableSpec extends Omit<TableDefinition, 'layouts' | 'meanings' | 'limits'> {
  readonly about: string;
  readonly layouts: readonly LayoutSpec[];
  readonly columns: ColumnSpecs;
  /** The builds of each meaning that names none, so that other builds' files are left to WoWDBDefs. */
  readonly meaningBuilds?: string;
}

const LAYOUT_HASH = /^[0-9A-F]{8}$/;

function toLayout(spec: LayoutSpec): Layout {
  const hashes = spec.hashes?.trim().split(/\s+/) ?? [];
  const badHash = hashes.find((hash) => !LAYOUT_HASH.test(hash));
  if (badHash !== undefined) throw new Error(`The hash "${badHash}" is not eight upper-case hex digits.`);
  return { builds: parseBuildRanges(spec.builds), hashes, fields: parseColumns(spec.columns) };
}

function toMeanings(spec: ColumnSpec): ColumnMeaning[] {
  if (typeof spec === 'string') return [{ about: spec }];
  if (Array.isArray(spec)) return spec.flatMap(toMeanings);
  if ('kind' in spec) return [{ reading: spec }];
  const { builds, ...meaning } = spec;
  return [builds === undefined ? meaning : { ...meaning, builds: parseBuildRanges(builds) }];
}

/** Runs `parse` when its result is first asked for, and names the table in its errors. */
function onDemand<Result>(table: string, parse: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    try {
      result ??= parse();
      return result;
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(`Built-in table ${table}: ${reason}`, { cause });
    }
  };
}

/** Layouts and meanings are parsed on first use, so that start-up pays for no table that is not opened. */
export function defineTable({ layouts, columns, meaningBuilds, ...table }: TableSpec): TableDefinition {
  const readLayouts = onDemand(table.name, () => layouts.map(toLayout));
  const readMeanings = onDemand(table.name, () => {
    const scope = meaningBuilds === undefined ? {} : { builds: parseBuildRanges(meaningBuilds) };
    const scoped = (spec: ColumnSpec): ColumnMeaning[] =>
      toMeanings(spec).map((meaning) => ({ ...scope, ...meaning }));
    return new Map(Object.entries(columns).map(([name, spec]) => [name.toLowerCase(), scoped(spec)]));
  });
  return {
    ...table,
    limits: gameLimitsOf(table.name),
    get layouts(): readonly Layout[] {
      return readLayouts();
    },
    get meanings(): TableDefinition['meanings'] {
      return readMeanings();
    },
  };
}

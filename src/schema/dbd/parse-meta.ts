/** Reads what WoWDBDefs keeps beside its definitions: the manifest, and the names of flags and enum values. */
import * as v from 'valibot';
import { FileError } from '../../common/errors';
import type { BuildRange } from '../build';
import type { KnownTable } from '../definitions';
import type { Term } from '../meaning';
import { lineError, parseBuildList, splitLines, type Line } from './definition-text';

const MANIFEST_ENTRY = v.object({
  // Names become parts of URLs and paths.
  tableName: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  // The launcher lists a bare folder of definitions by names alone.
  tableHash: v.optional(v.pipe(v.string(), v.regex(/^[\dA-F]{8}$/i))),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new FileError('damaged', 'It is not valid JSON.');
  }
}

/** Reads WoWDBDefs' `manifest.json`. An entry may lack a name, and then has no definition either. */
export function parseManifest(text: string): KnownTable[] {
  const entries = parseJson(text);
  const tables = (Array.isArray(entries) ? entries : [])
    .filter((entry) => v.is(MANIFEST_ENTRY, entry))
    .map(({ tableName, tableHash }) => ({ name: tableName, hash: tableHash?.toUpperCase() }));
  if (tables.length === 0) throw new FileError('damaged', 'It lists no tables.');
  return tables;
}

/** One line of `meta/mapping.dbdm`. */
export interface Mapping {
  readonly kind: 'flags' | 'enum' | 'color';
  readonly table: string;
  readonly column: string;
  readonly element?: number;
  /** The path of the file that names the values. */
  readonly termsPath?: string;
  readonly condition?: { readonly column: string; readonly value: number };
}

const KINDS = ['flags', 'enum', 'color'] as const;
const COLUMN = String.raw`([\w-]+)::(\w+)(?:\[(\d+)\])?`;
// KIND Table::Column[element] Name Table::Column[element]=value
const MAPPING = new RegExp(String.raw`^(\w+)\s+${COLUMN}(?:\s+([\w-]+))?(?:\s+${COLUMN}=(-?\d+))?$`);

function parseMappingLine(line: Line): Mapping[] {
  const match = MAPPING.exec(line.text);
  if (!match) throw lineError(line, 'is not a mapping such as "FLAGS Map::Flags[0] MapFlags"');
  const [, keyword, table = '', column = '', element, terms, ifTable, ifColumn, ifElement, ifValue] = match;
  const kind = KINDS.find((known) => known === keyword?.toLowerCase());
  // The format is young: a later kind, or a condition on another table, leaves its column plain.
  if (!kind || (ifTable !== undefined && ifTable !== table)) return [];

  const termsPath = kind === 'flags' ? `meta/flags/${terms}.dbdf` : `meta/enums/${terms}.dbde`;
  const decider = ifElement === undefined ? ifColumn : `${ifColumn}_${ifElement}`;
  const mapping: Mapping = {
    kind,
    table,
    column,
    ...(element !== undefined && { element: Number(element) }),
    ...(terms !== undefined && kind !== 'color' && { termsPath }),
    ...(decider !== undefined && { condition: { column: decider, value: Number(ifValue) } }),
  };
  return [mapping];
}

export function parseMapping(text: string): Mapping[] {
  return splitLines(text)
    .filter((line) => line.text !== '')
    .flatMap(parseMappingLine);
}

/** One named value of a `.dbdf` or `.dbde` file. */
export interface TermEntry {
  readonly value: bigint;
  readonly term: Term;
  /** Undefined where the line names no builds. */
  readonly builds?: readonly BuildRange[];
}

// (BUILD list) value name
const ENTRY = /^(?:\(BUILD ([^)]+)\)\s*)?(0x[\da-f]{1,16}|-?\d{1,20})(?:\s+(.*))?$/i;
const CONSTANT_CASE = /^[A-Z\d_]+\??$/;
/** What a build list may say for a whole major version, from 1 on. */
const EXPANSIONS = [
  'vanilla',
  'tbc',
  'wotlk',
  'cata',
  'mop',
  'wod',
  'legion',
  'bfa',
  'sl',
  'df',
  'tww',
  'midnight',
];

function parseBuilds(text: string, line: Line): BuildRange[] {
  const spelledOut = text.replaceAll(/[a-z]+/gi, (word) => {
    const major = EXPANSIONS.indexOf(word.toLowerCase()) + 1;
    return major > 0 ? `${major}.0.0.0-${major}.999.0.0` : word;
  });
  return parseBuildList(spelledOut, line);
}

/** `PLAY_NO_VISUAL` becomes `Play no visual`, to sit beside the built-in badges. */
function termOf(name: string, about: string | undefined): Term {
  if (!CONSTANT_CASE.test(name)) return { name, about };
  const words = name.replaceAll('_', ' ').trim();
  return { name: words.charAt(0) + words.slice(1).toLowerCase(), about, constant: name.replace('?', '') };
}

function parseTermLine(line: Line): TermEntry[] {
  const [, builds, value, name] = ENTRY.exec(line.text) ?? [];
  if (value === undefined) throw lineError(line, 'is not a value and its name, such as "0x4 HIDDEN"');
  if (!name) return [];
  const entry = { value: BigInt(value), term: termOf(name, line.comment) };
  return [builds === undefined ? entry : { ...entry, builds: parseBuilds(builds, line) }];
}

export function parseTerms(text: string): TermEntry[] {
  return splitLines(text)
    .filter((line) => line.text !== '')
    .flatMap(parseTermLine);
}

import type { TableHeader } from '../formats/table-file';
import { tableHash } from '../formats/table-hash';
import type { Definitions } from './definitions';
import { candidatesOf } from './fit-layouts';

type Names = Pick<Definitions, 'names' | 'hashes'>;

/** Tables whose files carry the hash of the table that succeeded them. */
const PREDECESSORS: ReadonlyMap<string, string> = new Map([[tableHash('ItemSparse'), 'Item-sparse']]);

const FOLDERS = /^.*[\\/]/s;
const EXTENSION = /\.(dbc|db2|adb|dbd(\.txt)?)$/i;
// Tables' names have only ASCII letters, digits, `_` and `-`. Copies add more: `Faction (1)`, `Map.old`, `Map-副本`.
const SEPARATORS = /-?[^\w-]+-?/;
const MAX_WORDS = 16;

export function stemOf(fileName: string): string {
  return fileName.replace(FOLDERS, '').replace(EXTENSION, '');
}

/** The known tables that a file may be, the likeliest first. */
export function possibleTables(fileName: string, hash: string | undefined, known: Names): string[] {
  const stem = stemOf(fileName);
  const parts = stem.split(SEPARATORS, MAX_WORDS);
  // `Faction Template (1)` is no copy of Faction.
  const joined = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join(''));
  const words = [stem, ...joined, ...parts];
  const named = words.map((word) => known.names.get(word.toLowerCase())).find((name) => name !== undefined);
  if (hash === undefined) return named === undefined ? [] : [named];

  const hashed = known.hashes.get(hash) ?? words.find((word) => tableHash(word) === hash);
  const predecessor = PREDECESSORS.get(hash);
  const isPredecessor = words.some((word) => word.toLowerCase() === predecessor?.toLowerCase());
  const tables = isPredecessor ? [predecessor, hashed] : [hashed, predecessor, named];
  return [...new Set(tables)].filter((name) => name !== undefined);
}

/** The canonical name of a file's table. A file of no known table keeps its own name. */
export function identifyTable(
  fileName: string,
  header: TableHeader | undefined,
  definitions: Definitions,
): string {
  const tables = possibleTables(fileName, header?.tableHash, definitions);
  const fitting =
    header && tables.length > 1
      ? tables.find((table) => candidatesOf(table, header, definitions).some(({ fits }) => fits))
      : undefined;
  return fitting ?? tables[0] ?? stemOf(fileName);
}

/** The longest known name within one that is not known, as in `Faction2` and `old_Faction`. */
export function suggestedTable(fileName: string, { names }: Pick<Names, 'names'>): string | undefined {
  const stem = stemOf(fileName).toLowerCase();
  if (names.has(stem)) return undefined;
  const within = [...names].filter(([key]) => stem.includes(key));
  return within.toSorted(([a], [b]) => b.length - a.length)[0]?.[1];
}

/** The table that a CSV or JSON file is named as: `Spell.wdbx (1).csv`, `spell_dbc.csv`, `db_Spell_12340.json`. */
export function importedTableName(
  fileName: string,
  lookUp: (lowerCase: string) => string | undefined,
): string | undefined {
  const stem = fileName
    .replace(FOLDERS, '')
    .toLowerCase()
    .replace(/ ?[.(].*/s, '');
  return lookUp(stem) ?? lookUp(stem.replace(/^db_|(_dbc)?(_\d+)?$/g, ''));
}

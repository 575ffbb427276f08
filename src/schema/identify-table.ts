import type { TableHeader } from '../formats/table-file';
import { tableHash } from '../formats/table-hash';
import type { Definitions } from './definitions';
import { candidatesOf } from './fit-layouts';

type Names = Pick<Definitions, 'names' | 'hashes'>;

/** Tables whose files carry the hash of the table that succeeded them. */
const PREDECESSORS: ReadonlyMap<string, string> = new Map([[tableHash('ItemSparse'), 'Item-sparse']]);

const FOLDERS = /^.*[\\/]/s;
const EXTENSION = /\.(dbc|db2|adb|dbd)$/i;
// No table's name has any of these, but copies do: `Faction (1)`, `Copy of Faction`, `Map.old`.
const SEPARATORS = /[\s.()[\]]+/;

function stemOf(fileName: string): string {
  return fileName.replace(FOLDERS, '').replace(EXTENSION, '');
}

/** The known tables that a file may be, the likeliest first. */
export function possibleTables(fileName: string, hash: string | undefined, known: Names): string[] {
  const stem = stemOf(fileName);
  const words = [stem, ...stem.split(SEPARATORS)];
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

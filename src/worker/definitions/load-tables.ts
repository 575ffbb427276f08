import { decodeDefinition } from '../../schema/dbd/definition-text';
import { parseDbd } from '../../schema/dbd/parse-dbd';
import type { Definitions, KnownTable } from '../../schema/definitions';
import { identifyTable, possibleTables } from '../../schema/identify-table';
import type { TableDefinition } from '../../schema/table-definition';
import type { Collection } from './collection';
import { readDropped, type DroppedFile } from './dropped-files';
import type { Visit } from './origin';

/** An open file: its name or its table's, and the table hash in its header. */
export interface WantedTable {
  readonly name: string;
  readonly hash?: string;
}

export interface OpenCollection {
  readonly collection: Collection;
  readonly tables: readonly KnownTable[];
  readonly visit: Visit;
}

export interface CollectedTables {
  readonly tables: TableDefinition[];
  /** Tables that a collection lists, but that were not to be had. */
  readonly missing: string[];
}

// Polite to GitHub, which limits anonymous clients, and within a browser's six connections to a host.
const PARALLEL_REQUESTS = 4;

const looseTables = new WeakMap<DroppedFile['source'], TableDefinition>();

export async function loadLoose(
  files: readonly DroppedFile[],
  known: Definitions,
  visit: Visit,
): Promise<TableDefinition[]> {
  const tables: TableDefinition[] = [];
  for (const file of files) {
    visit.signal?.throwIfAborted();
    const name = identifyTable(file.path, undefined, known);
    const earlier = looseTables.get(file.source);
    const table =
      earlier?.name === name
        ? earlier
        : await readDropped(file, (bytes) => parseDbd(name, decodeDefinition(bytes)), visit);
    if (!table) continue;
    looseTables.set(file.source, table);
    tables.push(table);
  }
  return tables;
}

/** Takes each table from the first collection that has it. */
export async function loadWanted(
  wanted: readonly WantedTable[],
  known: Definitions,
  collections: readonly OpenCollection[],
  onProgress: (done: number, total: number) => void,
): Promise<CollectedTables> {
  const spellings = collections.map(
    ({ tables }) => new Map(tables.map(({ name }) => [name.toLowerCase(), name])),
  );
  const keys = new Set(
    wanted.flatMap(({ name, hash }) => possibleTables(name, hash, known)).map((name) => name.toLowerCase()),
  );
  const listed = [...keys].filter((key) => spellings.some((names) => names.has(key))).toSorted();

  async function load(key: string): Promise<TableDefinition | undefined> {
    for (const [index, { collection, visit }] of collections.entries()) {
      visit.signal?.throwIfAborted();
      const name = spellings[index]?.get(key);
      const table = name === undefined ? undefined : await collection.table(name, visit);
      if (table) return table;
    }
    return undefined;
  }

  const loaded = new Map<string, TableDefinition | undefined>();
  const queue = listed.values();
  const lanes = Array.from({ length: PARALLEL_REQUESTS }, async () => {
    for (const key of queue) {
      loaded.set(key, await load(key));
      onProgress(loaded.size, listed.length);
    }
  });
  await Promise.all(lanes);
  return {
    tables: listed.flatMap((key) => loaded.get(key) ?? []),
    missing: listed.filter((key) => !loaded.get(key)).map((key) => known.names.get(key) ?? key),
  };
}

import { applyMeta } from '../../schema/dbd/apply-meta';
import { decodeDefinition } from '../../schema/dbd/definition-text';
import { parseDbd } from '../../schema/dbd/parse-dbd';
import {
  parseManifest,
  parseMapping,
  parseTerms,
  type Mapping,
  type TermEntry,
} from '../../schema/dbd/parse-meta';
import type { KnownTable } from '../../schema/definitions';
import type { TableDefinition } from '../../schema/schema';
import { MANIFEST_PATH, MAPPING_PATH, tablePath, type Origin, type Visit } from './origin';

/** One copy of WoWDBDefs. Each file is read when first needed, and parsed once; a failed read is tried again. */
export interface Collection {
  readonly origin: Origin;
  /** Its tables, or undefined while it cannot be read. Call it before `table` on each visit. */
  open(visit: Visit): Promise<readonly KnownTable[] | undefined>;
  table(name: string, visit: Visit): Promise<TableDefinition | undefined>;
  /** Has every file read again when next needed. What was read before serves if that fails. */
  expire(): void;
}

type Reader<Value> = (
  path: string,
  parse: (text: string) => Value,
  visit: Visit,
) => Promise<Value | undefined>;

function rememberingReader<Value>(origin: Origin, current: Set<string>): Reader<Value> {
  const values = new Map<string, Value>();
  const attempts = new WeakMap<Visit, Map<string, Promise<Value | undefined>>>();
  return async (path, parse, visit) => {
    if (current.has(path)) return values.get(path);
    const pending = attempts.get(visit) ?? new Map<string, Promise<Value | undefined>>();
    const attempt = pending.get(path) ?? origin.read(path, (bytes) => parse(decodeDefinition(bytes)), visit);
    attempts.set(visit, pending.set(path, attempt));
    const value = await attempt;
    if (value === undefined) return values.get(path);
    values.set(path, value);
    current.add(path);
    return value;
  };
}

export function createCollection(origin: Origin): Collection {
  const current = new Set<string>();
  const readManifest = rememberingReader<KnownTable[]>(origin, current);
  const readMapping = rememberingReader<Mapping[]>(origin, current);
  const readTable = rememberingReader<TableDefinition>(origin, current);
  const readTerms = rememberingReader<TermEntry[]>(origin, current);
  const finished = new Map<string, { table: TableDefinition; partCount: number }>();
  let allMappings: readonly Mapping[] = [];

  return {
    origin,
    async open(visit) {
      const tables = origin.tables ?? (await readManifest(MANIFEST_PATH, parseManifest, visit));
      if (tables) allMappings = (await readMapping(MAPPING_PATH, parseMapping, visit)) ?? [];
      return tables;
    },
    async table(name, visit) {
      const plain = await readTable(tablePath(name), (text) => parseDbd(name, text), visit);
      const key = name.toLowerCase();
      const mappings = allMappings.filter((mapping) => mapping.table.toLowerCase() === key);
      if (!plain || mappings.length === 0) return plain;

      const files = new Map<string, TermEntry[]>();
      for (const path of new Set(mappings.flatMap(({ termsPath }) => termsPath ?? []))) {
        const terms = await readTerms(path, parseTerms, visit);
        if (terms) files.set(path, terms);
      }
      const earlier = finished.get(key);
      if (earlier?.partCount === files.size) return earlier.table;
      const table = applyMeta(plain, mappings, files);
      finished.set(key, { table, partCount: files.size });
      return table;
    },
    expire() {
      current.clear();
      finished.clear();
    },
  };
}

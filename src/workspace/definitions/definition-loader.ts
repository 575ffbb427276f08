import type { Notice } from '../../common/problem';
import { decodeDefinition } from '../../schema/dbd/definition-text';
import { parseDbd } from '../../schema/dbd/parse-dbd';
import { createDefinitions, type Definitions, type KnownTable } from '../../schema/definitions';
import { identifyTable, possibleTables } from '../../schema/identify-table';
import type { TableDefinition } from '../../schema/schema';
import { createCollection, type Collection } from './collection';
import { readDropped, sortDrop, type DroppedFile } from './dropped-files';
import { problemNotices, type OriginKind, type Problem, type Visit } from './origin';
import { createGithubOrigin, findServedOrigin } from './web-origins';

/** An open file: its name or its table's, and the table hash in its header. */
interface WantedTable {
  readonly name: string;
  readonly hash?: string;
}

interface OpenCollection {
  readonly collection: Collection;
  readonly tables: readonly KnownTable[];
  readonly visit: Visit;
}

interface CollectedTables {
  readonly tables: TableDefinition[];
  /** Tables that a collection lists, but that were not to be had. */
  readonly missing: string[];
}

// Polite to GitHub, which limits anonymous clients, and within a browser's six connections to a host.
const PARALLEL_REQUESTS = 4;

const looseTables = new WeakMap<DroppedFile['source'], TableDefinition>();

async function loadLoose(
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
async function loadWanted(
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

export interface LoaderSettings {
  /** The URL that `definitions.json` lies under. Without it, no served folder is looked for. */
  readonly appBase?: string;
  readonly githubBase?: string;
  readonly stallMs?: number;
}

export interface LoadRequest {
  readonly builtin: readonly TableDefinition[];
  /** The user has allowed requests to GitHub. Earlier downloads are used either way. */
  readonly download: boolean;
  /** Download the wanted tables anew. */
  readonly refresh?: boolean;
  /** Later files replace earlier ones of the same table. */
  readonly dropped: readonly DroppedFile[];
  readonly tables: readonly WantedTable[];
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

export interface DefinitionStatus {
  /** Where WoWDBDefs comes from; undefined while it comes from nowhere. */
  readonly origin?: OriginKind;
  /** WoWDBDefs' tables that are loaded. */
  readonly tableCount: number;
  /** The user's own `.dbd` files that are loaded. */
  readonly droppedCount: number;
  /** Wanted tables that WoWDBDefs has, but that are not loaded. */
  readonly missing: readonly string[];
  /** When the download was made, in milliseconds since 1970. */
  readonly fetchedAt?: number;
}

export interface LoadedDefinitions {
  /** The same object as last time, unless its contents differ. `names` has every known table. */
  readonly definitions: Definitions;
  readonly notices: readonly Notice[];
  readonly status: DefinitionStatus;
}

export interface DefinitionLoader {
  /** Failures become notices. Rejects only with the signal's reason; what had arrived by then is kept. */
  load(request: LoadRequest): Promise<LoadedDefinitions>;
}

const GITHUB_BASE = 'https://raw.githubusercontent.com/wowdev/WoWDBDefs/master/';
// Long enough for a poor connection, short enough that the user is still watching.
const STALL_MS = 15_000;

/** Calls `make` only when the inputs differ from the last call's. */
function rememberLast<Value>(): (inputs: readonly unknown[], make: () => Value) => Value {
  let last: { inputs: readonly unknown[]; value: Value } | undefined;
  return (inputs, make) => {
    if (
      last?.inputs.length !== inputs.length ||
      last.inputs.some((input, index) => input !== inputs[index])
    ) {
      last = { inputs, value: make() };
    }
    return last.value;
  };
}

export function createDefinitionLoader(settings: LoaderSettings = {}): DefinitionLoader {
  const { appBase, githubBase = GITHUB_BASE, stallMs = STALL_MS } = settings;
  const githubOrigin = createGithubOrigin(githubBase, stallMs);
  const github = createCollection(githubOrigin);
  const served = (
    appBase === undefined ? Promise.resolve(undefined) : findServedOrigin(appBase, stallMs)
  ).then((origin) => origin && createCollection(origin));
  const lastDrop = rememberLast<{ collection?: Collection; loose: readonly DroppedFile[] }>();
  const lastNames = rememberLast<Definitions>();
  const lastDefinitions = rememberLast<Definitions>();

  async function load(request: LoadRequest): Promise<LoadedDefinitions> {
    const { builtin, signal, onProgress = (): void => undefined } = request;
    const problems: Problem[] = [];
    const newVisit = (mayDownload: boolean): Visit => ({
      signal,
      mayDownload,
      isHalted: false,
      report: (problem) => problems.push(problem),
    });
    const drop = lastDrop(
      request.dropped.flatMap(({ path, source }) => [path, source]),
      () => {
        const { origin, loose } = sortDrop(request.dropped);
        return { collection: origin && createCollection(origin), loose };
      },
    );
    if (request.refresh && request.download) {
      githubOrigin.expire();
      github.expire();
    }

    const open: OpenCollection[] = [];
    for (const collection of [drop.collection, await served, github].filter((entry) => entry !== undefined)) {
      // With a copy at hand, GitHub is not troubled; what it gave earlier still fills gaps.
      const visit = newVisit(request.download && open.length === 0);
      const tables = await collection.open(visit);
      if (tables) open.push({ collection, tables, visit });
    }
    const lists = open.map(({ tables }) => tables);
    const known: KnownTable[] = lists.toReversed().flat();
    const names = lastNames([...builtin, ...lists], () => createDefinitions({ builtin, known }));

    const dropped = await loadLoose(drop.loose, names, newVisit(false));
    const { tables: wowdbdefs, missing } = await loadWanted(request.tables, names, open, onProgress);
    const origin = open[0]?.collection.origin;
    return {
      definitions: lastDefinitions([names, ...dropped, ...wowdbdefs], () =>
        createDefinitions({ dropped, builtin, wowdbdefs, known }),
      ),
      notices: problemNotices(problems),
      status: {
        origin: origin?.kind,
        tableCount: wowdbdefs.length,
        droppedCount: dropped.length,
        missing,
        fetchedAt: origin?.fetchedAt,
      },
    };
  }

  return { load };
}

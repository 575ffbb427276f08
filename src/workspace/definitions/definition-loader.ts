import { groupBy, rememberLast } from '../../common/collections';
import type { Notice } from '../../common/problem';
import { nameSome } from '../../common/wording';
import { BUILTIN_NAMES, createBuiltinLoader, type WantedTable } from '../../schema/builtin/load-builtin';
import { decodeDefinition } from '../../schema/dbd/definition-text';
import { parseDbd } from '../../schema/dbd/parse-dbd';
import { createDefinitions, type Definitions, type KnownTable } from '../../schema/definitions';
import { identifyTable, possibleTables, suggestedTable } from '../../schema/identify-table';
import type { TableDefinition } from '../../schema/schema';
import type { NamedSource } from '../scan-drop';
import { readDropped, splitDropped } from './dropped-definitions';
import { FolderReader, type DefinitionFolder, type LoadContext, type OriginKind } from './folder';

export interface LoadRequest {
  /** Takes the place of the built-in tables that `tables` need. */
  readonly builtin?: readonly TableDefinition[];
  /** The user has allowed requests to GitHub. Earlier downloads are used either way. */
  readonly download: boolean;
  /** Download the wanted tables anew. */
  readonly refresh?: boolean;
  /** The table on screen, which is fetched first, as GitHub may refuse the rest. */
  readonly shown?: string;
  /** Later files replace earlier ones of the same table. */
  readonly dropped: readonly NamedSource[];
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
  /** The user's own `.dbd` files that could not be read. */
  readonly broken: readonly NamedSource[];
}

export interface DefinitionLoader {
  /** Failures become notices. Rejects only with the signal's reason; what had arrived by then is kept. */
  load(request: LoadRequest): Promise<LoadedDefinitions>;
  /** Starts on the built-in tables that files of these names will need. `load` reports a failure. */
  preload(paths: readonly string[]): void;
}

type FileNotice = Omit<Notice, 'kind'> & { readonly path?: string };

interface OpenFolder {
  readonly reader: FolderReader;
  readonly tables: readonly KnownTable[];
  readonly context: LoadContext;
}

interface FoundTables {
  readonly tables: TableDefinition[];
  /** Tables that a folder lists, but that were not to be had. */
  readonly missing: string[];
}

// Polite to GitHub, which limits anonymous clients, and within a browser's six connections to a host.
const PARALLEL_REQUESTS = 4;

const looseTables = new WeakMap<NamedSource['source'], TableDefinition>();

/** Each table's latest file that can be read. A mistake in an earlier one has been corrected, and is not told. */
async function loadLoose(
  files: readonly NamedSource[],
  known: Definitions,
  wanted: readonly WantedTable[],
  context: LoadContext,
): Promise<{ dropped: TableDefinition[]; broken: NamedSource[] }> {
  // A custom table is known by its open file alone.
  const openNames = files.length > 0 ? wanted.map(({ name }) => identifyTable(name, undefined, known)) : [];
  const open = new Map(openNames.map((name) => [name.toLowerCase(), name]));
  const names = new Map([...open, ...known.names]);
  const broken: NamedSource[] = [];
  const tables = new Map<string, TableDefinition | undefined>();
  for (const file of files.toReversed()) {
    context.signal?.throwIfAborted();
    const name = identifyTable(file.path, undefined, { ...known, names });
    const key = name.toLowerCase();
    if (tables.get(key)) continue;
    const reporting = tables.has(key) ? { ...context, report: (): void => undefined } : context;
    const earlier = looseTables.get(file.source);
    const table =
      earlier?.name === name
        ? earlier
        : await readDropped(file, (bytes) => parseDbd(name, decodeDefinition(bytes)), reporting);
    if (table) looseTables.set(file.source, table);
    else broken.push(file);
    const meant = names.has(key) ? undefined : suggestedTable(name, { names: open });
    if (table && meant && !tables.get(meant.toLowerCase())) {
      context.report(
        `${file.path} defines no open table. If it is for ${meant}, name it ${meant}.dbd.`,
        undefined,
        'info',
      );
    }
    tables.set(key, table);
  }
  return { dropped: [...tables.values()].filter((table) => table !== undefined).toReversed(), broken };
}

/** Takes each table from the first folder that has it. */
async function loadWanted(
  { tables: wanted, shown }: LoadRequest,
  known: Definitions,
  folders: readonly OpenFolder[],
  onProgress: (done: number, total: number) => void,
): Promise<FoundTables> {
  const spellings = folders.map(
    ({ tables }) => new Map(tables.map(({ name }) => [name.toLowerCase(), name])),
  );
  const keys = new Set(
    wanted.flatMap(({ name, hash }) => possibleTables(name, hash, known)).map((name) => name.toLowerCase()),
  );
  const listed = [...keys].filter((key) => spellings.some((names) => names.has(key))).toSorted();

  async function load(key: string): Promise<TableDefinition | undefined> {
    for (const [index, { reader, context }] of folders.entries()) {
      context.signal?.throwIfAborted();
      const name = spellings[index]?.get(key);
      const table = name === undefined ? undefined : await reader.table(name, context);
      if (table) return table;
    }
    return undefined;
  }

  const loaded = new Map<string, TableDefinition | undefined>();
  const first = listed.find((key) => key === shown?.toLowerCase());
  if (first !== undefined) loaded.set(first, await load(first));
  // The built-in tables have names without a download.
  const queue = listed
    .filter((key) => key !== first)
    .toSorted((a, b) => Number(known.builtin.has(a)) - Number(known.builtin.has(b)))
    .values();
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

/** One notice for each cause, however many files it struck. */
function joinByCause(notices: readonly FileNotice[]): Notice[] {
  return [...groupBy(notices, ({ message }) => message)].map(([cause, alike]) => {
    const paths = [...new Set(alike.flatMap(({ path }) => path ?? []))].toSorted();
    const subject = paths.length > 0 ? `Could not load ${nameSome(paths)}. ` : '';
    return { kind: 'definitions', severity: alike[0]?.severity ?? 'warning', message: subject + cause };
  });
}

/** `folders` are the copies of WoWDBDefs to try, in order, after a dropped one. */
export function createDefinitionLoader(folders: readonly DefinitionFolder[] = []): DefinitionLoader {
  const readers = folders.map((folder) => new FolderReader(folder));
  const loadBuiltin = createBuiltinLoader();
  const lastDrop = rememberLast<{ reader?: FolderReader; loose: readonly NamedSource[] }>();
  const lastNames = rememberLast<Definitions>();
  const lastDefinitions = rememberLast<Definitions>();

  async function load(request: LoadRequest): Promise<LoadedDefinitions> {
    const { signal, onProgress = (): void => undefined } = request;
    const builtin = request.builtin ?? (await loadBuiltin(request.tables));
    const notices: FileNotice[] = [];
    const newContext = (mayDownload: boolean): LoadContext => ({
      signal,
      mayDownload,
      hasGivenUp: false,
      report: (message, path, severity = 'warning') => notices.push({ message, path, severity }),
    });
    const drop = lastDrop(
      request.dropped.flatMap(({ path, source }) => [path, source]),
      () => {
        const { folder, loose } = splitDropped(request.dropped);
        return { reader: folder && new FolderReader(folder), loose };
      },
    );
    if (request.refresh && request.download) for (const reader of readers) reader.expire();

    const open: OpenFolder[] = [];
    for (const reader of drop.reader ? [drop.reader, ...readers] : readers) {
      // With a copy at hand, GitHub is not troubled; what it gave earlier still fills gaps.
      const context = newContext(request.download && open.length === 0);
      const tables = await reader.open(context);
      if (tables) open.push({ reader, tables, context });
    }
    const lists = open.map(({ tables }) => tables);
    const known: KnownTable[] = [...lists.toReversed().flat(), ...(request.builtin ? [] : BUILTIN_NAMES)];
    const names = lastNames([...builtin, ...lists], () => createDefinitions({ builtin, known }));

    const { dropped, broken } = await loadLoose(drop.loose, names, request.tables, newContext(false));
    const { tables: wowdbdefs, missing } = await loadWanted(request, names, open, onProgress);
    const folder = open[0]?.reader.folder;
    return {
      definitions: lastDefinitions([names, ...dropped, ...wowdbdefs], () =>
        createDefinitions({ dropped, builtin, wowdbdefs, known }),
      ),
      notices: joinByCause(notices),
      broken,
      status: {
        origin: folder?.kind,
        tableCount: wowdbdefs.length,
        droppedCount: dropped.length,
        missing,
        fetchedAt: folder?.fetchedAt,
      },
    };
  }

  function preload(paths: readonly string[]): void {
    loadBuiltin(paths.map((name) => ({ name }))).catch(() => undefined);
  }

  return { load, preload };
}

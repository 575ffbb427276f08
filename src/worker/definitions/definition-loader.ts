import type { Notice } from '../../formats/notice';
import { createDefinitions, type Definitions, type KnownTable } from '../../schema/definitions';
import type { TableDefinition } from '../../schema/table-definition';
import { createCollection, type Collection } from './collection';
import { sortDrop, type DroppedFile } from './dropped-files';
import { loadLoose, loadWanted, type OpenCollection, type WantedTable } from './load-tables';
import type { OriginKind, Problem, Visit } from './origin';
import { problemNotices } from './problem-notices';
import { createGithubOrigin, findServedOrigin } from './web-origins';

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

import type { Notice } from '../common/problem';
import { createDefinitions } from '../schema/definitions';
import { buildChoices, type BuildChoice } from '../schema/detect-build';
import { LOCALE_SLOTS } from '../schema/releases';
import type { CancellableTask } from '../common/task';
import type {
  DefinitionLoader,
  DefinitionStatus,
  LoadedDefinitions,
  LoadRequest,
} from './definitions/definition-loader';
import { createCatalog, shadowedCatalog } from './catalog';
import { DerivedStore } from './derived';
import { FileCache } from './file-cache';
import type { Choices, Drop, Side, WorkspaceInput } from './input';
import { checkTableCount, scanDrop, type DropScan, type FoundTable } from './scan-drop';
import { summarizeDrop, summarizeSet, type DropSummary, type SetSummary } from './summary';
import { Workspace } from './workspace';

export interface WorkspaceSummary extends Readonly<Record<Side, SetSummary>> {
  readonly drops: readonly DropSummary[];
  readonly buildChoices: readonly BuildChoice[];
  readonly localeNames: readonly string[];
  readonly definitions: DefinitionStatus & { readonly notices: readonly Notice[] };
}

export interface ScannedDrop {
  readonly drop: Drop;
  readonly scan: DropScan;
  /** How many table names its archives were searched for. */
  readonly knownCount: number;
}

const NO_CHOICES: Choices = { files: {}, shown: {}, closed: [] };

/** The worker's only changing state: it turns each input from the page into a workspace. */
export class Session {
  readonly #files = new FileCache();
  readonly #derived = new DerivedStore();
  #loader: Promise<DefinitionLoader> | undefined;
  #scanned: readonly ScannedDrop[] = [];
  #workspace: Workspace;

  constructor() {
    const definitions = createDefinitions({});
    const empty = createCatalog([], NO_CHOICES, definitions);
    this.#workspace = new Workspace({
      main: empty,
      baseline: empty,
      choices: NO_CHOICES,
      definitions,
      files: this.#files,
      derived: this.#derived,
    });
  }

  get workspace(): Workspace {
    return this.#workspace;
  }

  get scanned(): readonly ScannedDrop[] {
    return this.#scanned;
  }

  /** The next `sync` reads the definitions anew. */
  forgetDefinitions(): void {
    this.#loader = undefined;
  }

  /** Does the part of the first `sync` that needs no files. */
  async prepare(baseUrl: string, task: CancellableTask): Promise<void> {
    this.#startLoader(baseUrl);
    await this.#loadDefinitions([], NO_CHOICES, task);
  }

  /** Nothing changes unless it succeeds. */
  async sync({ drops, choices, baseUrl }: WorkspaceInput, task: CancellableTask): Promise<WorkspaceSummary> {
    this.#startLoader(baseUrl);
    let scanned = this.#scanned.filter(({ drop }) => drops.some(({ id }) => id === drop.id));
    let loaded = await this.#loadDefinitions(scanned, choices, task);
    // Definitions may arrive in the same drop as an archive that only their names can unlock.
    for (let knownCount = -1; knownCount < loaded.definitions.names.size;) {
      knownCount = loaded.definitions.names.size;
      scanned = await rescan(drops, scanned, [...loaded.definitions.names.values()], task);
      loaded = await this.#loadDefinitions(scanned, choices, task);
    }

    const { definitions, status, notices } = loaded;
    const found = (side: Side): FoundTable[] =>
      scanned.flatMap(({ drop, scan }) => (drop.side === side ? scan.tables : []));
    const main = createCatalog(found('main'), choices, definitions);
    const baseline =
      choices.baselineBelow === undefined
        ? createCatalog(found('baseline'), choices, definitions)
        : shadowedCatalog(main, choices.baselineBelow, definitions);
    const entries = [...main.entries.values(), ...baseline.entries.values()];
    checkTableCount(Math.max(main.entries.size, baseline.entries.size));

    task.signal.throwIfAborted();
    this.#scanned = scanned;
    this.#workspace = new Workspace({ ...this.#workspace.parts, main, baseline, choices, definitions });
    this.#derived.advanceTo(this.#workspace);
    this.#files.keepOnly(new Set(entries.map(({ active }) => active.version)));
    // A lone table is the one that will be shown, so it is read while the page draws. The view reports a failure.
    const [only, ...others] = main.entries.values();
    if (only?.active.header && others.length === 0) this.#files.open(only.active).catch(() => undefined);
    return {
      main: summarizeSet(this.#workspace, 'main'),
      baseline: summarizeSet(this.#workspace, 'baseline'),
      drops: scanned.map(({ drop, scan }) => summarizeDrop(drop, scan)),
      buildChoices: buildChoices(definitions),
      localeNames: LOCALE_SLOTS,
      definitions: { ...status, notices },
    };
  }

  /** Fetches what the open tables need from GitHub. It takes effect with the next `sync`. */
  download(refresh: boolean, task: CancellableTask): Promise<LoadedDefinitions> {
    return this.#loadDefinitions(this.#scanned, this.#workspace.parts.choices, task, {
      download: true,
      refresh,
    });
  }

  #startLoader(appBase: string): void {
    this.#loader ??= import('./definitions/definition-loader').then((module) =>
      module.createDefinitionLoader({ appBase }),
    );
  }

  async #loadDefinitions(
    scanned: readonly ScannedDrop[],
    choices: Choices,
    task: CancellableTask,
    network: Pick<LoadRequest, 'download' | 'refresh'> = { download: false },
  ): Promise<LoadedDefinitions> {
    const [loader, { BUILTIN_TABLES }] = await Promise.all([this.#loader, import('../schema/builtin/index')]);
    if (!loader) throw new Error('Definitions were asked for before anything was opened.');
    const tables = scanned.flatMap(({ scan }) => scan.tables);
    return loader.load({
      ...network,
      builtin: BUILTIN_TABLES,
      dropped: scanned.flatMap(({ scan }) => scan.definitionFiles),
      tables: tables.map(({ id, path, header }) => ({
        name: choices.files[id]?.table ?? path,
        hash: header?.tableHash,
      })),
      onProgress: (done, total) => task.report(done / total),
      signal: task.signal,
    });
  }
}

/** Scans the drops that are new, and again those with an MPQ once more table names are known. */
async function rescan(
  drops: readonly Drop[],
  earlier: readonly ScannedDrop[],
  knownTables: readonly string[],
  task: CancellableTask,
): Promise<ScannedDrop[]> {
  const scanned: ScannedDrop[] = [];
  for (const sent of drops) {
    const known = earlier.find((entry) => entry.drop.id === sent.id);
    const drop = known ? { ...sent, files: known.drop.files } : sent;
    const mayHoldMore =
      known &&
      known.knownCount < knownTables.length &&
      known.scan.archives.some(({ path }) => /\.mpq$/i.test(path));
    // A known drop is taken as it is now, as it may have changed sides.
    if (known && !mayHoldMore) {
      scanned.push({ ...known, drop });
      continue;
    }
    const scan = await scanDrop(drop, knownTables, task);
    // The tables that were found before keep their content versions.
    const before = new Map(known?.scan.tables.map((table) => [table.id, table]));
    const tables = scan.tables.map((table) => before.get(table.id) ?? table);
    scanned.push({ drop, scan: { ...scan, tables }, knownCount: knownTables.length });
  }
  return scanned;
}

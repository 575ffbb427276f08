import type { CancellableTask } from '../common/task';
import type { Changeset } from '../edit/changeset';
import { createDefinitions } from '../schema/definitions';
import type { DefinitionLoader, LoadedDefinitions, LoadRequest } from './definitions/definition-loader';
import type { DefinitionFolder } from './definitions/folder';
import { createCatalog, shadowedCatalog, type Catalog } from './catalog';
import { DerivedStore } from './derived';
import type { Drafts } from './editing/drafts';
import { FileCache } from './file-cache';
import type { Choices, Drop, FileBytes, Side, WorkspaceInput } from './input';
import { checkTableCount, type FoundTable, type ScannedDrop } from './scan-drop';
import type { ServerTables } from './server/server-tables';
import { refusedIds, scanDrops } from './stored-copies';
import { summarize, withEdits, type WorkspaceSummary } from './summary';
import { Workspace, type WorkspaceParts } from './workspace';

const NO_CHOICES: Choices = { files: {}, shown: {}, closed: [] };

/** Gives the copies of WoWDBDefs beyond the dropped ones: on the web for the page, on disk for a command. */
type OpenFolders = (baseUrl: string | undefined) => Promise<readonly DefinitionFolder[]>;

function tablesOn(side: Side, scanned: readonly ScannedDrop[]): FoundTable[] {
  return scanned.flatMap(({ drop, scan }) => (drop.side === side ? scan.tables : []));
}

/** The application's only changing state: it turns each input into a workspace. */
export class Session {
  readonly #openFolders: OpenFolders;
  readonly #files = new FileCache();
  readonly #derived = new DerivedStore();
  #loader: Promise<DefinitionLoader> | undefined;
  #scanned: readonly ScannedDrop[] = [];
  /** The drop last looked at without opening it, so that it need not be scanned twice. */
  #previewed: ScannedDrop[] = [];
  #workspace: Workspace;
  readonly #servers: Partial<Record<Side, ServerTables>> = {};
  #drafts: Promise<Drafts> | undefined;
  #edits: readonly Changeset[] = [];
  /** As it is without the edits. */
  #summary: WorkspaceSummary | undefined;

  constructor(openFolders: OpenFolders = () => Promise.resolve([])) {
    this.#openFolders = openFolders;
    const definitions = createDefinitions({});
    const empty = createCatalog([], NO_CHOICES, definitions);
    this.#workspace = new Workspace({
      main: empty,
      baseline: empty,
      choices: NO_CHOICES,
      definitions,
      edits: new Map(),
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

  /** The same list until the edits change. When they do, the bytes of edited tables change under their readers. */
  get edits(): readonly Changeset[] {
    return this.#edits;
  }

  drafts(): Promise<Drafts> {
    return (this.#drafts ??= import('./editing/drafts').then((module) => new module.Drafts(this.#files)));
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
  async sync(input: WorkspaceInput<FileBytes>, task: CancellableTask): Promise<WorkspaceSummary> {
    const { drops, choices, baseUrl, edits: sent = [], heldEdits = 0 } = input;
    const isSame = heldEdits === this.#edits.length && sent.length === 0;
    const edits = isSame ? this.#edits : [...this.#edits.slice(0, heldEdits), ...sent];
    if (input.onlyEdits && this.#summary) {
      await this.#advance(this.#workspace.parts, this.#scanned, edits, task);
      return withEdits(this.#summary, this.#workspace);
    }

    this.#startLoader(baseUrl);
    let scanned = [...this.#scanned, ...this.#previewed.splice(0)].filter(({ drop }) =>
      drops.some(({ id }) => id === drop.id),
    );
    let loaded = await this.#loadDefinitions(scanned, choices, task);
    // Their script arrives while the files' headers are read.
    (await this.#loader)?.preload(drops.flatMap(({ files }) => files.map(({ path }) => path)));
    // Definitions may arrive in the same drop as an archive that only their names can unlock.
    for (let knownCount = -1; knownCount < loaded.definitions.names.size;) {
      knownCount = loaded.definitions.names.size;
      scanned = await scanDrops(drops, scanned, { definitions: loaded.definitions, choices, task });
      this.#readAhead(scanned);
      loaded = await this.#loadDefinitions(scanned, choices, task);
    }

    const { definitions } = loaded;
    const refused = refusedIds(scanned);
    const catalogOf = (side: Side): Promise<Catalog> =>
      this.#withDumps(
        createCatalog(tablesOn(side, scanned), choices, definitions, refused),
        side,
        scanned,
        choices,
      );
    const main = await catalogOf('main');
    const baseline =
      choices.baselineBelow === undefined
        ? await catalogOf('baseline')
        : shadowedCatalog(main, choices.baselineBelow, definitions);
    const entries = [...main.entries.values(), ...baseline.entries.values()];
    checkTableCount(Math.max(main.entries.size, baseline.entries.size));

    await this.#advance(
      { ...this.#workspace.parts, main, baseline, choices, definitions, baselineBuild: input.baselineBuild },
      scanned,
      edits,
      task,
    );
    this.#files.keepOnly(new Set(entries.map(({ active }) => active.version)));
    this.#summary = summarize(this.#workspace, scanned, loaded);
    return withEdits(this.#summary, this.#workspace);
  }

  /** The client tables that the drop's side would have with it. Nothing changes. */
  async preview(drop: Drop<FileBytes>, task: CancellableTask): Promise<Catalog> {
    const { choices, definitions } = this.#workspace.parts;
    const drops = [...this.#scanned.map((entry) => entry.drop), drop];
    const scanned = await scanDrops(drops, this.#scanned, { definitions, choices, task });
    this.#previewed = scanned.slice(-1);
    return createCatalog(tablesOn(drop.side, scanned), choices, definitions, refusedIds(scanned));
  }

  /** Fetches what the open tables need from GitHub. It takes effect with the next `sync`. */
  download(
    request: Pick<LoadRequest, 'refresh' | 'shown'>,
    task: CancellableTask,
  ): Promise<LoadedDefinitions> {
    return this.#loadDefinitions(this.#scanned, this.#workspace.parts.choices, task, {
      ...request,
      download: true,
    });
  }

  /** A lone table is the one that will be shown, so it is read meanwhile. The view reports a failure. */
  #readAhead(scanned: readonly ScannedDrop[]): void {
    const [only, ...others] = tablesOn('main', scanned);
    if (only?.header && others.length === 0) this.#files.open(only).catch(() => undefined);
  }

  async #advance(
    parts: WorkspaceParts,
    scanned: readonly ScannedDrop[],
    edits: readonly Changeset[],
    task: CancellableTask,
  ): Promise<void> {
    const found = scanned.flatMap(({ scan }) => scan.tables);
    const drafts = edits.length > 0 ? this.drafts() : this.#drafts;
    const applyEdits = await (await drafts)?.load(edits, found, task);
    task.signal.throwIfAborted();
    this.#scanned = scanned;
    this.#edits = edits;
    this.#workspace = new Workspace({ ...parts, edits: applyEdits?.() ?? parts.edits });
    this.#derived.advanceTo(this.#workspace);
  }

  async #withDumps(
    catalog: Catalog,
    side: Side,
    scanned: readonly ScannedDrop[],
    choices: Choices,
  ): Promise<Catalog> {
    const own = scanned.filter(({ drop }) => drop.side === side);
    if (!this.#servers[side] && own.every(({ scan }) => scan.dumps.length === 0)) return catalog;
    const module = await import('./server/server-tables');
    return (this.#servers[side] ??= new module.ServerTables()).addTo(catalog, own, choices);
  }

  #startLoader(baseUrl: string | undefined): void {
    this.#loader ??= Promise.all([
      import('./definitions/definition-loader'),
      this.#openFolders(baseUrl),
    ]).then(([{ createDefinitionLoader }, folders]) => createDefinitionLoader(folders));
  }

  async #loadDefinitions(
    scanned: readonly ScannedDrop[],
    choices: Choices,
    task: CancellableTask,
    network: Pick<LoadRequest, 'download' | 'refresh' | 'shown'> = { download: false },
  ): Promise<LoadedDefinitions> {
    const loader = await this.#loader;
    if (!loader) throw new Error('Definitions were asked for before anything was opened.');
    const tables = scanned.flatMap(({ scan }) => scan.tables);
    return loader.load({
      ...network,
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

import { FileError } from '../common/errors';
import type { TableFile } from '../formats/table-file';
import { createTable } from '../query/create-table';
import { shareIdIndex } from '../query/keys';
import { targetsOf, type Links, type Table } from '../query/table';
import type { MatchOptions } from '../schema/choose-layout';
import type { Definitions } from '../schema/definitions';
import { resolveSchema } from '../schema/resolve-schema';
import type { Schema } from '../schema/schema';
import { overlayName } from '../schema/server-names';
import type { Catalog, CatalogEntry } from './catalog';
import { serialOf, type Derived, type DerivedStore, type Inputs } from './derived';
import type { FileEdits } from './editing/drafts';
import type { FileCache } from './file-cache';
import type { Choices, FileId, Side, TableSide, WorkspaceInput } from './input';
import { loadLinks, type LinkList } from './links';

export interface WorkspaceParts extends Readonly<Record<Side, Catalog>> {
  readonly choices: Choices;
  readonly baselineBuild?: WorkspaceInput['baselineBuild'];
  readonly definitions: Definitions;
  readonly edits: ReadonlyMap<FileId, FileEdits>;
  /** These two outlive the workspace. */
  readonly files: FileCache;
  readonly derived: DerivedStore;
}

export interface LinkOptions extends LinkList {
  readonly side?: TableSide;
  /** Supplies the linked tables that `side` lacks. For the open files it is the baseline, as a mod has few. */
  readonly lender?: TableSide;
}

export interface LinkedTable {
  readonly table: Table;
  readonly links: Links;
}

interface KeptTable {
  readonly table: Table;
  readonly version: string;
  readonly localeSlot: number | undefined;
}

// Apart from other derived values, as a table with its indexes must leave memory along with its file.
const tablesByFile = new WeakMap<TableFile, Partial<Record<Side, KeptTable>>>();

const LOCALE = 'locale';
const HAS_BASELINE = 'has baseline';

/**
 * The open tables under one set of choices and edits. Each change makes a new workspace. While no baseline is open,
 * the originals of edited tables and all the others stand in for one.
 */
export class Workspace {
  /** Reading these directly is not recorded as an input. */
  readonly parts: WorkspaceParts;
  readonly #inputs: Inputs | undefined;

  /** What is read through the workspace is recorded in `inputs`. */
  constructor(parts: WorkspaceParts, inputs?: Inputs) {
    this.parts = parts;
    this.#inputs = inputs;
  }

  /** Undefined unless the table is open and has a file to read. */
  entry(name: string, side: TableSide = 'main'): CatalogEntry | undefined {
    this.#record(`${side}/${name.toLowerCase()}`);
    const entry = this.parts[this.#resolve(side).from].entries.get(name.toLowerCase());
    return entry?.active.header ? entry : undefined;
  }

  /** Undefined for a table that was never edited. */
  editsOf(name: string, side: TableSide = 'main'): FileEdits | undefined {
    const entry = this.entry(name, side);
    return entry && this.#resolve(side).isEdited ? this.parts.edits.get(entry.active.id) : undefined;
  }

  hasBaseline(): boolean {
    this.#record(HAS_BASELINE);
    return this.versionOf(HAS_BASELINE) === 'true';
  }

  /** The tables that have a file to read, in alphabetical order. Not recorded as an input. */
  tableNames(side: Side = 'main'): string[] {
    return [...this.parts[side].entries.values()].flatMap(({ name, active }) =>
      active.header ? [name] : [],
    );
  }

  matchOptions(side: Side = 'main'): MatchOptions {
    const { definitions, choices } = this.parts;
    return {
      definitions,
      folder: this.parts[side].detection,
      chosenBuild: side === 'main' ? choices.build : this.parts.baselineBuild,
    };
  }

  /** As `fileTable`, with the rows that the server lays on top of it. */
  async table(name: string, side: TableSide = 'main'): Promise<Table> {
    const table = await this.fileTable(name, side);
    const serverRows = this.#resolve(side).from === 'main' && this.entry(overlayName(name));
    if (!serverRows || !serverRows.active.header?.rowCount || this.overlaySuspendedBy(name)) return table;
    if (this.parts.choices.files[this.entry(name)?.active.id ?? '']?.hidesServerRows) return table;
    const server = await this.tableIfReadable(serverRows.name);
    return server ? (await import('./server/server-rows')).withServerRows(table, server) : table;
  }

  /** Edits and comparisons are about the file, and the server's rows would hide what they change. */
  overlaySuspendedBy(name: string): 'edits' | 'baseline' | undefined {
    if (this.editsOf(name)?.isChanged) return 'edits';
    return this.entry(name, 'baseline') && this.#resolve('baseline').from === 'baseline'
      ? 'baseline'
      : undefined;
  }

  /** A table as its file and its edits have it. Rejects with a `FileError` that names the file. */
  async fileTable(name: string, side: TableSide = 'main'): Promise<Table> {
    const entry = this.entry(name, side);
    if (!entry) throw new FileError('unreadable', `${name} is not open. Drop its file to see it.`);
    try {
      const { from, isEdited } = this.#resolve(side);
      const { state, failure } = this.parts.edits.get(entry.active.id) ?? {};
      if (failure && isEdited) throw failure;
      const file = state?.original ?? (await this.parts.files.open(entry.active));
      const original = this.#tableOf(file, entry, from);
      if (!state || !isEdited || state.file === file) return this.#recordLocale(original);
      // The schema is the original's, so that no edit changes a guess.
      const edited = this.#tableOf(state.file, entry, from, original.schema);
      if (original.idColumn && state.keeps(original.idColumn.cell)) shareIdIndex(original, edited);
      return this.#recordLocale(edited);
    } catch (error) {
      throw error instanceof FileError
        ? new FileError(error.kind, `${entry.active.path}: ${error.message}`)
        : error;
    }
  }

  /** Undefined for a table that is not open or cannot be read. The latter says why when it is shown. */
  async tableIfReadable(name: string, side: TableSide = 'main'): Promise<Table | undefined> {
    if (!this.entry(name, side)) return undefined;
    return this.table(name, side).catch((error: unknown) => {
      if (error instanceof FileError) return undefined;
      throw error;
    });
  }

  /** A table with those that it points into. Only the ones that are then looked up are recorded as inputs. */
  async linked(name: string, options: LinkOptions = {}): Promise<LinkedTable> {
    const { side = 'main', lender = side === 'main' ? 'baseline' : side } = options;
    const table = await this.table(name, side);
    const unrecorded = new Workspace(this.parts);
    const loaded = await loadLinks(table, options, (target) =>
      unrecorded.tableIfReadable(target, unrecorded.entry(target, side) ? side : lender),
    );
    const lookUp = (target: string): Table | undefined => {
      if (!this.entry(target, side) && !this.entry(target, lender)) return undefined;
      const found = loaded.get(target.toLowerCase());
      if (found) return this.#recordLocale(found);
      if (loaded.has(target.toLowerCase())) return undefined;
      throw new Error(`${target} is open, but not on the list of ${name}'s links.`);
    };
    // A search or an export asks for each key that it follows.
    const answers = new Map<string, Table | undefined>();
    const lookUpOnce = (target: string): Table | undefined => {
      if (!answers.has(target)) answers.set(target, lookUp(target));
      return answers.get(target);
    };
    return { table, links: { table: lookUpOnce, isBorrowed: (target) => !this.entry(target) } };
  }

  /** As `linked`, for the table on screen, which stays in memory with its targets. */
  async show(name: string): Promise<LinkedTable> {
    this.pin([name, ...targetsOf(await this.table(name))], ['main']);
    return this.linked(name);
  }

  /** These tables' files stay in memory until the next call. */
  pin(names: readonly string[], sides: readonly TableSide[]): void {
    this.parts.files.pin(
      names.flatMap((name) => sides.flatMap((side) => this.entry(name, side)?.active.version ?? [])),
    );
  }

  /**
   * The value that `compute` gives, kept until something that it read changes. It must read tables through the
   * workspace that it is handed, and `key` must stand for all else that it uses. A failure is not kept.
   */
  async derive<Value>(
    kind: Derived<Value>,
    key: string,
    compute: (workspace: Workspace) => Value | Promise<Value>,
  ): Promise<Value> {
    const { derived } = this.parts;
    let kept = derived.get(kind, key, this);
    if (!kept) {
      const inputs: Inputs = new Map();
      const value = await compute(new Workspace(this.parts, inputs));
      // Requests that raced all get the value of the first to finish.
      kept = derived.get(kind, key, this) ?? { value, inputs };
    }
    derived.set(kind, key, kept);
    for (const [input, version] of kept.inputs) this.#inputs?.set(input, version);
    return kept.value;
  }

  /** An input is the locale, whether there is a baseline, or a table as `main/spell`. */
  versionOf(input: string): string {
    const { choices, edits } = this.parts;
    if (input === LOCALE) return String(choices.localeSlot);
    if (input === HAS_BASELINE) return String(this.parts[this.#resolve('baseline').from].entries.size > 0);
    const side = input.slice(0, input.indexOf('/')) as TableSide;
    const { from, isEdited } = this.#resolve(side);
    const entry = this.parts[from].entries.get(input.slice(`${side}/`.length));
    if (!entry) return 'closed';
    const { state, failure } = (isEdited && edits.get(entry.active.id)) || {};
    const edited = failure ?? (state && state.file !== state.original ? state : undefined);
    return `${edited ? serialOf(edited) : ''}${this.#originalVersion(entry, from)}`;
  }

  /** The catalog that a side's files come from, and whether their edits count. */
  #resolve(side: TableSide): { from: Side; isEdited: boolean } {
    const { baseline, edits } = this.parts;
    const standsIn =
      side === 'baseline' &&
      baseline.entries.size === 0 &&
      [...edits.values()].some(({ isChanged }) => isChanged);
    return side === 'original' || standsIn
      ? { from: 'main', isEdited: false }
      : { from: side, isEdited: true };
  }

  #originalVersion(entry: CatalogEntry, side: Side): string {
    const { choices, definitions } = this.parts;
    const key = entry.name.toLowerCase();
    const { folder, chosenBuild } = this.matchOptions(side);
    const ownDefinitions = [definitions.dropped.get(key), definitions.wowdbdefs.get(key)];
    return JSON.stringify([
      entry.active.version,
      entry.name,
      choices.files[entry.active.id],
      folder,
      chosenBuild,
      ownDefinitions.map((definition) => definition && serialOf(definition)),
      // A dropped definition revives the keys into its table.
      [...definitions.dropped.keys()],
      !entry.active.server && this.parts.main.server?.keyVersion,
    ]);
  }

  #record(input: string): void {
    if (this.#inputs && !this.#inputs.has(input)) this.#inputs.set(input, this.versionOf(input));
  }

  #recordLocale(table: Table): Table {
    if (table.localeSlot !== undefined) this.#record(LOCALE);
    return table;
  }

  #tableOf(file: TableFile, entry: CatalogEntry, side: Side, known?: Schema): Table {
    const { name, active } = entry;
    const { localeSlot, files } = this.parts.choices;
    const version = this.#originalVersion(entry, side);
    const bySide = tablesByFile.get(file);
    const kept = bySide?.[side];
    if (
      kept?.version === version &&
      (kept.localeSlot === localeSlot || kept.table.localeSlot === undefined)
    ) {
      return kept.table;
    }
    const { retyped, encoding } = files[active.id] ?? {};
    const layout = (): Schema =>
      active.server?.schema(file) ?? resolveSchema(file, name, { ...this.matchOptions(side), retyped });
    const schema = known ?? this.parts.main.server?.withKeys(layout()) ?? layout();
    const table = createTable(file, schema, { localeSlot, encoding });
    tablesByFile.set(file, { ...bySide, [side]: { table, version, localeSlot } });
    return table;
  }
}

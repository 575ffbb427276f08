import { resolve } from 'node:path';
import type { ByteSource } from '../common/byte-source';
import type { CancellableTask } from '../common/task';
import type { Changeset } from '../edit/changeset';
import { nearestName } from '../query/filter/mistakes';
import type { Table } from '../query/table';
import { formatBuild, formatVersion, tryParseBuild, type Build } from '../schema/build';
import { stemOf } from '../schema/identify-table';
import { SETTLED_BUILDS } from '../schema/releases';
import { causeOf, type DefinitionFolder } from '../workspace/definitions/folder';
import type { Choices, Drop, Side } from '../workspace/input';
import { TABLE_NAME, type Refusal } from '../workspace/scan-drop';
import { Session } from '../workspace/session';
import type { WorkspaceSummary } from '../workspace/summary';
import type { Workspace } from '../workspace/workspace';
import { openDefinitionsFolder } from './definitions-folder';
import { Disk } from './disk';
import { say, terminalTask } from './terminal';
import { UsageError } from './usage-error';

/** What every subcommand takes. */
export interface ReadingOptions {
  readonly definitions?: string;
  readonly build?: string;
}

const WITHOUT_ROWS: Readonly<Record<string, string>> = {
  empty: 'it is an empty file',
  deleted: 'its archive marks it as deleted',
  patch: 'it is an incremental patch',
};

/** `3.3.5.12340`, or for a build that modders settle on, `3.3.5a`, `1.12` or `12340`. */
function buildNamed(text: string): Build {
  const short = text.trim().replace(/[a-z]$/i, '');
  const isMeant = (build: Build): boolean =>
    formatBuild(build).endsWith(`.${short}`) ||
    (short.includes('.') && `${formatVersion(build)}.`.startsWith(`${short}.`));
  const build = tryParseBuild(text) ?? SETTLED_BUILDS.findLast(isMeant);
  if (build !== undefined) return build;
  const known = SETTLED_BUILDS.map(formatVersion).join(', ');
  throw new UsageError(`--build takes a whole version such as 3.3.5.12340, or one of ${known}; not ${text}.`);
}

/** The folder counts as it does in the app that `--definitions` serves. */
async function definitionFolders(folder: string | undefined): Promise<DefinitionFolder[]> {
  if (folder === undefined) return [];
  const readFile = await openDefinitionsFolder(resolve(folder));
  const read: DefinitionFolder['read'] = async (path, parse, context) => {
    const bytes = await readFile(path);
    try {
      return bytes && parse(bytes);
    } catch (error) {
      context.report(causeOf(error), path);
      return undefined;
    }
  };
  return [{ kind: 'served', read }];
}

/** Of each table, the strongest copy in the last drop that has one. */
function latestCopies({ parts }: Workspace): Choices['shown'] {
  const shown: Record<string, string> = {};
  for (const [key, { copies, winner }] of parts.main.entries) {
    const latest = copies.reduce((most, { drop }) => Math.max(most, Number(drop.id)), 0);
    const copy = copies.find(({ drop }) => Number(drop.id) === latest);
    if (copy && copy.drop.id !== winner.drop.id) shown[key] = copy.id;
  }
  return shown;
}

/** A command's paths as a session: each is a drop, and later ones lie on top. */
export class OpenPaths {
  readonly session: Session;
  readonly disk: Disk = new Disk();
  readonly task: CancellableTask = terminalTask();
  summary!: WorkspaceSummary;
  readonly #drops: Drop<ByteSource>[] = [];
  #choices: Choices;
  #edits: readonly Changeset[] = [];

  private constructor(folders: DefinitionFolder[], build: Build | undefined) {
    this.session = new Session(() => Promise.resolve(folders));
    this.#choices = { build, files: {}, shown: {}, closed: [] };
  }

  static async open(
    paths: readonly string[],
    options: ReadingOptions,
    baseline?: string,
  ): Promise<OpenPaths> {
    const build = options.build === undefined ? undefined : buildNamed(options.build);
    const open = new OpenPaths(await definitionFolders(options.definitions), build);
    if (baseline !== undefined) open.#addDrop(baseline, 'baseline');
    for (const path of paths) open.#addDrop(path, 'main');
    await open.#sync();
    if (paths.length > 1) await open.choose({ shown: latestCopies(open.workspace) });
    return open;
  }

  get workspace(): Workspace {
    return this.session.workspace;
  }

  /** The files that were meant to be read, and could not be. */
  get refused(): Refusal[] {
    return this.session.scanned.flatMap(({ drop, scan }) =>
      scan.refused.filter(({ isStray }) => !isStray || drop.files.length === 1),
    );
  }

  choose(change: Partial<Choices>): Promise<void> {
    this.#choices = { ...this.#choices, ...change };
    return this.#sync();
  }

  edit(changeset: Changeset | undefined): Promise<void> {
    if (changeset) this.#edits = [...this.#edits, changeset];
    return this.#sync();
  }

  /**
   * Tells of what did not open. That is trouble where it may hold a table that `isNeeded`, as an older copy
   * would take its place.
   */
  requireReadable(isNeeded: (table: string) => boolean = () => true): void {
    const [fatal] = this.refused.filter(({ path }) => !TABLE_NAME.test(path) || isNeeded(stemOf(path)));
    const notices = this.summary.drops.flatMap(({ archives }) =>
      archives.flatMap(({ path, notices: own }) => own.map(({ message }) => ({ path, message }))),
    );
    for (const file of [...notices, ...this.refused])
      if (file !== fatal) say(`${file.path}: ${file.message}`);
    for (const { message } of this.summary.definitions.notices) say(message);
    for (const { mixedCores } of [this.summary.baseline, this.summary.main]) if (mixedCores) say(mixedCores);
    if (fatal) throw new UsageError(`${fatal.path}: ${fatal.message}`);
    if (this.summary.main.tables.length === 0) throw new UsageError('No tables were found.');
  }

  /** The one table that a command works on, after telling what is doubtful about its file. */
  async table(name: string): Promise<Table> {
    this.requireReadable((table) => table.toLowerCase() === name.toLowerCase());
    if (!this.workspace.entry(name)) {
      const copy = this.workspace.parts.main.entries.get(name.toLowerCase())?.active;
      if (copy) throw new UsageError(`${copy.path} has no rows to read: ${WITHOUT_ROWS[copy.state]}.`);
      const nearest = nearestName(name, this.workspace.tableNames());
      throw new UsageError(`There is no table ${name}.${nearest ? ` Did you mean ${nearest}?` : ''}`);
    }
    const table = await this.workspace.table(name);
    for (const { message } of [...table.file.notices, ...table.schema.notices])
      say(`${table.name}: ${message}`);
    return table;
  }

  /** Tells where these tables' rows are not all that their files were meant to hold, as in one that is cut short. */
  async tellDamage(names: readonly string[], side: Side = 'main'): Promise<void> {
    for (const name of names) {
      const { path, server } = this.workspace.entry(name, side)?.active ?? {};
      const file = server ?? (await this.workspace.tableIfReadable(name, side))?.file;
      for (const { severity, message } of file?.notices ?? [])
        if (severity === 'warning') say(`${server ? name : path}: ${message}`);
    }
  }

  #addDrop(path: string, side: Side): void {
    this.#drops.push({ id: String(this.#drops.length), side, files: this.disk.filesAt(path) });
  }

  async #sync(): Promise<void> {
    const choices = this.#choices;
    const input = { drops: [...this.#drops], choices, edits: this.#edits, baselineBuild: choices.build };
    this.summary = await this.session.sync(input, this.task);
  }
}

import { FileError } from '../common/errors';
import type { Task } from '../common/task';
import type { TableFile } from '../formats/table-file';
import { createTable } from '../query/create-table';
import { labelColumns } from '../query/row-label';
import { targetTables, type Links, type Table } from '../query/table';
import type { MatchOptions } from '../schema/choose-layout';
import type { Definitions } from '../schema/definitions';
import { likelyTargets, resolveSchema } from '../schema/resolve-schema';
import type { Catalog, CatalogEntry } from './catalog';
import type { FileCache } from './file-cache';
import type { Choices, Side } from './input';
import { ViewCache, type ViewSpec } from './views';

export interface WorkspaceParts extends Readonly<Record<Side, Catalog>> {
  readonly choices: Choices;
  readonly definitions: Definitions;
  readonly files: FileCache;
}

/** Runs again if it asks `links` for an open table that was not loaded yet, so it must have no side effects. */
export type LinkedWork<Result> = (table: Table, links: Links) => Result | Promise<Result>;

/** The open tables under one set of choices. Any change makes a new workspace, so its caches never go stale. */
export class Workspace {
  readonly parts: WorkspaceParts;
  readonly #tables = { main: new WeakMap<TableFile, Table>(), baseline: new WeakMap<TableFile, Table>() };
  readonly #targets = new Map<string, ReadonlySet<string>>();
  readonly #views = new ViewCache();

  constructor(parts: WorkspaceParts) {
    this.parts = parts;
  }

  /** Undefined unless the table is open and has a file to read. */
  entry(name: string, side: Side = 'main'): CatalogEntry | undefined {
    const entry = this.parts[side].entries.get(name.toLowerCase());
    return entry?.active.header ? entry : undefined;
  }

  /** The tables that have a file to read, in alphabetical order. */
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
      chosenBuild: side === 'main' ? choices.build : undefined,
    };
  }

  /** Rejects with a `FileError` that names the file. */
  async table(name: string, side: Side = 'main'): Promise<Table> {
    const entry = this.entry(name, side);
    if (!entry) throw new FileError('unreadable', `${name} is not open. Drop its file to see it.`);
    const { choices, files } = this.parts;
    const { retyped, encoding } = choices.files[entry.active.id] ?? {};
    try {
      const file = await files.open(entry.active);
      const table =
        this.#tables[side].get(file) ??
        createTable(file, resolveSchema(file, entry.name, { ...this.matchOptions(side), retyped }), {
          localeSlot: choices.localeSlot,
          encoding,
        });
      this.#tables[side].set(file, table);
      return table;
    } catch (error) {
      throw error instanceof FileError
        ? new FileError(error.kind, `${entry.active.path}: ${error.message}`)
        : error;
    }
  }

  /** A table with the tables that it points into. Those that its side lacks are borrowed from `lender`. */
  async withLinks<Result>(
    name: string,
    work: LinkedWork<Result>,
    side: Side = 'main',
    lender: Side = 'main',
  ): Promise<Result> {
    const sides = [side, lender];
    const table = await this.table(name, side);
    const loaded = new Map<string, Table | undefined>([[name.toLowerCase(), table]]);
    let wanted = new Set(targetTables(table.columns));
    const links: Links = {
      table: (target) => {
        if (!loaded.has(target.toLowerCase())) wanted.add(target);
        return loaded.get(target.toLowerCase());
      },
    };

    for (;;) {
      await this.#loadTargets([...wanted], sides, loaded);
      wanted = new Set();
      const isComplete = (): boolean =>
        ![...wanted].some((target) => sides.some((holder) => this.entry(target, holder)));
      try {
        const result = await work(table, links);
        if (isComplete()) return result;
      } catch (error) {
        if (isComplete()) throw error;
      }
    }
  }

  /** As `withLinks`, for the table on screen, which stays in memory with its targets. */
  async view<Result>(name: string, work: LinkedWork<Result>): Promise<Result> {
    const table = await this.table(name);
    this.parts.files.pin(
      [name, ...targetTables(table.columns)].flatMap((other) => this.entry(other)?.active.id ?? []),
    );
    return this.withLinks(name, work);
  }

  /** As `view`, with the record indexes that a filter and a sort order give. */
  async withRows<Result>(
    spec: ViewSpec,
    task: Task,
    work: (table: Table, rows: Uint32Array, links: Links) => Result | Promise<Result>,
  ): Promise<Result> {
    const rows = await this.#views.rows(spec, task, (compute) => this.view(spec.table, compute));
    return this.view(spec.table, (table, links) => work(table, rows, links));
  }

  /** Judged by headers, so that looking for references reads only the tables that can hold any. */
  tablesThatMayPointAt(target: string): string[] {
    return this.tableNames().filter((name) => {
      const header = this.entry(name)?.active.header;
      const targets =
        this.#targets.get(name) ?? (header ? likelyTargets(name, header, this.matchOptions()) : new Set());
      this.#targets.set(name, targets);
      return targets.has(target.toLowerCase());
    });
  }

  async #loadTargets(
    names: readonly string[],
    sides: readonly Side[],
    loaded: Map<string, Table | undefined>,
  ): Promise<void> {
    const loads = names.map(async (name) => {
      if (loaded.has(name.toLowerCase())) return;
      loaded.set(name.toLowerCase(), undefined);
      const holder = sides.find((candidate) => this.entry(name, candidate));
      if (!holder) return;
      try {
        const table = await this.table(name, holder);
        loaded.set(name.toLowerCase(), table);
        await this.#loadTargets(targetTables(labelColumns(table)), sides, loaded);
      } catch (error) {
        // Keys into a table that cannot be read show as keys into one that is not open.
        if (!(error instanceof FileError)) throw error;
      }
    });
    await Promise.all(loads);
  }
}

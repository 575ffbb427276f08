import { EditError, FileError } from '../../common/errors';
import { partOf, type Task } from '../../common/task';
import { nameSome } from '../../common/wording';
import { changesBetween, hasSameLayout, readLike, type TableChanges } from '../../edit/changes/table-changes';
import { differingLanguages } from '../../query/compare/pair-columns';
import type { Table } from '../../query/table';
import { LOCALE_SLOTS } from '../../schema/releases';
import type { Workspace } from '../workspace';

export interface LeftOut {
  readonly table: string;
  /** In whole sentences. */
  readonly reason: string;
}

export interface CollectedChanges {
  /** In alphabetical order, and only those that differ. */
  readonly tables: readonly TableChanges[];
  readonly leftOut: readonly LeftOut[];
}

/** Another mod's changes. Where nothing is there to apply them to, its table is taken whole. */
export interface ModChanges extends CollectedChanges {
  readonly whole: readonly { readonly table: Table; readonly path: string }[];
  readonly notes: readonly string[];
}

export interface CollectOptions {
  /** The dropped files, so that the changes are the edits; or the baseline. */
  readonly before: 'original' | 'baseline';
  /** Otherwise all. */
  readonly tables?: readonly string[];
  readonly keepsRows?: boolean;
}

/** Does `work` for each table, and gives those for which it was refused. */
export async function forEachTable<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  task: Task,
  work: (item: Item, part: Task) => Promise<void>,
): Promise<LeftOut[]> {
  const leftOut: LeftOut[] = [];
  for (const [done, item] of items.entries()) {
    const part = partOf(task, done / items.length, (done + 1) / items.length);
    await part.checkpoint(0);
    try {
      await work(item, part);
    } catch (error) {
      if (!(error instanceof EditError || error instanceof FileError)) throw error;
      leftOut.push({ table: nameOf(item), reason: error.message });
    }
  }
  return leftOut;
}

function clientTables(workspace: Workspace): string[] {
  return workspace.tableNames().filter((name) => !workspace.entry(name)?.active.server);
}

/** The open tables' changes. A table that only the baseline has counts as untouched, as a mod ships few. */
export async function collectChanges(
  workspace: Workspace,
  { before, keepsRows, ...options }: CollectOptions,
  task: Task,
): Promise<CollectedChanges> {
  const wanted = options.tables && new Set(options.tables.map((name) => name.toLowerCase()));
  const names = clientTables(workspace).filter((name) => {
    const isSameFile = workspace.entry(name, before)?.active.id === workspace.entry(name)?.active.id;
    return wanted?.has(name.toLowerCase()) !== false && (!isSameFile || workspace.editsOf(name)?.isChanged);
  });
  const tables: TableChanges[] = [];
  const leftOut = await forEachTable(names, String, task, async (name, part) => {
    if (!workspace.entry(name, before))
      throw new EditError('The baseline has no copy of it to compare with.');
    const [old, table] = [await workspace.table(name, before), await workspace.table(name)];
    const changes = await changesBetween(old, table, { keepsRows }, part);
    if (changes.rows.length > 0) tables.push(changes);
  });
  return { tables, leftOut };
}

/** What the tables of `mod` change in the workspace's baseline. `keyColumns` are by table name in lower case. */
export async function modChanges(
  workspace: Workspace,
  mod: Workspace,
  keyColumns: Readonly<Record<string, readonly string[] | undefined>>,
  task: Task,
): Promise<ModChanges> {
  const tables: TableChanges[] = [];
  const whole: ModChanges['whole'][number][] = [];
  const notes: string[] = [];
  const baseless: string[] = [];
  const hasBaseline = workspace.parts.baseline.entries.size > 0;

  const leftOut = await forEachTable(clientTables(mod), String, task, async (name, part) => {
    const own = await mod.table(name);
    const open = workspace.entry(name) && (await workspace.table(name));
    const base =
      hasBaseline && workspace.entry(name, 'baseline') ? await workspace.table(name, 'baseline') : undefined;
    const model = open ?? base;
    if (!model || (!open && !hasSameLayout(own, model))) {
      whole.push({ table: own, path: mod.entry(name)?.active.path ?? name });
      return;
    }
    const alike = readLike(own, model);
    const table = model.schema.source === 'inferred' ? own : alike;
    if (!base) baseless.push(name);
    // A mod in another language has not removed the baseline's text: it never had it.
    const languages = base && differingLanguages({ before: base, after: table });
    const ignored = table.columns.filter(
      ({ role, element }) => role === 'slot' && element === languages?.before,
    );
    if (languages) {
      const [ours, theirs] = [LOCALE_SLOTS[languages.before], LOCALE_SLOTS[languages.after]];
      notes.push(`The incoming ${name} is in ${theirs}. Its text is added, and the ${ours} text stays.`);
    }
    const options = {
      keyColumns: keyColumns[name.toLowerCase()],
      ignored: ignored.map((column) => column.name),
    };
    const changes = await changesBetween(base, table, { ...options, keepsRows: true }, part);
    if (changes.rows.length > 0) tables.push(changes);
  });
  if (baseless.length > 0) {
    notes.push(
      `The baseline lacks ${nameSome(baseless)}. Nothing tells which side changed a row there, so each row that differs is a conflict, and none is removed.`,
    );
  }
  return { tables, leftOut, whole, notes };
}

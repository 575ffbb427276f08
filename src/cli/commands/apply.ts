import { EditError, FileError } from '../../common/errors';
import { countOf } from '../../common/wording';
import { isChangeFile, readChangeFile } from '../../edit/changes/change-file';
import { conflictLines } from '../../edit/changes/conflicts';
import { overlayName } from '../../schema/server-names';
import { planImport, tableOfImport, type ImportFile } from '../../workspace/import/plan-import';
import { planMerge } from '../../workspace/merge/plan-merge';
import { serverRowChanges } from '../../workspace/server/server-edits';
import { OpenPaths } from '../open-paths';
import { printable, printLines, say } from '../terminal';
import { FINDING, UsageError } from '../usage-error';
import { writeTables, type WritingOptions } from './write';

const SQL_NAME = /\.sql(\.gz)?$/i;

/** Gives the number of conflicts, with which nothing is applied. */
async function applyChangeFile(open: OpenPaths, { name, source }: ImportFile): Promise<number> {
  const tables = await readChangeFile(source).catch((error: unknown) => {
    throw error instanceof FileError ? new UsageError(`${name}: ${error.message}`) : error;
  });
  const plan = await planMerge(open.workspace, { tables }, { label: name }, open.task);
  if (plan.leftOut.length > 0) {
    const reasons = plan.leftOut.map(({ table, reason }) => `  ${table}: ${reason}`);
    throw new UsageError(`${name} cannot be applied.`, reasons);
  }
  for (const { table, notes } of plan.tables) for (const note of notes) say(`${name}: ${table}: ${note}`);
  await printLines(plan.tables.flatMap(({ conflicts }) => conflicts.flatMap(conflictLines)).map(printable));
  if (plan.unsettled === 0) await open.edit(plan.changeset);
  return plan.unsettled;
}

async function applyRows(open: OpenPaths, file: ImportFile): Promise<void> {
  const table = await tableOfImport(open.workspace, file, {}, open.task);
  const { changeset, notes } = await planImport(open.workspace, table, file, {}, open.task);
  for (const note of notes) say(`${file.name}: ${note}`);
  await open.edit(changeset);
}

/** The SQL is opened apart, as beside the tables it would lie on top of them without changing them. */
async function applySql(open: OpenPaths, path: string): Promise<void> {
  const sql = await OpenPaths.open([path], {});
  sql.requireReadable();
  const [cut] = sql.summary.drops.flatMap(({ dumps }) => dumps.flatMap((dump) => dump.cut ?? []));
  if (cut) throw new UsageError(`${path}: ${cut}`);

  const targets = new Map(open.workspace.tableNames().map((name) => [overlayName(name), name]));
  const { entries, server } = sql.workspace.parts.main;
  for (const { table = '', line, text, reason } of server?.skipped ?? []) {
    const statement = `${path}, line ${line}: ${text}`;
    if (/_dbc$/i.test(table))
      throw new UsageError(statement, [
        reason ?? 'Only INSERT and REPLACE with literal values can be applied.',
      ]);
    // A mod's script keeps the rows that it replaces in such a table.
    if (!/_dbc_before_/.test(table)) say(statement, 'It changes no _dbc table, and is passed over.');
  }
  for (const [key, { active }] of entries) {
    const name = targets.get(key);
    if (name === undefined)
      throw new UsageError(`${path}: ${active.server?.table.name} is for no table that --to holds.`);
    const changeset = await serverRowChanges(open.workspace, name, open.task, sql.workspace).catch(
      (error: unknown) => {
        throw error instanceof EditError ? new UsageError(`${path}: ${error.message}`) : error;
      },
    );
    await open.edit(changeset);
  }
}

export async function apply(paths: string[], options: WritingOptions & { to: string }): Promise<void> {
  const open = await OpenPaths.open([options.to], options);
  open.requireReadable();
  for (const path of paths) {
    const file = { name: path, source: open.disk.fileAt(path) };
    if (SQL_NAME.test(path)) await applySql(open, path);
    else if (!(await isChangeFile(file.source))) await applyRows(open, file);
    else {
      const conflicts = await applyChangeFile(open, file);
      if (conflicts === 0) continue;
      process.exitCode = FINDING;
      return say(`${path} has ${countOf(conflicts, 'conflict')}, so nothing was written.`);
    }
  }
  const changed = open.summary.main.tables.filter(({ edits }) => edits).map(({ name }) => name);
  if (changed.length === 0) say('The tables are already so. Nothing was written.');
  await writeTables(open, changed, options.out);
}

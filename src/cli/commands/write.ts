// The subcommands that make tables and patches: set and pack.
import { join } from 'node:path';
import { countOf, formatSize } from '../../common/wording';
import { planEdit } from '../../workspace/editing/plan';
import { packTables, tableFiles } from '../../workspace/mod/table-files';
import { OpenPaths, type ReadingOptions } from '../open-paths';
import { say } from '../terminal';
import { pointingAt, UsageError } from '../usage-error';
import { chosenRows } from './read';

export interface WritingOptions extends ReadingOptions {
  readonly out: string;
}

interface SetOptions extends WritingOptions {
  readonly table: string;
  readonly where?: string;
  readonly set: readonly string[];
}

export async function writeTables(open: OpenPaths, names: readonly string[], folder: string): Promise<void> {
  const files = await tableFiles(open.workspace, names, open.task);
  await open.disk.write(
    files.map(({ fileName, bytes }) => ({ path: join(folder, fileName), content: bytes })),
  );
  for (const { fileName } of files) say(`Wrote ${join(folder, fileName)}.`);
}

export async function set(paths: string[], options: SetOptions): Promise<void> {
  const open = await OpenPaths.open(paths, options);
  const file = open.workspace.entry(options.table)?.active.id;
  // A dump among the paths lends its names to the filter. Its rows are not the file's, and cannot be edited.
  if (file !== undefined && open.summary.main.dumpCount > 0)
    await open.choose({ files: { [file]: { hidesServerRows: true } } });
  const table = await open.table(options.table);
  const { rows } = await chosenRows(open, table, options.where);
  const assignments = options.set.join(' ');
  const plan = await pointingAt(assignments, () =>
    planEdit(
      open.workspace,
      { kind: 'assign', table: table.name, rows: { handles: [...rows] }, assignments },
      open.task,
    ),
  );
  await open.edit(plan.changeset);
  await writeTables(open, [table.name], options.out);
  say(
    `${countOf(plan.changedRows, 'row')} changed, of ${countOf(plan.rowCount, 'chosen row')}.`,
    ...plan.notes,
  );
  for (const { table: name, column, count } of plan.pointers) {
    say(`${name}.${column} has ${countOf(count, 'cell')} that still hold an old ID.`);
  }
}

export async function pack(paths: string[], options: WritingOptions): Promise<void> {
  const open = await OpenPaths.open(paths, options);
  open.requireReadable();
  const names = [...open.workspace.parts.main.entries.values()]
    .filter(({ active }) => !active.server && (active.state === 'file' || active.state === 'empty'))
    .map(({ name }) => name);
  if (names.length === 0) throw new UsageError('No client tables were found.');
  await open.tellDamage(names);
  const content = await packTables(await tableFiles(open.workspace, names, open.task), open.task);
  await open.disk.write([{ path: options.out, content }]);
  say(`Wrote ${options.out}: ${countOf(names.length, 'table')}, ${formatSize(content.length)}.`);
}

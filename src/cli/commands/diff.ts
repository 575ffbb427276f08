import { countOf, formatCount } from '../../common/wording';
import { writeChangeFile } from '../../edit/changes/change-file';
import type { Change } from '../../query/compare/diff-tables';
import { diffLines, type DiffLine } from '../../query/compare/diff-text';
import { openDiff } from '../../workspace/compare/diff-views';
import { eachVerdict, type TableVerdict } from '../../workspace/compare/overview';
import { collectChanges } from '../../workspace/merge/collect-changes';
import { OpenPaths, type ReadingOptions } from '../open-paths';
import { coloured, print, printLines, say, type Colour } from '../terminal';
import { FINDING, UsageError } from '../usage-error';

interface DiffOptions extends ReadingOptions {
  readonly format: 'text' | 'changes';
}

const COLOURS: Readonly<Record<Change, Colour>> = { added: 'green', removed: 'red', changed: 'yellow' };
/** A table that only OLD has counts as removed where NEW looks like a whole client, and not where it is a mod. */
const DIFFERENCES: ReadonlySet<TableVerdict['status']> = new Set([
  'changed',
  'added',
  'only-open',
  'removed',
]);

/** Two lone files are versions of one table, whatever one of them is called. */
async function pairLoneFiles(open: OpenPaths): Promise<void> {
  const { main, baseline } = open.summary;
  const tables = [...baseline.tables, ...main.tables];
  if (main.tables.length !== 1 || baseline.tables.length !== 1) return;
  const known = tables.filter(({ name }) => open.workspace.parts.definitions.names.has(name.toLowerCase()));
  if (known.length === 2) return;
  const table = (known[0] ?? tables[0])?.name;
  await open.choose({ files: Object.fromEntries(tables.map(({ active }) => [active.id, { table }])) });
}

function* colouredLines(lines: Iterable<DiffLine>): Generator<string> {
  for (const { change, text } of lines) yield coloured(change && COLOURS[change], text);
}

async function tellDamage(open: OpenPaths, name: string): Promise<void> {
  for (const side of ['baseline', 'main'] as const) await open.tellDamage([name], side);
}

async function printVerdict(open: OpenPaths, verdict: TableVerdict): Promise<void> {
  if (verdict.status !== 'changed') {
    const rows =
      'rowCount' in verdict && verdict.rowCount !== undefined ? ` (${countOf(verdict.rowCount, 'row')})` : '';
    const side = verdict.status === 'removed' ? 'OLD' : 'NEW';
    return printLines([coloured('bold', `${verdict.name}: only in ${side}${rows}`)]);
  }
  const counts = Object.entries(verdict.counts)
    .filter(([change, count]) => change in COLOURS && count > 0)
    .map(([change, count]) => `${formatCount(count)} ${change}`);
  const guess = verdict.isGuessed ? ' (its columns are guesses)' : '';
  await printLines([coloured('bold', `${verdict.name}: ${counts.join(', ') || 'other columns'}${guess}`)]);
  const opened = await openDiff(open.workspace, { table: verdict.name, ignoresText: false }, open.task);
  return printLines(colouredLines(diffLines(opened.diff)));
}

async function printDifferences(open: OpenPaths): Promise<void> {
  const options = { ignoresText: false, areWhole: false, keepsDiff: true };
  const verdicts: TableVerdict[] = [];
  for await (const verdict of eachVerdict(open.workspace, [], options, open.task)) {
    verdicts.push(verdict);
    if (!DIFFERENCES.has(verdict.status)) continue;
    process.exitCode = FINDING;
    await tellDamage(open, verdict.name);
    await printVerdict(open, verdict);
  }

  const onlyOld = verdicts.filter(({ status }) => status === 'only-baseline').map(({ name }) => name);
  if (onlyOld.length > 0) {
    say(
      `Not compared, as NEW lacks ${onlyOld.length > 1 ? countOf(onlyOld.length, 'table') : onlyOld.join()}.`,
    );
  }
  const unread = verdicts.flatMap((verdict) =>
    verdict.status === 'unreadable' ? `${verdict.name}: ${verdict.reason}` : [],
  );
  if (unread.length > 0)
    throw new UsageError(`${countOf(unread.length, 'table')} could not be compared.`, unread);
}

/** A change file that lacked a table would pass for the whole mod, so then none is written. */
async function printChangeFile(open: OpenPaths): Promise<void> {
  const { tables, leftOut } = await collectChanges(open.workspace, { before: 'baseline' }, open.task);
  if (leftOut.length > 0) {
    const reasons = leftOut.map(({ table, reason }) => `  ${table}: ${reason}`);
    throw new UsageError(`A change file cannot hold ${countOf(leftOut.length, 'table')} of NEW.`, reasons);
  }
  for (const { table } of tables) await tellDamage(open, table);
  if (open.summary.main.dumpCount > 0)
    say("A change file holds no server's tables, so they were not compared.");
  if (tables.length > 0) process.exitCode = FINDING;
  await print(new Uint8Array(await writeChangeFile(tables).arrayBuffer()));
}

export async function diff(oldPath: string, newPath: string, options: DiffOptions): Promise<void> {
  const open = await OpenPaths.open([newPath], options, oldPath);
  open.requireReadable();
  if (open.summary.baseline.tables.length === 0) throw new UsageError(`No tables were found in ${oldPath}.`);
  await pairLoneFiles(open);

  await (options.format === 'changes' ? printChangeFile(open) : printDifferences(open));
}

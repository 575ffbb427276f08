import { haveSameBytes } from '../../common/byte-source';
import { FileError } from '../../common/errors';
import { partOf, type Task } from '../../common/task';
import { MAX_OPEN_TABLES } from '../../formats/limits';
import { onlySide } from '../../query/compare/diff-cells';
import { diffTables, type TableDiff } from '../../query/compare/diff-tables';
import type { Derived } from '../derived';
import type { FoundTable, Refusal } from '../scan-drop';
import type { Workspace } from '../workspace';
import { keptDiff } from './diff-views';

// The earliest clients have about a hundred tables; a mod seldom ships half as many.
const FEWEST_OF_A_CLIENT = 50;
// A client that dropped a few tables is still whole.
const SHARE_OF_THE_OTHER = 0.9;

/** Whether a set looks like a whole client, so that a table missing from it is really absent. */
function looksWhole(tableCount: number, otherCount: number): boolean {
  return tableCount >= FEWEST_OF_A_CLIENT && tableCount >= otherCount * SHARE_OF_THE_OTHER;
}

type TableOutcome =
  /** `identical` byte for byte; `same` in all that was compared. */
  | { readonly status: 'identical' | 'same' }
  | { readonly status: 'added' | 'removed' | 'only-open' | 'only-baseline'; readonly rowCount?: number }
  | { readonly status: 'unreadable'; readonly reason: string }
  | {
      readonly status: 'changed';
      readonly counts: TableDiff['counts'];
      /** The most often changed first. */
      readonly changedColumns: readonly string[];
      /** How many columns only one side has. */
      readonly unmatchedColumns: number;
      /** No definition fits one of the two files. */
      readonly isGuessed: boolean;
      readonly languages: TableDiff['languages'];
    };

export type TableVerdict = TableOutcome & { readonly name: string };

export interface OverviewOptions {
  readonly ignoresText: boolean;
  /** The user says that both sets are complete. */
  readonly areWhole: boolean;
  /** Until the next verdict, `openDiff` has the diff behind this one. It pushes out a diff that is on screen. */
  readonly keepsDiff?: boolean;
}

const NO_ROWS_TO_READ: Readonly<Record<string, string | undefined>> = {
  empty: 'is an empty file.',
  patch: 'is an incremental patch, which the viewer does not apply.',
};

// For each table, with its text and without.
const OUTCOMES: Derived<TableOutcome> = { max: 2 * MAX_OPEN_TABLES };

async function areIdentical(before: FoundTable, after: FoundTable): Promise<boolean> {
  if (before.version === after.version) return true;
  // A server's table may come from several files, and its source is only the last of them.
  if (before.server || before.source.size !== after.source.size) return false;
  const read = ({ source }: FoundTable): Promise<Uint8Array> => source.read(0, source.size);
  // A file that cannot be read fails again when it is opened, and is named then.
  const both = await Promise.all([read(before), read(after)]).catch(() => undefined);
  return both !== undefined && haveSameBytes(...both);
}

function outcomeOf({ tables, counts, columns, languages, hasUnreadChange }: TableDiff): TableOutcome {
  const unmatchedColumns = columns.filter((pair) => pair.column.role === 'value' && onlySide(pair)).length;
  if (counts.added + counts.removed + counts.changed + unmatchedColumns === 0) {
    const reason = 'Its text differs, but no definition says which columns hold it.';
    return hasUnreadChange ? { status: 'unreadable', reason } : { status: 'same' };
  }
  const changedColumns = columns
    .filter(({ changedRows }) => changedRows > 0)
    .toSorted((a, b) => b.changedRows - a.changedRows)
    .map(({ column }) => column.name);
  const isGuessed = [tables.before, tables.after].some(({ schema }) => schema.source === 'inferred');
  return { status: 'changed', counts, changedColumns, unmatchedColumns, isGuessed, languages };
}

async function compareFiles(
  workspace: Workspace,
  name: string,
  copies: readonly [FoundTable, FoundTable],
  { ignoresText, keepsDiff }: OverviewOptions,
  task: Task,
): Promise<TableOutcome> {
  // The copies are inputs even where they are never read as tables.
  const edits = (['baseline', 'main'] as const).map((side) => workspace.editsOf(name, side));
  if (!edits.some((each) => each?.isChanged) && (await areIdentical(...copies)))
    return { status: 'identical' };
  const unread = copies.find(({ header }) => !header);
  if (unread) return { status: 'unreadable', reason: `${unread.path} ${NO_ROWS_TO_READ[unread.state]}` };
  try {
    if (keepsDiff) return outcomeOf((await keptDiff(workspace, { table: name, ignoresText }, task)).diff);
    const [before, after] = await Promise.all([workspace.table(name, 'baseline'), workspace.table(name)]);
    return outcomeOf(await diffTables({ before, after }, { ignoresText }, task));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { status: 'unreadable', reason: error.message };
  }
}

/** Every table of either side, in alphabetical order. A cancelled run is picked up where it stopped. */
export async function* eachVerdict(
  workspace: Workspace,
  refused: readonly Refusal[],
  options: OverviewOptions,
  task: Task,
): AsyncGenerator<TableVerdict> {
  const { main, baseline, choices } = workspace.parts;
  const [openCount, baselineCount] = [main.entries.size, baseline.entries.size];
  const isOpenWhole = options.areWhole || looksWhole(openCount, baselineCount);
  // The client below an archive is all there was; the copies under each winner are only the replaced ones.
  const isBaselineWhole =
    choices.baselineBelow === undefined
      ? options.areWhole || looksWhole(baselineCount, openCount)
      : choices.baselineBelow !== '*';
  const refusals = new Map(
    refused.map((refusal) => [refusal.path.replaceAll(/^.*\/|\.\w+$/gs, '').toLowerCase(), refusal]),
  );

  async function judge(key: string, name: string, part: Task): Promise<TableOutcome | undefined> {
    const [oldCopy, newCopy] = [baseline, main].map(({ entries }) => entries.get(key)?.active);
    const [before, after] = [oldCopy, newCopy].map((copy) => (copy?.state === 'deleted' ? undefined : copy));
    // A file that was refused is not a table that is missing.
    const refusal = oldCopy && newCopy ? undefined : refusals.get(key);
    if (refusal) return { status: 'unreadable', reason: `${refusal.path}: ${refusal.message}` };
    const rowCount = (after ?? before)?.header?.rowCount;
    if (!before) return after && { status: oldCopy || isBaselineWhole ? 'added' : 'only-open', rowCount };
    if (!after) return { status: newCopy || isOpenWhole ? 'removed' : 'only-baseline', rowCount };
    return workspace.derive(OUTCOMES, `${options.ignoresText} ${key}`, (reading) =>
      compareFiles(reading, name, [before, after], options, part),
    );
  }

  const entries = [...new Map([...baseline.entries, ...main.entries])].toSorted(([a], [b]) =>
    a < b ? -1 : 1,
  );
  for (const [done, [key, { name }]] of entries.entries()) {
    const part = partOf(task, done / entries.length, (done + 1) / entries.length);
    await part.checkpoint(0);
    const outcome = await judge(key, name, part);
    if (outcome) yield { ...outcome, name };
  }
}

export async function compareSets(...question: Parameters<typeof eachVerdict>): Promise<TableVerdict[]> {
  const verdicts: TableVerdict[] = [];
  for await (const verdict of eachVerdict(...question)) verdicts.push(verdict);
  return verdicts;
}

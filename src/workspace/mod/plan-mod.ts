import { EditError } from '../../common/errors';
import { partOf, type Task } from '../../common/task';
import { countOf, nameSome } from '../../common/wording';
import type { TableChanges } from '../../edit/changes/table-changes';
import { compareSets } from '../compare/overview';
import { planBlankTexts } from '../import/plan-languages';
import { collectChanges } from '../merge/collect-changes';
import { checkTables } from '../problems/find-problems';
import type { Problem } from '../problems/problem';
import type { Session } from '../session';
import { Workspace } from '../workspace';
import { proposePatch } from './patch-path';
import { planSql, type SqlRows } from './server-plan';

export interface ModSpec {
  /** The dropped files, so that the mod is the edits; or the baseline. */
  readonly before: 'original' | 'baseline';
  /** The user says that the baseline is complete, so a table that it lacks is the mod's. */
  readonly areWhole?: boolean;
}

export interface ModPlan {
  readonly tables: readonly string[];
  readonly changes: readonly TableChanges[];
  readonly sql: readonly SqlRows[];
  /** From the game's folder. */
  readonly patchPath: string;
  /** What the mod will not do as it is, in whole sentences. */
  readonly notes: readonly string[];
}

async function modTables(
  workspace: Workspace,
  { before, areWhole = false }: ModSpec,
  task: Task,
): Promise<{ tables: string[]; notes: string[] }> {
  const isEdited = (name: string): boolean => workspace.editsOf(name)?.isChanged === true;
  if (before === 'original') return { tables: workspace.tableNames().filter(isEdited), notes: [] };
  const tables: string[] = [];
  const unknown: string[] = [];
  for (const { name, status } of await compareSets(workspace, [], { ignoresText: false, areWhole }, task)) {
    const entry = workspace.entry(name);
    if (!entry || entry.active.server || status === 'identical' || status === 'same') continue;
    (status === 'only-open' && !isEdited(name) ? unknown : tables).push(name);
  }
  const leftOut = `The mod leaves out ${nameSome(unknown)}, which the baseline lacks, as that is a partial set.`;
  return { tables, notes: unknown.length > 0 ? [leftOut] : [] };
}

/** What goes into a mod, and where. Throws an `EditError` if nothing is changed. */
export async function planMod(session: Session, spec: ModSpec, task: Task): Promise<ModPlan> {
  const { workspace } = session;
  const { before } = spec;
  const { tables, notes } = await modTables(workspace, spec, partOf(task, 0, 0.4));
  if (tables.length === 0) {
    const how = before === 'original' ? 'is edited' : 'differs from the baseline';
    throw new EditError(`No open table ${how}, so there is no mod to download.`);
  }
  const changes = await collectChanges(workspace, { before, tables }, partOf(task, 0.4, 0.9));
  const server = await planSql(workspace, before, changes.tables, partOf(task, 0.9, 1));
  const { path, losesTo } = await proposePatch(session);
  notes.push(
    ...changes.leftOut.map(({ table, reason }) => `${table} is in the mod only as a whole file. ${reason}`),
    ...server.notes,
  );
  if (losesTo)
    notes.push(`No free name loads after ${losesTo}. Give that archive an earlier letter than the patch.`);
  return { tables, changes: changes.tables, sql: server.sql, patchPath: path, notes };
}

export async function blankTextNotes(
  workspace: Workspace,
  { before }: ModSpec,
  task: Task,
): Promise<string[]> {
  const { tables } = await planBlankTexts(workspace, before, task);
  if (tables.length === 0) return [];
  const texts = countOf(
    tables.reduce((sum, table) => sum + table.texts, 0),
    'new text',
  );
  return [
    `${texts} in ${nameSome(tables.map(({ table }) => table))} will be blank for players of another language.`,
  ];
}

/** Also in tables that the mod does not touch, whose keys may point at a row that it removes. */
export async function introducedProblems(
  workspace: Workspace,
  { before }: ModSpec,
  task: Task,
): Promise<Problem[]> {
  const { parts } = workspace;
  // With the baseline set aside, the dropped files stand in for it.
  const compared =
    before === 'original'
      ? new Workspace({ ...parts, baseline: { ...parts.baseline, entries: new Map() } })
      : workspace;
  const reports = await checkTables(compared, task);
  return reports.flatMap(({ problems }) => problems).filter(({ origin }) => origin === 'introduced');
}

import {
  LANGUAGES,
  languageOf,
  planBlankTexts,
  planFill,
  planTake,
} from '../../workspace/import/plan-languages';
import type { LanguagePlan } from '../../workspace/import/plan-languages';
import type { DroppedFile } from '../../workspace/input';
import { Session } from '../../workspace/session';
import type { Request } from '../protocol';

interface Scope {
  /** By default, all that are open. */
  readonly table?: string;
}

interface TakeParams extends Scope {
  /** Tables, or archives of them. */
  readonly files: readonly DroppedFile[];
  /** By default, the files' own language. */
  readonly from?: number;
  readonly to?: number;
  readonly replaces: boolean;
}

export interface TakePlan extends LanguagePlan {
  readonly languages: readonly string[];
  readonly from: number;
  readonly to: number;
}

export function fill({ workspace, task }: Request, { table }: Scope): Promise<LanguagePlan> {
  return planFill(workspace, table ? [table] : workspace.tableNames(), task);
}

export function blankTexts(
  { workspace, task }: Request,
  params: { before: 'original' | 'baseline' },
): Promise<LanguagePlan> {
  return planBlankTexts(workspace, params.before, task);
}

export async function take({ workspace, task }: Request, params: TakeParams): Promise<TakePlan> {
  const names = params.table ? [params.table] : workspace.tableNames();
  const other = new Session();
  const drops = [{ id: 'language', side: 'main', files: params.files }] as const;
  await other.sync({ drops, choices: { files: {}, shown: {}, closed: [] } }, task);
  const from = params.from ?? (await languageOf(other.workspace, names));
  const copy = { from, to: params.to ?? from, replaces: params.replaces };
  const plan = await planTake(workspace, other.workspace, names, copy, task);
  return { ...plan, languages: LANGUAGES, from, to: copy.to };
}

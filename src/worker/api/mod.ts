import type { ExportedFile } from '../../query/export/export-table';
import { modDownload, modFiles, type ModFile, type ModRequest } from '../../workspace/mod/mod-files';
import { introducedProblems, planMod, type ModPlan, type ModSpec } from '../../workspace/mod/plan-mod';
import type { Problem } from '../../workspace/problems/problem';
import type { Request } from '../protocol';

interface ModOutline extends Pick<ModPlan, 'tables' | 'patchPath' | 'notes'> {
  readonly hasSql: boolean;
  readonly isSqlRefused: boolean;
}

export async function outline({ session, task }: Request, spec: ModSpec): Promise<ModOutline> {
  const { tables, patchPath, notes, sql } = await planMod(session, spec, task);
  return {
    tables,
    patchPath,
    notes,
    hasSql: sql.length > 0,
    isSqlRefused: sql.some(({ isRefused }) => isRefused),
  };
}

export function problems({ workspace, task }: Request, spec: ModSpec): Promise<Problem[]> {
  return introducedProblems(workspace, spec, task);
}

export async function files({ session, task }: Request, request: ModRequest): Promise<ModFile[]> {
  return (await modFiles(session, request, task)).files;
}

export function download({ session, task }: Request, request: ModRequest): Promise<ExportedFile> {
  return modDownload(session, request, task);
}

import { blobSource } from '../../common/byte-source';
import { AmbiguityError, type ImportOptions, type Question } from '../../edit/import/options';
import { namedTable, planImport, type ImportPlan } from '../../workspace/import/plan-import';
import type { DroppedFile } from '../../workspace/input';
import type { Request } from '../protocol';

interface ImportParams {
  readonly table: string;
  readonly file: DroppedFile;
  readonly options: ImportOptions;
}

export async function preview(
  { workspace, task }: Request,
  { table, file, options }: ImportParams,
): Promise<{ plan?: ImportPlan; question?: Question }> {
  try {
    return {
      plan: await planImport(
        workspace,
        table,
        { name: file.path, source: blobSource(file.blob) },
        options,
        task,
      ),
    };
  } catch (error) {
    if (!(error instanceof AmbiguityError)) throw error;
    return { question: { message: error.message, answers: error.answers } };
  }
}

/** The open table that a file is named as. */
export function tableNamedBy({ workspace }: Request, { path }: { path: string }): string | undefined {
  return workspace.entry(namedTable(workspace, path) ?? '')?.name;
}

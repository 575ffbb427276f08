import { writeMpq } from '../../archives/mpq/write-mpq';
import { partOf, type Task } from '../../common/task';
import { saveFile } from '../editing/files';
import type { Workspace } from '../workspace';

export interface TableBytes {
  /** As the game spells it, whatever the dropped file was called. */
  readonly fileName: string;
  readonly bytes: Uint8Array;
}

/** These open tables, with their edits. An empty file, which stock clients have, stays one. */
export async function tableFiles(
  workspace: Workspace,
  names: readonly string[],
  task: Task,
): Promise<TableBytes[]> {
  const files: TableBytes[] = [];
  for (const [done, name] of names.entries()) {
    const part = partOf(task, done / names.length, (done + 1) / names.length);
    const entry = workspace.parts.main.entries.get(name.toLowerCase());
    const { state, header } = entry?.active ?? {};
    files.push({
      fileName: `${entry?.name ?? name}.${header && header.format !== 'WDBC' ? 'db2' : 'dbc'}`,
      bytes: state === 'empty' ? new Uint8Array() : (await saveFile(workspace, name, part)).bytes,
    });
  }
  return files;
}

/** A patch archive that holds the files where a client looks for them. */
export function packTables(files: readonly TableBytes[], task: Task): Promise<Uint8Array<ArrayBuffer>> {
  return writeMpq(
    files.map(({ fileName, bytes }) => ({ path: `DBFilesClient/${fileName}`, bytes })),
    task,
  );
}

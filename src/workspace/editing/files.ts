import { FileError } from '../../common/errors';
import { fileNameOf } from '../../common/paths';
import type { Task } from '../../common/task';
import { unedited } from '../../edit/draft';
import type { EditedTable } from '../../edit/edited-table';
import { saveTable } from '../../edit/save';
import type { Workspace } from '../workspace';

/** An open table beside its dropped file, whether it has edits or not. */
export async function editedTable(workspace: Workspace, name: string): Promise<EditedTable> {
  const table = await workspace.fileTable(name);
  const state = workspace.editsOf(name)?.state;
  const { order, counts } = state ?? unedited(table.file);
  const original = state ? await workspace.fileTable(name, 'original') : table;
  return { fileId: workspace.entry(name)?.active.id ?? '', table, original, order, counts };
}

/** A table's whole file with its edits. With none, or none that last, it is the dropped file byte for byte. */
export async function saveFile(
  workspace: Workspace,
  name: string,
  task: Task,
): Promise<{ fileName: string; bytes: Uint8Array }> {
  const copy = workspace.entry(name)?.active;
  if (!copy) throw new FileError('unreadable', `${name} is not open.`);
  if (copy.server)
    throw new FileError('unsupported', `${name} is a server's table, and has no file of its own.`);
  const fileName = fileNameOf(copy.path);
  const bytes = workspace.editsOf(name)
    ? await saveTable(await editedTable(workspace, name), task)
    : await copy.source.read(0, copy.source.size);
  return { fileName, bytes };
}

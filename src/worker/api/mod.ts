import type { ExportedFile } from '../../query/export/export-table';
import { modZip } from '../../workspace/mod/mod-zip';
import type { Request } from '../protocol';

export function zip({ workspace, task }: Request): Promise<ExportedFile> {
  return modZip(workspace, task);
}

import { ZipWriter } from '../../archives/zip/write-zip';
import { fileNameOf } from '../../common/paths';
import { partOf, type Task } from '../../common/task';
import { CHANGE_FILE_NAME, writeChangeFile } from '../../edit/changes/change-file';
import type { ExportedFile } from '../../query/export/export-table';
import type { Session } from '../session';
import { modSql } from './mod-sql';
import { blankTextNotes, planMod, type ModPlan, type ModSpec } from './plan-mod';
import { packTables, tableFiles } from './table-files';

export interface ModRequest extends ModSpec {
  /** Otherwise all of them, with a guide. */
  readonly part?: 'changes' | 'patch' | 'dbc' | 'sql';
}

export interface ModFile {
  /** As in the zip. */
  readonly path: string;
  readonly blob: Blob;
}

function fileOf(path: string, content: string | Uint8Array): ModFile {
  // No buffer here is a shared one.
  return { path, blob: new Blob([content as BlobPart]) };
}

function guide({ patchPath, sql }: ModPlan, notes: readonly string[]): string {
  const aboutSql = [
    'server/sql',
    "  Run these in AzerothCore's world database. Those in revert take them back, from the *_before_* tables that they make.",
  ];
  return [
    `client/${patchPath}`,
    `  Copy it to ${patchPath} in the game's folder, with the game closed.`,
    '  If that name is taken, give this file a later letter. Do not replace the other.',
    'server/dbc',
    "  Back up the server's dbc folder, copy these files into it, and restart the server.",
    ...(sql.length > 0 ? aboutSql : []),
    CHANGE_FILE_NAME,
    '  The changed cells. Drop it on another copy of the tables in dbc-viewer to apply them there.',
    '',
    ...notes,
    '',
  ].join('\r\n');
}

/** The changed tables as a patch archive, as loose files and as SQL, with their change file and where each goes. */
export async function modFiles(
  session: Session,
  { part, ...spec }: ModRequest,
  task: Task,
): Promise<{ files: ModFile[]; notes: readonly string[] }> {
  const { workspace } = session;
  const wants = (each: ModRequest['part']): boolean => part === undefined || part === each;
  const plan = await planMod(session, spec, partOf(task, 0, 0.1));
  const notes = [...plan.notes, ...(await blankTextNotes(workspace, spec, partOf(task, 0.1, 0.15)))];
  const saved = wants('patch') || wants('dbc') ? plan.tables : [];
  const tables = await tableFiles(workspace, saved, partOf(task, 0.15, 0.2));

  const files = part ? [] : [fileOf('README.txt', guide(plan, notes))];
  if (wants('changes')) files.push({ path: CHANGE_FILE_NAME, blob: writeChangeFile(plan.changes) });
  if (wants('patch'))
    files.push(fileOf(`client/${plan.patchPath}`, await packTables(tables, partOf(task, 0.2, 1))));
  if (wants('dbc'))
    files.push(...tables.map(({ fileName, bytes }) => fileOf(`server/dbc/${fileName}`, bytes)));
  for (const { table, ids } of wants('sql') ? plan.sql : []) {
    await task.checkpoint(1);
    const { apply, revert } = modSql(table, ids);
    files.push(
      fileOf(`server/sql/${table.name}.sql`, apply),
      fileOf(`server/sql/revert/${table.name}.sql`, revert),
    );
  }
  return { files, notes };
}

/** A few milliseconds of deflating. */
const CHUNK_BYTES = 2 ** 18;

async function* chunksOf(blob: Blob, task: Task): AsyncGenerator<Uint8Array> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    await task.checkpoint(at / bytes.length);
    yield bytes.subarray(at, at + CHUNK_BYTES);
  }
}

/** A zip, or the file itself for a part that has only one. */
export async function modDownload(session: Session, request: ModRequest, task: Task): Promise<ExportedFile> {
  const zipStart = request.part === 'patch' ? 1 : 0.6;
  const { files, notes } = await modFiles(session, request, partOf(task, 0, zipStart));
  const [only, ...others] = files;
  if (only && others.length === 0) return { fileName: fileNameOf(only.path), blob: only.blob, notes };
  const zip = new ZipWriter();
  const zipping = partOf(task, zipStart, 1);
  const total = files.reduce((sum, { blob }) => sum + blob.size, 0);
  let done = 0;
  for (const { path, blob } of files) {
    const part = partOf(zipping, done / total, (done + blob.size) / total);
    done += blob.size;
    // The patch is compressed already.
    await zip.add(path, chunksOf(blob, part), path.startsWith('client/') ? 0 : 1);
  }
  return { fileName: request.part ? `mod-${request.part}.zip` : 'mod.zip', blob: zip.finish(), notes };
}

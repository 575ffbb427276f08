import { strToU8, zipSync, type Zippable } from 'fflate';
import { EditError } from '../../common/errors';
import { partOf, type Task } from '../../common/task';
import { CHANGE_FILE_NAME, writeChangeFile } from '../../edit/changes/change-file';
import type { TableChanges } from '../../edit/changes/table-changes';
import { serverTable } from '../../query/export/azerothcore';
import type { ExportedFile } from '../../query/export/export-table';
import type { Table } from '../../query/table';
import { parseBuild, type Build } from '../../schema/build';
import { LOCALE_SLOTS } from '../../schema/releases';
import { collectChanges } from '../merge/collect-changes';
import type { Workspace } from '../workspace';
import { modSql } from './mod-sql';
import { patchPath } from './patch-path';
import { packTables, tableFiles } from './table-files';

const GUIDE_FILE = 'README.txt';
const FIRST_BUILD_WITH_LOCALE_FOLDERS: Build = parseBuild('2.0.0.5991');

function folderLanguage({ schema, localeSlot }: Table): string[] {
  if (localeSlot === undefined || (schema.build ?? 0) < FIRST_BUILD_WITH_LOCALE_FOLDERS) return [];
  return LOCALE_SLOTS.slice(localeSlot, localeSlot + 1);
}

/** The scripts by their paths in the zip. What they cannot do is added to `notes`. */
async function scripts(
  workspace: Workspace,
  tables: readonly TableChanges[],
  notes: string[],
): Promise<Zippable> {
  const members: Zippable = {};
  for (const { table: name, rows } of tables) {
    const table = await workspace.fileTable(name);
    if (!serverTable(table)) continue;
    const id = table.idColumn?.name;
    if (id === undefined) {
      notes.push(`${name} has no ID, so it has no SQL. Use its file.`);
      continue;
    }
    if (rows.some(({ kind }) => kind === 'remove'))
      notes.push(`SQL cannot remove a row that the server's ${name}.dbc has. Copy the file too.`);
    const { apply, revert } = modSql(table, new Set(rows.map(({ row }) => Number(row[id]) | 0)));
    members[`server/sql/${name}.sql`] = strToU8(apply);
    members[`server/sql/revert/${name}.sql`] = strToU8(revert);
  }
  return members;
}

function guide(archivePath: string, notes: readonly string[]): string {
  return [
    `client/${archivePath}`,
    `  Copy it to ${archivePath} in the game's folder, with the game closed.`,
    '  If that name is taken, give this file a later letter. Do not replace the other.',
    'server/dbc',
    "  Back up the server's dbc folder, copy these files into it, and restart the server.",
    'server/sql (for the 3.3.5a tables that AzerothCore reads)',
    '  Run these in its world database. Those in revert take them back, from the *_before_* tables that they make.',
    CHANGE_FILE_NAME,
    '  The changed cells. Drop it on another copy of the tables in dbc-viewer to apply them there.',
    '',
    ...notes,
    '',
  ].join('\r\n');
}

/** The edited tables as a patch archive and as loose files, with their change file and where each goes. */
export async function modZip(workspace: Workspace, task: Task): Promise<ExportedFile> {
  const names = workspace.tableNames().filter((name) => workspace.editsOf(name)?.isChanged);
  if (names.length === 0) throw new EditError('No open table is edited, so there is no mod to download.');
  const changes = await collectChanges(workspace, { before: 'original' }, partOf(task, 0, 0.1));
  const files = await tableFiles(workspace, names, partOf(task, 0.1, 0.2));
  const archive = await packTables(files, partOf(task, 0.2, 1));

  const languages: string[] = [];
  for (const name of names) languages.push(...folderLanguage(await workspace.fileTable(name)));
  const { main, baseline } = workspace.parts;
  const paths = [...main.entries.values(), ...baseline.entries.values()].map(({ active }) => active.path);
  const { path, losesTo } = patchPath(paths, languages[0]);

  const notes = changes.leftOut.map(({ table, reason }) => `${CHANGE_FILE_NAME} lacks ${table}. ${reason}`);
  if (losesTo) notes.push(`No name loads after ${losesTo}. Give that archive an earlier letter first.`);
  const sql = await scripts(workspace, changes.tables, notes);
  if ('server/sql/FactionTemplate.sql' in sql) {
    notes.push(
      'On AzerothCore, factiontemplate_dbc overrides every stock row of the file. The file alone does nothing there: run the SQL too.',
    );
  }
  const members: Zippable = {
    [GUIDE_FILE]: strToU8(guide(path, notes)),
    [CHANGE_FILE_NAME]: new Uint8Array(await writeChangeFile(changes.tables).arrayBuffer()),
    [`client/${path}`]: archive,
    ...Object.fromEntries(files.map(({ fileName, bytes }) => [`server/dbc/${fileName}`, bytes])),
    ...sql,
  };
  // Stored, as deflating in one call could not be cancelled.
  const blob = new Blob([zipSync(members, { level: 0 })], {
    type: 'application/zip',
  });
  return { fileName: 'mod.zip', blob, notes };
}

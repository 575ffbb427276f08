import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesSource, type ByteSource } from '../common/byte-source';
import { FileError } from '../common/errors';
import { openTable } from '../formats/open-table';
import type { TableFile } from '../formats/table-file';
import { BUILTIN_TABLES } from '../schema/builtin';
import { createDefinitions, type Definitions } from '../schema/definitions';
import { detectBuild, type Detection } from '../schema/detect-build';
import { identifyTable } from '../schema/identify-table';
import { resolveSchema } from '../schema/resolve-schema';
import type { Schema } from '../schema/schema';
import { createDefinitionLoader } from '../workspace/definitions/definition-loader';
import { sharedPath } from './shared-folder';

export interface NamedFile {
  readonly name: string;
  readonly file: TableFile;
}

export interface ResolvedFile extends NamedFile {
  readonly schema: Schema;
}

export const BUILTIN_ONLY: Definitions = createDefinitions({ builtin: BUILTIN_TABLES });

function diskSource(path: string): ByteSource {
  return bytesSource(readFileSync(path));
}

async function readAllDefinitions(): Promise<Definitions> {
  const root = sharedPath('wowdbdefs');
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.dbd.?$/.test(path),
  );
  const { definitions, notices } = await createDefinitionLoader().load({
    builtin: BUILTIN_TABLES,
    download: false,
    dropped: paths.map((path) => ({ path, source: diskSource(join(root, path)) })),
    tables: paths.map((name) => ({ name })),
  });
  if (notices.length > 0) throw new Error(notices.map((notice) => notice.message).join('\n'));
  return definitions;
}

let allDefinitions: Promise<Definitions> | undefined;

/** The built-in tables and all of WoWDBDefs, loaded as a dropped folder would be. Test files share them. */
export function loadAllDefinitions(): Promise<Definitions> {
  return (allDefinitions ??= readAllDefinitions());
}

/** The tables of a folder of real files, and why each other file was refused. */
export async function openFolder(
  ...parts: string[]
): Promise<{ files: NamedFile[]; refused: Record<string, string> }> {
  const files: NamedFile[] = [];
  const refused: Record<string, string> = {};
  for (const name of readdirSync(sharedPath(...parts))) {
    const source = diskSource(sharedPath(...parts, name));
    if (source.size === 0) continue;
    try {
      files.push({ name, file: await openTable(source) });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      refused[name] = error.message;
    }
  }
  return { files, refused };
}

/** Gives schemas to files that were dropped together, with nothing chosen by the user. */
export function resolveFolder(
  files: readonly NamedFile[],
  definitions: Definitions,
): { folder: Detection; resolved: ResolvedFile[] } {
  const tables = files.map(({ name, file }) => {
    return { name, file, header: file.header, table: identifyTable(name, file.header, definitions) };
  });
  const folder = detectBuild(tables, definitions);
  const resolved = tables.map(({ name, file, table }) => {
    return { name, file, schema: resolveSchema(file, table, { definitions, folder }) };
  });
  return { folder, resolved };
}

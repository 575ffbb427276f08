import { readdir, readFile, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { UsageError } from './usage-error';

/** The bytes of a file that really lies in `folder`, wherever `..` and symbolic links lead. */
export async function readInside(folder: string, path: string): Promise<Buffer | undefined> {
  try {
    const [realFolder, realFile] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
    return realFile.startsWith(join(realFolder, sep)) ? await readFile(realFile) : undefined;
  } catch {
    // Missing, a folder, forbidden or no valid path: the browser is told the same of each.
    return undefined;
  }
}

/** Answers for the paths of the WoWDBDefs repository: `manifest.json`, `definitions/…` and `meta/…`. */
export type DefinitionsReader = (path: string) => Promise<Buffer | undefined>;

async function tableNamesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((): string[] => []);
  return names
    .filter((name) => name.endsWith('.dbd') && !name.startsWith('.'))
    .map((name) => name.slice(0, -'.dbd'.length))
    .toSorted();
}

/** `folder` is a copy of WoWDBDefs, with or without its manifest, or a bare folder of .dbd files. */
export async function openDefinitionsFolder(folder: string): Promise<DefinitionsReader> {
  const hasSubfolder = (await tableNamesIn(join(folder, 'definitions'))).length > 0;
  const subfolder = hasSubfolder ? 'definitions' : '';
  const entries = await readdir(folder).catch(() => undefined);
  if (!entries) throw new UsageError(`--definitions: ${folder} is not a folder that can be read.`);
  if ((await tableNamesIn(join(folder, subfolder))).length === 0) {
    throw new UsageError(`--definitions: there are no .dbd files in ${folder} or in its definitions folder.`);
  }

  const listAsManifest = async (): Promise<Buffer> => {
    const names = await tableNamesIn(join(folder, subfolder));
    return Buffer.from(JSON.stringify(names.map((tableName) => ({ tableName }))));
  };

  return async (path) => {
    if (path === 'manifest.json') {
      // Beside bare .dbd files, a manifest.json may be anything.
      return (hasSubfolder ? await readInside(folder, path) : undefined) ?? listAsManifest();
    }
    const dbdFile = /^definitions\/([^/]+\.dbd)$/.exec(path)?.[1];
    if (dbdFile) return readInside(folder, join(subfolder, dbdFile));
    return path.startsWith('meta/') ? readInside(folder, path) : undefined;
  };
}

import { readFile, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';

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
